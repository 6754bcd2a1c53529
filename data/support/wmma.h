// hipify: off
// CUDA's <mma.h>: `nvcuda::wmma`, under its own names. A fragment spans a warp
// of 32 lanes, with the elements in the lanes and places that NVIDIA's GPUs
// give them since sm_80.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_WMMA_H
#define HIPIFY_WMMA_H
#include "half_types.h"
#include "ptx_convert.h"
#include "tensor_tiles.h"
#include "warp.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
namespace nvcuda {
namespace wmma {
struct row_major;
struct col_major;
struct matrix_a;
struct matrix_b;
struct accumulator;
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
} // namespace precision

namespace experimental {
namespace precision {
struct u4;
struct s4;
struct b1;
} // namespace precision
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND = 2 };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
} // namespace experimental
} // namespace wmma
} // namespace nvcuda

namespace hipify_detail {
/// A type of element: what a fragment stores it in, its name in
/// tensor_tiles.h, and its width in bits.
template <class Storage, class Name, int Width> struct wmma_traits {
  using storage = Storage;
  using name = Name;
  static constexpr int width = Width, per_storage = 8 * sizeof(Storage) / Width;
};
template <class Element>
struct wmma_element : wmma_traits<Element, Element, 8 * sizeof(Element)> {};
template <>
struct wmma_element<__half> : wmma_traits<__half, hipify_f16, 16> {};
template <>
struct wmma_element<__hip_bfloat16>
    : wmma_traits<__hip_bfloat16, hipify_bf16, 16> {};
template <>
struct wmma_element<nvcuda::wmma::precision::tf32>
    : wmma_traits<float, hipify_tf32, 32> {};
template <>
struct wmma_element<nvcuda::wmma::experimental::precision::u4>
    : wmma_traits<unsigned, hipify_u4, 4> {};
template <>
struct wmma_element<nvcuda::wmma::experimental::precision::s4>
    : wmma_traits<int, hipify_s4, 4> {};
template <>
struct wmma_element<nvcuda::wmma::experimental::precision::b1>
    : wmma_traits<unsigned, xor_bits, 1> {};

/// Where a fragment of A or B has the words of tensor_tiles.h. The shape 8x32
/// is computed as its transpose, so that there B plays the part of A.
template <class Use, int M, int N, int K, class Element> struct wmma_operand {
  using word = typename std::conditional<std::is_same<Element, double>::value,
                                         double, unsigned>::type;
  static constexpr bool is_a = std::is_same<Use, nvcuda::wmma::matrix_a>::value;
  static constexpr int per_word =
      8 * sizeof(word) / wmma_element<Element>::width;
  static constexpr int tiles = (is_a ? M : N) / 8, slices = K / (4 * per_word);
  /// A fragment of halves always has 16 elements, and repeats those it needs.
  static constexpr int elements =
      std::is_same<Element, __half>::value ? 16 : tiles * slices * per_word;

  static constexpr int index(int tile, int slice) {
    return is_a == (M >= N)
               ? tile % 2 + (tiles > 1 ? 2 : 1) * (slice + tile / 2 * slices)
               : slice + tile * slices;
  }
};

template <class Use, int M, int N, int K, class Element>
constexpr int wmma_elements() {
  return std::is_same<Use, nvcuda::wmma::accumulator>::value
             ? M * N / 32
             : wmma_operand<Use, M, N, K, Element>::elements;
}

/// How far from a matrix's start element `at` of this lane's accumulator is.
template <int M, int N>
HIPIFY_PTX_INLINE size_t wmma_offset(int at, unsigned stride,
                                     nvcuda::wmma::layout_t layout) {
  constexpr int long_side = M > N ? M : N;
  const unsigned line = hipify_laneid() / 4 + at / 2 * 8 % long_side;
  const unsigned across =
      hipify_laneid() % 4 * 2 + at % 2 + at / 2 * 8 / long_side * 8;
  return (layout == nvcuda::wmma::mem_row_major) == (M >= N)
             ? size_t{line} * stride + across
             : size_t{across} * stride + line;
}

template <class Operand, class Fragment, class Word, int Tiles, int Slices>
HIPIFY_PTX_INLINE void wmma_words(const Fragment &fragment,
                                  Word (&words)[Tiles][Slices]) {
#pragma unroll
  for (int at = 0; at < Tiles * Slices; ++at)
    __builtin_memcpy(&words[at / Slices][at % Slices],
                     reinterpret_cast<const char *>(fragment.x) +
                         sizeof(Word) *
                             Operand::index(at / Slices, at % Slices),
                     sizeof(Word));
}

template <class Name, int M, int N, int K, class Element, class Result, class A,
          class B, class Addend>
HIPIFY_PTX_INLINE void wmma_multiply_add(Result &d, const A &a, const B &b,
                                         const Addend &c, bool saturating) {
  using OfA = wmma_operand<nvcuda::wmma::matrix_a, M, N, K, Element>;
  using OfB = wmma_operand<nvcuda::wmma::matrix_b, M, N, K, Element>;
  using Left = typename std::conditional<(M >= N), OfA, OfB>::type;
  using Right = typename std::conditional<(M >= N), OfB, OfA>::type;
  using Stored = typename Result::element_type;
  using Sum =
      typename std::conditional<sizeof(Stored) == 2, float, Stored>::type;
  tiles<typename OfA::word, Sum, Left::tiles, Right::tiles, OfA::slices> own;
  if (M >= N) {
    wmma_words<Left>(a, own.a);
    wmma_words<Right>(b, own.b);
  } else {
    wmma_words<Left>(b, own.a);
    wmma_words<Right>(a, own.b);
  }
#pragma unroll
  for (int at = 0; at < M * N / 32; ++at)
    own.sum[at / 2 % Left::tiles][at / 2 / Left::tiles][at % 2] = c.x[at];
  multiply_add<Name, Name>(own, saturating);
#pragma unroll
  for (int at = 0; at < M * N / 32; ++at)
    d.x[at] = own.sum[at / 2 % Left::tiles][at / 2 / Left::tiles][at % 2];
}
} // namespace hipify_detail

