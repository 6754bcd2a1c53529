// hipify: off
// The PTX instructions that have no function in CUDA.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_PTX_H
#define HIPIFY_PTX_H
#include "base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
namespace hipify_detail {
/// `length` ones from bit `start`, as far as they fit. Both count modulo 256.
template <class Word>
__device__ Word field_mask(unsigned start, unsigned length) {
  const auto below = [](unsigned bit) {
    return bit < 8 * sizeof(Word) ? (Word{1} << bit) - 1 : ~Word{0};
  };
  return below((start & 255) + (length & 255)) & ~below(start & 255);
}

template <class Word>
__device__ Word extract(Word word, unsigned start, unsigned length) {
  using Bits = typename std::make_unsigned<Word>::type;
  constexpr unsigned bits = 8 * sizeof(Word);
  const Bits mask = field_mask<Bits>(start, length);
  if (mask == 0) // Beyond the word, there are only copies of its sign.
    return std::is_signed<Word>::value && (length & 255) != 0
               ? word >> (bits - 1)
               : 0;
  const int above = __builtin_clzll(mask) - (64 - bits);
  return static_cast<Word>((word & mask) << above) >> (above + (start & 255));
}

template <class Word>
__device__ Word insert(Word field, Word word, unsigned start, unsigned length) {
  const Word mask = field_mask<Word>(start, length);
  return mask == 0 ? word : (word & ~mask) | (field << (start & 255) & mask);
}

/// The position of the highest bit that is set, or all ones.
__device__ inline unsigned highest_bit(unsigned long long word) {
  return word == 0 ? ~0u : 63 - __builtin_clzll(word);
}

/// Like __byte_perm, but a selector's top bit asks for the byte's sign.
__device__ inline unsigned permute(unsigned low, unsigned high,
                                   unsigned selectors) {
  const unsigned long long bytes = (0ull + high) << 32 | low;
  unsigned result = 0;
  for (int at = 0; at < 32; at += 8, selectors >>= 4) {
    const unsigned byte = bytes >> 8 * (selectors & 7) & 255;
    result |= (selectors & 8 ? (byte >> 7) * 255 : byte) << at;
  }
  return result;
}

/// Applies a truth table to each bit of three words.
__device__ inline unsigned look_up(unsigned table, unsigned one, unsigned two,
                                   unsigned three) {
  unsigned result = 0;
  for (int row = 0; row < 8; ++row)
    if (table >> row & 1)
      result |= (row & 4 ? one : ~one) & (row & 2 ? two : ~two) &
                (row & 1 ? three : ~three);
  return result;
}
} // namespace hipify_detail

