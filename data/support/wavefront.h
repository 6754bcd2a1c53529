// hipify: off
// CUDA's warp functions at the hardware's own width, of 32 or 64 lanes. Masks
// have 64 bits, and one whose type has 32 bits, all set, means every lane.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_WAVEFRONT_H
#define HIPIFY_WAVEFRONT_H
#include "warp.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#if HIPIFY_WARP_H + 0 < 2
#error "an older warp.h came first; translate all trees with one hipify"
#endif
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

#define HIPIFY_WAVE(name, of_warp, Result, parameters, result)                 \
  HIPIFY_DEVICE Result name parameters { return (result); }
#define HIPIFY_WAVE_SHUFFLE(name, synced, of_warp, synced_of_warp, hip,        \
                            Offset)                                            \
  template <class Value, class Result = hipify_detail::shuffled<Value>>        \
  __device__ inline Result name(HIPIFY_MAYBE_UNSET Value value, Offset offset, \
                                int width = warpSize) {                        \
    return hipify_detail::by_words<Result>(                                    \
        value, [=](int word) { return hip(word, offset, width); });            \
  }                                                                            \
  template <class Value, class Result = hipify_detail::shuffled<Value>,        \
            class Mask = unsigned>                                             \
  __device__ inline Result synced(Mask /*mask*/,                               \
                                  HIPIFY_MAYBE_UNSET Value value,              \
                                  Offset offset, int width = warpSize) {       \
    return name<Result>(value, offset, width);                                 \
  }
#define HIPIFY_WAVE_REDUCE(name, of_warp, Result, combined)                    \
  template <class Value>                                                       \
  __device__ inline auto name(hipify_detail::wave_mask mask,                   \
                              HIPIFY_MAYBE_UNSET Value value) {                \
    return hipify_detail::fold<Result>(                                        \
        __ballot(1) & mask.lanes, warpSize, value,                             \
        [](auto ours, auto theirs) { return (combined); });                    \
  }
#define HIPIFY_WAVE_LANE_MASK(name, of_warp, lanes)                            \
  HIPIFY_WAVE(name, of_warp, unsigned long long, (),                           \
              (lanes) & ~0ull >> (64 - warpSize))

template <class Value, class Key = hipify_detail::shuffled<Value>>
__device__ inline unsigned long long
hipify_wave_match_any_sync(hipify_detail::wave_mask mask,
                           HIPIFY_MAYBE_UNSET Value value) {
  return hipify_detail::peers<Key>(value) & mask.lanes;
}
template <class Value>
__device__ inline unsigned long long
hipify_wave_match_all_sync(hipify_detail::wave_mask mask,
                           HIPIFY_MAYBE_UNSET Value value, int *all_equal) {
  const unsigned long long members = __ballot(1) & mask.lanes;
  *all_equal = hipify_wave_match_any_sync(mask, value) == members;
  return *all_equal ? members : 0;
}
#else
#define HIPIFY_WAVE HIPIFY_CALL_CUDA
#define HIPIFY_WAVE_SHUFFLE(name, synced, of_warp, synced_of_warp, hip,        \
                            Offset)                                            \
  HIPIFY_WAVE(name, of_warp, ) HIPIFY_WAVE(synced, synced_of_warp, )
#define HIPIFY_WAVE_REDUCE HIPIFY_WAVE
#define HIPIFY_WAVE_LANE_MASK HIPIFY_WAVE
HIPIFY_WAVE(hipify_wave_match_any_sync, hipify_match_any_sync, )
HIPIFY_WAVE(hipify_wave_match_all_sync, hipify_match_all_sync, )
#endif

// Each row has our name, and then the function of warp.h that serves on NVIDIA.
#define HIPIFY_WAVE_VOTE(name, of_warp, Result, result)                        \
  HIPIFY_WAVE(name, of_warp, Result,                                           \
              (hipify_detail::wave_mask mask, HIPIFY_MAYBE_UNSET int vote),    \
              result)
HIPIFY_WAVE_VOTE(hipify_wave_ballot_sync, hipify_ballot_sync,
                 unsigned long long, __ballot(vote) & mask.lanes)
HIPIFY_WAVE_VOTE(hipify_wave_any_sync, hipify_any_sync, int,
                 hipify_wave_ballot_sync(mask, vote) != 0)
