// hipify: off
// The fused multiply-add of half and bfloat16. ROCm's for bfloat16 rounds
// twice: to float, and again to 16 bits.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_HALF_FMA_H
#define HIPIFY_HALF_FMA_H
#include "half_convert.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
HIPIFY_DEVICE __half hipify_hfma(__half lhs, __half rhs, __half addend) {
  return __hfma(lhs, rhs, addend);
}
HIPIFY_DEVICE __half2 hipify_hfma2(__half2 lhs, __half2 rhs, __half2 addend) {
  return __hfma2(lhs, rhs, addend);
}

HIPIFY_DEVICE __hip_bfloat16 hipify_hfma(__hip_bfloat16 lhs, __hip_bfloat16 rhs,
                                         __hip_bfloat16 addend) {
  using namespace hipify_detail;
  const float left = widen(lhs), right = widen(rhs), added = widen(addend);
  const float sum = __builtin_fmaf(left, right, added);
  // The second rounding can go wrong only from a tie between two bfloat16s.
  if ((bit_cast<unsigned>(sum) & 0xffff) != 0x8000)
    return narrow<__hip_bfloat16>(sum);
  const double product = static_cast<double>(left) * right;
  const double lost = __builtin_fabs(product) > __builtin_fabsf(added)
                          ? (product - sum) + added
                          : (added - static_cast<double>(sum)) + product;
  return narrow<__hip_bfloat16>(
      round_step<unsigned>(lost > 0 ? rounding::ru : rounding::rd, sum, lost));
}
HIPIFY_DEVICE __hip_bfloat162 hipify_hfma2(__hip_bfloat162 lhs,
                                           __hip_bfloat162 rhs,
                                           __hip_bfloat162 addend) {
  return {hipify_hfma(lhs.x, rhs.x, addend.x),
          hipify_hfma(lhs.y, rhs.y, addend.y)};
}
#else
HIPIFY_FORWARD(hfma)
HIPIFY_FORWARD(hfma2)
#endif
}
#endif
#endif
