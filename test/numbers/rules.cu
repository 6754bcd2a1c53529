// What the rules for numbers edit, and that the result computes what CUDA does.
// REQUIRES: rocm
// RUN: hipify --Werror %s > %t.hip && cat %t.hip | %check --match-full-lines
// RUN: %hiprun32 %t.hip | FileCheck %s --check-prefix=RUNS
#include <cstdio>
#include <cub/util_ptx.cuh>

__global__ void masks(int none, int all) {
  // CHECK: const unsigned low = hipify_shift_right(0xffffffff, (32 - none));
  const unsigned low = 0xffffffff >> (32 - none);
  // CHECK: const unsigned first = (hipify_shift_left(1u, all)) - 1;
  const unsigned first = (1u << all) - 1;
  // CHECK: const unsigned fixed = (1u << 5) - 1, scaled = 3 * ~0u << (32 - all);
  const unsigned fixed = (1u << 5) - 1, scaled = 3 * ~0u << (32 - all);
  const int lane = threadIdx.x % 32;
  // CHECK: const unsigned below = (1u << lane) - 1;
  const unsigned below = (1u << lane) - 1;
  // RUNS: masks 0 ffffffff 1
  printf("masks %x %x %x\n", low, first, __ballot_sync(1, fixed && scaled && !below));
}

__global__ void aligned() {
  __shared__ volatile char flag;
  // CHECK: extern __shared__ __align__(16) char room[];
  extern __shared__ char room[];
  // CHECK: extern __shared__ __align__(8) char asked[];
  extern __shared__ __align__(8) char asked[];
  char *volatile start = room;
  flag = 0;
  // RUNS: aligned 0
  printf("aligned %d\n", int((size_t)start % 16) + flag);
}

__global__ void shuffles() {
  const int up = cub::ShuffleUp<32>(int(threadIdx.x), 2, 14, ~0u);
  const int down = cub::ShuffleDown<32>(int(threadIdx.x), 1, 15, ~0u);
  // RUNS: shuffles 15 15
  // RUNS: shuffles 14 16
  if (threadIdx.x == 15 || threadIdx.x == 16)
    printf("shuffles %d %d\n", up, down);
}

// Radeon's own counter wraps after 2^20 cycles.
__global__ void waits() {
  const long long start = clock64();
  int rounds = 0;
  while (clock64() - start < 3000000 && ++rounds < 1000000) {
  }
  // RUNS: waited 1
  printf("waited %d\n", rounds < 1000000);
}

int main() {
  masks<<<1, 1>>>(0, 32);
  aligned<<<1, 1, 16>>>();
  shuffles<<<1, 32>>>();
  waits<<<1, 1>>>();
  return cudaDeviceSynchronize();
}
