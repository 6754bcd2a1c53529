// hipify: off
// CUDA's warp functions. A warp has 32 lanes, so a 64-lane wavefront holds two,
// and lane numbers and masks count from the start of the caller's own warp.
// The lanes that a mask names must reach the same call together.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_WARP_H
#define HIPIFY_WARP_H 2
#include "forward.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
// A lane may pass a variable that only another lane has set, as in the usual
// broadcast from a leader. Without this mark Clang takes that for impossible,
// and deletes the test for the leader.
#if __has_attribute(maybe_undef)
#define HIPIFY_MAYBE_UNSET __attribute__((maybe_undef))
#else
#define HIPIFY_MAYBE_UNSET
#endif

struct __half;
struct __half2;
struct __hip_bfloat16;
struct __hip_bfloat162;

namespace hipify_detail {
// The types that CUDA has overloads for. Others convert as they would there.
__device__ int as_shuffled(int);
__device__ unsigned as_shuffled(unsigned);
__device__ long as_shuffled(long);
__device__ unsigned long as_shuffled(unsigned long);
__device__ long long as_shuffled(long long);
__device__ unsigned long long as_shuffled(unsigned long long);
__device__ float as_shuffled(float);
__device__ double as_shuffled(double);
__device__ __half as_shuffled(__half);
__device__ __half2 as_shuffled(__half2);
__device__ __hip_bfloat16 as_shuffled(__hip_bfloat16);
__device__ __hip_bfloat162 as_shuffled(__hip_bfloat162);
template <class Value>
using shuffled = decltype(as_shuffled(*static_cast<Value *>(nullptr)));

/// Replaces each 32-bit word of `value` by what `move` returns for it.
template <class Value, class Move>
__device__ Value by_words(Value value, Move move) {
  int words[(sizeof(Value) + 3) / 4] = {};
  __builtin_memcpy(words, &value, sizeof value);
  for (int &word : words)
    word = move(word);
  __builtin_memcpy(static_cast<void *>(&value), words, sizeof value);
  return value;
}

/// The active lanes of the wavefront whose `value` has the same bits as ours.
template <class Value> __device__ unsigned long long peers(Value value) {
  unsigned long long lanes = __ballot(1);
  by_words(value, [&](int word) {
    for (int bit = 0; bit < 32; ++bit) {
      const int set = word >> bit & 1;
      const unsigned long long votes = __ballot(set);
      lanes &= set ? votes : ~votes;
    }
    return word;
  });
  return lanes;
}

/// Our warp's half of a wavefront's lane mask.
__device__ inline unsigned own_warp(unsigned long long lanes) {
  return static_cast<unsigned>(lanes >> (__lane_id() & 32));
}

/// Combines `value` over `lanes`, which are active and number from the start of
/// our group of `width` lanes.
template <class Value, class Combine>
__device__ Value fold(unsigned long long lanes, int width, Value value,
                      Combine combine) {
  if (__builtin_popcountll(lanes) == width) {
    for (int step = width / 2; step > 0; step /= 2)
      value = combine(value, __shfl_xor(value, step, width));
    return value;
  }
  Value total = __shfl(value, __builtin_ctzll(lanes), width);
  while ((lanes &= lanes - 1) != 0)
    total = combine(total, __shfl(value, __builtin_ctzll(lanes), width));
  return total;
}
} // namespace hipify_detail

#define HIPIFY_SHUFFLE(name, synced, hip, cuda_synced, Offset)                 \
  template <class Value, class Result = hipify_detail::shuffled<Value>>        \
  __device__ inline Result name(HIPIFY_MAYBE_UNSET Value value, Offset offset, \
                                int width = 32) {                              \
    return hipify_detail::by_words<Result>(                                    \
        value, [=](int word) { return hip(word, offset & 31, width); });       \
  }                                                                            \
  template <class Value, class Result = hipify_detail::shuffled<Value>,        \
            class Mask = unsigned>                                             \
  __device__ inline Result synced(Mask /*mask*/,                               \
                                  HIPIFY_MAYBE_UNSET Value value,              \
                                  Offset offset, int width = 32) {             \
    return name<Result>(value, offset, width);                                 \
  }

HIPIFY_DEVICE unsigned hipify_ballot(HIPIFY_MAYBE_UNSET int vote) {
  return hipify_detail::own_warp(__ballot(vote));
}
HIPIFY_DEVICE unsigned hipify_activemask() { return hipify_ballot(1); }
HIPIFY_DEVICE int hipify_any(HIPIFY_MAYBE_UNSET int vote) {
  return hipify_ballot(vote) != 0;
}
HIPIFY_DEVICE int hipify_all(HIPIFY_MAYBE_UNSET int vote) {
  return !hipify_any(!vote);
}

HIPIFY_DEVICE unsigned hipify_ballot_sync(unsigned mask,
                                          HIPIFY_MAYBE_UNSET int vote) {
  return hipify_ballot(vote) & mask;
}
HIPIFY_DEVICE int hipify_any_sync(unsigned mask, HIPIFY_MAYBE_UNSET int vote) {
  return hipify_ballot_sync(mask, vote) != 0;
}
HIPIFY_DEVICE int hipify_all_sync(unsigned mask, HIPIFY_MAYBE_UNSET int vote) {
  return !hipify_any_sync(mask, !vote);
}
HIPIFY_DEVICE int hipify_uni_sync(unsigned mask, HIPIFY_MAYBE_UNSET int vote) {
  const int some = hipify_any_sync(mask, vote);
  return some == hipify_all_sync(mask, vote);
}

