// hipify: off
// Lets hipBLAS's GemmEx functions take a data type as their compute type, as
// cuBLAS's do. This header is C as well as C++.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_SUPPORT_BLAS_H
#define HIPIFY_SUPPORT_BLAS_H

#ifndef HIPBLAS_V2
#define HIPBLAS_V2 1
#endif
#ifndef HIPBLAS_USE_HIP_HALF
#define HIPBLAS_USE_HIP_HALF 1
#endif
#include <hipblas/hipblas.h>

static inline hipblasComputeType_t hipify_computeType(hipDataType type) {
  switch (type) {
  case HIP_R_16F:
    return HIPBLAS_COMPUTE_16F;
  case HIP_R_32F:
  case HIP_C_32F:
    return HIPBLAS_COMPUTE_32F;
  case HIP_R_64F:
  case HIP_C_64F:
    return HIPBLAS_COMPUTE_64F;
  case HIP_R_32I:
    return HIPBLAS_COMPUTE_32I;
  default:
    // No compute type has this value, so hipBLAS refuses it, as cuBLAS does.
    return (hipblasComputeType_t)15;
  }
}

#ifdef __cplusplus
inline hipblasComputeType_t hipify_computeType(hipblasComputeType_t type) {
  return type;
}
#endif

#endif
