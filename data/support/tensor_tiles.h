// hipify: off
// The matrix product behind `mma.sync` and `nvcuda::wmma`, in the layout that
// NVIDIA's tensor cores give to a warp of 32 lanes.
//
// Every shape is made of 8x8 tiles of the result, and its K dimension is cut in
// slices of four words. Lane 4 * g + t holds word t of each slice: for A that
// of row g, and for B that of column g. Of a tile it holds row g, columns 2 * t
// and 2 * t + 1.
//
// The portable form needs no lane outside the warp. AMD's matrix instructions
// have another layout, so their operands and results move between lanes. Define
// HIPIFY_PORTABLE_MMA to do without them.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_TENSOR_TILES_H
#define HIPIFY_TENSOR_TILES_H
#include "ptx_formats.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#if defined(HIPIFY_GPU) && defined(__HIP__)
extern "C++" {
namespace hipify_detail {
/// Single bits, whose product is their exclusive or, or their conjunction.
struct xor_bits {};
struct and_bits {};

/// A lane's share of D = A * B + C. `sum` holds C before, and D after.
template <class Word, class Sum, int Rows, int Columns, int Slices>
struct tiles {
  Word a[Rows][Slices], b[Columns][Slices];
  Sum sum[Rows][Columns][2];
};

// Each `dot` adds the products of two words' elements to `sum`.
HIPIFY_PTX_INLINE double dot(double, double, double lhs, double rhs,
                             double sum) {
  return __builtin_fma(lhs, rhs, sum);
}
template <class Left, class Right>
HIPIFY_PTX_INLINE float dot(Left, Right, unsigned lhs, unsigned rhs,
                            float sum) {
  constexpr int width = 8 * sizeof(bits_of<Left>);
#pragma unroll
  for (int at = 0; at < 32; at += width)
    sum = __builtin_fmaf(format<Left>::decode(lhs >> at),
                         format<Right>::decode(rhs >> at), sum);
  return sum;
}
template <class Left, class Right>
HIPIFY_PTX_INLINE int dot(Left, Right, unsigned lhs, unsigned rhs, int sum) {
  constexpr int width = std::is_integral<Left>::value ? 8 : 4;
  const auto field = [](auto type, unsigned word, int at) -> int {
    using Type = decltype(type);
    word <<= 32 - width - at;
    return std::is_signed<Type>::value || std::is_same<Type, hipify_s4>::value
               ? static_cast<int>(word) >> (32 - width)
               : word >> (32 - width);
  };
#pragma unroll
  for (int at = 0; at < 32; at += width)
    sum += field(Left(), lhs, at) * field(Right(), rhs, at);
  return sum;
}
HIPIFY_PTX_INLINE int dot(xor_bits, xor_bits, unsigned lhs, unsigned rhs,
                          int sum) {
  return sum + __builtin_popcount(lhs ^ rhs);
}
HIPIFY_PTX_INLINE int dot(and_bits, and_bits, unsigned lhs, unsigned rhs,
                          int sum) {
  return sum + __builtin_popcount(lhs & rhs);
}

template <class Word>
HIPIFY_PTX_INLINE Word word_of_lane(Word word, unsigned lane) {
  auto parts = bit_cast<hipify_ptx_registers<unsigned, sizeof word / 4>>(word);
  for (unsigned &part : parts.at)
    part = read_lane(part, lane);
  return bit_cast<Word>(parts);
}

template <class Left, class Right, class Word, class Sum, int Rows, int Columns,
          int Slices>
HIPIFY_PTX_INLINE void
multiply_portably(tiles<Word, Sum, Rows, Columns, Slices> &own) {
  const unsigned lane = __lane_id();
  const unsigned row_lanes = lane & ~3,
                 column_lanes = (lane & 32) + lane % 4 * 8;
  // Left as a loop, since each mma of a kernel has a copy of it.
#pragma nounroll
  for (int word = 0; word < 4; ++word)
#pragma unroll
    for (int slice = 0; slice < Slices; ++slice) {
      Word a[Rows];
#pragma unroll
      for (int row = 0; row < Rows; ++row)
        a[row] = word_of_lane(own.a[row][slice], row_lanes + word);
#pragma unroll
      for (int column = 0; column < 2 * Columns; ++column) {
        const Word b = word_of_lane(own.b[column / 2][slice],
                                    column_lanes + column % 2 * 4 + word);
#pragma unroll
        for (int row = 0; row < Rows; ++row) {
          Sum &sum = own.sum[row][column / 2][column % 2];
          sum = dot(Left(), Right(), a[row], b, sum);
        }
      }
    }
}

template <class Element, int Count>
using vector_of = Element __attribute__((ext_vector_type(Count)));

/// Whether this GPU has a matrix instruction for elements of these types.
template <class Left, class Right>
struct has_matrix_instruction : std::false_type {};

#if !defined(HIPIFY_PORTABLE_MMA) &&                                           \
    (defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__))
#define HIPIFY_MATRIX_INSTRUCTIONS
template <>
struct has_matrix_instruction<hipify_f16, hipify_f16> : std::true_type {};
template <>
struct has_matrix_instruction<hipify_bf16, hipify_bf16> : std::true_type {};
template <>
struct has_matrix_instruction<hipify_tf32, hipify_tf32> : std::true_type {};
template <>
struct has_matrix_instruction<signed char, signed char> : std::true_type {};

// Each `mfma` is a 16x16 product of two slices. Lane 16 * t + n gives word t of
// row n of `lhs` and of column n of `rhs`, and gets rows 4 * t to 4 * t + 3 of
// the result's column n.
using word_pair = vector_of<unsigned, 2>;
HIPIFY_PTX_INLINE auto mfma(hipify_f16, word_pair lhs, word_pair rhs,
                            vector_of<float, 4> sum) {
  using Halves = vector_of<_Float16, 4>;
  return __builtin_amdgcn_mfma_f32_16x16x16f16((Halves)lhs, (Halves)rhs, sum, 0,
                                               0, 0);
}
HIPIFY_PTX_INLINE auto mfma(hipify_bf16, word_pair lhs, word_pair rhs,
                            vector_of<float, 4> sum) {
  using Halves = vector_of<short, 4>;
  return __builtin_amdgcn_mfma_f32_16x16x16bf16_1k((Halves)lhs, (Halves)rhs,
                                                   sum, 0, 0, 0);
}
HIPIFY_PTX_INLINE auto mfma(hipify_tf32, word_pair lhs, word_pair rhs,
                            vector_of<float, 4> sum) {
  for (int slice = 0; slice < 2; ++slice)
    sum = __builtin_amdgcn_mfma_f32_16x16x4f32(
        format<hipify_tf32>::decode(lhs[slice]),
        format<hipify_tf32>::decode(rhs[slice]), sum, 0, 0, 0);
  return sum;
}
HIPIFY_PTX_INLINE auto mfma(signed char, word_pair lhs, word_pair rhs,
                            vector_of<int, 4> sum) {
#ifdef __gfx90a__
  for (int slice = 0; slice < 2; ++slice)
    sum = __builtin_amdgcn_mfma_i32_16x16x16i8(lhs[slice], rhs[slice], sum, 0,
                                               0, 0);
  return sum;
#else
  return __builtin_amdgcn_mfma_i32_16x16x32_i8(
      bit_cast<long>(lhs), bit_cast<long>(rhs), sum, 0, 0, 0);
#endif
}

/// An MFMA writes the registers of all 64 lanes, active or not, so both warps
/// must be here. That of gfx90a also takes subnormal halves for zero.
template <class Element, class Tiles>
HIPIFY_PTX_INLINE bool suits_matrix_instruction(const Tiles &own) {
  bool suits = true;
#ifdef __gfx90a__
  if (sizeof(bits_of<Element>) == 2) {
    using Halves = vector_of<unsigned short, 2>;
    Halves least = 0xffff; // The least magnitude that is not zero, less one.
    const auto look_at = [&](const auto &slices) {
      for (unsigned word : slices)
        least = __builtin_elementwise_min(least, (Halves)(word & 0x7fff7fff) -
                                                     Halves(1));
    };
    for (const auto &slices : own.a)
      look_at(slices);
    for (const auto &slices : own.b)
      look_at(slices);
    const int highest_subnormal =
        std::is_same<Element, hipify_f16>::value ? 0x3ff : 0x7f;
    suits = least.x >= highest_subnormal && least.y >= highest_subnormal;
  }
#endif
  (void)own;
  return __builtin_amdgcn_ballot_w64(suits) == ~0ull;
}

/// One MFMA computes a tile for both warps, transposed. Its column 8 * w + g is
/// row g of warp w, and its row 4 * t + 2 * w + c is that warp's column
/// 2 * t + c. The half that pairs one warp's A with the other's B is not used.
template <class Element, class Sum, int Rows, int Columns, int Slices>
HIPIFY_PTX_INLINE void
multiply_natively(tiles<unsigned, Sum, Rows, Columns, Slices> &own) {
  const unsigned lane = __lane_id(), word = lane / 16, n = lane % 16;
  const unsigned a_lane = 4 * n + word;
  const unsigned b_lane = 32 * (n / 2 % 2) + 4 * (n / 4 * 2 + n % 2) + word;
  const unsigned sum_lane = 16 * (lane % 4) + lane / 4;
  constexpr int Pairs = (Slices + 1) / 2;
  word_pair a[Rows][Pairs] = {}, b[Columns][Pairs] = {};
#pragma unroll
  for (int slice = 0; slice < Slices; ++slice) {
#pragma unroll
    for (int row = 0; row < Rows; ++row)
      a[row][slice / 2][slice % 2] = read_lane(own.a[row][slice], a_lane);
#pragma unroll
    for (int column = 0; column < Columns; ++column)
      b[column][slice / 2][slice % 2] = read_lane(own.b[column][slice], b_lane);
  }
#pragma unroll
  for (int tile = 0; tile < Rows * Columns; ++tile) {
    const int row = tile % Rows, column = tile / Rows;
    vector_of<Sum, 4> product = 0;
#pragma unroll
    for (int pair = 0; pair < Pairs; ++pair)
      product = mfma(Element(), b[column][pair], a[row][pair], product);
    const vector_of<Sum, 2> used = n < 8 ? product.lo : product.hi;
    own.sum[row][column][0] += word_of_lane<Sum>(used.x, sum_lane);
    own.sum[row][column][1] += word_of_lane<Sum>(used.y, sum_lane);
  }
}

#elif !defined(HIPIFY_PORTABLE_MMA) && defined(__GFX11__) &&                   \
    __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32)