template <class Value, class Key = hipify_detail::shuffled<Value>>
__device__ inline unsigned
hipify_match_any_sync(unsigned mask, HIPIFY_MAYBE_UNSET Value value) {
  return hipify_detail::own_warp(hipify_detail::peers<Key>(value)) & mask;
}
template <class Value>
__device__ inline unsigned hipify_match_all_sync(unsigned mask,
                                                 HIPIFY_MAYBE_UNSET Value value,
                                                 int *all_equal) {
  const unsigned members = hipify_ballot_sync(mask, 1);
  *all_equal = hipify_match_any_sync(mask, value) == members;
  return *all_equal ? members : 0;
}

#define HIPIFY_REDUCE(name, cuda, Result, combined)                            \
  template <class Value>                                                       \
  __device__ inline auto name(unsigned mask, HIPIFY_MAYBE_UNSET Value value) { \
    return hipify_detail::fold<Result>(                                        \
        hipify_ballot_sync(mask, 1), 32, value,                                \
        [](auto ours, auto theirs) { return (combined); });                    \
  }

/// Lanes of a wavefront run in step, so only their accesses need ordering.
HIPIFY_DEVICE void hipify_syncwarp(unsigned /*mask*/ = ~0u) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

HIPIFY_DEVICE unsigned hipify_laneid() { return __lane_id() & 31; }
#define HIPIFY_LANE_MASK(name, ptx, lanes)                                     \
  HIPIFY_DEVICE unsigned name() { return (lanes); }

#else
#define HIPIFY_SHUFFLE(name, synced, cuda, cuda_synced, Offset)                \
  HIPIFY_CALL_CUDA(name, cuda, ) HIPIFY_CALL_CUDA(synced, cuda_synced, )
#define HIPIFY_REDUCE HIPIFY_CALL_CUDA
#define HIPIFY_LANE_MASK(name, ptx, lanes)                                     \
  HIPIFY_DEVICE unsigned name() {                                              \
    unsigned value;                                                            \
    asm("mov.u32 %0, %%" #ptx ";" : "=r"(value));                              \
    return value;                                                              \
  }
HIPIFY_LANE_MASK(hipify_laneid, laneid, )
HIPIFY_FORWARD(ballot)
HIPIFY_FORWARD(activemask)
HIPIFY_FORWARD(any)
HIPIFY_FORWARD(all)
HIPIFY_FORWARD(ballot_sync)
HIPIFY_FORWARD(any_sync)
HIPIFY_FORWARD(all_sync)
HIPIFY_FORWARD(uni_sync)
HIPIFY_FORWARD(match_any_sync)
HIPIFY_FORWARD(match_all_sync)
HIPIFY_FORWARD(syncwarp)
#endif

HIPIFY_SHUFFLE(hipify_shfl, hipify_shfl_sync, __shfl, __shfl_sync, int)
HIPIFY_SHUFFLE(hipify_shfl_up, hipify_shfl_up_sync, __shfl_up, __shfl_up_sync,
               unsigned)
HIPIFY_SHUFFLE(hipify_shfl_down, hipify_shfl_down_sync, __shfl_down,
               __shfl_down_sync, unsigned)
HIPIFY_SHUFFLE(hipify_shfl_xor, hipify_shfl_xor_sync, __shfl_xor,
               __shfl_xor_sync, int)

HIPIFY_REDUCE(hipify_reduce_add_sync, __reduce_add_sync, decltype(+value),
              0u + ours + theirs)
HIPIFY_REDUCE(hipify_reduce_min_sync, __reduce_min_sync, decltype(+value),
              ours < theirs ? ours : theirs)
HIPIFY_REDUCE(hipify_reduce_max_sync, __reduce_max_sync, decltype(+value),
              ours > theirs ? ours : theirs)
HIPIFY_REDUCE(hipify_reduce_and_sync, __reduce_and_sync, unsigned,
              (ours & theirs))
HIPIFY_REDUCE(hipify_reduce_or_sync, __reduce_or_sync, unsigned,
              (ours | theirs))
HIPIFY_REDUCE(hipify_reduce_xor_sync, __reduce_xor_sync, unsigned,
              (ours ^ theirs))

HIPIFY_LANE_MASK(hipify_lanemask_eq, lanemask_eq, 1u << hipify_laneid())
HIPIFY_LANE_MASK(hipify_lanemask_lt, lanemask_lt, hipify_lanemask_eq() - 1)
HIPIFY_LANE_MASK(hipify_lanemask_le, lanemask_le, hipify_lanemask_eq() * 2 - 1)
HIPIFY_LANE_MASK(hipify_lanemask_gt, lanemask_gt, ~hipify_lanemask_le())
HIPIFY_LANE_MASK(hipify_lanemask_ge, lanemask_ge, ~hipify_lanemask_lt())

/// The number of the caller's warp within its block.
HIPIFY_DEVICE unsigned hipify_warp_in_block() {
  return (threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)) /
         32;
}
}
#endif
#endif
