// What code gets away with under CUDA's compiler and headers.
// RUN: hipify --Werror %s > %t.hip && cat %t.hip | %check --match-full-lines
// RUN: %if rocm %{ %hipcheck --cuda-device-only %t.hip %}
// CHECK: #include <float.h>
#include <cub/cub.cuh>

using Pointer = float *;
// CHECK: __device__ float first(const float *a, float *b, Pointer __restrict__ c, float *const __restrict__ *d) {
__device__ float first(const __restrict__ float *a, float __restrict__ *b, Pointer __restrict__ c, float *const __restrict__ *d) {
  return a ? *a + *b + *c + **d : FLT_MAX;
}

__host__ __device__ void say(int n) {
  // CHECK: ::printf("%d", n);
  std::printf("%d", n);
}
// CHECK: void sayOnHost() { std::printf("0"); }
void sayOnHost() { std::printf("0"); }

struct Twice {
  // CHECK: template <class T> __device__ T operator()(T x) { return x + x; }
  __thrust_exec_check_disable__ template <class T> __device__ T operator()(T x) { return x + x; }
};
