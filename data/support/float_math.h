// hipify: off
// CUDA's overloads for float of functions that HIP has for double alone, where
// a float would be computed in double and give a double.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_FLOAT_MATH_H
#define HIPIFY_FLOAT_MATH_H
#include "base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
#define HIPIFY_FOR_FLOAT(name, float_name)                                     \
  template <class Float,                                                       \
            typename std::enable_if<std::is_same<Float, float>::value,         \
                                    int>::type = 0>                            \
  __device__ inline float(name)(Float arg) {                                   \
    return float_name(arg);                                                    \
  }
HIPIFY_FOR_FLOAT(cospi, cospif)
HIPIFY_FOR_FLOAT(cyl_bessel_i0, cyl_bessel_i0f)
HIPIFY_FOR_FLOAT(cyl_bessel_i1, cyl_bessel_i1f)
HIPIFY_FOR_FLOAT(erfcinv, erfcinvf)
HIPIFY_FOR_FLOAT(erfcx, erfcxf)
HIPIFY_FOR_FLOAT(erfinv, erfinvf)
HIPIFY_FOR_FLOAT(exp10, exp10f)
HIPIFY_FOR_FLOAT(j0, j0f)
HIPIFY_FOR_FLOAT(j1, j1f)
HIPIFY_FOR_FLOAT(normcdf, normcdff)
HIPIFY_FOR_FLOAT(normcdfinv, normcdfinvf)
HIPIFY_FOR_FLOAT(rcbrt, rcbrtf)
HIPIFY_FOR_FLOAT(rsqrt, rsqrtf)
HIPIFY_FOR_FLOAT(sinpi, sinpif)
HIPIFY_FOR_FLOAT(y0, y0f)
HIPIFY_FOR_FLOAT(y1, y1f)

template <class Float, typename std::enable_if<
                           std::is_same<Float, float>::value, int>::type = 0>
__device__ inline float(yn)(int order, Float arg) {
  return ynf(order, arg);
}
#endif
}
#endif
#endif
