// hipify: off
// Cooperative groups' reduce and scans, for tiles and coalesced groups. Values
// are combined in CUDA's order, so floating-point sums have the same bits.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_CG_REDUCE_H
#define HIPIFY_CG_REDUCE_H
#include "warp.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
#include <hip/hip_cooperative_groups.h>

namespace hipify_detail {
/// The `value` of the member of `group` that has this rank.
template <class Group, class Value>
__device__ Value from_rank(const Group &group, Value value, unsigned rank) {
  return by_words(value, [&](int word) { return group.shfl(word, rank); });
}
} // namespace hipify_detail

namespace hipify_groups {
#define HIPIFY_OPERATOR(name, result)                                          \
  template <class Value> struct name {                                         \
    __device__ Value operator()(Value lhs, Value rhs) const {                  \
      return (result);                                                         \
    }                                                                          \
  };
HIPIFY_OPERATOR(plus, lhs + rhs)
HIPIFY_OPERATOR(less, rhs < lhs ? rhs : lhs)
HIPIFY_OPERATOR(greater, lhs < rhs ? rhs : lhs)
HIPIFY_OPERATOR(bit_and, (lhs & rhs))
HIPIFY_OPERATOR(bit_or, (lhs | rhs))
HIPIFY_OPERATOR(bit_xor, (lhs ^ rhs))

template <class Group, class Value, class Combine = plus<Value>>
__device__ inline auto inclusive_scan(const Group &group, Value value,
                                      Combine combine = {})
    -> decltype(group.thread_rank(), combine(value, value)) {
  const unsigned rank = group.thread_rank();
  for (unsigned step = 1; step < group.size(); step *= 2) {
    const Value before = hipify_detail::from_rank(
        group, value, step <= rank ? rank - step : rank);
    if (step <= rank)
      value = combine(value, before);
  }
  return value;
}

template <class Group, class Value, class Combine = plus<Value>>
__device__ inline auto exclusive_scan(const Group &group, Value value,
                                      Combine combine = {})
    -> decltype(group.thread_rank(), combine(value, value)) {
  const unsigned rank = group.thread_rank();
  value = hipify_groups::inclusive_scan(group, value, combine);
  value = hipify_detail::from_rank(group, value, rank > 0 ? rank - 1 : 0);
  return rank > 0 ? value : Value{};
}

template <class Group, class Value, class Combine>
__device__ inline auto reduce(const Group &group, Value value, Combine combine)
    -> decltype(group.thread_rank(), combine(value, value)) {
  const unsigned size = group.size();
  if (std::is_same<Group, cooperative_groups::coalesced_group>::value &&
      size != 32) {
    value = hipify_groups::inclusive_scan(group, value, combine);
    return hipify_detail::from_rank(group, value, size - 1);
  }
  for (unsigned step = size / 2; step > 0; step /= 2)
    value = combine(value, hipify_detail::from_rank(
                               group, value, group.thread_rank() ^ step));
  return value;
}
} // namespace hipify_groups

// A name that a later ROCm declares in this namespace hides ours.
namespace cooperative_groups {
using namespace hipify_groups;
} // namespace cooperative_groups
#else
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#endif
}
#endif
#endif
