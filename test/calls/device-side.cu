// RUN: hipify %s 2>&1 >/dev/null | FileCheck %s --implicit-check-not=warning:

__global__ void parent(int *p) {
  // CHECK: :[[#@LINE+1]]:3: warning: 'cudaMemsetAsync' is called in device code{{.*}} [unsupported-call]
  cudaMemsetAsync(p, 0, 4);
}

// The call may be for the host alone.
__host__ __device__ void either(int *p) { ON_HOST(cudaFree(p)); }
void host(int *p) { cudaFree(p); }
