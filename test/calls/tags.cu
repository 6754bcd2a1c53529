// CUDA's structures have tags where HIP's are reached by a typedef.
// RUN: hipify %s -o %t.hip && cat %t.hip | %check --match-full-lines
// RUN: %if rocm %{ %hipcheck --cuda-host-only %t.hip %}

// CHECK: struct _hipGraphicsResource;
struct cudaGraphicsResource;
// CHECK: hipGraphicsResource *buffer;
struct cudaGraphicsResource *buffer;
// CHECK: struct hipDeviceProp_t properties;
struct cudaDeviceProp properties;
// CHECK: enum hipError_t error;
enum cudaError error;
