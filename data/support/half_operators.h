// hipify: off
// CUDA's comparisons of half and half2. HIP's <=, >= and != negate the opposite
// test, so they hold for NaN, and if one half of a pair passes. Clang prefers
// these to HIP's.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_HALF_OPERATORS_H
#define HIPIFY_HALF_OPERATORS_H
#include "base.h"
#include "prefer.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
#include <hip/hip_fp16.h>

#if !defined(__HIP_NO_HALF_OPERATORS__) && !defined(__CUDA_NO_HALF_OPERATORS__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgcc-compat"
HIPIFY_PREFER __host__ __device__ inline bool operator<=(const __half &lhs,
                                                         const __half &rhs) {
  return __half_raw(lhs).data <= __half_raw(rhs).data;
}
HIPIFY_PREFER __host__ __device__ inline bool operator>=(const __half &lhs,
                                                         const __half &rhs) {
  return __half_raw(lhs).data >= __half_raw(rhs).data;
}
#ifndef __CUDA_NO_HALF2_OPERATORS__
HIPIFY_PREFER __host__ __device__ inline bool operator<=(const __half2 &lhs,
                                                         const __half2 &rhs) {
  return __low2half(lhs) <= __low2half(rhs) &&
         __high2half(lhs) <= __high2half(rhs);
}
HIPIFY_PREFER __host__ __device__ inline bool operator>=(const __half2 &lhs,
                                                         const __half2 &rhs) {
  return __low2half(lhs) >= __low2half(rhs) &&
         __high2half(lhs) >= __high2half(rhs);
}
HIPIFY_PREFER __host__ __device__ inline bool operator!=(const __half2 &lhs,
                                                         const __half2 &rhs) {
  return __low2half(lhs) != __low2half(rhs) &&
         __high2half(lhs) != __high2half(rhs);
}
#endif
#pragma clang diagnostic pop
#endif
#endif
}
#endif
#endif
