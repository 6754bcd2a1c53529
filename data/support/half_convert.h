// hipify: off
// Conversions of half and bfloat16 with a stated rounding mode. HIP has few for
// bfloat16, and those between half and integers ignore their mode.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_HALF_CONVERT_H
#define HIPIFY_HALF_CONVERT_H
#include "forward.h"
#include "half_types.h"
#include "round_step.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
namespace hipify_detail {
/// Rounds to an integer and saturates. NaN gives 0, or in 64 bits the top bit.
template <class Integer>
__host__ __device__ Integer to_integer(rounding mode, float value) {
  constexpr bool is_signed = std::is_signed<Integer>::value;
  constexpr unsigned long long top_bit = 1ull << (8 * sizeof(Integer) - 1);
  constexpr Integer lowest = is_signed ? static_cast<Integer>(top_bit) : 0;
  constexpr float beyond = top_bit * (is_signed ? 1.0f : 2.0f);
  if (__builtin_isnan(value))
    return sizeof(Integer) == 8 ? static_cast<Integer>(top_bit) : 0;
  const float whole = mode == rounding::rn   ? __builtin_rintf(value)
                      : mode == rounding::rd ? __builtin_floorf(value)
                      : mode == rounding::ru ? __builtin_ceilf(value)
                                             : __builtin_truncf(value);
  if (whole >= beyond)
    return static_cast<Integer>(~lowest);
  return whole <= static_cast<float>(lowest) ? lowest
                                             : static_cast<Integer>(whole);
}

// A float that rounds to 16 bits as `value` would: the value is cut short, and
// the last bit is set if that lost anything.
__host__ __device__ inline float to_odd(float value) { return value; }
__host__ __device__ inline float to_odd(double value) {
  const float nearest = static_cast<float>(value);
  const float cut =
      round_step<unsigned>(rounding::rz, nearest, value - nearest);
  return bit_cast<float>(bit_cast<unsigned>(cut) | (cut != value));
}
template <class Integer> __host__ __device__ float to_odd(Integer value) {
  const bool negative =
      std::is_signed<Integer>::value && value >> (8 * sizeof value - 1) != 0;
  const unsigned long long size = negative ? 0ull - value : 0ull + value;
  const int excess = 40 - __builtin_clzll(size | 1ull << 23);
  const unsigned long long cut = size >> excess << excess;
  const float odd =
      static_cast<float>(cut | (cut != size ? 1ull << excess : 0));
  return negative ? -odd : odd;
}

template <class Half, class Number>
__host__ __device__ Half to_half(rounding mode, Number value) {
  const float odd = to_odd(value);
  const Half nearest = narrow<Half>(odd);
  return round_step<unsigned short>(mode, nearest, odd - widen(nearest));
}
} // namespace hipify_detail

#define HIPIFY_FROM_HALF(name, cuda, Half, Integer, mode)                      \
  HIPIFY_HOST_DEVICE Integer name(Half value) {                                \
    return hipify_detail::to_integer<Integer>(hipify_detail::rounding::mode,   \
                                              hipify_detail::widen(value));    \
  }
#define HIPIFY_TO_HALF(name, cuda, Half, Number, mode)                         \
  HIPIFY_HOST_DEVICE Half name(Number value) {                                 \
    return hipify_detail::to_half<Half>(hipify_detail::rounding::mode, value); \
  }

HIPIFY_HOST_DEVICE __hip_bfloat162 hipify_floats2bfloat162_rn(float low,
                                                              float high) {
  return {__float2bfloat16(low), __float2bfloat16(high)};
}
HIPIFY_HOST_DEVICE __hip_bfloat162 hipify_float2bfloat162_rn(float both) {
  return hipify_floats2bfloat162_rn(both, both);
}
#else
#define HIPIFY_FROM_HALF HIPIFY_CALL_CUDA_ANYWHERE
#define HIPIFY_TO_HALF HIPIFY_CALL_CUDA_ANYWHERE
HIPIFY_CALL_CUDA_ANYWHERE(hipify_floats2bfloat162_rn, __floats2bfloat162_rn, )
HIPIFY_CALL_CUDA_ANYWHERE(hipify_float2bfloat162_rn, __float2bfloat162_rn, )
#endif

