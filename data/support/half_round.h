// hipify: off
// Conversions of float to half that round down, up or toward zero. On the host,
// HIP's round to nearest.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_HALF_ROUND_H
#define HIPIFY_HALF_ROUND_H
#include "forward.h"
#include "half_convert.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
HIPIFY_HOST_DEVICE __half hipify_float2half_rd(float value) {
  return hipify_detail::to_half<__half>(hipify_detail::rounding::rd, value);
}
HIPIFY_HOST_DEVICE __half hipify_float2half_ru(float value) {
  return hipify_detail::to_half<__half>(hipify_detail::rounding::ru, value);
}
HIPIFY_HOST_DEVICE __half hipify_float2half_rz(float value) {
  return hipify_detail::to_half<__half>(hipify_detail::rounding::rz, value);
}
#else
HIPIFY_CALL_CUDA_ANYWHERE(hipify_float2half_rd, __float2half_rd, )
HIPIFY_CALL_CUDA_ANYWHERE(hipify_float2half_ru, __float2half_ru, )
HIPIFY_CALL_CUDA_ANYWHERE(hipify_float2half_rz, __float2half_rz, )
#endif
}
#endif
#endif
