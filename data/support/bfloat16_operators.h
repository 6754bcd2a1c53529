// hipify: off
// CUDA's comparisons of bfloat162, which hold if they do for both halves, and
// its
// __hfma. ROCm's compare the wrong halves, and round twice. Clang prefers these
// to ROCm's.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_BFLOAT16_OPERATORS_H
#define HIPIFY_BFLOAT16_OPERATORS_H
#include "half_fma.h"
#include "prefer.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgcc-compat"
#ifndef __CUDA_NO_BFLOAT162_OPERATORS__
#define HIPIFY_BOTH_HALVES(holds)                                              \
  HIPIFY_PREFER __host__ __device__ inline bool operator holds(                \
      const __hip_bfloat162 &lhs, const __hip_bfloat162 &rhs) {                \
    using hipify_detail::widen;                                                \
    return widen(lhs.x) holds widen(rhs.x) && widen(lhs.y) holds widen(rhs.y); \
  }
HIPIFY_BOTH_HALVES(!=)
HIPIFY_BOTH_HALVES(<)
HIPIFY_BOTH_HALVES(<=)
HIPIFY_BOTH_HALVES(>)
HIPIFY_BOTH_HALVES(>=)
#endif

HIPIFY_PREFER __device__ inline __hip_bfloat16
__hfma(__hip_bfloat16 lhs, __hip_bfloat16 rhs, __hip_bfloat16 addend) {
  return hipify_hfma(lhs, rhs, addend);
}
HIPIFY_PREFER __device__ inline __hip_bfloat162
__hfma2(__hip_bfloat162 lhs, __hip_bfloat162 rhs, __hip_bfloat162 addend) {
  return hipify_hfma2(lhs, rhs, addend);
}
#pragma clang diagnostic pop
#endif
}
#endif
#endif
