// hipify: off
// Bessel functions that stay accurate where ROCm's do not: jn for an argument
// below its order, and cyl_bessel_i1 for a large negative one. Clang prefers
// these to ROCm's, so calls keep their names.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_BESSEL_H
#define HIPIFY_BESSEL_H
#include "base.h"
#include "prefer.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgcc-compat"
HIPIFY_PREFER __device__ inline double jn(int order, double arg) {
  if (order < 0)
    return __builtin_nan("");
  // The recurrence is stable upward only as far as the argument.
  const int turn = fabs(arg) < order ? static_cast<int>(fabs(arg)) : order;
  double lower = j0(arg), value = turn ? j1(arg) : lower;
  for (int at = 1; at < turn; ++at) {
    const double next = 2 * at / arg * value - lower;
    lower = value;
    value = next;
  }
  // From there on, each ratio of neighbours follows from the one above it.
  double ratio = 0;
  for (int at = turn < order ? 2 * order + 30 : 0; at > turn; --at) {
    ratio = arg / (2 * at - arg * ratio);
    value *= at <= order ? ratio : 1;
  }
  return value;
}
HIPIFY_PREFER __device__ inline float jnf(int order, float arg) {
  return static_cast<float>(jn(order, static_cast<double>(arg)));
}
template <class Float, typename std::enable_if<
                           std::is_same<Float, float>::value, int>::type = 0>
__device__ inline float jn(int order, Float arg) {
  return jnf(order, arg);
}

HIPIFY_PREFER __device__ inline double cyl_bessel_i1(double arg) {
  return copysign(__ocml_i1_f64(fabs(arg)), arg);
}
#pragma clang diagnostic pop
#endif
}
#endif
#endif
