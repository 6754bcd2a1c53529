// RUN: hipify %s 2>&1 > /dev/null | FileCheck %s --implicit-check-not=warning --check-prefixes=CHECK,WIDE,NARROW
// RUN: hipify %s --offload-arch=gfx942 2>&1 > /dev/null | FileCheck %s --implicit-check-not=warning --check-prefixes=CHECK,WIDE
// RUN: hipify %s --offload-arch=gfx1100 2>&1 > /dev/null | FileCheck %s --implicit-check-not=warning --check-prefixes=CHECK,NARROW
#include <cooperative_groups.h>
#include <cub/cub.cuh>
#define FULL 0xffffffff

__global__ void barriers(int n) {
  int thread = threadIdx.x, warp = thread / 32;
  // WIDE: :[[#@LINE+1]]:{{.*}} warning: {{.*}} splits a wavefront on {{.*}}gfx942{{.*}} [divergent-sync]
  if (warp == 0) { __syncthreads(); } else { __syncthreads(); }
  // CHECK: :[[#@LINE+1]]:{{.*}} [divergent-sync]
  if (thread & 1) __syncthreads(); else __syncthreads();
  if (thread < 128) { __syncthreads(); } else { __syncthreads(); }
  if (blockIdx.x < n) { __syncthreads(); } else { __syncthreads(); }
  if (thread < 16) n++; else n--;
  __syncthreads();
}

__global__ void votes(int *out) {
  int lane = threadIdx.x % 32;
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: lanes meet in '__all_sync' {{.*}} [divergent-sync]
  if (lane < 16) *out = __all_sync(FULL, 0); else *out = __all_sync(~0u, 1);
  if (lane < 16) *out = __all_sync(0xffff, 0); else *out = __all_sync(0xffff0000, 1);
  if (threadIdx.x >> 5) *out = __all_sync(FULL, 0); else *out = __all_sync(FULL, 1);
  if (__any_sync(FULL, lane)) *out = __all_sync(FULL, 0); else *out = __all_sync(FULL, 1);
}

__global__ void tiles() {
  auto block = cooperative_groups::this_thread_block();
  auto warp = cooperative_groups::tiled_partition<32>(block);
  // NARROW: :[[#@LINE+1]]:{{.*}} warning: a tile of 64 threads is larger than a wavefront on gfx1100 [tile-size]
  auto two = cooperative_groups::tiled_partition<64>(block);
}

__global__ void sums(int *x) {
  using Reduce = cub::BlockReduce<int, 64>;
  __shared__ Reduce::TempStorage storage;
  x[0] = Reduce(storage).Sum(x[0]);
  __syncthreads();
  x[1] = Reduce(storage).Sum(x[1]);
  // CHECK: :[[#@LINE+1]]:{{.*}} [reused-storage]
  x[2] = Reduce(storage).Sum(x[2]);
}

// WIDE: :[[#@LINE+1]]:{{.*}} [warp-size-query]
int attribute() { return cudaDevAttrWarpSize; }
