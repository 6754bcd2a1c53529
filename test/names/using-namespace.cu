// RUN: hipify --Werror %s | %check --match-full-lines
#include <cooperative_groups.h>
#include <cub/cub.cuh>
// CHECK: using namespace hipcub;
using namespace cub;
using namespace cooperative_groups;
// CHECK: typedef WarpReduce<int, 32> Reduce;
typedef WarpReduce<int> Reduce;
// CHECK: __device__ int rank() { return hipify_coalesced_threads().thread_rank(); }
__device__ int rank() { return coalesced_threads().thread_rank(); }
