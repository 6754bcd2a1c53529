extern const uint3 threadIdx;
// CUDA's variables may be declared again at any place in a line or a file, and
// are still CUDA's.
// RUN: hipify --Werror %s -o %t.cu && cat %t.cu | %check --match-full-lines
// RUN: hipify %t.cu | cmp - %t.cu
// RUN: %if rocm %{ %hipcheck %t.cu %}
// CHECK:      #ifndef __HIPCC__
// CHECK-NEXT: extern const uint3 threadIdx;
// CHECK-NEXT: #endif

// CHECK:      extern const uint3 blockIdx;
// CHECK-NEXT: #endif // for the editor
extern const uint3 blockIdx; // for the editor

// CHECK:      int before;
// CHECK-NEXT: #ifndef __HIPCC__
// CHECK-NEXT: extern const dim3 blockDim;
// CHECK-NEXT: #endif
// CHECK-NEXT: int after;
int before; extern const dim3 blockDim; int after;

__global__ void k(uint3 *p) {
  // CHECK: uint3 t = make_uint3(threadIdx.x, threadIdx.y, threadIdx.z);
  uint3 t = threadIdx;
  *p = t;
}