HIPIFY_DEVICE unsigned hipify_bfe_u32(unsigned word, unsigned start,
                                      unsigned length) {
  return hipify_detail::extract(word, start, length);
}
HIPIFY_DEVICE int hipify_bfe_s32(int word, unsigned start, unsigned length) {
  return hipify_detail::extract(word, start, length);
}
HIPIFY_DEVICE unsigned long long
hipify_bfe_u64(unsigned long long word, unsigned start, unsigned length) {
  return hipify_detail::extract(word, start, length);
}
HIPIFY_DEVICE long long hipify_bfe_s64(long long word, unsigned start,
                                       unsigned length) {
  return hipify_detail::extract(word, start, length);
}
HIPIFY_DEVICE unsigned hipify_bfi_b32(unsigned field, unsigned word,
                                      unsigned start, unsigned length) {
  return hipify_detail::insert(field, word, start, length);
}
HIPIFY_DEVICE unsigned long long hipify_bfi_b64(unsigned long long field,
                                                unsigned long long word,
                                                unsigned start,
                                                unsigned length) {
  return hipify_detail::insert(field, word, start, length);
}
HIPIFY_DEVICE unsigned hipify_bfind_u32(unsigned word) {
  return hipify_detail::highest_bit(word);
}
HIPIFY_DEVICE unsigned hipify_bfind_s32(int word) {
  return hipify_detail::highest_bit(word < 0 ? ~word : word);
}
HIPIFY_DEVICE unsigned hipify_bfind_u64(unsigned long long word) {
  return hipify_detail::highest_bit(word);
}
HIPIFY_DEVICE unsigned hipify_bfind_s64(long long word) {
  return hipify_detail::highest_bit(word < 0 ? ~word : word);
}
HIPIFY_DEVICE unsigned hipify_prmt(unsigned low, unsigned high,
                                   unsigned selectors) {
  return hipify_detail::permute(low, high, selectors);
}
template <unsigned Table>
__device__ inline unsigned hipify_lop3(unsigned one, unsigned two,
                                       unsigned three) {
  return hipify_detail::look_up(Table, one, two, three);
}
#else
HIPIFY_DEVICE unsigned hipify_bfe_u32(unsigned word, unsigned start,
                                      unsigned length) {
  unsigned result;
  asm("bfe.u32 %0, %1, %2, %3;"
      : "=r"(result)
      : "r"(word), "r"(start), "r"(length));
  return result;
}
HIPIFY_DEVICE int hipify_bfe_s32(int word, unsigned start, unsigned length) {
  int result;
  asm("bfe.s32 %0, %1, %2, %3;"
      : "=r"(result)
      : "r"(word), "r"(start), "r"(length));
  return result;
}
HIPIFY_DEVICE unsigned long long
hipify_bfe_u64(unsigned long long word, unsigned start, unsigned length) {
  unsigned long long result;
  asm("bfe.u64 %0, %1, %2, %3;"
      : "=l"(result)
      : "l"(word), "r"(start), "r"(length));
  return result;
}
HIPIFY_DEVICE long long hipify_bfe_s64(long long word, unsigned start,
                                       unsigned length) {
  long long result;
  asm("bfe.s64 %0, %1, %2, %3;"
      : "=l"(result)
      : "l"(word), "r"(start), "r"(length));
  return result;
}
HIPIFY_DEVICE unsigned hipify_bfi_b32(unsigned field, unsigned word,
                                      unsigned start, unsigned length) {
  unsigned result;
  asm("bfi.b32 %0, %1, %2, %3, %4;"
      : "=r"(result)
      : "r"(field), "r"(word), "r"(start), "r"(length));
  return result;
}
HIPIFY_DEVICE unsigned long long hipify_bfi_b64(unsigned long long field,
                                                unsigned long long word,
                                                unsigned start,
                                                unsigned length) {
  unsigned long long result;
  asm("bfi.b64 %0, %1, %2, %3, %4;"
      : "=l"(result)
      : "l"(field), "l"(word), "r"(start), "r"(length));
  return result;
}
HIPIFY_DEVICE unsigned hipify_bfind_u32(unsigned word) {
  unsigned result;
  asm("bfind.u32 %0, %1;" : "=r"(result) : "r"(word));
  return result;
}
HIPIFY_DEVICE unsigned hipify_bfind_s32(int word) {
  unsigned result;
  asm("bfind.s32 %0, %1;" : "=r"(result) : "r"(word));
  return result;
}
HIPIFY_DEVICE unsigned hipify_bfind_u64(unsigned long long word) {
  unsigned result;
  asm("bfind.u64 %0, %1;" : "=r"(result) : "l"(word));
  return result;
}
HIPIFY_DEVICE unsigned hipify_bfind_s64(long long word) {
  unsigned result;
  asm("bfind.s64 %0, %1;" : "=r"(result) : "l"(word));
  return result;
}
HIPIFY_DEVICE unsigned hipify_prmt(unsigned low, unsigned high,
                                   unsigned selectors) {
  unsigned result;
  asm("prmt.b32 %0, %1, %2, %3;"
      : "=r"(result)
      : "r"(low), "r"(high), "r"(selectors));
  return result;
}
template <unsigned Table>
__device__ inline unsigned hipify_lop3(unsigned one, unsigned two,
                                       unsigned three) {
  unsigned result;
  asm("lop3.b32 %0, %1, %2, %3, %4;"
      : "=r"(result)
      : "r"(one), "r"(two), "r"(three), "n"(Table));
  return result;
}
#endif

/// Shifts as PTX does: a count past the width leaves nothing, or the sign.
HIPIFY_DEVICE unsigned hipify_shl(unsigned word, unsigned count) {
  return count < 32 ? word << count : 0;
}
HIPIFY_DEVICE unsigned hipify_shr(unsigned word, unsigned count) {
  return count < 32 ? word >> count : 0;
}
HIPIFY_DEVICE int hipify_shr_s32(int word, unsigned count) {
  return word >> (count < 32 ? count : 31);
}
HIPIFY_DEVICE unsigned long long hipify_shl_u64(unsigned long long word,
                                                unsigned count) {
  return count < 64 ? word << count : 0;
}
HIPIFY_DEVICE unsigned long long hipify_shr_u64(unsigned long long word,
                                                unsigned count) {
  return count < 64 ? word >> count : 0;
}
HIPIFY_DEVICE long long hipify_shr_s64(long long word, unsigned count) {
  return word >> (count < 64 ? count : 63);
}
}
#endif
#endif
