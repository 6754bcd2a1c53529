// Prototypes that were copied from CUDA's headers, for an editor's sake.
// RUN: hipify --Werror %s -o %t.cu && cat %t.cu | %check --match-full-lines
// RUN: %if rocm %{ %hipcheck %t.cu %}
// CHECK: extern __device__ void __syncthreads(void);
extern __device__ __device_builtin__ void __syncthreads(void);
// CHECK: struct __align__(16) Wide { float x; };
struct __builtin_align__(16) Wide { float x; };
__global__ void k() { __syncthreads(); }
