// hipify: off
// The coalesced groups of cooperative groups. HIP's span a whole wavefront;
// these stay within one 32-lane warp.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_CG_PARTITION_H
#define HIPIFY_CG_PARTITION_H
#include "warp.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#include <hip/hip_cooperative_groups.h>

#ifdef __HIP__
namespace hipify_detail {
/// Makes a group of these lanes of the caller's warp, as part `rank` of
/// `parts`.
struct lane_group : cooperative_groups::coalesced_group {
  __device__ lane_group(unsigned lanes, unsigned rank, unsigned parts)
      : coalesced_group((0ull + lanes) << (__lane_id() & 32)) {
    coalesced_info.tiled_info.meta_group_rank = rank;
    coalesced_info.tiled_info.meta_group_size = parts;
  }
};

/// The lanes of the caller's warp that are in `group`: those with its leader.
template <class Group> __device__ unsigned lanes_of(const Group &group) {
  return hipify_match_any_sync(~0u, group.shfl(__lane_id(), 0));
}
template <unsigned Size, class Parent>
__device__ unsigned
lanes_of(const cooperative_groups::thread_block_tile<Size, Parent> &tile) {
  static_assert(Size <= 32, "the tile must lie within one warp");
  return ~0u >> (32 - Size) << (hipify_laneid() - tile.thread_rank());
}
} // namespace hipify_detail

namespace cooperative_groups {
HIPIFY_DEVICE coalesced_group hipify_coalesced_threads() {
  return hipify_detail::lane_group(hipify_activemask(), 0, 1);
}

template <class Group>
__device__ inline coalesced_group hipify_binary_partition(const Group &group,
                                                          bool side) {
  const unsigned all = hipify_detail::lanes_of(group);
  const unsigned set = hipify_ballot_sync(all, side);
  const unsigned ours = side ? set : all ^ set;
  return hipify_detail::lane_group(ours, ours != all && side,
                                   ours != all ? 2 : 1);
}

template <class Group, class Label>
__device__ inline coalesced_group hipify_labeled_partition(const Group &group,
                                                           Label label) {
  const unsigned all = hipify_detail::lanes_of(group);
  const unsigned ours =
      all & hipify_detail::own_warp(hipify_detail::peers(label));
  const unsigned leader = ours & -ours;
  const unsigned leaders =
      hipify_ballot_sync(all, leader == hipify_lanemask_eq());
  return hipify_detail::lane_group(ours,
                                   __builtin_popcount(leaders & (leader - 1)),
                                   __builtin_popcount(leaders));
}
} // namespace cooperative_groups
#else
namespace cooperative_groups {
HIPIFY_FORWARD_TO(coalesced_threads, coalesced_threads, __device__)
HIPIFY_FORWARD_TO(binary_partition, binary_partition, __device__)
HIPIFY_FORWARD_TO(labeled_partition, labeled_partition, __device__)
} // namespace cooperative_groups
#endif
}
#endif
#endif
