// hipify: off
// Arithmetic and comparisons of half and bfloat16 that HIP lacks for one of the
// types, or that treat NaN or a pair's second half otherwise than CUDA does.
#ifndef HIPIFY_HALF_MATH_H
#define HIPIFY_HALF_MATH_H
#include "half_types.h"
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
namespace hipify_detail {
// Float is wide enough that rounding these twice does no harm.
__host__ __device__ inline float unfused_add(float lhs, float rhs) {
#pragma clang fp contract(off)
  return lhs + rhs;
}
__host__ __device__ inline float unfused_mul(float lhs, float rhs) {
#pragma clang fp contract(off)
  return lhs * rhs;
}
__host__ __device__ inline float unit_range(float value) {
  return value > 1 ? 1 : value > 0 ? value : 0;
}
__host__ __device__ inline float rectified(float value) {
  return value <= 0 ? 0 : value;
}
/// The lesser or the greater, where -0 is less than +0 and NaN loses or wins.
__host__ __device__ inline float pick(bool greater, bool nan_wins, float lhs,
                                      float rhs) {
  if (__builtin_isunordered(lhs, rhs))
    return (__builtin_isnan(lhs) != 0) == nan_wins ? lhs : rhs;
  const bool less = lhs == rhs ? bit_cast<int>(lhs) < 0 : lhs < rhs;
  return less == greater ? rhs : lhs;
}
} // namespace hipify_detail

// Each of these defines a function of halves, and its form for pairs.
#define HIPIFY_HALF_UNARY(name, pair_name, result)                             \
  template <class Half> __device__ inline Half hipify_##name(Half value) {     \
    const float arg = hipify_detail::widen(value);                             \
    return hipify_detail::narrow<Half>(result);                                \
  }                                                                            \
  template <class Pair> __device__ inline Pair hipify_##pair_name(Pair pair) { \
    return {hipify_##name(pair.x), hipify_##name(pair.y)};                     \
  }
#define HIPIFY_HALF_BINARY(name, pair_name, result)                            \
  template <class Half>                                                        \
  __host__ __device__ inline Half hipify_##name(                               \
      Half left, hipify_detail::same<Half> right) {                            \
    using namespace hipify_detail;                                             \
    const float lhs = widen(left), rhs = widen(right);                         \
    return narrow<Half>(result);                                               \
  }                                                                            \
  template <class Pair>                                                        \
  __host__ __device__ inline Pair hipify_##pair_name(                          \
      Pair lhs, hipify_detail::same<Pair> rhs) {                               \
    return {hipify_##name(lhs.x, rhs.x), hipify_##name(lhs.y, rhs.y)};         \
  }
#define HIPIFY_HALF_FMA(name, pair_name, clamp)                                \
  template <class Half>                                                        \
  __device__ inline Half hipify_##name(Half lhs,                               \
                                       hipify_detail::same<Half> rhs,          \
                                       hipify_detail::same<Half> addend) {     \
    return hipify_detail::narrow<Half>(                                        \
        hipify_detail::clamp(hipify_detail::widen(__hfma(lhs, rhs, addend)))); \
  }                                                                            \
  template <class Pair>                                                        \
  __device__ inline Pair hipify_##pair_name(Pair lhs, Pair rhs, Pair addend) { \
    return {hipify_##name(lhs.x, rhs.x, addend.x),                             \
            hipify_##name(lhs.y, rhs.y, addend.y)};                            \
  }

