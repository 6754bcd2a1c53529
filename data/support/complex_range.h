// hipify: off
// The magnitude and the quotient of complex numbers, over the whole range.
// HIP's square their operands, which overflows or underflows. This header is C
// too.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_COMPLEX_RANGE_H
#define HIPIFY_COMPLEX_RANGE_H

#include <hip/hip_complex.h>
#include <math.h>

#if defined(__HIP__) || defined(__NVCC__) || defined(__CUDA__)
#define HIPIFY_COMPLEX static inline __host__ __device__
#else
#define HIPIFY_COMPLEX static inline
#endif

HIPIFY_COMPLEX float hipify_Cabsf(hipFloatComplex number) {
  // A NaN wins over an infinity, as in CUDA.
  return number.x != number.x || number.y != number.y
             ? number.x + number.y
             : hypotf(number.x, number.y);
}

HIPIFY_COMPLEX hipFloatComplex hipify_Cdivf(hipFloatComplex lhs,
                                            hipFloatComplex rhs) {
  // With both divided by the divisor's size, its square is about 1.
  const float scale = 1 / (fabsf(rhs.x) + fabsf(rhs.y));
  const hipFloatComplex top =
      make_hipFloatComplex(lhs.x * scale, lhs.y * scale);
  const hipFloatComplex bottom =
      make_hipFloatComplex(rhs.x * scale, rhs.y * scale);
  const hipFloatComplex product = hipCmulf(top, hipConjf(bottom));
  const float inverse = 1 / hipCsqabsf(bottom);
  return make_hipFloatComplex(product.x * inverse, product.y * inverse);
}

HIPIFY_COMPLEX double hipify_Cabs(hipDoubleComplex number) {
  // A NaN wins over an infinity, as in CUDA.
  return number.x != number.x || number.y != number.y
             ? number.x + number.y
             : hypot(number.x, number.y);
}

HIPIFY_COMPLEX hipDoubleComplex hipify_Cdiv(hipDoubleComplex lhs,
                                            hipDoubleComplex rhs) {
  // With both divided by the divisor's size, its square is about 1.
  const double scale = 1 / (fabs(rhs.x) + fabs(rhs.y));
  const hipDoubleComplex top =
      make_hipDoubleComplex(lhs.x * scale, lhs.y * scale);
  const hipDoubleComplex bottom =
      make_hipDoubleComplex(rhs.x * scale, rhs.y * scale);
  const hipDoubleComplex product = hipCmul(top, hipConj(bottom));
  const double inverse = 1 / hipCsqabs(bottom);
  return make_hipDoubleComplex(product.x * inverse, product.y * inverse);
}

#endif
