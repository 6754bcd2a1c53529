// hipify: off
// Integer functions with CUDA's signatures. HIP's __ffs and __ffsll are
// ambiguous for a long or a uint64_t; its __popc is unsigned, so that
// differences wrap; and its __umul24 is signed.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_BITS_H
#define HIPIFY_BITS_H
#include "base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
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
HIPIFY_DEVICE unsigned hipify_umul24(unsigned a, unsigned b) {
  return (a & 0xffffff) * (b & 0xffffff);
}
#else
HIPIFY_FORWARD(ffs)
HIPIFY_FORWARD(ffsll)
HIPIFY_FORWARD(popc)
HIPIFY_FORWARD(popcll)
HIPIFY_FORWARD(umul24)
#endif
}
#endif
#endif
