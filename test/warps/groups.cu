// Cooperative groups keep their namespace, and gain what ROCm 6.4 lacks.
// RUN: hipify %s > %t.hip
// RUN: cat %t.hip | %check --match-full-lines
// RUN: %if rocm %{ %hipcheck %t.hip %}
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
// CHECK: namespace cg = cooperative_groups;
namespace cg = cooperative_groups;

struct Flags {
  __device__ int any(int);
};

__device__ int count(const cg::thread_block_tile<32> &tile, Flags flags, int v) {
  // CHECK: auto active = cg::hipify_coalesced_threads();
  auto active = cg::coalesced_threads();
  // CHECK-NEXT: v = cg::reduce(active, v, cg::plus<int>());
  v = cg::reduce(active, v, cg::plus<int>());
  // CHECK-NEXT: return hipify_group_ballot(tile, v) + hipify_group_num_threads(active) + flags.any(v);
  return tile.ballot(v) + active.num_threads() + flags.any(v);
}

__device__ int unqualified(int v) {
  using namespace cooperative_groups;
  // CHECK: return reduce(hipify_labeled_partition(hipify_coalesced_threads(), v), v, plus<int>());
  return reduce(labeled_partition(coalesced_threads(), v), v, plus<int>());
}
