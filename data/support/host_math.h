// hipify: off
// The mathematics that host code has in a CUDA file without including anything.
#ifndef HIPIFY_HOST_MATH_H
#define HIPIFY_HOST_MATH_H
#include "base.h"
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
// Makes isfinite, isnan, signbit and the float overloads visible without std::.
#include <math.h>

// Defines NAME and NAMEf for the host; HIP has them for the device.
#define HIPIFY_HOST_MATH(name, result)                                         \
  template <int = 0> inline double(name)(double arg) { return (result); }      \
  template <int = 0> inline float(name##f)(float arg) {                        \
    return static_cast<float>((name)(static_cast<double>(arg)));               \
  }                                                                            \
  template <class Float,                                                       \
            typename std::enable_if<std::is_same<Float, float>::value,         \
                                    int>::type = 0>                            \
  inline float(name)(Float arg) {                                              \
    return (name##f)(arg);                                                     \
  }

namespace hipify_detail {
/// sin(pi * turns) for turns in [-1, 1], exact at each multiple of one half.
inline double sin_pi(double turns) {
  const double folded = fmin(fabs(turns), 1 - fabs(turns));
  return copysign(sin(3.141592653589793 * folded), turns);
}
} // namespace hipify_detail

HIPIFY_HOST_MATH(rsqrt, 1 / sqrt(arg))
HIPIFY_HOST_MATH(rcbrt, 1 / cbrt(arg))
HIPIFY_HOST_MATH(sinpi, hipify_detail::sin_pi(remainder(arg, 2.0)))
HIPIFY_HOST_MATH(cospi, hipify_detail::sin_pi(0.5 - fabs(remainder(arg, 2.0))))
HIPIFY_HOST_MATH(normcdf, erfc(-arg / sqrt(2.0)) / 2)
#endif
}
#endif
#endif
