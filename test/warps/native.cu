// With native warps the hardware sets the width, and what assumes 32 is flagged.
// RUN: hipify --warp=native %s 2>%t.err > %t.hip
// RUN: cat %t.hip | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=FLAG --implicit-check-not=warning: < %t.err
// RUN: %if rocm %{ %hipcheck %t.hip %}

// FLAG: :[[#@LINE+1]]:{{.*}} warning: {{.*}}[assumes-32-lanes]
#define WARP_SIZE 32
#define TILE 32

__global__ void total(float *v, unsigned *votes) {
  // FLAG: :[[#@LINE+1]]:{{.*}} warning: {{.*}}[assumes-32-lanes]
  int lane = threadIdx.x & 31;
  // CHECK: float sum = v[threadIdx.x / warpSize * TILE];
  float sum = v[threadIdx.x / warpSize * TILE];
  // FLAG: :[[#@LINE+1]]:{{.*}} warning: this loop spans 32 lanes
  for (int d = 16; d > 0; d /= 2) {
    // CHECK: sum += hipify_wave_shfl_down_sync(0xffffffff, sum, d);
    // FLAG: :[[#@LINE+1]]:{{.*}} warning: {{.*}}[assumes-32-lanes]
    sum += __shfl_down_sync(0xffffffff, sum, d);
  }
  // CHECK: hipify_wave_syncwarp();
  __syncwarp();
  // CHECK: votes[lane] = hipify_wave_ballot(sum > 0);
  // FLAG: :[[#@LINE+1]]:{{.*}} warning: {{.*}}mask of up to 64 lanes
  votes[lane] = __ballot(sum > 0);
  // CHECK: lane = hipify_wave_laneid();
  // FLAG: :[[#@LINE+1]]:{{.*}} warning: {{.*}}[assumes-32-lanes]
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  v[32] = sum;
}

// CHECK: int lanes(hipDeviceProp_t device) { return device.warpSize; }
int lanes(cudaDeviceProp device) { return device.warpSize; }
