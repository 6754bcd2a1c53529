// The user's functions that HIP has too keep their behaviour.
// RUN: hipify --Werror %s -o %t.cu && cat %t.cu | %check --match-full-lines
// RUN: hipify %t.cu | cmp - %t.cu
// RUN: %if rocm %{ %hipclang --offload-arch=gfx90a -D__AMDGCN_WAVEFRONT_SIZE=64 --cuda-device-only -O2 -S -emit-llvm %t.cu -o - | FileCheck %s --check-prefix=IR %}

// A complex product, where HIP's would work on each component.
// CHECK: HIPIFY_PREFER inline __device__ int2 operator*(int2 a, int2 b) {
inline __device__ int2 operator*(int2 a, int2 b) {
  return make_int2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}
// CHECK: HIPIFY_PREFER inline __device__ void operator+=(int2 &a, int2 b) { a.x += b.y; }
inline __device__ void operator+=(int2 &a, int2 b) { a.x += b.y; }
// CHECK: HIPIFY_PREFER __device__ float atomicMax(float *at, float v) { return 42; }
__device__ float atomicMax(float *at, float v) { return 42; }

// HIP has nothing like these, or only a template.
// CHECK: inline __device__ int2 operator+(int2 a, int2 b) { return a; }
inline __device__ int2 operator+(int2 a, int2 b) { return a; }
struct Ray { float3 way; };
// CHECK: inline __device__ Ray operator*(Ray r, float3 v) { return r; }
inline __device__ Ray operator*(Ray r, float3 v) { return r; }

// (1 + 2i)(3 + 4i) = -5 + 10i; then 6 is added, and 42.
// IR: store i32 43
__global__ void k(int *out, float *top) {
  int2 z = make_int2(1, 2) * make_int2(3, 4);
  z += make_int2(5, 6);
  *out = z.x + atomicMax(top, 1.f);
}
