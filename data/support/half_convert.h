// hipify: off
// Conversions of half and bfloat16 with a stated rounding mode. HIP has few for
// bfloat16, and those between half and integers ignore their mode.
#ifndef HIPIFY_HALF_CONVERT_H
#define HIPIFY_HALF_CONVERT_H
#include "half_types.h"
#include "round_step.h"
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

#define HIPIFY_FROM_HALF(name, Half, Integer, mode)                            \
  HIPIFY_HOST_DEVICE Integer hipify_##name(Half value) {                       \
    return hipify_detail::to_integer<Integer>(hipify_detail::rounding::mode,   \
                                              hipify_detail::widen(value));    \
  }
#define HIPIFY_TO_HALF(name, Half, Number, mode)                               \
  HIPIFY_HOST_DEVICE Half hipify_##name(Number value) {                        \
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
#define HIPIFY_FROM_HALF(name, ...)                                            \
  HIPIFY_FORWARD_TO(name, __##name, __host__ __device__)
#define HIPIFY_TO_HALF HIPIFY_FROM_HALF
HIPIFY_TO_HALF(floats2bfloat162_rn, )
HIPIFY_TO_HALF(float2bfloat162_rn, )
#endif

// Defines NAME_rn, NAME_rd, NAME_ru and NAME_rz.
#define HIPIFY_EACH_MODE(Convert, name, Half, Number)                          \
  Convert(name##_rn, Half, Number, rn) Convert(name##_rd, Half, Number, rd)    \
      Convert(name##_ru, Half, Number, ru)                                     \
          Convert(name##_rz, Half, Number, rz)
#define HIPIFY_HALF_INTEGER(name, Integer)                                     \
  HIPIFY_EACH_MODE(HIPIFY_FROM_HALF, half2##name, __half, Integer)             \
  HIPIFY_EACH_MODE(HIPIFY_TO_HALF, name##2half, __half, Integer)               \
  HIPIFY_EACH_MODE(HIPIFY_FROM_HALF, bfloat162##name, __hip_bfloat16, Integer) \
  HIPIFY_EACH_MODE(HIPIFY_TO_HALF, name##2bfloat16, __hip_bfloat16, Integer)

HIPIFY_HALF_INTEGER(short, short)
HIPIFY_HALF_INTEGER(ushort, unsigned short)
HIPIFY_HALF_INTEGER(int, int)
HIPIFY_HALF_INTEGER(uint, unsigned)
HIPIFY_HALF_INTEGER(ll, long long)
HIPIFY_HALF_INTEGER(ull, unsigned long long)
HIPIFY_FROM_HALF(half2char_rz, __half, signed char, rz)
HIPIFY_FROM_HALF(half2uchar_rz, __half, unsigned char, rz)
HIPIFY_FROM_HALF(bfloat162char_rz, __hip_bfloat16, signed char, rz)
HIPIFY_FROM_HALF(bfloat162uchar_rz, __hip_bfloat16, unsigned char, rz)
HIPIFY_EACH_MODE(HIPIFY_TO_HALF, float2bfloat16, __hip_bfloat16, float)
HIPIFY_TO_HALF(double2half, __half, double, rn)
}
#endif
#endif