// For pairs, a comparison gives two ones or zeros, a mask, or whether both
// hold.
#define HIPIFY_HALF_COMPARE(name, holds)                                       \
  template <class Half>                                                        \
  __host__ __device__ inline bool hipify_h##name(                              \
      Half left, hipify_detail::same<Half> right) {                            \
    const float lhs = hipify_detail::widen(left);                              \
    const float rhs = hipify_detail::widen(right);                             \
    return (holds);                                                            \
  }                                                                            \
  template <class Pair>                                                        \
  __host__ __device__ inline Pair hipify_h##name##2(Pair lhs, Pair rhs) {      \
    using Half = decltype(lhs.x);                                              \
    return {hipify_detail::narrow<Half>(hipify_h##name(lhs.x, rhs.x)),         \
            hipify_detail::narrow<Half>(hipify_h##name(lhs.y, rhs.y))};        \
  }                                                                            \
  template <class Pair>                                                        \
  __host__ __device__ inline unsigned hipify_h##name##2_mask(Pair lhs,         \
                                                             Pair rhs) {       \
    return (hipify_h##name(lhs.x, rhs.x) ? 0xffffu : 0) |                      \
           (hipify_h##name(lhs.y, rhs.y) ? 0xffff0000u : 0);                   \
  }                                                                            \
  template <class Pair>                                                        \
  __host__ __device__ inline bool hipify_hb##name##2(Pair lhs, Pair rhs) {     \
    return hipify_h##name##2_mask(lhs, rhs) == ~0u;                            \
  }

/// -1 for minus infinity and 1 for plus infinity.
template <class Half> __host__ __device__ inline int hipify_hisinf(Half value) {
  const float wide = hipify_detail::widen(value);
  return !__builtin_isinf(wide) ? 0 : wide < 0 ? -1 : 1;
}

/// Multiplies and adds pairs as complex numbers.
template <class Pair>
__device__ inline Pair hipify_hcmadd(Pair lhs, Pair rhs, Pair addend) {
  return {__hfma(__hneg(lhs.y), rhs.y, __hfma(lhs.x, rhs.x, addend.x)),
          __hfma(lhs.y, rhs.x, __hfma(lhs.x, rhs.y, addend.y))};
}
#else
#define HIPIFY_HALF_FORWARD(name)                                              \
  HIPIFY_FORWARD_TO(name, __##name, __host__ __device__)
#define HIPIFY_HALF_UNARY(name, pair_name, result)                             \
  HIPIFY_FORWARD_TO(name, name, __device__)                                    \
  HIPIFY_FORWARD_TO(pair_name, pair_name, __device__)
#define HIPIFY_HALF_BINARY(name, pair_name, result)                            \
  HIPIFY_HALF_FORWARD(name) HIPIFY_HALF_FORWARD(pair_name)
#define HIPIFY_HALF_FMA HIPIFY_HALF_BINARY
#define HIPIFY_HALF_COMPARE(name, holds)                                       \
  HIPIFY_HALF_BINARY(h##name, h##name##2, )                                    \
  HIPIFY_HALF_BINARY(h##name##2_mask, hb##name##2, )
HIPIFY_HALF_FORWARD(hisinf)
HIPIFY_FORWARD(hcmadd)
#endif

HIPIFY_HALF_UNARY(htanh, h2tanh, tanhf(arg))
HIPIFY_HALF_BINARY(hadd_rn, hadd2_rn, unfused_add(lhs, rhs))
HIPIFY_HALF_BINARY(hsub_rn, hsub2_rn, unfused_add(lhs, -rhs))
HIPIFY_HALF_BINARY(hmul_rn, hmul2_rn, unfused_mul(lhs, rhs))
HIPIFY_HALF_BINARY(hadd_sat, hadd2_sat, unit_range(lhs + rhs))
HIPIFY_HALF_BINARY(hsub_sat, hsub2_sat, unit_range(lhs - rhs))
HIPIFY_HALF_BINARY(hmul_sat, hmul2_sat, unit_range((lhs * rhs)))
HIPIFY_HALF_BINARY(hmin, hmin2, pick(false, false, lhs, rhs))
HIPIFY_HALF_BINARY(hmax, hmax2, pick(true, false, lhs, rhs))
HIPIFY_HALF_BINARY(hmin_nan, hmin2_nan, pick(false, true, lhs, rhs))
HIPIFY_HALF_BINARY(hmax_nan, hmax2_nan, pick(true, true, lhs, rhs))
HIPIFY_HALF_FMA(hfma_sat, hfma2_sat, unit_range)
HIPIFY_HALF_FMA(hfma_relu, hfma2_relu, rectified)

// The forms that end in u also hold if an operand is NaN.
HIPIFY_HALF_COMPARE(eq, lhs == rhs)
HIPIFY_HALF_COMPARE(ne, __builtin_islessgreater(lhs, rhs))
HIPIFY_HALF_COMPARE(lt, lhs < rhs)
HIPIFY_HALF_COMPARE(le, lhs <= rhs)
HIPIFY_HALF_COMPARE(gt, lhs > rhs)
HIPIFY_HALF_COMPARE(ge, lhs >= rhs)
HIPIFY_HALF_COMPARE(equ, !__builtin_islessgreater(lhs, rhs))
HIPIFY_HALF_COMPARE(neu, lhs != rhs)
HIPIFY_HALF_COMPARE(ltu, !(lhs >= rhs))
HIPIFY_HALF_COMPARE(leu, !(lhs > rhs))
HIPIFY_HALF_COMPARE(gtu, !(lhs <= rhs))
HIPIFY_HALF_COMPARE(geu, !(lhs < rhs))

template <class Pair>
__host__ __device__ inline Pair hipify_hisnan2(Pair pair) {
  return hipify_hneu2(pair, pair);
}
}
#endif
#endif
