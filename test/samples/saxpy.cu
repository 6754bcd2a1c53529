// y = a * x + y, with a kernel. nvcc includes the runtime's header implicitly.
#include <cstdio>
#include <vector>

__global__ void saxpy(int n, float a, const float *x, float *y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    y[i] = a * x[i] + y[i];
}

int main() {
  const int n = 1 << 20;
  const size_t bytes = n * sizeof(float);
  std::vector<float> x(n), y(n);
  for (int i = 0; i < n; ++i) {
    x[i] = i % 100;
    y[i] = i % 7;
  }

  float *deviceX, *deviceY;
  cudaMalloc(&deviceX, bytes);
  cudaMalloc(&deviceY, bytes);
  cudaMemcpy(deviceX, x.data(), bytes, cudaMemcpyHostToDevice);
  cudaMemcpy(deviceY, y.data(), bytes, cudaMemcpyHostToDevice);

  saxpy<<<(n + 255) / 256, 256>>>(n, 2.0f, deviceX, deviceY);

  cudaMemcpy(y.data(), deviceY, bytes, cudaMemcpyDeviceToHost);
  cudaFree(deviceX);
  cudaFree(deviceY);

  int wrong = 0;
  double sum = 0;
  for (int i = 0; i < n; ++i) {
    wrong += y[i] != 2.0f * (i % 100) + i % 7;
    sum += y[i];
  }
  std::printf("sum %.0f, %d wrong\n", sum, wrong);
  return wrong != 0;
}