// Our name, CUDA's, the 16-bit type, the other type, and the rounding mode.
// clang-format off
HIPIFY_FROM_HALF(hipify_half2short_rn, __half2short_rn, __half, short, rn)
HIPIFY_FROM_HALF(hipify_half2short_rd, __half2short_rd, __half, short, rd)
HIPIFY_FROM_HALF(hipify_half2short_ru, __half2short_ru, __half, short, ru)
HIPIFY_FROM_HALF(hipify_half2short_rz, __half2short_rz, __half, short, rz)
HIPIFY_TO_HALF(hipify_short2half_rn, __short2half_rn, __half, short, rn)
HIPIFY_TO_HALF(hipify_short2half_rd, __short2half_rd, __half, short, rd)
HIPIFY_TO_HALF(hipify_short2half_ru, __short2half_ru, __half, short, ru)
HIPIFY_TO_HALF(hipify_short2half_rz, __short2half_rz, __half, short, rz)
HIPIFY_FROM_HALF(hipify_half2ushort_rn, __half2ushort_rn, __half, unsigned short, rn)
HIPIFY_FROM_HALF(hipify_half2ushort_rd, __half2ushort_rd, __half, unsigned short, rd)
HIPIFY_FROM_HALF(hipify_half2ushort_ru, __half2ushort_ru, __half, unsigned short, ru)
HIPIFY_FROM_HALF(hipify_half2ushort_rz, __half2ushort_rz, __half, unsigned short, rz)
HIPIFY_TO_HALF(hipify_ushort2half_rn, __ushort2half_rn, __half, unsigned short, rn)
HIPIFY_TO_HALF(hipify_ushort2half_rd, __ushort2half_rd, __half, unsigned short, rd)
HIPIFY_TO_HALF(hipify_ushort2half_ru, __ushort2half_ru, __half, unsigned short, ru)
HIPIFY_TO_HALF(hipify_ushort2half_rz, __ushort2half_rz, __half, unsigned short, rz)
HIPIFY_FROM_HALF(hipify_half2int_rn, __half2int_rn, __half, int, rn)
HIPIFY_FROM_HALF(hipify_half2int_rd, __half2int_rd, __half, int, rd)
HIPIFY_FROM_HALF(hipify_half2int_ru, __half2int_ru, __half, int, ru)
HIPIFY_FROM_HALF(hipify_half2int_rz, __half2int_rz, __half, int, rz)
HIPIFY_TO_HALF(hipify_int2half_rn, __int2half_rn, __half, int, rn)
HIPIFY_TO_HALF(hipify_int2half_rd, __int2half_rd, __half, int, rd)
HIPIFY_TO_HALF(hipify_int2half_ru, __int2half_ru, __half, int, ru)
HIPIFY_TO_HALF(hipify_int2half_rz, __int2half_rz, __half, int, rz)
HIPIFY_FROM_HALF(hipify_half2uint_rn, __half2uint_rn, __half, unsigned, rn)
HIPIFY_FROM_HALF(hipify_half2uint_rd, __half2uint_rd, __half, unsigned, rd)
HIPIFY_FROM_HALF(hipify_half2uint_ru, __half2uint_ru, __half, unsigned, ru)
HIPIFY_FROM_HALF(hipify_half2uint_rz, __half2uint_rz, __half, unsigned, rz)
HIPIFY_TO_HALF(hipify_uint2half_rn, __uint2half_rn, __half, unsigned, rn)
HIPIFY_TO_HALF(hipify_uint2half_rd, __uint2half_rd, __half, unsigned, rd)
HIPIFY_TO_HALF(hipify_uint2half_ru, __uint2half_ru, __half, unsigned, ru)
HIPIFY_TO_HALF(hipify_uint2half_rz, __uint2half_rz, __half, unsigned, rz)
HIPIFY_FROM_HALF(hipify_half2ll_rn, __half2ll_rn, __half, long long, rn)
HIPIFY_FROM_HALF(hipify_half2ll_rd, __half2ll_rd, __half, long long, rd)
HIPIFY_FROM_HALF(hipify_half2ll_ru, __half2ll_ru, __half, long long, ru)
HIPIFY_FROM_HALF(hipify_half2ll_rz, __half2ll_rz, __half, long long, rz)
HIPIFY_TO_HALF(hipify_ll2half_rn, __ll2half_rn, __half, long long, rn)
HIPIFY_TO_HALF(hipify_ll2half_rd, __ll2half_rd, __half, long long, rd)
HIPIFY_TO_HALF(hipify_ll2half_ru, __ll2half_ru, __half, long long, ru)
HIPIFY_TO_HALF(hipify_ll2half_rz, __ll2half_rz, __half, long long, rz)
HIPIFY_FROM_HALF(hipify_half2ull_rn, __half2ull_rn, __half, unsigned long long, rn)
HIPIFY_FROM_HALF(hipify_half2ull_rd, __half2ull_rd, __half, unsigned long long, rd)
HIPIFY_FROM_HALF(hipify_half2ull_ru, __half2ull_ru, __half, unsigned long long, ru)
HIPIFY_FROM_HALF(hipify_half2ull_rz, __half2ull_rz, __half, unsigned long long, rz)
HIPIFY_TO_HALF(hipify_ull2half_rn, __ull2half_rn, __half, unsigned long long, rn)
HIPIFY_TO_HALF(hipify_ull2half_rd, __ull2half_rd, __half, unsigned long long, rd)
HIPIFY_TO_HALF(hipify_ull2half_ru, __ull2half_ru, __half, unsigned long long, ru)
HIPIFY_TO_HALF(hipify_ull2half_rz, __ull2half_rz, __half, unsigned long long, rz)
HIPIFY_FROM_HALF(hipify_half2char_rz, __half2char_rz, __half, signed char, rz)
HIPIFY_FROM_HALF(hipify_half2uchar_rz, __half2uchar_rz, __half, unsigned char, rz)
HIPIFY_FROM_HALF(hipify_bfloat162short_rn, __bfloat162short_rn, __hip_bfloat16, short, rn)
HIPIFY_FROM_HALF(hipify_bfloat162short_rd, __bfloat162short_rd, __hip_bfloat16, short, rd)
HIPIFY_FROM_HALF(hipify_bfloat162short_ru, __bfloat162short_ru, __hip_bfloat16, short, ru)
HIPIFY_FROM_HALF(hipify_bfloat162short_rz, __bfloat162short_rz, __hip_bfloat16, short, rz)
HIPIFY_TO_HALF(hipify_short2bfloat16_rn, __short2bfloat16_rn, __hip_bfloat16, short, rn)
HIPIFY_TO_HALF(hipify_short2bfloat16_rd, __short2bfloat16_rd, __hip_bfloat16, short, rd)
HIPIFY_TO_HALF(hipify_short2bfloat16_ru, __short2bfloat16_ru, __hip_bfloat16, short, ru)
HIPIFY_TO_HALF(hipify_short2bfloat16_rz, __short2bfloat16_rz, __hip_bfloat16, short, rz)
HIPIFY_FROM_HALF(hipify_bfloat162ushort_rn, __bfloat162ushort_rn, __hip_bfloat16, unsigned short, rn)
HIPIFY_FROM_HALF(hipify_bfloat162ushort_rd, __bfloat162ushort_rd, __hip_bfloat16, unsigned short, rd)
HIPIFY_FROM_HALF(hipify_bfloat162ushort_ru, __bfloat162ushort_ru, __hip_bfloat16, unsigned short, ru)
HIPIFY_FROM_HALF(hipify_bfloat162ushort_rz, __bfloat162ushort_rz, __hip_bfloat16, unsigned short, rz)
HIPIFY_TO_HALF(hipify_ushort2bfloat16_rn, __ushort2bfloat16_rn, __hip_bfloat16, unsigned short, rn)
HIPIFY_TO_HALF(hipify_ushort2bfloat16_rd, __ushort2bfloat16_rd, __hip_bfloat16, unsigned short, rd)
HIPIFY_TO_HALF(hipify_ushort2bfloat16_ru, __ushort2bfloat16_ru, __hip_bfloat16, unsigned short, ru)
HIPIFY_TO_HALF(hipify_ushort2bfloat16_rz, __ushort2bfloat16_rz, __hip_bfloat16, unsigned short, rz)
HIPIFY_FROM_HALF(hipify_bfloat162int_rn, __bfloat162int_rn, __hip_bfloat16, int, rn)
HIPIFY_FROM_HALF(hipify_bfloat162int_rd, __bfloat162int_rd, __hip_bfloat16, int, rd)
HIPIFY_FROM_HALF(hipify_bfloat162int_ru, __bfloat162int_ru, __hip_bfloat16, int, ru)
HIPIFY_FROM_HALF(hipify_bfloat162int_rz, __bfloat162int_rz, __hip_bfloat16, int, rz)
HIPIFY_TO_HALF(hipify_int2bfloat16_rn, __int2bfloat16_rn, __hip_bfloat16, int, rn)
HIPIFY_TO_HALF(hipify_int2bfloat16_rd, __int2bfloat16_rd, __hip_bfloat16, int, rd)
HIPIFY_TO_HALF(hipify_int2bfloat16_ru, __int2bfloat16_ru, __hip_bfloat16, int, ru)
HIPIFY_TO_HALF(hipify_int2bfloat16_rz, __int2bfloat16_rz, __hip_bfloat16, int, rz)
HIPIFY_FROM_HALF(hipify_bfloat162uint_rn, __bfloat162uint_rn, __hip_bfloat16, unsigned, rn)
HIPIFY_FROM_HALF(hipify_bfloat162uint_rd, __bfloat162uint_rd, __hip_bfloat16, unsigned, rd)
HIPIFY_FROM_HALF(hipify_bfloat162uint_ru, __bfloat162uint_ru, __hip_bfloat16, unsigned, ru)
HIPIFY_FROM_HALF(hipify_bfloat162uint_rz, __bfloat162uint_rz, __hip_bfloat16, unsigned, rz)
HIPIFY_TO_HALF(hipify_uint2bfloat16_rn, __uint2bfloat16_rn, __hip_bfloat16, unsigned, rn)
HIPIFY_TO_HALF(hipify_uint2bfloat16_rd, __uint2bfloat16_rd, __hip_bfloat16, unsigned, rd)
HIPIFY_TO_HALF(hipify_uint2bfloat16_ru, __uint2bfloat16_ru, __hip_bfloat16, unsigned, ru)
HIPIFY_TO_HALF(hipify_uint2bfloat16_rz, __uint2bfloat16_rz, __hip_bfloat16, unsigned, rz)
HIPIFY_FROM_HALF(hipify_bfloat162ll_rn, __bfloat162ll_rn, __hip_bfloat16, long long, rn)
HIPIFY_FROM_HALF(hipify_bfloat162ll_rd, __bfloat162ll_rd, __hip_bfloat16, long long, rd)
HIPIFY_FROM_HALF(hipify_bfloat162ll_ru, __bfloat162ll_ru, __hip_bfloat16, long long, ru)
HIPIFY_FROM_HALF(hipify_bfloat162ll_rz, __bfloat162ll_rz, __hip_bfloat16, long long, rz)
HIPIFY_TO_HALF(hipify_ll2bfloat16_rn, __ll2bfloat16_rn, __hip_bfloat16, long long, rn)
HIPIFY_TO_HALF(hipify_ll2bfloat16_rd, __ll2bfloat16_rd, __hip_bfloat16, long long, rd)
HIPIFY_TO_HALF(hipify_ll2bfloat16_ru, __ll2bfloat16_ru, __hip_bfloat16, long long, ru)
HIPIFY_TO_HALF(hipify_ll2bfloat16_rz, __ll2bfloat16_rz, __hip_bfloat16, long long, rz)
HIPIFY_FROM_HALF(hipify_bfloat162ull_rn, __bfloat162ull_rn, __hip_bfloat16, unsigned long long, rn)
HIPIFY_FROM_HALF(hipify_bfloat162ull_rd, __bfloat162ull_rd, __hip_bfloat16, unsigned long long, rd)
HIPIFY_FROM_HALF(hipify_bfloat162ull_ru, __bfloat162ull_ru, __hip_bfloat16, unsigned long long, ru)
HIPIFY_FROM_HALF(hipify_bfloat162ull_rz, __bfloat162ull_rz, __hip_bfloat16, unsigned long long, rz)
HIPIFY_TO_HALF(hipify_ull2bfloat16_rn, __ull2bfloat16_rn, __hip_bfloat16, unsigned long long, rn)
HIPIFY_TO_HALF(hipify_ull2bfloat16_rd, __ull2bfloat16_rd, __hip_bfloat16, unsigned long long, rd)
HIPIFY_TO_HALF(hipify_ull2bfloat16_ru, __ull2bfloat16_ru, __hip_bfloat16, unsigned long long, ru)
HIPIFY_TO_HALF(hipify_ull2bfloat16_rz, __ull2bfloat16_rz, __hip_bfloat16, unsigned long long, rz)
HIPIFY_FROM_HALF(hipify_bfloat162char_rz, __bfloat162char_rz, __hip_bfloat16, signed char, rz)
HIPIFY_FROM_HALF(hipify_bfloat162uchar_rz, __bfloat162uchar_rz, __hip_bfloat16, unsigned char, rz)
HIPIFY_TO_HALF(hipify_float2bfloat16_rn, __float2bfloat16_rn, __hip_bfloat16, float, rn)
HIPIFY_TO_HALF(hipify_float2bfloat16_rd, __float2bfloat16_rd, __hip_bfloat16, float, rd)
HIPIFY_TO_HALF(hipify_float2bfloat16_ru, __float2bfloat16_ru, __hip_bfloat16, float, ru)
HIPIFY_TO_HALF(hipify_float2bfloat16_rz, __float2bfloat16_rz, __hip_bfloat16, float, rz)
HIPIFY_TO_HALF(hipify_double2half, __double2half, __half, double, rn)
// clang-format on
}
#endif
#endif
