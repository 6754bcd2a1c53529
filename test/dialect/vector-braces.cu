// Braces mean what they did for CUDA's plain structs.
// RUN: hipify --Werror %s -o %t.cu && cat %t.cu | %check --match-full-lines
// RUN: hipify %t.cu | cmp - %t.cu
// RUN: %if rocm %{ %hipcheck %t.cu %}
#include <cuda_fp16.h>
#include <cufft.h>
typedef int3 Cell;
#define PAIR 1, 2

// CHECK: constexpr float4 first{1.f, 0, 0, 0}, both = {1, 2, 0, 0}, all{1, 2, 3, 4}, none{};
constexpr float4 first{1.f}, both = {1, 2}, all{1, 2, 3, 4}, none{};
// CHECK: hipComplex one = {1, 0};
cuComplex one = {1};
// CHECK: hipfftDoubleComplex zero = {0, 0};
cufftDoubleComplex zero = {0};
// CHECK: Cell named = {0, 2, 0};
Cell named = {.y = 2};
// CHECK{LITERAL}: float2 run[] = {{1, 2}, {3, 0}}, rows[2] = {{1, 0}, {2, 3}}, grid[2][2] = {float2{0, 0}};
float2 run[] = {1, 2, 3}, rows[2] = {{1}, {2, 3}}, grid[2][2] = {0};
// CHECK: int1 single = int1{1};
int1 single = {1};

__device__ auto make(float x, float4 v) -> float4 {
  // CHECK: float4 scaled{2 * x, 0, 0, 0}, copy{v}, copies[] = {v, v}, listed = {PAIR, 3, 4};
  float4 scaled{2 * x}, copy{v}, copies[] = {v, v}, listed = {PAIR, 3, 4};
  // CHECK: copy = {0, 0, 0, 0};
  copy = {0};
  // CHECK: uint3 place = make_uint3(threadIdx.x, threadIdx.y, threadIdx.z);
  uint3 place = threadIdx;
  // CHECK: return float4{x, 0, 0, 0};
  return float4{x};
}

// CHECK: float4 *find() { return nullptr; } int count, limit = {1};
float4 *find() { return nullptr; } int count, limit = {1};
// CHECK: void other() { int copy[2] = {0}; }
void other() { int copy[2] = {0}; }

struct Body { float3 place; float mass; };
typedef struct { Body first; } System;
struct Built { float3 place; Built(int); };
// CHECK: Body body = {}, bodies[4] = {};
Body body = {0}, bodies[4] = {{0}};
// CHECK: System all_zero = {};
System all_zero = {0};
// CHECK: Built built = {0};
Built built = {0};

__global__ void kernel() {}
void launch(int rows, size_t columns, unsigned depth) {
  // CHECK: dim3 a = dim3(rows, 2), b = dim3(columns / 2), fits{depth, rows / a.x, (unsigned)columns};
  dim3 a{rows, 2}, b = {columns / 2}, fits{depth, rows / a.x, (unsigned)columns};
  // CHECK: dim3 grid(1); grid = dim3(1, 2, 3);
  dim3 grid(1); grid = make_uint3(1, 2, 3);
  // CHECK: half2 pair = {}; pair = half2{};
  half2 pair = {}; pair = {};
  // CHECK: hipLaunchKernelGGL(kernel, dim3(dim3(rows)), dim3(dim3(1, rows)), 0, 0);
  kernel<<<dim3{rows}, dim3{1, rows}>>>();
}
void launchWithVectors(uint3 grid, uint3 block) {
  // CHECK: hipLaunchKernelGGL(kernel, dim3(dim3(grid.x, grid.y, grid.z)), dim3(block.x), 0, 0);
  kernel<<<grid, block.x>>>();
  // CHECK: true ? kernel<<<1, dim3(block.x, block.y, block.z)>>>() : void();
  true ? kernel<<<1, block>>>() : void();
}
void launchWithNumbers(int grid, int block) {
  // CHECK: hipLaunchKernelGGL(kernel, dim3(grid), dim3(block), 0, 0);
  kernel<<<grid, block>>>();
}
