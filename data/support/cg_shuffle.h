// hipify: off
// Lets a tile or a coalesced group shuffle a struct, a vector or an enum,
// as CUDA's do. ROCm's shuffle only numbers.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_CG_SHUFFLE_H
#define HIPIFY_CG_SHUFFLE_H
#include "warp.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
namespace hipify_detail {
/// Whether ROCm shuffles it already, as it does a half.
template <class Value, class = shuffled<Value>> constexpr bool is_number(int) {
  return true;
}
template <class Value> constexpr bool is_number(long) { return false; }
} // namespace hipify_detail

// ROCm 7's members call these, for a type in the global namespace.
#define HIPIFY_STRUCT_SHUFFLE(name)                                            \
  template <class Value, class Offset,                                         \
            typename std::enable_if<std::is_enum<Value>::value ||              \
                                        (std::is_class<Value>::value &&        \
                                         !hipify_detail::is_number<Value>(0)), \
                                    int>::type = 0>                            \
  __device__ inline Value name(Value value, Offset offset, int width) {        \
    return hipify_detail::by_words(                                            \
        value, [=](int word) { return name(word, offset, width); });           \
  }
HIPIFY_STRUCT_SHUFFLE(__shfl)
HIPIFY_STRUCT_SHUFFLE(__shfl_up)
HIPIFY_STRUCT_SHUFFLE(__shfl_down)
HIPIFY_STRUCT_SHUFFLE(__shfl_xor)

#define HIPIFY_GROUP_SHUFFLE(name, member)                                     \
  template <class Group, class Value>                                          \
  __device__ inline Value name(const Group &group, Value value, unsigned at) { \
    return hipify_detail::by_words(                                            \
        value, [&](int word) { return group.member(word, at); });              \
  }
#else
#define HIPIFY_GROUP_SHUFFLE(name, member)                                     \
  template <class Group, class Value>                                          \
  __device__ inline Value name(const Group &group, Value value, unsigned at) { \
    return group.member(value, at);                                            \
  }
#endif
HIPIFY_GROUP_SHUFFLE(hipify_group_shfl, shfl)
HIPIFY_GROUP_SHUFFLE(hipify_group_shfl_up, shfl_up)
HIPIFY_GROUP_SHUFFLE(hipify_group_shfl_down, shfl_down)
HIPIFY_GROUP_SHUFFLE(hipify_group_shfl_xor, shfl_xor)
}
#endif
#endif
