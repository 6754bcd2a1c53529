// What a later ROCm declares under the names that we supply is used in place of
// ours, and collides with nothing. The declarations here stand in for it.
// ROCm 7.2 has some of them itself, and every other test compiles against that.
// REQUIRES: rocm-6
// RUN: %hipcheck -I %root/data/support %s

#include <hip/hip_bf16.h>
#include <hip/hip_cooperative_groups.h>

struct Theirs {};
__device__ Theirs atomicCAS(unsigned short *, unsigned short, unsigned short);
__device__ Theirs atomicAdd(__hip_bfloat16 *, __hip_bfloat16);
__device__ Theirs __ldg(const __hip_bfloat16 *);
__device__ Theirs make_bfloat162(__hip_bfloat16, __hip_bfloat16);
namespace cooperative_groups {
template <class Value> struct plus {};
template <class Group, class Value, class Combine>
__device__ Theirs reduce(const Group &, Value, Combine);
} // namespace cooperative_groups

#include "atomics.h"
#include "cg_reduce.h"
#include "half_memory.h"

namespace cg = cooperative_groups;
__device__ void use(unsigned short *bits, __hip_bfloat16 *number) {
  Theirs results[] = {
      atomicCAS(bits, bits[0], bits[1]), atomicAdd(number, *number),
      __ldg(number), make_bfloat162(*number, *number),
      cg::reduce(cg::coalesced_threads(), 1, cg::plus<int>())};
}
