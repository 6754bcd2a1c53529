// RUN: hipify --roc %s -o %t.hip 2> %t.err && cat %t.hip | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=FINDING --implicit-check-not=warning: < %t.err
// RUN: %if rocm %{ %hipcheck --cuda-host-only %t.hip %}

// CHECK: #include <rocblas/rocblas.h>
#include <cublas_v2.h>

// CHECK: void scale(rocblas_handle h, const float *k, hipComplex *x) {
void scale(cublasHandle_t h, const float *k, cuComplex *x) {
  // CHECK: rocblas_csscal(h, 4, k, (rocblas_float_complex *)x, 1);
  cublasCsscal(h, 4, k, x, 1);
#ifdef MIXED
  // FINDING: :[[#@LINE+1]]:{{.*}} 'cublasScalEx' becomes 'hipblasScalEx' even under --roc{{.*}} [no-roc-target]
  cublasScalEx(h, 4, k, CUDA_R_32F, x, CUDA_C_32F, 1, CUDA_C_32F);
#endif
}
