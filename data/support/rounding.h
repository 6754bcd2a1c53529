// hipify: off
// Arithmetic with a stated rounding mode. HIP lacks the directed modes, and its
// _rn forms may fuse into one operation or be approximate. Results are exact
// unless -ffast-math, -ffp-contract=fast or flushing of subnormals is on.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_ROUNDING_H
#define HIPIFY_ROUNDING_H
#include "forward.h"
#include "round_step.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
namespace hipify_detail {
/// Leaves the rounded sum in `high`, and what the rounding lost in `low`.
__device__ inline void two_sum(double &high, double &low) {
  const bool ordered = __builtin_fabs(high) >= __builtin_fabs(low);
  const double greater = ordered ? high : low, lesser = ordered ? low : high;
  high = greater + lesser;
  low = lesser - (high - greater);
}

/// A number with the sign of lhs * rhs + addend - result, where `result` is
/// zero or that sum, rounded. It is zero if an operand is not finite.
__device__ inline double residue(double lhs, double rhs, double addend,
                                 double result) {
#pragma clang fp contract(off)
  if (!__builtin_isfinite(lhs) || !__builtin_isfinite(rhs) ||
      !__builtin_isfinite(addend))
    return 0;
  if (lhs == 0 || rhs == 0 || __builtin_isinf(result))
    return addend - result;

  // Scale the greater term to about 1, so that nothing overflows or underflows.
  // Of a term that is far smaller, only the sign matters.
  int left, right, added;
  lhs = __builtin_frexp(lhs, &left);
  rhs = __builtin_frexp(rhs, &right);
  addend = __builtin_frexp(addend, &added);
  const int top = addend != 0 && added > left + right ? added : left + right;
  const auto scale = [=](double term, int exponent) {
    return __builtin_ldexp(term, exponent < top - 200 ? -200 : exponent - top);
  };
  lhs = scale(lhs, left + right);

  // Add up without loss; the last term that is not zero then has the sign.
  double terms[] = {__builtin_fma(lhs, rhs, -(lhs * rhs)), lhs * rhs,
                    scale(addend, added), __builtin_ldexp(-result, -top)};
  for (int next = 2; next < 4; ++next)
    for (int lower = 0; lower < next; ++lower)
      two_sum(terms[next], terms[lower]);
  double leading = 0;
  for (const double term : terms)
    leading = term != 0 ? term : leading;
  return leading;
}

template <class Float, rounding Mode> struct rounded {
  using Bits = typename std::conditional<sizeof(Float) == 4, unsigned,
                                         unsigned long long>::type;
  // Terms that cancel give -0 when rounding down, as the negated sum does.
  static constexpr Float flip = Mode == rounding::rd ? -1 : 1;

  __device__ static Float add(Float lhs, Float rhs) {
#pragma clang fp contract(off)
    const Float sum = flip * (flip * lhs + flip * rhs);
    const bool ordered = __builtin_fabs(lhs) >= __builtin_fabs(rhs);
    const Float lost = ordered ? rhs - (sum - lhs) : lhs - (sum - rhs);
    return round_step<Bits>(Mode, sum, lost);
  }
  __device__ static Float subtract(Float lhs, Float rhs) {
    return add(lhs, -rhs);
  }
  __device__ static Float mul(Float lhs, Float rhs) {
#pragma clang fp contract(off)
    return round_step<Bits>(Mode, lhs * rhs, residue(lhs, rhs, 0, lhs * rhs));
  }
  __device__ static Float fused(Float lhs, Float rhs, Float addend) {
    const Float sum = flip * std::fma(flip * lhs, rhs, flip * addend);
    return round_step<Bits>(Mode, sum, residue(lhs, rhs, addend, sum));
  }
  __device__ static Float divide(Float lhs, Float rhs) {
    const Float quotient = lhs / rhs;
    if (__builtin_isinf(quotient) && __builtin_isfinite(lhs) && rhs != 0)
      return round_step<Bits>(Mode, quotient, -quotient);
    const double rest = residue(-quotient, rhs, lhs, 0);
    return round_step<Bits>(Mode, quotient, rhs < 0 ? -rest : rest);
  }
  __device__ static Float reciprocal(Float arg) { return divide(1, arg); }
  __device__ static Float square_root(Float square) {
    const Float root = std::sqrt(square);
    return round_step<Bits>(Mode, root, residue(-root, root, square, 0));
  }
};
} // namespace hipify_detail

