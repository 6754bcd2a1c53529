// RUN: hipify --Werror %s -o %t.cu && cat %t.cu | %check --match-full-lines
// RUN: %if rocm %{ %hipobject %t.cu -o %t.o %}
#include <cinttypes>
#include <cstdio>

// CHECK: __global__ void k(const int n, int *p) {
__global__ void k(const __grid_constant__ int n, register int *p) {
  // CHECK: int sum = 0;
  register int sum = 0;
  // CHECK:      // #pragma unroll
  // CHECK-NEXT: sum += n;
#pragma unroll
  sum += n;
  // CHECK:      // #pragma unroll 2
  // CHECK-NEXT: #pragma unroll 4
#pragma unroll 2
#pragma unroll 4
  for (int i = 0; i < n; ++i)
    *p += sum;
}

// CHECK: void show(uint64_t v) { printf("%" PRIu64"\n", v); }
void show(uint64_t v) { printf("%"PRIu64"\n", v); }
