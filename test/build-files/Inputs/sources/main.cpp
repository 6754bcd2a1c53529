#include "scale.h"
#include <cublas_v2.h>

int main() {
  float *values, sum = 0;
  cublasHandle_t handle;
  if (cudaMalloc((void **)&values, 64 * sizeof(float)) != cudaSuccess ||
      scale(values, 64) != cudaSuccess)
    return 1;
  cublasCreate(&handle);
  return cublasSasum(handle, 64, values, 1, &sum) != CUBLAS_STATUS_SUCCESS;
}