#define HIPIFY_MATRIX_INSTRUCTIONS
template <>
struct has_matrix_instruction<hipify_f16, hipify_f16> : std::true_type {};
template <>
struct has_matrix_instruction<hipify_bf16, hipify_bf16> : std::true_type {};

// Each `wmma` is a 16x16 product of two slices. Lanes n and 16 + n both give
// all of row n of `lhs` and of column n of `rhs`. Lane 16 * p + n gets rows p,
// p + 2, p + 4 and so on of the result's column n.
using whole_row = vector_of<unsigned, 8>;
HIPIFY_PTX_INLINE auto wmma(hipify_f16, whole_row lhs, whole_row rhs,
                            vector_of<float, 8> sum) {
  using Halves = vector_of<_Float16, 16>;
  return __builtin_amdgcn_wmma_f32_16x16x16_f16_w32((Halves)lhs, (Halves)rhs,
                                                    sum);
}
HIPIFY_PTX_INLINE auto wmma(hipify_bf16, whole_row lhs, whole_row rhs,
                            vector_of<float, 8> sum) {
  using Halves = vector_of<short, 16>;
  return __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32((Halves)lhs, (Halves)rhs,
                                                     sum);
}

template <class Element, class Tiles>
HIPIFY_PTX_INLINE bool suits_matrix_instruction(const Tiles &) {
  return true;
}

