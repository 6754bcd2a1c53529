// A launch with hints runs, after the kernel before it.
// REQUIRES: rocm-7
// RUN: hipify --Werror %s -o %t.hip && %hiprun %t.hip | FileCheck %s --match-full-lines
#include <cstdio>

__global__ void step(int *value, int digit) {
  cudaGridDependencySynchronize();
  *value = *value * 10 + digit;
  cudaTriggerProgrammaticLaunchCompletion();
}
__global__ void nothing() {}

int main() {
  int *value;
  cudaMallocManaged(&value, sizeof *value);
  *value = 0;
  cudaLaunchAttribute attributes[2];
  attributes[0].id = cudaLaunchAttributeProgrammaticStreamSerialization;
  attributes[0].val.programmaticStreamSerializationAllowed = 1;
  attributes[1].id = cudaLaunchAttributeCooperative;
  attributes[1].val.cooperative = 1;
  cudaLaunchConfig_t config = {};
  config.gridDim = config.blockDim = dim3(1);
  config.attrs = attributes;
  int errors = 0;
  for (config.numAttrs = 0; config.numAttrs <= 2; ++config.numAttrs)
    errors += cudaLaunchKernelEx(&config, step, value, config.numAttrs + 1.0) != cudaSuccess;
  config.numAttrs = 1;
  errors += cudaLaunchKernelEx(&config, nothing) != cudaSuccess;
  cudaDeviceSynchronize();
  // CHECK: 123, 0 errors
  printf("%d, %d errors\n", *value, errors);
}
