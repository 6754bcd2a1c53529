// CUB's warps have 32 lanes where hipCUB's would have the hardware's.
// RUN: hipify %s > %t.hip
// RUN: cat %t.hip | %check --match-full-lines
// RUN: hipify %t.hip | diff %t.hip -
#include <cub/cub.cuh>

// CHECK: using Sum = hipcub::WarpReduce<float, 32>;
using Sum = cub::WarpReduce<float>;
// CHECK-NEXT: using Narrow = hipcub::WarpReduce<float, 8>;
using Narrow = cub::WarpReduce<float, 8>;
// CHECK-NEXT: using Pairs = hipcub::WarpScan<hipcub::KeyValuePair<int, int>, 32>;
using Pairs = cub::WarpScan<cub::KeyValuePair<int, int>>;
// CHECK-NEXT: using Outer = Box<hipcub::WarpScan<int, 32>>;
using Outer = Box<cub::WarpScan<int>>;
// CHECK-NEXT: using Load = hipcub::WarpLoad<int, 4, hipcub::WARP_LOAD_DIRECT, 32>;
using Load = cub::WarpLoad<int, 4>;
// CHECK-NEXT: using Store = hipcub::WarpStore<int, 4, hipcub::WARP_STORE_STRIPED, 32>;
using Store = cub::WarpStore<int, 4, cub::WARP_STORE_STRIPED>;

// CHECK: __device__ int last() { return hipcub::hipify_laneid() == HIPIFY_WARP_SIZE - 1; }
__device__ int last() { return cub::LaneId() == CUB_PTX_WARP_THREADS - 1; }

using namespace cub;
// CHECK: using Opened = WarpScan<int, 32>;
using Opened = WarpScan<int>;
