// hipify: off
// CUDA's headers define __align__ for every compiler, and ROCm's only for HIP.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_ALIGN_H
#define HIPIFY_ALIGN_H

#if !defined(__align__) && !defined(__HIP_PLATFORM_NVIDIA__)
#define __align__(x) __attribute__((aligned(x)))
#endif

#endif
