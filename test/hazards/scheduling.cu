// RUN: hipify %s 2>&1 > /dev/null | FileCheck %s --implicit-check-not=warning
__device__ void unrolled(volatile float *s, int t) {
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

__device__ void loops(volatile float *s, int t) {
  // CHECK: :[[#@LINE+1]]:50: warning: {{.*}} [lock-step]
  for (int o = 32; o > 0; o >>= 1) s[t] = s[t] + s[t + o];
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} [lock-step]
  while (n > 1) { n = n / 2; if (t < n) s[t] += s[t + n]; }
  for (int o = 32; o > 0; o /= 2) { s[t] += s[t + o]; __syncwarp(); }
  for (int o = 32; o > 0; o /= 2) for (int i = 0; i < o; ++i) s[i] += s[i + o];
  for (int o = 1; o < 32; ++o) s[t] += s[t + o];
}
