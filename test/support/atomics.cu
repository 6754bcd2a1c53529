// A float atomic within a block works on managed memory, where gfx90a's own instruction does nothing.
// REQUIRES: rocm
// RUN: hipify --Werror %s > %t.hip
// RUN: %hiprun90a %t.hip | FileCheck %s
// CHECK: 32.0
#include <cstdio>

__global__ void add(double *sum) { atomicAdd_block(sum, 0.5); }

int main() {
  double *sum;
  cudaMallocManaged(&sum, sizeof *sum);
  *sum = 0;
  add<<<1, 64>>>(sum);
  cudaDeviceSynchronize();
  printf("%.1f\n", *sum);
}
