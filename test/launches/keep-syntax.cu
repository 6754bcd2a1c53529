// RUN: hipify --cuda-kernel-execution-syntax --print-stats %s 2> %t | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=STATS < %t
// CHECK: #include <hip/hip_runtime.h>
// STATS: kernel_launch:0
__global__ void k() {}
// CHECK: void f(hipStream_t q) { k <<<1, 2, 0, q>>>(); }
void f(cudaStream_t q) { k << <1, 2, 0, q>> >(); }
