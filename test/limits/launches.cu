// RUN: hipify %s 2>&1 > /dev/null | FileCheck %s --implicit-check-not=warning --check-prefixes=CHECK,ALL
// RUN: hipify %s --offload-arch=gfx950:xnack- 2>&1 > /dev/null | FileCheck %s --implicit-check-not=warning
// RUN: not hipify %s --offload-arch=sm_90 2>&1 | FileCheck %s --check-prefix=BAD
// BAD: --offload-arch takes AMD GPUs such as gfx942, not 'sm_90'
#define TILE (128 * 192)
constexpr int kMost = 200 << 10;
__global__ void k();

void shared(int bytes) {
  cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536);
  // ALL: :[[#@LINE+1]]:{{.*}} warning: 96 KiB is more shared memory than a block has on gfx90a, gfx942 and gfx1100 [shared-memory-size]
  cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, TILE * sizeof(float));
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: 200 KiB {{.*}}gfx950{{.*}} [shared-memory-size]
  cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, (int)kMost);
  // ALL: :[[#@LINE+1]]:{{.*}} warning: this asks for more shared memory{{.*}} [shared-memory-size]
  cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes);
}

void grids() {
  dim3 grid(1 << 23, 2), shrunk(1 << 23);
  shrunk.x = 1;
  // CHECK: :[[#@LINE+1]]:7: warning: this launch has 4294967296 threads along x{{.*}} [grid-size]
  k<<<grid, 512>>>();
  k<<<grid, dim3(256, 2)>>>();
  k<<<shrunk, 512>>>();
  // CHECK: :[[#@LINE+1]]:{{.*}} [grid-size]
  cudaLaunchKernel((void *)k, dim3(2147483647), 32, nullptr, 0, 0);
}
