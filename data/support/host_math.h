// hipify: off
// The mathematics that host code has in a CUDA file without including anything.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_HOST_MATH_H
#define HIPIFY_HOST_MATH_H 2
#include "base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
// Makes isfinite, isnan, signbit and the float overloads visible without std::.
#include <math.h>

// Defines a function and its form for float. HIP has them for the device alone.
#define HIPIFY_HOST_MATH(name, float_name, result)                             \
  template <int = 0> inline double(name)(double arg) {                         \
    return static_cast<double>(result);                                        \
  }                                                                            \
  template <int = 0> inline float(float_name)(float arg) {                     \
    return static_cast<float>((name)(static_cast<double>(arg)));               \
  }                                                                            \
  template <class Float,                                                       \
            typename std::enable_if<std::is_same<Float, float>::value,         \
                                    int>::type = 0>                            \
  inline float(name)(Float arg) {                                              \
    return (float_name)(arg);                                                  \
  }

namespace hipify_detail {
/// sin(pi * turns) for turns in [-1, 1], exact at each multiple of one half.
inline double sin_pi(double turns) {
  const double folded = fmin(fabs(turns), 1 - fabs(turns));
  return copysign(sin(3.141592653589793 * folded), turns);
}
} // namespace hipify_detail

HIPIFY_HOST_MATH(rsqrt, rsqrtf, 1 / sqrt(arg))
HIPIFY_HOST_MATH(rcbrt, rcbrtf, 1 / cbrtl(arg))
HIPIFY_HOST_MATH(sinpi, sinpif, hipify_detail::sin_pi(remainder(arg, 2.0)))
HIPIFY_HOST_MATH(cospi, cospif,
                 hipify_detail::sin_pi(0.5 - fabs(remainder(arg, 2.0))))
HIPIFY_HOST_MATH(normcdf, normcdff, erfcl(-arg / sqrtl(2)) / 2)
#endif
}
#endif
#endif
