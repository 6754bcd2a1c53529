// --verify warns of what Clang would turn into missing code, and --repair mends it.
// RUN: hipify --verify %s 2>&1 > /dev/null | FileCheck %s --check-prefix=LOG --implicit-check-not=warning:
// RUN: hipify --repair --Werror %s -o %t.cu && cat %t.cu | %check --match-full-lines
// RUN: %hiprun %t.cu | FileCheck %s --check-prefix=RESULT
#include <cstdio>

// LOG: :[[#@LINE+2]]:{{.*}} warning: 'store' can end without {{.*}} [undefined-behaviour]
// CHECK: __device__ float store(float *p, float v) { *p = v; return {}; }
__device__ float store(float *p, float v) { *p = v; }

// LOG: :[[#@LINE+1]]:{{.*}} warning: 'tryStore' can end without {{.*}} [undefined-behaviour]
__device__ bool tryStore(float *p, float v) { if (*p < 0) return false; *p = v; }

// Its callers use the result, so they never reach the end.
// CHECK: __device__ int sign(int x) { if (x >= 0) return 1; if (x < 0) return -1; }
__device__ int sign(int x) { if (x >= 0) return 1; if (x < 0) return -1; }

// Only the host's pass finds this body empty.
__device__ int lane() {
#ifdef __CUDA_ARCH__
  return threadIdx.x;
#endif
}

__global__ void put(float *p) {
  store(p, 3);
  tryStore(p + 1, 4);
  // CHECK: int sum = 0;
  int sum;
  // LOG: :[[#@LINE+1]]:{{.*}} warning: 'sum' is read before it is set{{.*}} [undefined-behaviour]
  sum += sign(lane());
  p[2] = sum;
}

int main() {
  float got[3] = {}, *p;
  cudaMalloc(&p, sizeof got);
  cudaMemset(p, 0, sizeof got);
  put<<<1, 1>>>(p);
  cudaMemcpy(got, p, sizeof got, cudaMemcpyDeviceToHost);
  // RESULT: 3 4 1
  printf("%g %g %g\n", got[0], got[1], got[2]);
}
