// hipify: off
// Bit counts with CUDA's signatures. HIP's __ffs and __ffsll are ambiguous for
// a long or a uint64_t, and its __popc is unsigned, so that differences wrap.
#ifndef HIPIFY_BITS_H
#define HIPIFY_BITS_H
#include "base.h"
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
HIPIFY_DEVICE int hipify_ffs(int bits) { return __builtin_ffs(bits); }
HIPIFY_DEVICE int hipify_ffsll(long long bits) { return __builtin_ffsll(bits); }
HIPIFY_DEVICE int hipify_popc(unsigned bits) {
  return __builtin_popcount(bits);
}
HIPIFY_DEVICE int hipify_popcll(unsigned long long bits) {
  return __builtin_popcountll(bits);
}
#else
HIPIFY_FORWARD(ffs)
HIPIFY_FORWARD(ffsll)
HIPIFY_FORWARD(popc)
HIPIFY_FORWARD(popcll)
#endif
}
#endif
#endif
