// hipify: off
// The state behind cuBLAS's legacy API (cublas.h): one handle and one last
// error for the whole program. This header is C as well as C++.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_SUPPORT_BLAS_STATE_H
#define HIPIFY_SUPPORT_BLAS_STATE_H

#include "blas.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif

typedef struct hipify_blasState {
  hipblasHandle_t handle;
  hipblasStatus_t error;
} hipify_blasState;

// Every file that includes this header defines it; the linker keeps one.
#ifdef _MSC_VER
__declspec(selectany)
#else
__attribute__((weak))
#endif
hipify_blasState hipify_blas = {NULL, HIPBLAS_STATUS_SUCCESS};

static inline hipblasStatus_t hipify_cublasInit(void) {
  return hipify_blas.handle ? HIPBLAS_STATUS_SUCCESS
                            : hipblasCreate(&hipify_blas.handle);
}

static inline hipblasStatus_t hipify_cublasShutdown(void) {
  hipblasHandle_t handle = hipify_blas.handle;
  hipify_blas.handle = NULL;
  return handle ? hipblasDestroy(handle) : HIPBLAS_STATUS_NOT_INITIALIZED;
}

// Reading the last error clears it.
static inline hipblasStatus_t hipify_cublasGetError(void) {
  hipblasStatus_t error = hipify_blas.error;
  hipify_blas.error = HIPBLAS_STATUS_SUCCESS;
  return error;
}

static inline hipblasStatus_t hipify_cublasSetKernelStream(hipStream_t stream) {
  hipblasStatus_t status = hipify_cublasInit();
  return status != HIPBLAS_STATUS_SUCCESS
             ? status
             : hipblasSetStream(hipify_blas.handle, stream);
}

static inline hipblasStatus_t hipify_cublasAlloc(int count, int size,
                                                 void **pointer) {
  if (count <= 0 || size <= 0)
    return HIPBLAS_STATUS_INVALID_VALUE;
  return hipMalloc(pointer, (size_t)count * (size_t)size) == hipSuccess
             ? HIPBLAS_STATUS_SUCCESS
             : HIPBLAS_STATUS_ALLOC_FAILED;
}

static inline hipblasStatus_t hipify_cublasFree(void *pointer) {
  return hipFree(pointer) == hipSuccess ? HIPBLAS_STATUS_SUCCESS
                                        : HIPBLAS_STATUS_INTERNAL_ERROR;
}

// Calls a hipBLAS function on the program's handle, and keeps its error.
#define HIPIFY_BLAS_CALL(function, ...)                                        \
  do {                                                                         \
    hipblasStatus_t status = hipify_cublasInit();                              \
    if (status == HIPBLAS_STATUS_SUCCESS)                                      \
      status = function(hipify_blas.handle, __VA_ARGS__);                      \
    if (status != HIPBLAS_STATUS_SUCCESS)                                      \
      hipify_blas.error = status;                                              \
  } while (0)

#ifdef __cplusplus
#define HIPIFY_BLAS_ZERO                                                       \
  {                                                                            \
  }
#else
#define HIPIFY_BLAS_ZERO {0}
#endif

// BLAS's letters, in either case. Any other gives 0, which hipBLAS refuses.
static inline int hipify_blasChoice(char letter, char wanted, int value) {
  return (letter | ' ') == wanted ? value : 0;
}

static inline hipblasOperation_t hipify_blasOperation(char c) {
  return (hipblasOperation_t)(hipify_blasChoice(c, 'n', HIPBLAS_OP_N) |
                              hipify_blasChoice(c, 't', HIPBLAS_OP_T) |
                              hipify_blasChoice(c, 'c', HIPBLAS_OP_C));
}

static inline hipblasFillMode_t hipify_blasFillMode(char c) {
  int upper = hipify_blasChoice(c, 'u', HIPBLAS_FILL_MODE_UPPER);
  int lower = hipify_blasChoice(c, 'l', HIPBLAS_FILL_MODE_LOWER);
  return (hipblasFillMode_t)(upper | lower);
}

static inline hipblasDiagType_t hipify_blasDiagType(char c) {
  return (hipblasDiagType_t)(hipify_blasChoice(c, 'u', HIPBLAS_DIAG_UNIT) |
                             hipify_blasChoice(c, 'n', HIPBLAS_DIAG_NON_UNIT));
}

static inline hipblasSideMode_t hipify_blasSideMode(char c) {
  return (hipblasSideMode_t)(hipify_blasChoice(c, 'l', HIPBLAS_SIDE_LEFT) |
                             hipify_blasChoice(c, 'r', HIPBLAS_SIDE_RIGHT));
}

#endif
