// hipify: off
// Arithmetic and comparisons of half and bfloat16 that HIP lacks for one of the
// types, or that treat NaN or a pair's second half otherwise than CUDA does.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_HALF_MATH_H
#define HIPIFY_HALF_MATH_H
#include "forward.h"
#include "half_fma.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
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

// A function of halves has its result as an expression of floats. A function of
// pairs names the one that it applies to each half.
#define HIPIFY_HALF_UNARY(name, cuda, result)                                  \
  template <class Half> __device__ inline Half name(Half value) {              \
    const float arg = hipify_detail::widen(value);                             \
    return hipify_detail::narrow<Half>(result);                                \
  }
#define HIPIFY_PAIR_UNARY(name, cuda, each)                                    \
  template <class Pair> __device__ inline Pair name(Pair pair) {               \
    return {each(pair.x), each(pair.y)};                                       \
  }
#define HIPIFY_HALF_BINARY(name, cuda, result)                                 \
  template <class Half>                                                        \
  __host__ __device__ inline Half name(Half left,                              \
                                       hipify_detail::same<Half> right) {      \
    using namespace hipify_detail;                                             \
    const float lhs = widen(left), rhs = widen(right);                         \
    return narrow<Half>(result);                                               \
  }
#define HIPIFY_PAIR_BINARY(name, cuda, each)                                   \
  template <class Pair>                                                        \
  __host__ __device__ inline Pair name(Pair lhs,                               \
                                       hipify_detail::same<Pair> rhs) {        \
    return {each(lhs.x, rhs.x), each(lhs.y, rhs.y)};                           \
  }
#define HIPIFY_HALF_FMA(name, cuda, clamp)                                     \
  template <class Half>                                                        \
  __device__ inline Half name(Half lhs, hipify_detail::same<Half> rhs,         \
                              hipify_detail::same<Half> addend) {              \
    using namespace hipify_detail;                                             \
    return narrow<Half>(clamp(widen(hipify_hfma(lhs, rhs, addend))));          \
  }
#define HIPIFY_PAIR_FMA(name, cuda, each)                                      \
  template <class Pair>                                                        \
  __device__ inline Pair name(Pair lhs, Pair rhs, Pair addend) {               \
    return {each(lhs.x, rhs.x, addend.x), each(lhs.y, rhs.y, addend.y)};       \
  }
#define HIPIFY_HALF_COMPARE(name, cuda, holds)                                 \
  template <class Half>                                                        \
  __host__ __device__ inline bool name(Half left,                              \
                                       hipify_detail::same<Half> right) {      \
    const float lhs = hipify_detail::widen(left);                              \
    const float rhs = hipify_detail::widen(right);                             \
    return (holds);                                                            \
  }
// For pairs, a comparison gives two ones or zeros, a mask, or whether both
// hold.
#define HIPIFY_PAIR_COMPARE(name, cuda, each)                                  \
  template <class Pair>                                                        \
  __host__ __device__ inline Pair name(Pair lhs, Pair rhs) {                   \
    using Half = decltype(lhs.x);                                              \
    return {hipify_detail::narrow<Half>(each(lhs.x, rhs.x)),                   \
            hipify_detail::narrow<Half>(each(lhs.y, rhs.y))};                  \
  }
#define HIPIFY_PAIR_MASK(name, cuda, each)                                     \
  template <class Pair>                                                        \
  __host__ __device__ inline unsigned name(Pair lhs, Pair rhs) {               \
    return (each(lhs.x, rhs.x) ? 0xffffu : 0) |                                \
           (each(lhs.y, rhs.y) ? 0xffff0000u : 0);                             \
  }
#define HIPIFY_PAIR_BOTH(name, cuda, each)                                     \
  template <class Pair>                                                        \
  __host__ __device__ inline bool name(Pair lhs, Pair rhs) {                   \
    return each(lhs.x, rhs.x) && each(lhs.y, rhs.y);                           \
  }

/// -1 for minus infinity and 1 for plus infinity.
template <class Half> __host__ __device__ inline int hipify_hisinf(Half value) {
  const float wide = hipify_detail::widen(value);
  return !__builtin_isinf(wide) ? 0 : wide < 0 ? -1 : 1;
}

