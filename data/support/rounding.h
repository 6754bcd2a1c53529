// hipify: off
// Arithmetic with a stated rounding mode. HIP lacks the directed modes, and its
// _rn forms may fuse into one operation or be approximate. Results are exact
// unless -ffast-math, -ffp-contract=fast or flushing of subnormals is on.
#ifndef HIPIFY_ROUNDING_H
#define HIPIFY_ROUNDING_H
#include "round_step.h"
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
  __device__ static Float square_root(Float square) {
    const Float root = std::sqrt(square);
    return round_step<Bits>(Mode, root, residue(-root, root, square, 0));
  }
};
} // namespace hipify_detail

#define HIPIFY_ROUNDED(name, Float, mode, parameters, call)                    \
  HIPIFY_DEVICE Float hipify_##name##_##mode parameters {                      \
    return hipify_detail::rounded<Float, hipify_detail::rounding::mode>::call; \
  }

HIPIFY_DEVICE float hipify_frsqrt_rn(float square) {
  return static_cast<float>(1 / __builtin_sqrt(square));
}
#else
#define HIPIFY_ROUNDED(name, Float, mode, parameters, call)                    \
  HIPIFY_FORWARD(name##_##mode)
HIPIFY_FORWARD(frsqrt_rn)
#endif

#define HIPIFY_ARITHMETIC(prefix, fma_name, Float, mode)                       \
  HIPIFY_ROUNDED(prefix##add, Float, mode, (Float lhs, Float rhs),             \
                 add(lhs, rhs))                                                \
  HIPIFY_ROUNDED(prefix##sub, Float, mode, (Float lhs, Float rhs),             \
                 add(lhs, -rhs))                                               \
  HIPIFY_ROUNDED(prefix##mul, Float, mode, (Float lhs, Float rhs),             \
                 mul(lhs, rhs))                                                \
  HIPIFY_ROUNDED(prefix##div, Float, mode, (Float lhs, Float rhs),             \
                 divide(lhs, rhs))                                             \
  HIPIFY_ROUNDED(prefix##rcp, Float, mode, (Float arg), divide(1, arg))        \
  HIPIFY_ROUNDED(prefix##sqrt, Float, mode, (Float arg), square_root(arg))     \
  HIPIFY_ROUNDED(fma_name, Float, mode, (Float lhs, Float rhs, Float addend),  \
                 fused(lhs, rhs, addend))

HIPIFY_ARITHMETIC(f, fmaf, float, rn)
HIPIFY_ARITHMETIC(f, fmaf, float, rd)
HIPIFY_ARITHMETIC(f, fmaf, float, ru)
HIPIFY_ARITHMETIC(f, fmaf, float, rz)
HIPIFY_ARITHMETIC(d, fma, double, rn)
HIPIFY_ARITHMETIC(d, fma, double, rd)
HIPIFY_ARITHMETIC(d, fma, double, ru)
HIPIFY_ARITHMETIC(d, fma, double, rz)
}
#endif
#endif
