// Prints the length of a vector of 1,024 halves, which is 16.
#include <cmath>
#include <cstdio>
#include <vector>

__device__ float warpSum(float v) {
  for (int step = warpSize / 2; step > 0; step /= 2)
    v += __shfl_down_sync(0xffffffff, v, step);
  return v;
}

__device__ float addTo(float *total, float v) { atomicAdd(total, v); }

__global__ void sumOfSquares(const float *x, float *total) {
  float v = x[blockIdx.x * blockDim.x + threadIdx.x];
  float sum = warpSum(v * v);
  if (threadIdx.x % 32 == 0)
    addTo(total, sum);
}

int main() {
  cudaDeviceProp device;
  cudaGetDeviceProperties(&device, 0);
  int threads = device.major >= 8 ? 256 : 128;

  std::vector<float> x(1024, 0.5f);
  float *onDevice, total;
  cudaMalloc(&onDevice, (x.size() + 1) * sizeof(float));
  cudaMemset(onDevice, 0, sizeof(float));
  cudaMemcpy(onDevice + 1, x.data(), x.size() * sizeof(float), cudaMemcpyHostToDevice);
  sumOfSquares<<<x.size() / threads, threads>>>(onDevice + 1, onDevice);
  cudaMemcpy(&total, onDevice, sizeof(float), cudaMemcpyDeviceToHost);
  std::printf("norm = %g\n", std::sqrt(total));
}
