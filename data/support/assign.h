// hipify: off
// The result of translated PTX for an operand of 64 bits, which may be a
// pointer.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_ASSIGN_H
#define HIPIFY_ASSIGN_H
#include "base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
template <class Target, class Bits>
__device__ inline void hipify_assign(Target &target, Bits bits) {
  target = (typename std::remove_cv<Target>::type)bits;
}
}
#endif
#endif
