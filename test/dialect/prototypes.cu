// Prototypes that were copied from CUDA's headers, for an editor's sake.
// RUN: hipify --Werror %s -o %t.cu && cat %t.cu | %check --match-full-lines
// RUN: hipify %t.cu | cmp - %t.cu
// RUN: %if rocm %{ %hipcheck %t.cu %}
// CHECK: extern __device__ void __syncthreads(void);
extern __device__ __device_builtin__ void __syncthreads(void);
// CHECK: struct __align__(16) Wide { float x; };
struct __builtin_align__(16) Wide { float x; };
// CHECK: /* struct float4; */
struct float4;
// CHECK: #ifndef __HIPCC__
// CHECK-NEXT: extern const uint3 threadIdx;
// CHECK-NEXT: #endif
extern const uint3 threadIdx;

__global__ void k(float4 *p) {
  // CHECK: __shared__ float tile[32];
  __device__ __shared__ float tile[32];
  tile[threadIdx.x] = p->x;
  __syncthreads();
}
