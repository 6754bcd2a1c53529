// hipify: off
// Shifts that give 0 for a count of the operand's width or more, as NVIDIA's
// GPUs do, where AMD's use the count's low bits. And __sad and __fns, whose HIP
// forms overflow and have another type.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_INTEGERS_H
#define HIPIFY_INTEGERS_H
#include "base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
HIPIFY_DEVICE unsigned hipify_sad(int lhs, int rhs, unsigned addend) {
  return addend + (lhs < rhs ? 0u + rhs - lhs : 0u + lhs - rhs);
}
HIPIFY_DEVICE unsigned hipify_fns(unsigned bits, unsigned base, int offset) {
  int left = offset ? __builtin_abs(offset) : 1;
  for (unsigned at = base; at < 32; at += offset < 0 ? -1 : 1)
    if ((bits >> at & 1 && --left == 0) || offset == 0)
      return left == 0 ? at : ~0u;
  return ~0u;
}
#else
HIPIFY_FORWARD(sad)
HIPIFY_FORWARD(fns)
#endif

template <class Word>
__host__ __device__ constexpr Word hipify_shift_left(Word word,
                                                     unsigned count) {
  using Bits = typename std::make_unsigned<Word>::type;
  return count < 8 * sizeof word ? static_cast<Bits>(word) << count : 0;
}
template <class Word>
__host__ __device__ constexpr Word hipify_shift_right(Word word,
                                                      unsigned count) {
  return count < 8 * sizeof word ? word >> count
                                 : word >> (8 * sizeof word - 1) >> 1;
}
}
#endif
#endif
