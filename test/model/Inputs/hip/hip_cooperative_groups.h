//===- hip_cooperative_groups.h - The model's groups ------------*- C++ -*-===//

#ifndef HIPIFY_TEST_MODEL_HIP_COOPERATIVE_GROUPS_H
#define HIPIFY_TEST_MODEL_HIP_COOPERATIVE_GROUPS_H

#include "hip_runtime.h"

namespace cooperative_groups {

struct grid_group {};
inline grid_group this_grid() { return {}; }

struct thread_block {};
inline thread_block this_thread_block() { return {}; }

template <unsigned Size, class Parent = void> struct thread_block_tile {
  unsigned size() const { return Size; }
  unsigned thread_rank() const { return __lane_id() % Size; }
  void sync() const { __builtin_amdgcn_wave_barrier(); }
  template <class Word> Word shfl(Word Value, int Rank) const {
    return __shfl(Value, Rank, Size);
  }
};
template <unsigned Size> thread_block_tile<Size> tiled_partition(thread_block) {
  return {};
}

/// Any lanes of a wavefront.
class coalesced_group {
public:
  unsigned size() const { return __builtin_popcountll(Lanes); }
  unsigned thread_rank() const {
    return __builtin_popcountll(Lanes & ((1ull << __lane_id()) - 1));
  }
  unsigned meta_group_rank() const {
    return coalesced_info.tiled_info.meta_group_rank;
  }
  unsigned meta_group_size() const {
    return coalesced_info.tiled_info.meta_group_size;
  }
  template <class Word> Word shfl(Word Value, int Rank) const {
    unsigned long long From = Lanes;
    for (; Rank > 0; --Rank)
      From &= From - 1;
    return __shfl(Value, __builtin_ctzll(From));
  }

protected:
  explicit coalesced_group(unsigned long long Lanes) : Lanes(Lanes) {}
  struct {
    struct {
      unsigned meta_group_rank, meta_group_size;
    } tiled_info;
  } coalesced_info = {{0, 1}};

private:
  unsigned long long Lanes;
};

} // namespace cooperative_groups

#endif
