// hipify: off
// The inverse error functions and their kin, for the host. HIP has them for the
// device alone. They work in long double, which makes them exact to about an
// ulp.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_HOST_SPECIAL_H
#define HIPIFY_HOST_SPECIAL_H
#include "host_math.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#if HIPIFY_HOST_MATH_H + 0 < 2
#error "an older host_math.h came first; translate all trees with one hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
namespace hipify_detail {
constexpr long double root_of_pi = 1.772453850905516027298L;

/// The x with erf(x) = `part` and erfc(x) = `rest`, by Halley's method. The two
/// add up to 1, and the smaller has the more digits.
inline double inverse_erf(long double part, long double rest) {
  if (!(rest > 0))
    return rest == 0 ? HUGE_VAL : NAN;
  const long double tail = -logl(rest);
  long double x =
      part < 0.9L ? part : sqrtl(tail - logl(root_of_pi * sqrtl(tail)));
  for (int step = 0; step < 6; ++step) {
    const long double excess = part < 0.5L ? erfl(x) - part : rest - erfcl(x);
    x -= excess / (2 / root_of_pi * expl(-x * x) + x * excess);
  }
  return static_cast<double>(x);
}

inline double inverse_erfc(long double arg) {
  return arg > 1 ? -inverse_erf(arg - 1, 2 - arg) : inverse_erf(1 - arg, arg);
}

inline double scaled_erfc(long double x) {
  if (x < 10) // x * x is split, so that its rounding is not magnified.
    return static_cast<double>(erfcl(x) * expl(x * x) *
                               (x < -30 ? 1 : 1 + fmal(x, x, -(x * x))));
  long double fraction = x;
  for (int term = 30; term > 0; --term)
    fraction = x + term / 2.0L / fraction;
  return static_cast<double>(1 / (root_of_pi * fraction));
}
} // namespace hipify_detail

HIPIFY_HOST_MATH(
    erfinv, erfinvf,
    copysign(hipify_detail::inverse_erf(fabs(arg), 1.0L - fabs(arg)), arg))
HIPIFY_HOST_MATH(erfcinv, erfcinvf, hipify_detail::inverse_erfc(arg))
HIPIFY_HOST_MATH(normcdfinv, normcdfinvf,
                 -sqrt(2.0) * hipify_detail::inverse_erfc(2.0L * arg))
HIPIFY_HOST_MATH(erfcx, erfcxf, hipify_detail::scaled_erfc(arg))

template <int = 0>
inline void(sincospi)(double turns, double *sine, double *cosine) {
  *sine = (sinpi)(turns);
  *cosine = (cospi)(turns);
}
template <int = 0>
inline void(sincospif)(float turns, float *sine, float *cosine) {
  *sine = (sinpif)(turns);
  *cosine = (cospif)(turns);
}
#endif
}
#endif
#endif
