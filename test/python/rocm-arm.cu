// An arm under USE_ROCM keeps its 64 lanes, and the other arm its 32.
// REQUIRES: rocm
// RUN: hipify --Werror %s -o %t.cu
// RUN: %hiprun -DUSE_ROCM %t.cu | FileCheck %s --check-prefix=ROCM
// RUN: %hiprun %t.cu | FileCheck %s --check-prefix=CUDA
#include <cstdio>

__global__ void sum() {
  int v = threadIdx.x;
#ifdef USE_ROCM
  for (int d = 32; d; d /= 2)
    v += __shfl_xor(v, d);
#else
  for (int d = 16; d; d /= 2)
    v += __shfl_xor_sync(~0u, v, d);
  v = __shfl_sync(~0u, v, 0);
#endif
  // ROCM: 2016
  // CUDA: 1520
  if (threadIdx.x == 63)
    printf("%d\n", v);
}

int main() {
  sum<<<1, 64>>>();
  return cudaDeviceSynchronize();
}
