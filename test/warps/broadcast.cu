// A variable that only the leader sets reaches every lane, whatever passes it on.
// REQUIRES: rocm-7
// RUN: hipify --Werror %s > %t.hip && cat %t.hip | %check --match-full-lines
// RUN: %hiprun %t.hip | FileCheck %s --check-prefix=RUNS
// RUNS: 4 of 4 counted once, 166
#include <cooperative_groups.h>
#include <cstdio>
namespace cg = cooperative_groups;

__device__ int fromLeader(int value) { return __shfl_sync(~0u, value, 0); }

__global__ void take(int *next, int *out) {
  const bool leads = threadIdx.x % 32 == 0;
  // CHECK: int direct, wrapped = {}, member = {};
  int direct, wrapped, member;
  if (leads) direct = atomicAdd(next, 32);
  direct = __shfl_sync(~0u, direct, 0);
  if (leads) {
    wrapped = atomicAdd(next + 1, 32);
  }
  wrapped = fromLeader(wrapped);
  cg::coalesced_group group = cg::coalesced_threads();
  if (group.thread_rank() == 0)
    member = atomicAdd(next + 2, 32);
  out[threadIdx.x] = direct + wrapped + group.shfl(member, 0);
  // A vector can be shuffled too.
  out[threadIdx.x] += group.shfl(make_int3(1, 2, threadIdx.x), 3).z;
  // CHECK: float tiled = {};
  float tiled;
  if (leads) tiled = atomicAdd(next + 3, 32);
  out[threadIdx.x] += cg::tiled_partition<32>(cg::this_thread_block()).shfl(tiled, 0);
}

__device__ void untouched(int *out, bool set) {
  // CHECK: int guarded, bothArms, setAgain;
  int guarded, bothArms, setAgain;
  if (set) guarded = 1;
  if (set) *out = fromLeader(guarded);
  if (set) bothArms = 1; else bothArms = 2;
  if (set) setAgain = 1;
  setAgain = 2;
  *out += fromLeader(bothArms) + fromLeader(setAgain);
  // CHECK: __shared__ int common;
  __shared__ int common;
  if (set) common = 1;
  *out += fromLeader(common);
}

int main() {
  int *memory, right = 0;
  cudaMallocManaged(&memory, 68 * sizeof(int));
  cudaMemset(memory, 0, 4 * sizeof(int));
  take<<<1, 64>>>(memory, memory + 4);
  cudaDeviceSynchronize();
  for (int i = 0; i < 4; ++i)
    right += memory[i] == 64;
  printf("%d of 4 counted once, %d\n", right, memory[4] + memory[4 + 63]);
}