#define HIPIFY_ROUNDED_1(name, cuda, Float, mode, operation)                   \
  HIPIFY_DEVICE Float name(Float arg) {                                        \
    using hipify_detail::rounding;                                             \
    return hipify_detail::rounded<Float, rounding::mode>::operation(arg);      \
  }
#define HIPIFY_ROUNDED_2(name, cuda, Float, mode, operation)                   \
  HIPIFY_DEVICE Float name(Float lhs, Float rhs) {                             \
    using hipify_detail::rounding;                                             \
    return hipify_detail::rounded<Float, rounding::mode>::operation(lhs, rhs); \
  }
#define HIPIFY_ROUNDED_3(name, cuda, Float, mode, operation)                   \
  HIPIFY_DEVICE Float name(Float lhs, Float rhs, Float addend) {               \
    using hipify_detail::rounding;                                             \
    return hipify_detail::rounded<Float, rounding::mode>::operation(lhs, rhs,  \
                                                                    addend);   \
  }

HIPIFY_DEVICE float hipify_frsqrt_rn(float square) {
  return static_cast<float>(1 / __builtin_sqrt(square));
}
#else
#define HIPIFY_ROUNDED_1 HIPIFY_CALL_CUDA
#define HIPIFY_ROUNDED_2 HIPIFY_CALL_CUDA
#define HIPIFY_ROUNDED_3 HIPIFY_CALL_CUDA
HIPIFY_FORWARD(frsqrt_rn)
#endif

