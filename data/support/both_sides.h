// hipify: off
// nvcc lets a function be __device__ in the device's pass and not in the
// host's. Clang reads all code in both passes, so such a function is for both.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_BOTH_SIDES_H
#define HIPIFY_BOTH_SIDES_H

#ifdef __HIP__
// The last attribute is there to be refused on a variable, which the host
// could no longer read.
#define HIPIFY_BOTH_SIDES __attribute__((host, device, no_split_stack))
#else
#define HIPIFY_BOTH_SIDES
#endif

#endif