HIPIFY_WAVE_VOTE(hipify_wave_all_sync, hipify_all_sync, int,
                 !hipify_wave_any_sync(mask, !vote))
HIPIFY_WAVE_VOTE(hipify_wave_uni_sync, hipify_uni_sync, int,
                 hipify_wave_any_sync(mask, vote) ==
                     hipify_wave_all_sync(mask, vote))
HIPIFY_WAVE(hipify_wave_ballot, hipify_ballot, unsigned long long, (int vote),
            hipify_wave_ballot_sync(~0u, vote))
HIPIFY_WAVE(hipify_wave_any, hipify_any, int, (int vote),
            hipify_wave_any_sync(~0u, vote))
HIPIFY_WAVE(hipify_wave_all, hipify_all, int, (int vote),
            hipify_wave_all_sync(~0u, vote))
HIPIFY_WAVE(hipify_wave_activemask, hipify_activemask, unsigned long long, (),
            __ballot(1))
HIPIFY_WAVE(hipify_wave_syncwarp, hipify_syncwarp, void,
            (hipify_detail::wave_mask /*mask*/ = ~0u), hipify_syncwarp())

HIPIFY_WAVE_SHUFFLE(hipify_wave_shfl, hipify_wave_shfl_sync, hipify_shfl,
                    hipify_shfl_sync, __shfl, int)
HIPIFY_WAVE_SHUFFLE(hipify_wave_shfl_up, hipify_wave_shfl_up_sync,
                    hipify_shfl_up, hipify_shfl_up_sync, __shfl_up, unsigned)
HIPIFY_WAVE_SHUFFLE(hipify_wave_shfl_down, hipify_wave_shfl_down_sync,
                    hipify_shfl_down, hipify_shfl_down_sync, __shfl_down,
                    unsigned)
HIPIFY_WAVE_SHUFFLE(hipify_wave_shfl_xor, hipify_wave_shfl_xor_sync,
                    hipify_shfl_xor, hipify_shfl_xor_sync, __shfl_xor, int)

HIPIFY_WAVE_REDUCE(hipify_wave_reduce_add_sync, hipify_reduce_add_sync,
                   decltype(+value), 0u + ours + theirs)
HIPIFY_WAVE_REDUCE(hipify_wave_reduce_min_sync, hipify_reduce_min_sync,
                   decltype(+value), ours < theirs ? ours : theirs)
HIPIFY_WAVE_REDUCE(hipify_wave_reduce_max_sync, hipify_reduce_max_sync,
                   decltype(+value), ours > theirs ? ours : theirs)
HIPIFY_WAVE_REDUCE(hipify_wave_reduce_and_sync, hipify_reduce_and_sync,
                   unsigned, (ours & theirs))
HIPIFY_WAVE_REDUCE(hipify_wave_reduce_or_sync, hipify_reduce_or_sync, unsigned,
                   (ours | theirs))
HIPIFY_WAVE_REDUCE(hipify_wave_reduce_xor_sync, hipify_reduce_xor_sync,
                   unsigned, (ours ^ theirs))

HIPIFY_WAVE(hipify_wave_laneid, hipify_laneid, unsigned, (), __lane_id())
HIPIFY_WAVE(hipify_wave_warp_in_block, hipify_warp_in_block, unsigned, (),
            hipify_warp_in_block() * 32 / warpSize)
HIPIFY_WAVE_LANE_MASK(hipify_wave_lanemask_eq, hipify_lanemask_eq,
                      1ull << __lane_id())
HIPIFY_WAVE_LANE_MASK(hipify_wave_lanemask_lt, hipify_lanemask_lt,
                      hipify_wave_lanemask_eq() - 1)
HIPIFY_WAVE_LANE_MASK(hipify_wave_lanemask_le, hipify_lanemask_le,
                      hipify_wave_lanemask_eq() * 2 - 1)
HIPIFY_WAVE_LANE_MASK(hipify_wave_lanemask_gt, hipify_lanemask_gt,
                      ~hipify_wave_lanemask_le())
HIPIFY_WAVE_LANE_MASK(hipify_wave_lanemask_ge, hipify_lanemask_ge,
                      ~hipify_wave_lanemask_lt())
}
#endif
#endif
