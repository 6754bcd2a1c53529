// hipify: off
// The votes and matches of a tile or coalesced group, as free functions. ROCm
// 6.4 has the members only with HIP_ENABLE_WARP_SYNC_BUILTINS.
#ifndef HIPIFY_CG_VOTES_H
#define HIPIFY_CG_VOTES_H
#include "cg_partition.h"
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
#define HIPIFY_GROUP_VOTE(name)                                                \
  template <class Group, class... Args>                                        \
  __device__ inline auto hipify_group_##name(const Group &group,               \
                                             Args &&...args) {                 \
    return group.name(args...);                                                \
  }
HIPIFY_GROUP_VOTE(ballot)
HIPIFY_GROUP_VOTE(any)
HIPIFY_GROUP_VOTE(all)
HIPIFY_GROUP_VOTE(match_any)
HIPIFY_GROUP_VOTE(match_all)
#endif
}
#endif
#endif
