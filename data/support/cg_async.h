// hipify: off
// Cooperative groups' memcpy_async. On AMD each thread has copied its share
// when its call returns, so waiting for the copy is waiting for the group.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_CG_ASYNC_H
#define HIPIFY_CG_ASYNC_H
#include "base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
#include <hip/hip_cooperative_groups.h>

namespace hipify_groups {
template <class Group, class Element>
__device__ inline void memcpy_async(const Group &group, Element *to,
                                    const Element *from, size_t bytes) {
  // Whole elements move as such; a ragged end moves in bytes.
  using Unit = typename std::conditional<std::is_void<Element>::value, char,
                                         Element>::type;
  const size_t rank = group.thread_rank(), count = bytes / sizeof(Unit);
  for (size_t at = rank; at < count; at += group.size())
    static_cast<Unit *>(to)[at] = static_cast<const Unit *>(from)[at];
  for (size_t at = count * sizeof(Unit) + rank; at < bytes; at += group.size())
    reinterpret_cast<char *>(to)[at] = reinterpret_cast<const char *>(from)[at];
}

/// Copies as many elements as both sides have.
template <class Group, class Element>
__device__ inline void memcpy_async(const Group &group, Element *to,
                                    size_t to_count, const Element *from,
                                    size_t from_count) {
  const size_t count = to_count < from_count ? to_count : from_count;
  hipify_groups::memcpy_async(group, to, from, count * sizeof(Element));
}

template <class Group> __device__ inline void wait(const Group &group) {
  group.sync();
}
template <unsigned Pending, class Group>
__device__ inline void wait_prior(const Group &group) {
  group.sync();
}
} // namespace hipify_groups

// A name that a later ROCm declares in this namespace hides ours.
namespace cooperative_groups {
using namespace hipify_groups;
} // namespace cooperative_groups
#else
#include <cooperative_groups/memcpy_async.h>
#endif
}
#endif
#endif
