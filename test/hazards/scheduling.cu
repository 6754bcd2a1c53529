// RUN: hipify %s 2>&1 > /dev/null | FileCheck %s --implicit-check-not=warning
__device__ void unrolled(int t) {
  extern __shared__ float s[];
  // CHECK: :[[#@LINE+1]]:11: warning: {{.*}} 's' with no barrier between them [lock-step]
  s[t] += s[t + 16];
  s[t] += s[t + 8];
  s[t] += s[t + 4];
}

__global__ void safe(float *out, int t) {
  __shared__ float s[64];
  s[t] += s[t + 4]; __syncwarp();
  s[t] += s[t + 2]; __syncwarp();
  s[t] += s[t + 1]; __syncwarp();
  out[t] = s[t + 1] + s[t + 2] + s[t + 4];
  while (s[t++] > 0) {}
}

__global__ void spin(int *lock) {
  __shared__ volatile int ready;
  // CHECK: :[[#@LINE+1]]:3: warning: {{.*}} [spin-wait]
  while (!ready) {}
  // CHECK: :[[#@LINE+1]]:3: warning: {{.*}} [spin-wait]
  while (atomicCAS(lock, 0, 1) != 0);
  if (threadIdx.x == 0) {
    while (atomicCAS(lock, 0, 1) != 0);
  }
  // CHECK: :[[#@LINE+1]]:7: warning: HIP cannot launch a kernel from device code [device-launch]
  safe<<<1, 1>>>(nullptr, 0);
}

__device__ void loops(int t) {
  extern __shared__ float s[];
  // CHECK: :[[#@LINE+1]]:50: warning: {{.*}} [lock-step]
  for (int o = 32; o > 0; o >>= 1) s[t] = s[t] + s[t + o];
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} [lock-step]
  while (n > 1) { n = n / 2; if (t < n) s[t] += s[t + n]; }
  for (int o = 32; o > 0; o /= 2) { s[t] += s[t + o]; __syncwarp(); }
  for (int o = 32; o > 0; o /= 2) for (int i = 0; i < o; ++i) s[i] += s[i + o];
  for (int o = 1; o < 32; ++o) s[t] += s[t + o];
}

// A wavefront runs in step, and Clang keeps volatile accesses in order.
__device__ void ordered(volatile float *s, int t) {
  s[t] += s[t + 16];
  s[t] += s[t + 8];
  s[t] += s[t + 4];
}

__global__ void takers(int *lock) {
  int thread = blockIdx.x * blockDim.x + threadIdx.x, lane = threadIdx.x % 32;
  if (threadIdx.x == 0)
    while (atomicCAS(lock, 0, 1) != 0);
  if (*lock && !thread) { while (atomicCAS(lock, 0, 1) != 0); }
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} [spin-wait]
  if (threadIdx.x == 0 || threadIdx.x == 1) { while (atomicCAS(lock, 0, 1) != 0); }
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} [spin-wait]
  if (lane == 0) { while (atomicCAS(lock, 0, 1) != 0); }
}

__device__ void lockForWarp(unsigned *word, int lane) {
  bool busy = true;
  // CHECK: :[[#@LINE+1]]:3: warning: {{.*}} on gfx90a, gfx942 and gfx950 it never ends {{.*}} [spin-wait]
  while (busy) {
    if (lane == 1) busy = atomicOr(word, 1) & 1;
    busy = __shfl_sync(~0u, busy, 1);
  }
  // CHECK: :[[#@LINE+1]]:3: warning: {{.*}} it never ends {{.*}} [spin-wait]
  while (busy) {
    if (laneOfThread() == 0) busy = atomicOr(word, 1) & 1;
    busy = __shfl_sync(~0u, busy, 0);
  }
  // The lock is released inside the loop.
  while (busy) {
    if (lane == 1) busy = atomicOr(word, 1) & 1;
    busy = __shfl_sync(~0u, busy, 1);
    if (!busy) atomicExch(word, 0);
  }
}
