__global__ void saxpy(float *y) { y[threadIdx.x] *= 2; }

void run(float *y) {
  saxpy<<<1, 64>>>(y);
  cudaFree(y);
}
