// Without support headers, what would need one stays and is reported.
// RUN: hipify --no-support %s 2>%t.err | %check --implicit-check-not=hipify_ --implicit-check-not=HIPIFY_
// RUN: FileCheck %s --check-prefix=FINDING --implicit-check-not=warning: < %t.err

__global__ void kernel(float *v, unsigned *lane) {
  // CHECK: v[0] = __shfl_down_sync(~0u, v[0], 1);
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}warp.h{{.*}}[needs-support]
  v[0] = __shfl_down_sync(~0u, v[0], 1);
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}warp_size.h{{.*}}[needs-support]
  v[1] = warpSize;
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}warp.h{{.*}}[needs-support]
  asm("mov.u32 %0, %%laneid;" : "=r"(*lane));
  // CHECK: __threadfence();
  asm volatile("membar.gl;");
}

// FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}minmax.h{{.*}}[needs-support]
float worst(float a, float b) { return max(a, b); }
