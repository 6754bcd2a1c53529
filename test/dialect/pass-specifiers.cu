// A macro that is __device__ in one of nvcc's passes makes a function for both sides.
// RUN: hipify --Werror %s -o %t.hip && cat %t.hip | %check --match-full-lines
// RUN: hipify %t.hip | cmp - %t.hip
// RUN: %if rocm %{ %hiprun %t.hip | FileCheck %s --check-prefix=RAN %}
// RUN: %if rocm %{ not %hipcheck -DON_VARIABLE %t.hip 2>&1 | FileCheck %s --check-prefix=REFUSED %}
#include <cstdio>

// CHECK: #define BOTH HIPIFY_BOTH_SIDES __host__ __device__
// CHECK: #define BOTH HIPIFY_BOTH_SIDES
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ > 0
#define BOTH __host__ __device__
#else
#define BOTH
#endif

// CHECK: #define EITHER HIPIFY_BOTH_SIDES
// CHECK: #define EITHER HIPIFY_BOTH_SIDES __device__
#ifdef __CUDA_ARCH__
#ifndef EITHER
#define EITHER __device__
#endif
#endif
#ifndef EITHER
#define EITHER
#endif

// CHECK: #define TABLE __device__
#ifdef __CUDA_ARCH__
#define TABLE __device__
#else
#define TABLE
#endif
TABLE const int primes[] = {2, 3, 5};

// CHECK: #define ALWAYS __device__
#ifdef __CUDACC__
#define ALWAYS __device__
#endif

#ifdef ON_VARIABLE
#define DECLARE(specifier) specifier int count;
// REFUSED: error: {{.*}} only applies to functions
DECLARE(EITHER)
#endif

BOTH int twice(int x) { return 2 * x; }
EITHER int next(int x) { return x + 1; }
__global__ void k(int *out) { *out = next(twice(*out)); }

int main() {
  int *value;
  cudaMallocManaged(&value, sizeof *value);
  *value = next(twice(1));
  k<<<1, 1>>>(value);
  cudaDeviceSynchronize();
  // RAN: 7
  printf("%d\n", *value);
}
