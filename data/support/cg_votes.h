// hipify: off
// The votes and matches of a tile or coalesced group, as free functions. ROCm
// 6.4 has the members only with HIP_ENABLE_WARP_SYNC_BUILTINS.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_CG_VOTES_H
#define HIPIFY_CG_VOTES_H
#include "cg_partition.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
namespace hipify_detail {
/// The bits of the warp's `mask` that are members' of `group`, by their rank.
template <class Group>
__device__ unsigned by_rank(const Group &group, unsigned mask) {
  unsigned lanes = lanes_of(group), ranks = 0;
  if (!std::is_same<Group, cooperative_groups::coalesced_group>::value)
    return (mask & lanes) >> __builtin_ctz(lanes);
  for (unsigned rank = 1; lanes != 0; lanes &= lanes - 1, rank *= 2)
    ranks |= mask & lanes & -lanes ? rank : 0;
  return ranks;
}
} // namespace hipify_detail

template <class Group>
__device__ inline unsigned hipify_group_ballot(const Group &group, int vote) {
  return hipify_detail::by_rank(group, hipify_ballot(vote));
}
template <class Group>
__device__ inline int hipify_group_any(const Group &group, int vote) {
  return hipify_any_sync(hipify_detail::lanes_of(group), vote);
}
template <class Group>
__device__ inline int hipify_group_all(const Group &group, int vote) {
  return hipify_all_sync(hipify_detail::lanes_of(group), vote);
}
template <class Group, class Value>
__device__ inline unsigned hipify_group_match_any(const Group &group,
                                                  Value value) {
  return hipify_detail::by_rank(group, hipify_match_any_sync(~0u, value));
}
template <class Group, class Value>
__device__ inline unsigned hipify_group_match_all(const Group &group,
                                                  Value value, int &all_equal) {
  const unsigned lanes = hipify_detail::lanes_of(group);
  return hipify_detail::by_rank(
      group, hipify_match_all_sync(lanes, value, &all_equal));
}
#else
#define HIPIFY_GROUP_VOTE(name, member)                                        \
  template <class Group, class... Args>                                        \
  __device__ inline auto name(const Group &group, Args &&...args) {            \
    return group.member(args...);                                              \
  }
HIPIFY_GROUP_VOTE(hipify_group_ballot, ballot)
HIPIFY_GROUP_VOTE(hipify_group_any, any)
HIPIFY_GROUP_VOTE(hipify_group_all, all)
HIPIFY_GROUP_VOTE(hipify_group_match_any, match_any)
HIPIFY_GROUP_VOTE(hipify_group_match_all, match_all)
#endif
}
#endif
#endif