namespace nvcuda {
namespace wmma {
template <class Use, int M, int N, int K, class Element, class Layout = void>
class alignas(8) fragment {
public:
  using element_type = Element;
  using storage_element_type =
      typename hipify_detail::wmma_element<Element>::storage;
  enum { num_elements = hipify_detail::wmma_elements<Use, M, N, K, Element>() };
  enum {
    num_storage_elements =
        num_elements / hipify_detail::wmma_element<Element>::per_storage
  };
  storage_element_type x[num_storage_elements];
};

HIPIFY_PTX_INLINE float __float_to_tf32(float value) {
  return __uint_as_float(
      hipify_ptx_cvt<hipify_tf32, float, HIPIFY_PTX_RNA>(value));
}

template <class Use, int M, int N, int K, class Element, class Layout>
HIPIFY_PTX_INLINE void fill_fragment(
    fragment<Use, M, N, K, Element, Layout> &filled,
    const typename hipify_detail::wmma_element<Element>::storage &value) {
  using Traits = hipify_detail::wmma_element<Element>;
  auto stored = value;
  if (Traits::per_storage > 1) {
    constexpr unsigned mask = Traits::width == 4 ? 15 : 1;
    const unsigned repeated =
        (*reinterpret_cast<const unsigned char *>(&value) & mask) *
        (~0u / mask);
    __builtin_memcpy(static_cast<void *>(&stored), &repeated,
                     sizeof stored < 4 ? sizeof stored : 4);
  }
#pragma unroll
  for (int at = 0; at < filled.num_storage_elements; ++at)
    filled.x[at] = stored;
}

/// Loads A or B. `stride` counts elements from one row or column to the next.
template <class Use, int M, int N, int K, class Element, class Layout>
HIPIFY_PTX_INLINE void
load_matrix_sync(fragment<Use, M, N, K, Element, Layout> &loaded,
                 const void *matrix, unsigned stride) {
  static_assert(!std::is_same<Use, accumulator>::value,
                "an accumulator needs a layout");
  using Operand = hipify_detail::wmma_operand<Use, M, N, K, Element>;
  constexpr int width = hipify_detail::wmma_element<Element>::width;
  constexpr int word_bytes = sizeof(typename Operand::word);
  constexpr int words = Operand::tiles * Operand::slices;
  // Where memory runs along K, a word is read whole.
  constexpr bool along_k =
      Operand::is_a == std::is_same<Layout, row_major>::value;
  constexpr int piece = along_k || width < 8 ? word_bytes : width / 8;
  const size_t line_bytes = size_t{stride} * width / 8;
  char *const bytes = reinterpret_cast<char *>(loaded.x);
  hipify_syncwarp();
#pragma unroll
  for (int at = 0; at < words * word_bytes; at += piece) {
    const int tile = at / word_bytes / Operand::slices;
    const int slice = at / word_bytes % Operand::slices;
    const unsigned line = tile * 8 + hipify_laneid() / 4;
    const unsigned k_byte =
        (slice * 4 + hipify_laneid() % 4) * word_bytes + at % word_bytes;
    const size_t offset = along_k ? line * line_bytes + k_byte
                                  : k_byte / piece * line_bytes + line * piece;
    __builtin_memcpy(
        bytes + Operand::index(tile, slice) * word_bytes + at % word_bytes,
        __builtin_assume_aligned(static_cast<const char *>(matrix) + offset,
                                 piece),
        piece);
  }
  hipify_syncwarp();
#pragma unroll
  for (int at = words * Operand::per_word; at < Operand::elements; ++at)
    loaded.x[at] = loaded.x[at - words * Operand::per_word];
}

template <int M, int N, int K, class Element>
HIPIFY_PTX_INLINE void
load_matrix_sync(fragment<accumulator, M, N, K, Element> &loaded,
                 const hipify_detail::same<Element> *matrix, unsigned stride,
                 layout_t layout) {
  hipify_syncwarp();
#pragma unroll
  for (int at = 0; at < loaded.num_elements; ++at)
    __builtin_memcpy(static_cast<void *>(&loaded.x[at]),
                     matrix +
                         hipify_detail::wmma_offset<M, N>(at, stride, layout),
                     sizeof(Element));
  hipify_syncwarp();
}

template <int M, int N, int K, class Element>
HIPIFY_PTX_INLINE void
store_matrix_sync(hipify_detail::same<Element> *matrix,
                  const fragment<accumulator, M, N, K, Element> &stored,
                  unsigned stride, layout_t layout) {
  hipify_syncwarp();
#pragma unroll
  for (int at = 0; at < stored.num_elements; ++at)
    __builtin_memcpy(
        static_cast<void *>(
            matrix + hipify_detail::wmma_offset<M, N>(at, stride, layout)),
        &stored.x[at], sizeof(Element));
  hipify_syncwarp();
}

/// d = a * b + c. `saturating` is for integers.
template <int M, int N, int K, class Result, class Element, class LayoutOfA,
          class LayoutOfB, class Addend>
HIPIFY_PTX_INLINE void
mma_sync(fragment<accumulator, M, N, K, Result> &d,
         const fragment<matrix_a, M, N, K, Element, LayoutOfA> &a,
         const fragment<matrix_b, M, N, K, Element, LayoutOfB> &b,
         const fragment<accumulator, M, N, K, Addend> &c,
         bool saturating = false) {
  using Name = typename hipify_detail::wmma_element<Element>::name;
  hipify_detail::wmma_multiply_add<Name, M, N, K, Element>(d, a, b, c,
                                                           saturating);
}

HIPIFY_PTX_INLINE void bmma_sync(
    fragment<accumulator, 8, 8, 128, int> &d,
    const fragment<matrix_a, 8, 8, 128, experimental::precision::b1, row_major>
        &a,
    const fragment<matrix_b, 8, 8, 128, experimental::precision::b1, col_major>
        &b,
    const fragment<accumulator, 8, 8, 128, int> &c,
    experimental::bmmaBitOp operation = experimental::bmmaBitOpXOR,
    experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
  using namespace hipify_detail;
  using Bit = experimental::precision::b1;
  if (operation == experimental::bmmaBitOpXOR)
    wmma_multiply_add<xor_bits, 8, 8, 128, Bit>(d, a, b, c, false);
  else
    wmma_multiply_add<and_bits, 8, 8, 128, Bit>(d, a, b, c, false);
}
} // namespace wmma
} // namespace nvcuda
#else
#include <mma.h>
#endif
}
#endif
#endif
