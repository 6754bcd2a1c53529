// hipify: off
// PTX's `mma.sync`. Its shape follows from the numbers of its registers.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_PTX_MMA_H
#define HIPIFY_PTX_MMA_H
#include "ptx_convert.h"
#include "tensor_tiles.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#if defined(HIPIFY_GPU) && defined(__HIP__)
extern "C++" {
using hipify_b1_xor = hipify_detail::xor_bits;
using hipify_b1_and = hipify_detail::and_bits;
enum hipify_major { hipify_major_row, hipify_major_col };

/// D = A * B + C, where the elements of A are Left and those of B are Right.
template <class Left, class Right, hipify_ptx_modifiers Modifiers = 0,
          class Word, class Sum, int InA, int Slices, int InC>
HIPIFY_PTX_INLINE hipify_ptx_registers<Sum, InC>
hipify_ptx_mma(hipify_ptx_registers<Word, InA> a,
               hipify_ptx_registers<Word, Slices> b,
               hipify_ptx_registers<Sum, InC> c) {
  constexpr int Rows = InC / 2;
  static_assert(InA == Rows * Slices, "the registers make no shape of mma");
  hipify_detail::tiles<Word, Sum, Rows, 1, Slices> own;
#pragma unroll
  for (int at = 0; at < InA; ++at)
    own.a[at % Rows][at / Rows] = a[at];
  __builtin_memcpy(own.b, b.at, sizeof b);
  __builtin_memcpy(own.sum, c.at, sizeof c);
  hipify_detail::multiply_add<Left, Right>(own,
                                           Modifiers & HIPIFY_PTX_SATFINITE);
  __builtin_memcpy(c.at, own.sum, sizeof c);
  return c;
}

/// An accumulator of halves as floats, in which the sum is taken, and back.
template <int Count>
HIPIFY_PTX_INLINE auto
hipify_ptx_widen(hipify_ptx_registers<unsigned, Count> pairs) {
  hipify_ptx_registers<float, 2 * Count> floats;
#pragma unroll
  for (int at = 0; at < 2 * Count; ++at)
    floats.at[at] =
        hipify_detail::element_at<hipify_f16x2>(pairs[at / 2], at % 2);
  return floats;
}
template <int Count>
HIPIFY_PTX_INLINE auto
hipify_ptx_narrow(hipify_ptx_registers<float, Count> floats) {
  hipify_ptx_registers<unsigned, Count / 2> pairs;
#pragma unroll
  for (int at = 0; at < Count; at += 2)
    pairs.at[at / 2] =
        hipify_ptx_cvt_pair<hipify_f16x2>(floats[at + 1], floats[at]);
  return pairs;
}

/// Registers of 8-bit floats as twice as many of halves, which hold them
/// exactly. Rows is 2 for A and 1 for B.
template <class Byte, int Rows, int Count>
HIPIFY_PTX_INLINE auto
hipify_ptx_to_halves(hipify_ptx_registers<unsigned, Count> words) {
  using Format = hipify_detail::format<Byte>;
  hipify_ptx_registers<unsigned, 2 * Count> pairs;
#pragma unroll
  for (int at = 0; at < 2 * Count; ++at) {
    const unsigned word = words[at % Rows + at / (2 * Rows) * Rows];
    const unsigned two = word >> 16 * (at / Rows % 2);
    pairs.at[at] = hipify_ptx_cvt_pair<hipify_f16x2>(Format::decode(two >> 8),
                                                     Format::decode(two));
  }
  return pairs;
}

/// The whole A of `mma.sp`, of 16-bit elements. Each register of `kept` has two
/// of four neighbours in a row, and `metadata` of the lane that `selector`
/// picks has their places.
template <int Count>
HIPIFY_PTX_INLINE auto
hipify_ptx_dense(hipify_ptx_registers<unsigned, Count> kept,
                 unsigned metadata __attribute__((maybe_undef)), int selector) {
  using hipify_detail::read_lane;
  const unsigned quad = __lane_id() & ~3, own = __lane_id() % 4;
  hipify_ptx_registers<unsigned, 2 * Count> pairs;
#pragma unroll
  for (int at = 0; at < 2 * Count; ++at) {
    const unsigned row = at % 2, part = at / 4, group = (at & 2) + own / 2;
    const unsigned values = read_lane(kept[2 * part + row], quad + group);
    const unsigned places =
        read_lane(metadata, quad + selector * Count / 2 + part) >>
        (16 * row + 4 * group);
    const unsigned long long four = (values & 0xffffull) << 16 * (places & 3) |
                                    (0ull + (values >> 16))
                                        << 16 * (places >> 2 & 3);
    pairs.at[at] = four >> 32 * (own % 2);
  }
  return pairs;
}

/// `m8n8k4` of halves, in which lanes 4 * q to 4 * q + 3 and the four that are
/// 16 further compute a product of their own. An accumulator of halves, here
/// widened, has another layout than one of floats.
template <hipify_major MajorOfA, hipify_major MajorOfB, class Accumulator>
HIPIFY_PTX_INLINE hipify_ptx_registers<float, 8>
hipify_ptx_mma_m8n8k4(hipify_ptx_registers<unsigned, 2> a,
                      hipify_ptx_registers<unsigned, 2> b,
                      hipify_ptx_registers<float, 8> c) {
  using namespace hipify_detail;
  const unsigned lane = __lane_id();
  // Element k of A's row or B's column `line`.
  const auto element = [=](hipify_ptx_registers<unsigned, 2> words,
                           bool along_k, unsigned line, unsigned k) {
    const unsigned holder =
        (lane & 44) + line / 4 * 16 + (along_k ? line % 4 : k);
    const auto four = word_of_lane(bit_cast<unsigned long long>(words), holder);
    return format<hipify_f16>::decode(four >> 16 * (along_k ? k : line % 4));
  };
  constexpr bool of_floats = std::is_same<Accumulator, float>::value;
#pragma nounroll
  for (unsigned k = 0; k < 4; ++k)
#pragma unroll
    for (unsigned at = 0; at < 8; ++at) {
      const unsigned row =
          (lane & 16) / 4 + (of_floats ? (lane & 1) + (at & 2) : lane % 4);
      const unsigned column = of_floats ? (at & 5) + (lane & 2) : at;
      c.at[at] += element(a, MajorOfA == hipify_major_row, row, k) *
                  element(b, MajorOfB == hipify_major_col, column, k);
    }
  return c;
}
}
#endif
#endif
