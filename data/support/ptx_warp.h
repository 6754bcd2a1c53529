// hipify: off
// PTX's shuffles, and its moves of 8x8 matrices among the 32 lanes of a warp.
// Lane 4 * r + t holds columns 2 * t and 2 * t + 1 of such a matrix's row r.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_PTX_WARP_H
#define HIPIFY_PTX_WARP_H
#include "ptx_memory.h"
#include "warp.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#if defined(HIPIFY_GPU) && defined(__HIP__)
extern "C++" {
enum hipify_shuffle {
  hipify_shuffle_idx,
  hipify_shuffle_up,
  hipify_shuffle_down,
  hipify_shuffle_bfly
};

namespace hipify_detail {
/// The `word` of `lane` in the caller's own warp.
HIPIFY_PTX_INLINE unsigned
read_warp_lane(unsigned word __attribute__((maybe_undef)), unsigned lane) {
  return read_lane(word, (__lane_id() & 32) + lane);
}

/// The address that lane `8 * matrix + row` gave.
HIPIFY_PTX_INLINE shared_byte *
matrix_row(const void *own __attribute__((maybe_undef)), int matrix, int row) {
  return (shared_byte *)(size_t)read_warp_lane((size_t)(shared_byte *)own,
                                               8 * matrix + row);
}
} // namespace hipify_detail

/// The results `d|p` of `shfl`: the value, and whether its lane was in range.
/// `bounds` has the last lane in range, and from bit 8 the mask of a segment.
template <hipify_shuffle Mode>
HIPIFY_PTX_INLINE hipify_ptx_registers<unsigned, 2>
hipify_ptx_shfl(unsigned value __attribute__((maybe_undef)), unsigned operand,
                unsigned bounds) {
  const int lane = hipify_laneid(), step = operand & 31;
  const int segment = bounds >> 8 & 31, first = lane & segment;
  const int last = first | (bounds & 31 & ~segment);
  const int source = Mode == hipify_shuffle_idx    ? first | (step & ~segment)
                     : Mode == hipify_shuffle_up   ? lane - step
                     : Mode == hipify_shuffle_down ? lane + step
                                                   : lane ^ step;
  const bool inside =
      Mode == hipify_shuffle_up ? source >= last : source <= last;
  return {
      {hipify_detail::read_warp_lane(value, inside ? source : lane), inside}};
}

/// The results `d|p` of `match.all.sync`.
template <class Value>
HIPIFY_PTX_INLINE hipify_ptx_registers<unsigned, 2>
hipify_ptx_match_all(unsigned mask, Value value) {
  int all_equal;
  const unsigned lanes = hipify_match_all_sync(mask, value, &all_equal);
  return {{lanes, all_equal != 0}};
}

/// Transposes a matrix.
HIPIFY_PTX_INLINE unsigned hipify_ptx_movmatrix(unsigned pair) {
  const unsigned row = hipify_laneid() / 4, column = hipify_laneid() % 4 * 2;
  const unsigned low =
      hipify_detail::read_warp_lane(pair, column * 4 + row / 2);
  const unsigned high =
      hipify_detail::read_warp_lane(pair, column * 4 + 4 + row / 2);
  return row % 2 ? low >> 16 | (high & 0xffff0000)
                 : (low & 0xffff) | high << 16;
}

/// Loads Count matrices from shared memory. Each lane names one row.
template <int Count, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE hipify_ptx_registers<unsigned, Count>
hipify_ptx_ldmatrix(const void *own_row __attribute__((maybe_undef))) {
  using namespace hipify_detail;
  const int row = hipify_laneid() / 4, column = hipify_laneid() % 4 * 2;
  hipify_ptx_registers<unsigned, Count> pairs;
  hipify_syncwarp();
#pragma unroll
  for (int matrix = 0; matrix < Count; ++matrix) {
    const auto element = [=](int in_row, int at) {
      return (const void *)(matrix_row(own_row, matrix, in_row) + 2 * at);
    };
    if (Modifiers & HIPIFY_PTX_TRANS)
      pairs.at[matrix] =
          hipify_ptx_ld<unsigned short>(element(column, row)) |
          (0u + hipify_ptx_ld<unsigned short>(element(column + 1, row))) << 16;
    else
      pairs.at[matrix] = hipify_ptx_ld<unsigned>(element(row, column));
  }
  hipify_syncwarp();
  return pairs;
}

template <hipify_ptx_modifiers Modifiers = 0, int Count>
HIPIFY_PTX_INLINE void
hipify_ptx_stmatrix(void *own_row __attribute__((maybe_undef)),
                    hipify_ptx_registers<unsigned, Count> pairs) {
  const int row = hipify_laneid() / 4, column = hipify_laneid() % 4 * 2;
  hipify_syncwarp();
#pragma unroll
  for (int matrix = 0; matrix < Count; ++matrix)
    hipify_ptx_st(
        (void *)(hipify_detail::matrix_row(own_row, matrix, row) + 2 * column),
        Modifiers & HIPIFY_PTX_TRANS ? hipify_ptx_movmatrix(pairs[matrix])
                                     : pairs[matrix]);
  hipify_syncwarp();
}
}
#endif
#endif
