// With -fgpu-rdc, device code calls across sources.
// RUN: %hiprun -fgpu-rdc %s %S/Inputs/callee.cu | FileCheck %s
// CHECK: 37 1
#include <hip/hip_runtime.h>

extern __device__ int calls;
__device__ int scaled(int value);
__global__ void caller(int value) {
  value = scaled(value);
  printf("%d %d\n", value, calls);
}

int main() {
  caller<<<1, 1>>>(1);
  return hipDeviceSynchronize();
}
