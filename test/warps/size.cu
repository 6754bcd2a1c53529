// Every way to learn the size of a warp gives 32.
// RUN: hipify %s 2>%t.err > %t.hip
// RUN: cat %t.hip | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=FINDING --implicit-check-not=warning: < %t.err
// RUN: hipify %t.hip | diff %t.hip -
// RUN: %if rocm %{ %hipcheck %t.hip %}

// CHECK: #define LANE (threadIdx.x % HIPIFY_WARP_SIZE)
#define LANE (threadIdx.x % warpSize)

// CHECK: __device__ int warps(int threads) { return threads / HIPIFY_WARP_SIZE; }
__device__ int warps(int threads) { return threads / ::warpSize; }

// CHECK: __device__ int own(int warpSize) { return warpSize / 2; }
__device__ int own(int warpSize) { return warpSize / 2; }

const cudaDeviceProp *current();

int query(cudaDeviceProp *all, int **next) {
  // CHECK: int sum = HIPIFY_WARP_SIZE_OF(all[1].warpSize) + 2 * HIPIFY_WARP_SIZE_OF(current()->warpSize);
  int sum = all[1].warpSize + 2 * current()->warpSize;
  // CHECK-NEXT: all->warpSize = 0;
  all->warpSize = 0;

  // CHECK: int warpSize;
  int warpSize;
  // CHECK-NEXT: if (HIPIFY_QUERY_WARP_SIZE(&warpSize, hipDeviceGetAttribute(&warpSize, hipDeviceAttributeWarpSize, 0)))
  if (cudaDeviceGetAttribute(&warpSize, cudaDevAttrWarpSize, 0))
    return 0;
  // CHECK: hipDeviceGetAttribute(*next++, hipDeviceAttributeWarpSize, 0);
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}[warp-size-query]
  cudaDeviceGetAttribute(*next++, cudaDevAttrWarpSize, 0);
  // CHECK-NEXT: return sum + warpSize;
  return sum + warpSize;
}