// By the number of operands: our name, CUDA's, the type, the mode, the
// operation.
// clang-format off
HIPIFY_ROUNDED_2(hipify_fadd_rn, __fadd_rn, float, rn, add)
HIPIFY_ROUNDED_2(hipify_fadd_rd, __fadd_rd, float, rd, add)
HIPIFY_ROUNDED_2(hipify_fadd_ru, __fadd_ru, float, ru, add)
HIPIFY_ROUNDED_2(hipify_fadd_rz, __fadd_rz, float, rz, add)
HIPIFY_ROUNDED_2(hipify_fsub_rn, __fsub_rn, float, rn, subtract)
HIPIFY_ROUNDED_2(hipify_fsub_rd, __fsub_rd, float, rd, subtract)
HIPIFY_ROUNDED_2(hipify_fsub_ru, __fsub_ru, float, ru, subtract)
HIPIFY_ROUNDED_2(hipify_fsub_rz, __fsub_rz, float, rz, subtract)
HIPIFY_ROUNDED_2(hipify_fmul_rn, __fmul_rn, float, rn, mul)
HIPIFY_ROUNDED_2(hipify_fmul_rd, __fmul_rd, float, rd, mul)
HIPIFY_ROUNDED_2(hipify_fmul_ru, __fmul_ru, float, ru, mul)
HIPIFY_ROUNDED_2(hipify_fmul_rz, __fmul_rz, float, rz, mul)
HIPIFY_ROUNDED_2(hipify_fdiv_rn, __fdiv_rn, float, rn, divide)
HIPIFY_ROUNDED_2(hipify_fdiv_rd, __fdiv_rd, float, rd, divide)
HIPIFY_ROUNDED_2(hipify_fdiv_ru, __fdiv_ru, float, ru, divide)
HIPIFY_ROUNDED_2(hipify_fdiv_rz, __fdiv_rz, float, rz, divide)
HIPIFY_ROUNDED_1(hipify_frcp_rn, __frcp_rn, float, rn, reciprocal)
HIPIFY_ROUNDED_1(hipify_frcp_rd, __frcp_rd, float, rd, reciprocal)
HIPIFY_ROUNDED_1(hipify_frcp_ru, __frcp_ru, float, ru, reciprocal)
HIPIFY_ROUNDED_1(hipify_frcp_rz, __frcp_rz, float, rz, reciprocal)
HIPIFY_ROUNDED_1(hipify_fsqrt_rn, __fsqrt_rn, float, rn, square_root)
HIPIFY_ROUNDED_1(hipify_fsqrt_rd, __fsqrt_rd, float, rd, square_root)
HIPIFY_ROUNDED_1(hipify_fsqrt_ru, __fsqrt_ru, float, ru, square_root)
HIPIFY_ROUNDED_1(hipify_fsqrt_rz, __fsqrt_rz, float, rz, square_root)
HIPIFY_ROUNDED_3(hipify_fmaf_rn, __fmaf_rn, float, rn, fused)
HIPIFY_ROUNDED_3(hipify_fmaf_rd, __fmaf_rd, float, rd, fused)
HIPIFY_ROUNDED_3(hipify_fmaf_ru, __fmaf_ru, float, ru, fused)
HIPIFY_ROUNDED_3(hipify_fmaf_rz, __fmaf_rz, float, rz, fused)
HIPIFY_ROUNDED_2(hipify_dadd_rn, __dadd_rn, double, rn, add)
HIPIFY_ROUNDED_2(hipify_dadd_rd, __dadd_rd, double, rd, add)
HIPIFY_ROUNDED_2(hipify_dadd_ru, __dadd_ru, double, ru, add)
HIPIFY_ROUNDED_2(hipify_dadd_rz, __dadd_rz, double, rz, add)
HIPIFY_ROUNDED_2(hipify_dsub_rn, __dsub_rn, double, rn, subtract)
HIPIFY_ROUNDED_2(hipify_dsub_rd, __dsub_rd, double, rd, subtract)
HIPIFY_ROUNDED_2(hipify_dsub_ru, __dsub_ru, double, ru, subtract)
HIPIFY_ROUNDED_2(hipify_dsub_rz, __dsub_rz, double, rz, subtract)
HIPIFY_ROUNDED_2(hipify_dmul_rn, __dmul_rn, double, rn, mul)
HIPIFY_ROUNDED_2(hipify_dmul_rd, __dmul_rd, double, rd, mul)
HIPIFY_ROUNDED_2(hipify_dmul_ru, __dmul_ru, double, ru, mul)
HIPIFY_ROUNDED_2(hipify_dmul_rz, __dmul_rz, double, rz, mul)
HIPIFY_ROUNDED_2(hipify_ddiv_rn, __ddiv_rn, double, rn, divide)
HIPIFY_ROUNDED_2(hipify_ddiv_rd, __ddiv_rd, double, rd, divide)
HIPIFY_ROUNDED_2(hipify_ddiv_ru, __ddiv_ru, double, ru, divide)
HIPIFY_ROUNDED_2(hipify_ddiv_rz, __ddiv_rz, double, rz, divide)
HIPIFY_ROUNDED_1(hipify_drcp_rn, __drcp_rn, double, rn, reciprocal)
HIPIFY_ROUNDED_1(hipify_drcp_rd, __drcp_rd, double, rd, reciprocal)
HIPIFY_ROUNDED_1(hipify_drcp_ru, __drcp_ru, double, ru, reciprocal)
HIPIFY_ROUNDED_1(hipify_drcp_rz, __drcp_rz, double, rz, reciprocal)
HIPIFY_ROUNDED_1(hipify_dsqrt_rn, __dsqrt_rn, double, rn, square_root)
HIPIFY_ROUNDED_1(hipify_dsqrt_rd, __dsqrt_rd, double, rd, square_root)
HIPIFY_ROUNDED_1(hipify_dsqrt_ru, __dsqrt_ru, double, ru, square_root)
HIPIFY_ROUNDED_1(hipify_dsqrt_rz, __dsqrt_rz, double, rz, square_root)
HIPIFY_ROUNDED_3(hipify_fma_rn, __fma_rn, double, rn, fused)
HIPIFY_ROUNDED_3(hipify_fma_rd, __fma_rd, double, rd, fused)
HIPIFY_ROUNDED_3(hipify_fma_ru, __fma_ru, double, ru, fused)
HIPIFY_ROUNDED_3(hipify_fma_rz, __fma_rz, double, rz, fused)
// clang-format on
}
#endif
#endif
