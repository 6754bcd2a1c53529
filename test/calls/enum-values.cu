// RUN: hipify %s 2>&1 >/dev/null | FileCheck %s --implicit-check-not=warning:
#include <cublas_v2.h>

void declared(cublasOperation_t) noexcept;

void choose(bool transpose, int code) {
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: a number is cast to 'cublasOperation_t', but CUBLAS_OP_N is 0 and HIPBLAS_OP_N is 111 [enum-value]
  declared((cublasOperation_t)transpose);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} [enum-value]
  declared(static_cast<cublasOperation_t>(1));

  declared((cublasOperation_t)CUBLAS_OP_T);
  // These numbers mean the same in HIP.
  auto kind = (cudaMemcpyKind)code;
}
