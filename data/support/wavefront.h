// hipify: off
// CUDA's warp functions at the hardware's own width, of 32 or 64 lanes. Masks
// have 64 bits, and one whose type has 32 bits, all set, means every lane.
#ifndef HIPIFY_WAVEFRONT_H
#define HIPIFY_WAVEFRONT_H
#include "warp.h"
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
namespace hipify_detail {
struct wave_mask {
  template <class Bits>
  __device__ wave_mask(Bits bits)
      : lanes(sizeof bits == 4 && static_cast<unsigned>(bits) == ~0u ? ~0ull
              : sizeof bits == 4 ? static_cast<unsigned>(bits)
                                 : static_cast<unsigned long long>(bits)) {}
  unsigned long long lanes;
};
} // namespace hipify_detail

#define HIPIFY_WAVE(name, Result, parameters, result)                          \
  HIPIFY_DEVICE Result hipify_wave_##name parameters { return (result); }
#define HIPIFY_WAVE_SHUFFLE(name, Offset)                                      \
  template <class Value, class Result = hipify_detail::shuffled<Value>>        \
  __device__ inline Result hipify_wave_##name(Value value, Offset offset,      \
                                              int width = warpSize) {          \
    return hipify_detail::by_words<Result>(                                    \
        value, [=](int word) { return __##name(word, offset, width); });       \
  }                                                                            \
  template <class Value, class Result = hipify_detail::shuffled<Value>>        \
  __device__ inline Result hipify_wave_##name##_sync(                          \
      hipify_detail::wave_mask /*mask*/, Value value, Offset offset,           \
      int width = warpSize) {                                                  \
    return hipify_wave_##name<Result>(value, offset, width);                   \
  }
#define HIPIFY_WAVE_REDUCE(name, Result, combined)                             \
  template <class Value>                                                       \
  __device__ inline auto hipify_wave_##name(hipify_detail::wave_mask mask,     \
                                            Value value) {                     \
    return hipify_detail::fold<Result>(                                        \
        __ballot(1) & mask.lanes, warpSize, value,                             \
        [](auto ours, auto theirs) { return (combined); });                    \
  }
#define HIPIFY_WAVE_LANE_MASK(name, lanes)                                     \
  HIPIFY_WAVE(name, unsigned long long, (), (lanes) & ~0ull >> (64 - warpSize))

template <class Value, class Key = hipify_detail::shuffled<Value>>
__device__ inline unsigned long long
hipify_wave_match_any_sync(hipify_detail::wave_mask mask, Value value) {
  return hipify_detail::peers<Key>(value) & mask.lanes;
}
template <class Value>
__device__ inline unsigned long long
hipify_wave_match_all_sync(hipify_detail::wave_mask mask, Value value,
                           int *all_equal) {
  const unsigned long long members = __ballot(1) & mask.lanes;
  *all_equal = hipify_wave_match_any_sync(mask, value) == members;
  return *all_equal ? members : 0;
}
#else
#define HIPIFY_WAVE(name, ...)                                                 \
  HIPIFY_FORWARD_TO(wave_##name, hipify_##name, __device__)
#define HIPIFY_WAVE_SHUFFLE(name, Offset)                                      \
  HIPIFY_WAVE(name, ) HIPIFY_WAVE(name##_sync, )
#define HIPIFY_WAVE_REDUCE HIPIFY_WAVE
#define HIPIFY_WAVE_LANE_MASK HIPIFY_WAVE
HIPIFY_WAVE(match_any_sync, )
HIPIFY_WAVE(match_all_sync, )
#endif

#define HIPIFY_WAVE_VOTE(name, Result, result)                                 \
  HIPIFY_WAVE(name##_sync, Result, (hipify_detail::wave_mask mask, int vote),  \
              result)                                                          \
  HIPIFY_WAVE(name, Result, (int vote), hipify_wave_##name##_sync(~0u, vote))

HIPIFY_WAVE_VOTE(ballot, unsigned long long, __ballot(vote) & mask.lanes)
HIPIFY_WAVE_VOTE(any, int, hipify_wave_ballot_sync(mask, vote) != 0)
HIPIFY_WAVE_VOTE(all, int, !hipify_wave_any_sync(mask, !vote))
HIPIFY_WAVE(uni_sync, int, (hipify_detail::wave_mask mask, int vote),
            hipify_wave_any_sync(mask, vote) ==
                hipify_wave_all_sync(mask, vote))
HIPIFY_WAVE(activemask, unsigned long long, (), __ballot(1))
HIPIFY_WAVE(syncwarp, void, (hipify_detail::wave_mask /*mask*/ = ~0u),
            hipify_syncwarp())

HIPIFY_WAVE_SHUFFLE(shfl, int)
HIPIFY_WAVE_SHUFFLE(shfl_up, unsigned)
HIPIFY_WAVE_SHUFFLE(shfl_down, unsigned)
HIPIFY_WAVE_SHUFFLE(shfl_xor, int)

HIPIFY_WAVE_REDUCE(reduce_add_sync, decltype(+value), 0u + ours + theirs)
HIPIFY_WAVE_REDUCE(reduce_min_sync, decltype(+value),
                   ours < theirs ? ours : theirs)
HIPIFY_WAVE_REDUCE(reduce_max_sync, decltype(+value),
                   ours > theirs ? ours : theirs)
HIPIFY_WAVE_REDUCE(reduce_and_sync, unsigned, (ours & theirs))
HIPIFY_WAVE_REDUCE(reduce_or_sync, unsigned, (ours | theirs))
HIPIFY_WAVE_REDUCE(reduce_xor_sync, unsigned, (ours ^ theirs))

HIPIFY_WAVE(laneid, unsigned, (), __lane_id())
HIPIFY_WAVE(warp_in_block, unsigned, (), hipify_warp_in_block() * 32 / warpSize)
HIPIFY_WAVE_LANE_MASK(lanemask_eq, 1ull << __lane_id())
HIPIFY_WAVE_LANE_MASK(lanemask_lt, hipify_wave_lanemask_eq() - 1)
HIPIFY_WAVE_LANE_MASK(lanemask_le, hipify_wave_lanemask_eq() * 2 - 1)
HIPIFY_WAVE_LANE_MASK(lanemask_gt, ~hipify_wave_lanemask_le())
HIPIFY_WAVE_LANE_MASK(lanemask_ge, ~hipify_wave_lanemask_lt())
}
#endif
#endif