/// Slices `slice` and `slice + 1` of the row or column that starts at `lane`,
/// from the tile `first` or, if `second` is set, from the next one.
template <int Count, int Slices>
HIPIFY_PTX_INLINE whole_row gather(const unsigned (&words)[Count][Slices],
                                   int first, bool second, int slice,
                                   unsigned lane) {
  whole_row result = 0;
#pragma unroll
  for (int at = 0; at < (Slices == 1 ? 4 : 8); ++at) {
    const unsigned word =
        read_lane(words[first][slice + at / 4], lane + at % 4);
    const unsigned next =
        Count == 1 ? word
                   : read_lane(words[(first + 1) % Count][slice + at / 4],
                               lane + at % 4);
    result[at] = second ? next : word;
  }
  return result;
}

/// One WMMA computes up to 2x2 tiles, transposed. Its column n is A's row n,
/// and its row n is B's column n with the lowest two bits exchanged.
template <class Element, int Rows, int Columns, int Slices>
HIPIFY_PTX_INLINE void
multiply_natively(tiles<unsigned, float, Rows, Columns, Slices> &own) {
  static_assert(Rows % 2 == 0 && Columns <= 2,
                "no shape of halves is like this");
  const unsigned lane = __lane_id(), n = lane % 8;
  const unsigned a_lane = 4 * n, b_lane = 4 * ((n & 4) + n % 2 * 2 + n / 2 % 2);
  const unsigned sum_lane = 16 * (lane % 2) + lane / 4;
#pragma unroll
  for (int row = 0; row < Rows; row += 2) {
    vector_of<float, 8> product = 0;
#pragma unroll
    for (int slice = 0; slice < Slices; slice += 2)
      product = wmma(Element(), gather(own.b, 0, lane & 8, slice, b_lane),
                     gather(own.a, row, lane & 8, slice, a_lane), product);
#pragma unroll
    for (int at = 0; at < 4 * Columns; ++at) {
      const int c = at % 2, half = at / 2 % 2, column = at / 4;
      const float left =
          word_of_lane<float>(product[4 * column + c], sum_lane + 8 * half);
      const float right =
          word_of_lane<float>(product[4 * column + 2 + c], sum_lane + 8 * half);
      own.sum[row + half][column][c] += lane & 2 ? right : left;
    }
  }
}
#endif

