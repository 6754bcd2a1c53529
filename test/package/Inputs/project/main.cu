#include <cmath>
#include <cstdint>

__global__ void root(float *x) { x[threadIdx.x] = std::sqrt(x[threadIdx.x]); }

void run(float *x, std::uint32_t n) {
  root<<<1, n>>>(x);
  cudaDeviceSynchronize();
}
