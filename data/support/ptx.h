// hipify: off
// The PTX instructions that have no function in CUDA.
#ifndef HIPIFY_PTX_H
#define HIPIFY_PTX_H
#include "base.h"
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

#define HIPIFY_PTX(Result, name, parameters, call, ...)                        \
  __device__ inline Result hipify_##name parameters {                          \
    return hipify_detail::call;                                                \
  }
#else
#define HIPIFY_PTX(Result, name, parameters, call, ...)                        \
  __device__ inline Result hipify_##name parameters {                          \
    Result result;                                                             \
    asm(__VA_ARGS__);                                                          \
    return result;                                                             \
  }
#endif

#define HIPIFY_BFE(type, Word, reg)                                            \
  HIPIFY_PTX(Word, bfe_##type, (Word word, unsigned start, unsigned length),   \
             extract(word, start, length),                                     \
             "bfe." #type " %0, %1, %2, %3;" : "=" #reg(result) : #reg(word),  \
             "r"(start), "r"(length))
#define HIPIFY_BFI(type, Word, reg)                                            \
  HIPIFY_PTX(Word, bfi_##type,                                                 \
             (Word field, Word word, unsigned start, unsigned length),         \
             insert(field, word, start, length),                               \
             "bfi." #type                                                      \
             " %0, %1, %2, %3, %4;" : "=" #reg(result) : #reg(field),          \
             #reg(word), "r"(start), "r"(length))
#define HIPIFY_BFIND(type, Word, reg, significant)                             \
  HIPIFY_PTX(unsigned, bfind_##type, (Word word), highest_bit(significant),    \
             "bfind." #type " %0, %1;" : "=r"(result) : #reg(word))

HIPIFY_BFE(u32, unsigned, r)
HIPIFY_BFE(s32, int, r)
HIPIFY_BFE(u64, unsigned long long, l)
HIPIFY_BFE(s64, long long, l)
HIPIFY_BFI(b32, unsigned, r)
HIPIFY_BFI(b64, unsigned long long, l)
HIPIFY_BFIND(u32, unsigned, r, word)
HIPIFY_BFIND(s32, int, r, word < 0 ? ~word : word)
HIPIFY_BFIND(u64, unsigned long long, l, word)
HIPIFY_BFIND(s64, long long, l, word < 0 ? ~word : word)

HIPIFY_PTX(unsigned, prmt, (unsigned low, unsigned high, unsigned selectors),
           permute(low, high, selectors),
           "prmt.b32 %0, %1, %2, %3;" : "=r"(result) : "r"(low), "r"(high),
           "r"(selectors))
template <unsigned Table>
HIPIFY_PTX(unsigned, lop3, (unsigned one, unsigned two, unsigned three),
           look_up(Table, one, two, three),
           "lop3.b32 %0, %1, %2, %3, %4;" : "=r"(result) : "r"(one), "r"(two),
           "r"(three), "n"(Table))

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