/// Multiplies and adds pairs as complex numbers.
template <class Pair>
__device__ inline Pair hipify_hcmadd(Pair lhs, Pair rhs, Pair addend) {
  return {
      hipify_hfma(__hneg(lhs.y), rhs.y, hipify_hfma(lhs.x, rhs.x, addend.x)),
      hipify_hfma(lhs.y, rhs.x, hipify_hfma(lhs.x, rhs.y, addend.y))};
}
#else
#define HIPIFY_HALF_UNARY HIPIFY_CALL_CUDA
#define HIPIFY_PAIR_UNARY HIPIFY_CALL_CUDA
#define HIPIFY_HALF_BINARY HIPIFY_CALL_CUDA_ANYWHERE
#define HIPIFY_PAIR_BINARY HIPIFY_CALL_CUDA_ANYWHERE
#define HIPIFY_HALF_FMA HIPIFY_CALL_CUDA
#define HIPIFY_PAIR_FMA HIPIFY_CALL_CUDA
#define HIPIFY_HALF_COMPARE HIPIFY_CALL_CUDA_ANYWHERE
#define HIPIFY_PAIR_COMPARE HIPIFY_CALL_CUDA_ANYWHERE
#define HIPIFY_PAIR_MASK HIPIFY_CALL_CUDA_ANYWHERE
#define HIPIFY_PAIR_BOTH HIPIFY_CALL_CUDA_ANYWHERE
HIPIFY_CALL_CUDA_ANYWHERE(hipify_hisinf, __hisinf, )
HIPIFY_FORWARD(hcmadd)
#endif

// clang-format off
HIPIFY_HALF_UNARY(hipify_htanh, htanh, tanhf(arg))
HIPIFY_PAIR_UNARY(hipify_h2tanh, h2tanh, hipify_htanh)
HIPIFY_HALF_BINARY(hipify_hadd_rn, __hadd_rn, unfused_add(lhs, rhs))
HIPIFY_PAIR_BINARY(hipify_hadd2_rn, __hadd2_rn, hipify_hadd_rn)
HIPIFY_HALF_BINARY(hipify_hsub_rn, __hsub_rn, unfused_add(lhs, -rhs))
HIPIFY_PAIR_BINARY(hipify_hsub2_rn, __hsub2_rn, hipify_hsub_rn)
HIPIFY_HALF_BINARY(hipify_hmul_rn, __hmul_rn, unfused_mul(lhs, rhs))
HIPIFY_PAIR_BINARY(hipify_hmul2_rn, __hmul2_rn, hipify_hmul_rn)
HIPIFY_HALF_BINARY(hipify_hadd_sat, __hadd_sat, unit_range(lhs + rhs))
HIPIFY_PAIR_BINARY(hipify_hadd2_sat, __hadd2_sat, hipify_hadd_sat)
HIPIFY_HALF_BINARY(hipify_hsub_sat, __hsub_sat, unit_range(lhs - rhs))
HIPIFY_PAIR_BINARY(hipify_hsub2_sat, __hsub2_sat, hipify_hsub_sat)
HIPIFY_HALF_BINARY(hipify_hmul_sat, __hmul_sat, unit_range((lhs * rhs)))
HIPIFY_PAIR_BINARY(hipify_hmul2_sat, __hmul2_sat, hipify_hmul_sat)
HIPIFY_HALF_BINARY(hipify_hmin, __hmin, pick(false, false, lhs, rhs))
HIPIFY_PAIR_BINARY(hipify_hmin2, __hmin2, hipify_hmin)
HIPIFY_HALF_BINARY(hipify_hmax, __hmax, pick(true, false, lhs, rhs))
HIPIFY_PAIR_BINARY(hipify_hmax2, __hmax2, hipify_hmax)
HIPIFY_HALF_BINARY(hipify_hmin_nan, __hmin_nan, pick(false, true, lhs, rhs))
HIPIFY_PAIR_BINARY(hipify_hmin2_nan, __hmin2_nan, hipify_hmin_nan)
HIPIFY_HALF_BINARY(hipify_hmax_nan, __hmax_nan, pick(true, true, lhs, rhs))
HIPIFY_PAIR_BINARY(hipify_hmax2_nan, __hmax2_nan, hipify_hmax_nan)
HIPIFY_HALF_FMA(hipify_hfma_sat, __hfma_sat, unit_range)
HIPIFY_PAIR_FMA(hipify_hfma2_sat, __hfma2_sat, hipify_hfma_sat)
HIPIFY_HALF_FMA(hipify_hfma_relu, __hfma_relu, rectified)
HIPIFY_PAIR_FMA(hipify_hfma2_relu, __hfma2_relu, hipify_hfma_relu)

