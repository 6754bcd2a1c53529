// hipify: off
// The numbers that CUDA code tests, which HIP leaves undefined. Each use states
// the number that an AMD build passes for there; on NVIDIA it is CUDA's own.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_GUARDS_H
#define HIPIFY_GUARDS_H

#if defined(__CUDA_ARCH__)
#define HIPIFY_CUDA_ARCH(on_amd) __CUDA_ARCH__
#elif defined(__HIP_DEVICE_COMPILE__)
#define HIPIFY_CUDA_ARCH(on_amd) on_amd
#else
#define HIPIFY_CUDA_ARCH(on_amd) 0
#endif

#if defined(__HIP_PLATFORM_NVIDIA__) || defined(__NVCC__) || defined(__CUDA__)
#define HIPIFY_VERSION(cuda_macro, on_amd) cuda_macro
#else
#define HIPIFY_VERSION(cuda_macro, on_amd) on_amd
#endif

#endif
