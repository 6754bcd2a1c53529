// hipify: off
// Half and bfloat16, and what lets one template serve both by way of float.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_HALF_TYPES_H
#define HIPIFY_HALF_TYPES_H
#include "base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

namespace hipify_detail {
__host__ __device__ inline float widen(__half value) {
  return __half2float(value);
}
__host__ __device__ inline float widen(__hip_bfloat16 value) {
  return __bfloat162float(value);
}

/// Rounds to the nearest Half.
template <class Half> __host__ __device__ Half narrow(float value);
template <> __host__ __device__ inline __half narrow(float value) {
  return __float2half(value);
}
template <> __host__ __device__ inline __hip_bfloat16 narrow(float value) {
  return __float2bfloat16(value);
}
} // namespace hipify_detail

HIPIFY_HOST_DEVICE __hip_bfloat162 make_bfloat162(__hip_bfloat16 low,
                                                  __hip_bfloat16 high) {
  return {low, high};
}
#else
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#endif
}
#endif
#endif
