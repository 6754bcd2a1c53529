// hipify: off
// CUB's shuffles with a first or last thread, which hipCUB's ignore.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_CUB_SHUFFLE_H
#define HIPIFY_CUB_SHUFFLE_H
#include "warp.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
namespace hipify_detail {
/// The `value` of lane `source` of our group, or our own if that lies outside
/// `first` to `last`.
template <int Width, class Value>
__device__ Value from_lane_within(Value value, int offset, int first,
                                  int last) {
  const int lane = hipify_laneid() % Width, source = lane + offset;
  const int from = source >= first && source <= last ? source : lane;
  return by_words(value, [=](int word) { return __shfl(word, from, Width); });
}
} // namespace hipify_detail

namespace hipcub {
template <int Width, class Value>
__device__ inline Value hipify_ShuffleUp(Value value, int offset, int first,
                                         unsigned /*mask*/) {
  return hipify_detail::from_lane_within<Width>(value, -offset, first % Width,
                                                Width - 1);
}
template <int Width, class Value>
__device__ inline Value hipify_ShuffleDown(Value value, int offset, int last,
                                           unsigned /*mask*/) {
  return hipify_detail::from_lane_within<Width>(value, offset, 0, last % Width);
}
} // namespace hipcub
#else
#include <cub/util_ptx.cuh>

namespace hipcub {
template <int Width, class Value>
__device__ inline Value hipify_ShuffleUp(Value value, int offset, int bound,
                                         unsigned mask) {
  return cub::ShuffleUp<Width>(value, offset, bound, mask);
}
template <int Width, class Value>
__device__ inline Value hipify_ShuffleDown(Value value, int offset, int bound,
                                           unsigned mask) {
  return cub::ShuffleDown<Width>(value, offset, bound, mask);
}
} // namespace hipcub
#endif
}
#endif
#endif
