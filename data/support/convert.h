// hipify: off
// Conversions of floats to integers and to the range from 0 to 1. CUDA's
// saturate, and give a stated value for NaN. HIP's are casts, which have no
// defined result out of range.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_CONVERT_H
#define HIPIFY_CONVERT_H
#include "forward.h"
#include "round_step.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
namespace hipify_detail {
/// NaN gives 0 from a float to 32 bits, and otherwise the top bit alone.
template <class Integer, class Float>
__device__ Integer saturated(rounding mode, Float value) {
  constexpr Integer top_bit =
      static_cast<Integer>(1ull << (8 * sizeof(Integer) - 1));
  constexpr Integer lowest = std::is_signed<Integer>::value ? top_bit : 0;
  constexpr Float beyond =
      lowest ? -static_cast<Float>(top_bit) : 2 * static_cast<Float>(top_bit);
  const Float whole = mode == rounding::rn   ? std::rint(value)
                      : mode == rounding::rd ? std::floor(value)
                      : mode == rounding::ru ? std::ceil(value)
                                             : std::trunc(value);
  if (value != value)
    return sizeof(Float) + sizeof(Integer) == 8 ? 0 : top_bit;
  return whole >= beyond                       ? ~lowest
         : whole <= static_cast<Float>(lowest) ? lowest
                                               : static_cast<Integer>(whole);
}
} // namespace hipify_detail

#define HIPIFY_TO_INTEGER(name, cuda, Float, Integer, mode)                    \
  HIPIFY_DEVICE Integer name(Float value) {                                    \
    using hipify_detail::rounding;                                             \
    return hipify_detail::saturated<Integer>(rounding::mode, value);           \
  }

HIPIFY_DEVICE float hipify_saturatef(float value) {
  return value > 1 ? 1 : value > 0 ? value : 0;
}
#else
#define HIPIFY_TO_INTEGER HIPIFY_CALL_CUDA
HIPIFY_FORWARD(saturatef)
#endif

// Our name, CUDA's, the two types, and the rounding mode.
// clang-format off
HIPIFY_TO_INTEGER(hipify_float2int_rn, __float2int_rn, float, int, rn)
HIPIFY_TO_INTEGER(hipify_float2int_rd, __float2int_rd, float, int, rd)
HIPIFY_TO_INTEGER(hipify_float2int_ru, __float2int_ru, float, int, ru)
HIPIFY_TO_INTEGER(hipify_float2int_rz, __float2int_rz, float, int, rz)
HIPIFY_TO_INTEGER(hipify_float2uint_rn, __float2uint_rn, float, unsigned, rn)
HIPIFY_TO_INTEGER(hipify_float2uint_rd, __float2uint_rd, float, unsigned, rd)
HIPIFY_TO_INTEGER(hipify_float2uint_ru, __float2uint_ru, float, unsigned, ru)
HIPIFY_TO_INTEGER(hipify_float2uint_rz, __float2uint_rz, float, unsigned, rz)
HIPIFY_TO_INTEGER(hipify_float2ll_rn, __float2ll_rn, float, long long, rn)
HIPIFY_TO_INTEGER(hipify_float2ll_rd, __float2ll_rd, float, long long, rd)
HIPIFY_TO_INTEGER(hipify_float2ll_ru, __float2ll_ru, float, long long, ru)
HIPIFY_TO_INTEGER(hipify_float2ll_rz, __float2ll_rz, float, long long, rz)
HIPIFY_TO_INTEGER(hipify_float2ull_rn, __float2ull_rn, float, unsigned long long, rn)
HIPIFY_TO_INTEGER(hipify_float2ull_rd, __float2ull_rd, float, unsigned long long, rd)
HIPIFY_TO_INTEGER(hipify_float2ull_ru, __float2ull_ru, float, unsigned long long, ru)
HIPIFY_TO_INTEGER(hipify_float2ull_rz, __float2ull_rz, float, unsigned long long, rz)
HIPIFY_TO_INTEGER(hipify_double2int_rn, __double2int_rn, double, int, rn)
HIPIFY_TO_INTEGER(hipify_double2int_rd, __double2int_rd, double, int, rd)
HIPIFY_TO_INTEGER(hipify_double2int_ru, __double2int_ru, double, int, ru)
HIPIFY_TO_INTEGER(hipify_double2int_rz, __double2int_rz, double, int, rz)
HIPIFY_TO_INTEGER(hipify_double2uint_rn, __double2uint_rn, double, unsigned, rn)
HIPIFY_TO_INTEGER(hipify_double2uint_rd, __double2uint_rd, double, unsigned, rd)
HIPIFY_TO_INTEGER(hipify_double2uint_ru, __double2uint_ru, double, unsigned, ru)
HIPIFY_TO_INTEGER(hipify_double2uint_rz, __double2uint_rz, double, unsigned, rz)
HIPIFY_TO_INTEGER(hipify_double2ll_rn, __double2ll_rn, double, long long, rn)
HIPIFY_TO_INTEGER(hipify_double2ll_rd, __double2ll_rd, double, long long, rd)
HIPIFY_TO_INTEGER(hipify_double2ll_ru, __double2ll_ru, double, long long, ru)
HIPIFY_TO_INTEGER(hipify_double2ll_rz, __double2ll_rz, double, long long, rz)
HIPIFY_TO_INTEGER(hipify_double2ull_rn, __double2ull_rn, double, unsigned long long, rn)
HIPIFY_TO_INTEGER(hipify_double2ull_rd, __double2ull_rd, double, unsigned long long, rd)
HIPIFY_TO_INTEGER(hipify_double2ull_ru, __double2ull_ru, double, unsigned long long, ru)
HIPIFY_TO_INTEGER(hipify_double2ull_rz, __double2ull_rz, double, unsigned long long, rz)
// clang-format on
}
#endif
#endif
