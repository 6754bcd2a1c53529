// hipBLAS 2 takes CUDA's complex, half and data types only if macros ask for it.
// RUN: hipify %s -o %t.hip && cat %t.hip | %check --match-full-lines
// RUN: %if rocm %{ %hipcheck --cuda-host-only %t.hip %}
// RUN: hipify --rocm-version=7 %s | %check --check-prefix=SEVEN

// SEVEN-NOT: {{^}}#define HIPBLAS_V2
// SEVEN: {{^}}#define HIPBLAS_USE_HIP_HALF 1
// CHECK: #define HIPBLAS_V2 1
// CHECK-NEXT: #define HIPBLAS_USE_HIP_HALF 1
// CHECK-NEXT: #include <hipblas/hipblas.h>
#include <cublas_v2.h>

void multiply(cublasHandle_t h, cublasOperation_t op, cuComplex *c, __half *x, float *f,
              cublasComputeType_t compute, cudaDataType data) {
  cublasCscal(h, 4, c, c, 1);
  cublasHgemm(h, op, op, 1, 1, 1, x, x, 1, x, 1, x, x, 1);
  cublasGemmEx(h, op, op, 1, 1, 1, f, x, data, 1, x, data, 1, f, x, data, 1,
               // CHECK: compute, HIPBLAS_GEMM_DEFAULT);
               compute, CUBLAS_GEMM_DEFAULT_TENSOR_OP);
  cublasGemmEx(h, op, op, 1, 1, 1, f, x, data, 1, x, data, 1, f, x, data, 1,
               // CHECK: hipify_computeType(data), HIPBLAS_GEMM_DEFAULT);
               data, CUBLAS_GEMM_DEFAULT);
  // CHECK: hipblasGemmEx(h, op, op, 1, 1, 1, f, x, data, 1, x, data, 1, f, x, data, 1, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT);
  cublasSgemmEx(h, op, op, 1, 1, 1, f, x, data, 1, x, data, 1, f, x, data, 1);
}
