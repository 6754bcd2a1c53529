// A tiled matrix product, in the style that kernel generators write.
#include <cstdio>
#include <vector>

extern "C" __global__ __launch_bounds__(256) void matmul_f32_128(
    const float *__restrict__ v0, const float *__restrict__ v1,
    float *__restrict__ v2) {
  extern __shared__ float v3[];
  const int v4 = blockIdx.y * 16 + threadIdx.y;
  const int v5 = blockIdx.x * 16 + threadIdx.x;
  float v6 = 0.0f;
  for (int v7 = 0; v7 < 128; v7 += 16) {
    v3[threadIdx.y * 16 + threadIdx.x] = v0[v4 * 128 + v7 + threadIdx.x];
    v3[256 + threadIdx.y * 16 + threadIdx.x] = v1[(v7 + threadIdx.y) * 128 + v5];
    __syncthreads();
#if defined(__AMDGCN__)
    __builtin_amdgcn_sched_barrier(0);
#endif
#pragma unroll
    for (int v8 = 0; v8 < 16; ++v8)
      v6 += v3[threadIdx.y * 16 + v8] * v3[256 + v8 * 16 + threadIdx.x];
    __syncthreads();
  }
  v2[v4 * 128 + v5] = v6;
}

#if !defined(__HIP_DEVICE_COMPILE__)
extern "C" void launch_matmul_f32_128(const float *v0, const float *v1, float *v2) {
  matmul_f32_128<<<dim3(8, 8, 1), dim3(16, 16, 1), 2048>>>(v0, v1, v2);
}

int main() {
  const int n = 128;
  std::vector<float> host(3 * n * n);
  for (int i = 0; i < 2 * n * n; ++i)
    host[i] = i % 13 - 6;
  float *device;
  cudaMalloc(&device, host.size() * sizeof(float));
  cudaMemcpy(device, host.data(), host.size() * sizeof(float), cudaMemcpyHostToDevice);
  launch_matmul_f32_128(device, device + n * n, device + 2 * n * n);
  cudaMemcpy(host.data(), device, host.size() * sizeof(float), cudaMemcpyDeviceToHost);
  cudaFree(device);

  int wrong = 0;
  double squares = 0;
  for (int i = 0; i < n * n; ++i) {
    float expected = 0;
    for (int k = 0; k < n; ++k)
      expected += host[i / n * n + k] * host[n * n + k * n + i % n];
    wrong += host[2 * n * n + i] != expected;
    squares += host[2 * n * n + i] * host[2 * n * n + i];
  }
  std::printf("sum of squares %.0f, %d wrong\n", squares, wrong);
  return wrong != 0;
}
#endif
