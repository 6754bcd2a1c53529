__global__ void scale(float *x, float factor) { x[threadIdx.x] *= factor; }

void twice(float *x, int n) {
  scale<<<1, n>>>(x, 2);
  cudaDeviceSynchronize();
}
