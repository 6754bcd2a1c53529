// An arm for ROCm 6 sizes a shared array and a block by warpSize.
// RUN: hipify %s > %t.hip && cat %t.hip | %check --match-full-lines
// RUN: %if rocm-7 %{ %hiprun -DUSE_ROCM %t.hip | FileCheck %s --check-prefix=RUNS %}
// RUN: %if rocm-7 %{ %hiprun32 -DUSE_ROCM %t.hip | FileCheck %s --check-prefix=RUNS %}
// RUNS: 256 threads
#include <cstdio>

#ifdef USE_ROCM
// CHECK: #define WARPS (256 / hipify_wavefront_size())
// CHECK-NEXT: #define LANES hipify_wavefront_size()
#define WARPS (256 / warpSize)
#define LANES warpSize
#else
#define WARPS 8
#define LANES 32
#endif

__global__ void count() {
  __shared__ int sums[WARPS];
  int sum = 1;
  for (int step = LANES / 2; step; step /= 2)
    sum += __shfl_xor_sync(~0u, sum, step);
  sums[threadIdx.x / LANES] = sum;
  __syncthreads();
  for (int warp = 1; warp < WARPS; ++warp)
    sum += sums[warp];
  if (threadIdx.x == 0)
    printf("%d threads\n", sum);
}

int main() {
  count<<<1, WARPS * LANES>>>();
  cudaDeviceSynchronize();
}
