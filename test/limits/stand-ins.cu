// Queries that ROCm refuses or answers differently get CUDA's answers.
// RUN: hipify --Werror %s -o %t.hip && cat %t.hip | %check
// RUN: %if rocm %{ %hipsim %t.hip | FileCheck %s --check-prefix=RAN --match-full-lines %}
#include <cstdio>

struct Mine { int unifiedAddressing; };

static int ask(cudaDeviceAttr attribute) {
  int value = -1;
  // CHECK: return hipify_deviceGetAttribute(&value, attribute, 0) ? -1 : value;
  return cudaDeviceGetAttribute(&value, attribute, 0) ? -1 : value;
}

int main() {
  int threads;
  // CHECK: hipDeviceGetAttribute(&threads, hipDeviceAttributeMaxThreadsPerBlock, 0);
  cudaDeviceGetAttribute(&threads, cudaDevAttrMaxThreadsPerBlock, 0);
  // RAN: 0 65536 32 1024
  printf("%d %d %d %d\n", ask(cudaDevAttrTccDriver), ask(cudaDevAttrMaxSurface2DWidth),
         ask(cudaDevAttrMaxBlocksPerMultiprocessor), ask(cudaDevAttrMaxThreadsPerBlock));

  cudaDeviceProp device, *p = &device;
  cudaGetDeviceProperties(p, 0);
  Mine mine = {7};
  // CHECK: hipify_corrected(device).unifiedAddressing, hipify_corrected(*p).maxTexture3D[2], mine.unifiedAddressing);
  printf("%d %d %d\n", device.unifiedAddressing, p->maxTexture3D[2], mine.unifiedAddressing);
  // RAN-NEXT: 1 16384 7
  // CHECK: {{^}}  device.unifiedAddressing = 0;
  device.unifiedAddressing = 0;

  size_t size = 0;
  int status = cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 12345678);
  cudaDeviceGetLimit(&size, cudaLimitPrintfFifoSize);
  // RAN-NEXT: 0 12345678
  printf("%d %zu\n", status, size);
  // CHECK: hipDeviceSetLimit(hipLimitMallocHeapSize, 1 << 20);
  cudaDeviceSetLimit(cudaLimitMallocHeapSize, 1 << 20);

  int value = 5, *memory;
  cudaMalloc(&memory, 4);
  // CHECK: hipify_memcpy2DAsync(memory,
  cudaMemcpy2DAsync(memory, 4, &value, 4, 4, 1, cudaMemcpyHostToDevice);
  value = 6;
  // CHECK: hipMemcpy2DAsync(&value,
  cudaMemcpy2DAsync(&value, 4, memory, 4, 4, 1, cudaMemcpyDeviceToHost);
  cudaDeviceSynchronize();
  // RAN-NEXT: 5 0
  printf("%d %d\n", value, cudaProfilerStart() | cudaProfilerStop());
}
