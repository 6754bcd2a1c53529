// RUN: hipify %s -o %t.hip && cat %t.hip | %check --match-full-lines
// RUN: %if rocm %{ %hipcheck --cuda-host-only %t.hip %}

// CHECK: #include <hipcub/hipcub.hpp>
// CHECK-NEXT: #include <hipcub/block/block_reduce.hpp>
#include <cub/block/block_reduce.cuh>
// CHECK: #include <thrust/system/hip/execution_policy.h>
#include <thrust/system/cuda/execution_policy.h>

// CHECK: using Reduce = hipcub::BlockReduce<int, 128>;
using Reduce = cub::BlockReduce<int, 128>;

void run(cudaStream_t stream) {
  // CHECK: auto policy = thrust::hip::par.on(stream);
  auto policy = thrust::cuda::par.on(stream);
  CubDebugExit(cudaStreamSynchronize(stream));
}
