// y = a * x + y, through cuBLAS.
#include <cstdio>
#include <cublas_v2.h>
#include <vector>

int main() {
  const int n = 1 << 20;
  const float a = 2.0f;
  std::vector<float> x(n, 1.0f), y(n, 3.0f);

  float *deviceX, *deviceY;
  cudaMalloc(&deviceX, n * sizeof(float));
  cudaMalloc(&deviceY, n * sizeof(float));

  cublasHandle_t handle;
  cublasCreate(&handle);
  cublasSetVector(n, sizeof(float), x.data(), 1, deviceX, 1);
  cublasSetVector(n, sizeof(float), y.data(), 1, deviceY, 1);
  cublasSaxpy(handle, n, &a, deviceX, 1, deviceY, 1);
  cublasGetVector(n, sizeof(float), deviceY, 1, y.data(), 1);
  cublasDestroy(handle);

  cudaFree(deviceX);
  cudaFree(deviceY);

  int wrong = 0;
  for (float value : y)
    wrong += value != 5.0f;
  std::printf("%d wrong\n", wrong);
  return wrong != 0;
}
