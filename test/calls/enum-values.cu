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

cublasOperation_t (*pick)(int);

void read(cublasOperation_t op, int flag, const char **names) {
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: a number is cast {{.*}} [enum-value]
  declared(cublasOperation_t(flag));
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: this 'cublasOperation_t' is used as a number, but CUBLAS_OP_N is 0
  if (op == 0) return;
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} [enum-value]
  puts(names[op]);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} [enum-value]
  int rows = op ? 1 : 2;

  rows = CUBLAS_OP_N == op ? 1 : 2;
  if (flag == 0 && op != CUBLAS_OP_T) declared(op);
  for (int op = 0; op < 2;) puts(names[op]);
}

bool other(int op) { return op == 0; }
