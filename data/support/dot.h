// hipify: off
// Dot products of packed bytes, added to a total that wraps.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_DOT_H
#define HIPIFY_DOT_H
#include "base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
namespace hipify_detail {
/// Multiplies the Parts of `lhs` by the lowest Bytes of `rhs`.
template <class Part, class Byte>
__device__ unsigned dot(unsigned lhs, unsigned rhs, unsigned total) {
  if (sizeof(Part) == 1 && std::is_signed<Part>::value) {
#if __has_builtin(__builtin_amdgcn_sdot4)
    return __builtin_amdgcn_sdot4(lhs, rhs, total, false);
#elif __has_builtin(__builtin_amdgcn_sudot4)
    return __builtin_amdgcn_sudot4(true, lhs, true, rhs, total, false);
#endif
  }
  for (unsigned at = 0; at < 32; at += 8 * sizeof(Part), rhs >>= 8)
    total += static_cast<Part>(lhs >> at) * static_cast<Byte>(rhs);
  return total;
}
} // namespace hipify_detail

#define HIPIFY_DOT(name, Word, Left, Right, Part, Byte, shift)                 \
  HIPIFY_DEVICE Word name(Word lhs, Word rhs, Word total) {                    \
    return hipify_detail::dot<Part, Byte>(lhs, rhs >> (shift), total);         \
  }                                                                            \
  HIPIFY_DEVICE Word name(Left lhs, Right rhs, Word total) {                   \
    return name(hipify_detail::bit_cast<Word>(lhs),                            \
                hipify_detail::bit_cast<Word>(rhs), total);                    \
  }
HIPIFY_DOT(hipify_dp4a, int, char4, char4, signed char, signed char, 0)
HIPIFY_DOT(hipify_dp4a, unsigned, uchar4, uchar4, unsigned char, unsigned char,
           0)
HIPIFY_DOT(hipify_dp2a_lo, int, short2, char4, short, signed char, 0)
HIPIFY_DOT(hipify_dp2a_lo, unsigned, ushort2, uchar4, unsigned short,
           unsigned char, 0)
HIPIFY_DOT(hipify_dp2a_hi, int, short2, char4, short, signed char, 16)
HIPIFY_DOT(hipify_dp2a_hi, unsigned, ushort2, uchar4, unsigned short,
           unsigned char, 16)
#else
HIPIFY_FORWARD(dp4a)
HIPIFY_FORWARD(dp2a_lo)
HIPIFY_FORWARD(dp2a_hi)
#endif
}
#endif
#endif
