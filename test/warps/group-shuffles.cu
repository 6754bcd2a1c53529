// A group shuffles any small type, whatever its namespace.
// RUN: hipify --Werror %s > %t.hip && cat %t.hip | %check --match-full-lines
// RUN: %if rocm-7 %{ %hiprun %t.hip | FileCheck %s --check-prefix=RUNS %}
// RUN: %if rocm-7 %{ %hiprun32 %t.hip | FileCheck %s --check-prefix=RUNS %}
// RUNS: 64 of 64 right
#include <cooperative_groups.h>
#include <cstdio>
namespace cg = cooperative_groups;

namespace table {
enum class Slot : signed char { none };
struct Entry { short key; double value; };
} // namespace table
enum class Colour { red };
enum Plain { zero, last = 63 };

template <class Group, class T> __device__ T fromNext(Group group, T value) {
  // CHECK: return group.shfl_down(value, 1);
  return group.shfl_down(value, 1);
}

__global__ void check(int *right) {
  auto tile = cg::tiled_partition<4>(cg::this_thread_block());
  const int me = threadIdx.x, first = me & ~3, next = me % 4 == 3 ? me : me + 1;
  table::Slot slot = table::Slot(me);
  table::Entry entry{short(me), me * .5};
  Plain plain = Plain(me);
  // CHECK: slot = hipify_group_shfl(tile, slot, 2);
  // CHECK-NEXT: entry = hipify_group_shfl_xor(tile, entry, 1);
  // CHECK-NEXT: const int lead = tile.shfl(plain, 0);
  slot = tile.shfl(slot, 2);
  entry = tile.shfl_xor(entry, 1);
  const int lead = tile.shfl(plain, 0);
  const Colour colour = fromNext(tile, Colour(me));
  atomicAdd(right, int(slot) == first + 2 && entry.key == (me ^ 1) && entry.value == (me ^ 1) * .5 &&
                       lead == first && int(colour) == next);
}

int main() {
  int *right;
  cudaMallocManaged(&right, sizeof *right);
  *right = 0;
  check<<<1, 64>>>(right);
  cudaDeviceSynchronize();
  printf("%d of 64 right\n", *right);
}