template <class Left, class Right, class Tiles>
HIPIFY_PTX_INLINE void multiply(Tiles &own, std::false_type /*native*/) {
  multiply_portably<Left, Right>(own);
}
#ifdef HIPIFY_MATRIX_INSTRUCTIONS
template <class Left, class Right, class Tiles>
HIPIFY_PTX_INLINE void multiply(Tiles &own, std::true_type /*native*/) {
  if (__builtin_expect(suits_matrix_instruction<Left>(own), true))
    multiply_natively<Left>(own);
  else
    multiply_portably<Left, Right>(own);
}
#endif

/// Adds A * B to `own.sum`. All 32 lanes of a warp must call it together.
template <class Left, class Right, class Word, class Sum, int Rows, int Columns,
          int Slices>
HIPIFY_PTX_INLINE void
multiply_add(tiles<Word, Sum, Rows, Columns, Slices> &own,
             bool /*saturating*/) {
  multiply<Left, Right>(own, has_matrix_instruction<Left, Right>());
}

/// An integer product always fits, but its sum with C wraps round or saturates.
template <class Left, class Right, int Rows, int Columns, int Slices>
HIPIFY_PTX_INLINE void
multiply_add(tiles<unsigned, int, Rows, Columns, Slices> &own,
             bool saturating) {
  auto product = own;
  __builtin_memset(product.sum, 0, sizeof product.sum);
  multiply<Left, Right>(product, has_matrix_instruction<Left, Right>());
#pragma unroll
  for (int at = 0; at < Rows * Columns * 2; ++at) {
    const int row = at / 2 % Rows, column = at / 2 / Rows;
    int &sum = own.sum[row][column][at % 2];
    const long long exact = 0ll + sum + product.sum[row][column][at % 2];
    sum = saturating ? saturate<int>(exact) : static_cast<int>(exact);
  }
}
} // namespace hipify_detail
}
#endif
#endif