// The forms that end in u also hold if an operand is NaN.
HIPIFY_HALF_COMPARE(hipify_heq, __heq, lhs == rhs)
HIPIFY_PAIR_COMPARE(hipify_heq2, __heq2, hipify_heq)
HIPIFY_PAIR_MASK(hipify_heq2_mask, __heq2_mask, hipify_heq)
HIPIFY_PAIR_BOTH(hipify_hbeq2, __hbeq2, hipify_heq)
HIPIFY_HALF_COMPARE(hipify_hne, __hne, __builtin_islessgreater(lhs, rhs))
HIPIFY_PAIR_COMPARE(hipify_hne2, __hne2, hipify_hne)
HIPIFY_PAIR_MASK(hipify_hne2_mask, __hne2_mask, hipify_hne)
HIPIFY_PAIR_BOTH(hipify_hbne2, __hbne2, hipify_hne)
HIPIFY_HALF_COMPARE(hipify_hlt, __hlt, lhs < rhs)
HIPIFY_PAIR_COMPARE(hipify_hlt2, __hlt2, hipify_hlt)
HIPIFY_PAIR_MASK(hipify_hlt2_mask, __hlt2_mask, hipify_hlt)
HIPIFY_PAIR_BOTH(hipify_hblt2, __hblt2, hipify_hlt)
HIPIFY_HALF_COMPARE(hipify_hle, __hle, lhs <= rhs)
HIPIFY_PAIR_COMPARE(hipify_hle2, __hle2, hipify_hle)
HIPIFY_PAIR_MASK(hipify_hle2_mask, __hle2_mask, hipify_hle)
HIPIFY_PAIR_BOTH(hipify_hble2, __hble2, hipify_hle)
HIPIFY_HALF_COMPARE(hipify_hgt, __hgt, lhs > rhs)
HIPIFY_PAIR_COMPARE(hipify_hgt2, __hgt2, hipify_hgt)
HIPIFY_PAIR_MASK(hipify_hgt2_mask, __hgt2_mask, hipify_hgt)
HIPIFY_PAIR_BOTH(hipify_hbgt2, __hbgt2, hipify_hgt)
HIPIFY_HALF_COMPARE(hipify_hge, __hge, lhs >= rhs)
HIPIFY_PAIR_COMPARE(hipify_hge2, __hge2, hipify_hge)
HIPIFY_PAIR_MASK(hipify_hge2_mask, __hge2_mask, hipify_hge)
HIPIFY_PAIR_BOTH(hipify_hbge2, __hbge2, hipify_hge)
HIPIFY_HALF_COMPARE(hipify_hequ, __hequ, !__builtin_islessgreater(lhs, rhs))
HIPIFY_PAIR_COMPARE(hipify_hequ2, __hequ2, hipify_hequ)
HIPIFY_PAIR_MASK(hipify_hequ2_mask, __hequ2_mask, hipify_hequ)
HIPIFY_PAIR_BOTH(hipify_hbequ2, __hbequ2, hipify_hequ)
HIPIFY_HALF_COMPARE(hipify_hneu, __hneu, lhs != rhs)
HIPIFY_PAIR_COMPARE(hipify_hneu2, __hneu2, hipify_hneu)
HIPIFY_PAIR_MASK(hipify_hneu2_mask, __hneu2_mask, hipify_hneu)
HIPIFY_PAIR_BOTH(hipify_hbneu2, __hbneu2, hipify_hneu)
HIPIFY_HALF_COMPARE(hipify_hltu, __hltu, !(lhs >= rhs))
HIPIFY_PAIR_COMPARE(hipify_hltu2, __hltu2, hipify_hltu)
HIPIFY_PAIR_MASK(hipify_hltu2_mask, __hltu2_mask, hipify_hltu)
HIPIFY_PAIR_BOTH(hipify_hbltu2, __hbltu2, hipify_hltu)
HIPIFY_HALF_COMPARE(hipify_hleu, __hleu, !(lhs > rhs))
HIPIFY_PAIR_COMPARE(hipify_hleu2, __hleu2, hipify_hleu)
HIPIFY_PAIR_MASK(hipify_hleu2_mask, __hleu2_mask, hipify_hleu)
HIPIFY_PAIR_BOTH(hipify_hbleu2, __hbleu2, hipify_hleu)
HIPIFY_HALF_COMPARE(hipify_hgtu, __hgtu, !(lhs <= rhs))
HIPIFY_PAIR_COMPARE(hipify_hgtu2, __hgtu2, hipify_hgtu)
HIPIFY_PAIR_MASK(hipify_hgtu2_mask, __hgtu2_mask, hipify_hgtu)
HIPIFY_PAIR_BOTH(hipify_hbgtu2, __hbgtu2, hipify_hgtu)
HIPIFY_HALF_COMPARE(hipify_hgeu, __hgeu, !(lhs < rhs))
HIPIFY_PAIR_COMPARE(hipify_hgeu2, __hgeu2, hipify_hgeu)
HIPIFY_PAIR_MASK(hipify_hgeu2_mask, __hgeu2_mask, hipify_hgeu)
HIPIFY_PAIR_BOTH(hipify_hbgeu2, __hbgeu2, hipify_hgeu)
// clang-format on

template <class Pair>
__host__ __device__ inline Pair hipify_hisnan2(Pair pair) {
  return hipify_hneu2(pair, pair);
}
}
#endif
#endif
