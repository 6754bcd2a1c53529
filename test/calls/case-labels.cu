// RUN: hipify %s -o %t.hip 2> %t.err && cat %t.hip | %check --match-full-lines
// RUN: grep -F 'case-label]' %t.err | FileCheck %s --check-prefix=FINDING --implicit-check-not=warning:
// RUN: %if rocm %{ %hipcheck --cuda-host-only %t.hip %}
#include <cublas_v2.h>

int vanish(cudaError_t error) {
  switch (error) {
  // CHECK: case hipErrorOutOfMemory:
  case cudaErrorMemoryAllocation:
  // FINDING: :[[#@LINE+3]]:3: warning: 'cudaErrorTooManyPeers' has no counterpart; its label and 2 more {{.*}} [case-label]
  // CHECK: /* case cudaErrorTooManyPeers: */
  // CHECK-NEXT: return 1;
  case cudaErrorTooManyPeers:
    return 1;
  // CHECK: /* case (cudaErrorInvalidPc): */ return 2;
  case (cudaErrorInvalidPc): return 2;
  // CHECK: /* case */ /* cudaErrorTimeout */ /* rare */ /* : */ return 3;
  case cudaErrorTimeout /* rare */ : return 3;
  default: return 0;
  }
}

int collide(cublasGemmAlgo_t algorithm) {
  switch (algorithm) {
  // The exact counterpart stays, although it comes second.
  // FINDING: :[[#@LINE+2]]:3: warning: 'CUBLAS_GEMM_ALGO0' and 'CUBLAS_GEMM_DEFAULT' both become 'HIPBLAS_GEMM_DEFAULT'
  // CHECK: /* case CUBLAS_GEMM_ALGO0: */ return 1;
  case CUBLAS_GEMM_ALGO0: return 1;
  // CHECK: case HIPBLAS_GEMM_DEFAULT: return 2;
  case CUBLAS_GEMM_DEFAULT: return 2;
  }
  // Labels in different arms, or in another switch, do not meet.
  switch (algorithm) {
#ifdef TENSOR_CORES
  // CHECK: case HIPBLAS_GEMM_DEFAULT: return 3;
  case CUBLAS_GEMM_DEFAULT_TENSOR_OP: return 3;
#else
  // CHECK: case HIPBLAS_GEMM_DEFAULT: return 4;
  case CUBLAS_GEMM_DFALT: return 4;
#endif
  }
  return 0;
}

#define NAME(status) case status: return #status
const char *byMacro(cublasStatus_t status) {
  switch (status) {
    // CHECK: NAME(HIPBLAS_STATUS_SUCCESS);
    NAME(CUBLAS_STATUS_SUCCESS);
    // FINDING: :[[#@LINE+2]]:5: warning: 'CUBLAS_STATUS_LICENSE_ERROR' has no counterpart; its label is
    // CHECK: /* NAME(CUBLAS_STATUS_LICENSE_ERROR) */;
    NAME(CUBLAS_STATUS_LICENSE_ERROR);
  }
  return "";
}

const char *nameOf(cudaError_t error) {
  switch (error) {
  // FINDING: :[[#@LINE+1]]:3: note: {{.*}} [unused-case-label]
  case cudaErrorTooManyPeers: return "too many peers";
  default: return "";
  }
}
