#include "factor.cuh"
#include "scale.h"

// factor() is in another file, so this links only as relocatable device code.
__global__ void scaleKernel(float *values, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count)
    values[i] *= factor(i) * GAIN;
}

cudaError_t scale(float *values, int count) {
  scaleKernel<<<(count + 255) / 256, 256>>>(values, count);
  return cudaGetLastError();
}
