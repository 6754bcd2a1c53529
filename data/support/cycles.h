// hipify: off
// clock() and clock64() for Radeon GPUs, whose cycle counter has 20 bits: it
// wraps twice in a millisecond, so a long wait would never end. Clang prefers
// these to ROCm's, so calls keep their names.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_CYCLES_H
#define HIPIFY_CYCLES_H
#include "base.h"
#include "prefer.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
#if defined(__GFX10__) || defined(__GFX11__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgcc-compat"
/// Cycles of 2 GHz, from the wall clock of 100 MHz.
HIPIFY_PREFER __device__ inline long long clock64() {
  return wall_clock64() * 20;
}
HIPIFY_PREFER __device__ inline long long clock() { return clock64(); }
#pragma clang diagnostic pop
#endif
#endif
}
#endif
#endif
