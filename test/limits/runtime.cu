// RUN: hipify %s 2>&1 > %t.hip | FileCheck %s --implicit-check-not=warning
// RUN: hipify %s --rocm-version=6.4 2>&1 > /dev/null | FileCheck %s --implicit-check-not=warning --check-prefixes=CHECK,OLD
// RUN: cat %t.hip | %check --check-prefix=OUT
#include <cublas_v2.h>
#include <curand_kernel.h>

// CHECK: :[[#@LINE+1]]:{{.*}} note: {{.*}} [random-sequence]
__global__ void k(curandState *s) { curand_init(1, 0, 0, s); }

void release(void *p) { cudaFree(p); }
void count(void *p) { ++*(int *)p; }

void run(cudaStream_t stream, void *p) {
  // CHECK: :[[#@LINE+1]]:3: warning: this callback calls 'cudaFree'{{.*}} [callback-calls-runtime]
  cudaLaunchHostFunc(stream, release, p);
  cudaLaunchHostFunc(stream, count, p);
  k<<<1, 1>>>(nullptr);
  cudaGetLastError();
  // OLD: :[[#@LINE+1]]:4: warning: on ROCm 6, 'cudaDeviceSynchronize' clears {{.*}} [lost-launch-error]
  k<<<1, 1>>>(nullptr);
  cudaDeviceSynchronize();
  cudaGetLastError();
}

void multiply(cublasHandle_t h, cublasOperation_t n, void *p, cublasGemmAlgo_t algo) {
  // OUT: HIP_R_32F, 1, HIPBLAS_COMPUTE_32F, algo);
  cublasGemmEx(h, n, n, 1, 1, 1, p, p, CUDA_R_32F, 1, p, CUDA_R_32F, 1, p, p, CUDA_R_32F, 1, CUBLAS_COMPUTE_32F_FAST_TF32, algo);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: hipblasGemmEx refuses {{.*}} [call-caveat]
  cublasComputeType_t type = CUBLAS_COMPUTE_32F_FAST_16F;
  // CHECK: :[[#@LINE+1]]:3: warning: {{.*}} 8-bit integers {{.*}} [call-caveat]
  cublasGemmEx(h, n, n, 1, 1, 1, p, p, CUDA_R_8I, 1, p, CUDA_R_8I, 1, p, p, CUDA_R_32F, 1, CUBLAS_COMPUTE_32F, algo);
}

// CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} ordinary closure type{{.*}} [unsupported-name]
template <class F> constexpr bool onDevice = __nv_is_extended_device_lambda_closure_type(F);

void ask(void *answer, CUdeviceptr p) {
  // OUT: hipify_pointerGetAttribute(answer, HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, p);
  cuPointerGetAttribute(answer, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, p);
  // OUT: hipPointerGetAttribute(answer, HIP_POINTER_ATTRIBUTE_IS_MANAGED, p);
  cuPointerGetAttribute(answer, CU_POINTER_ATTRIBUTE_IS_MANAGED, p);
}
