// hipify: off
// The hardware's `warpSize` where ROCm 7 no longer gives it: as a constant, and
// on the host.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_WAVEFRONT_SIZE_H
#define HIPIFY_WAVEFRONT_SIZE_H
#include "base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifndef __HIP__
__host__ __device__ constexpr int hipify_wavefront_size() { return 32; }
#else
/// `warpSize` as a constant in device code, and for the current GPU on the
/// host.
__device__ constexpr int hipify_wavefront_size() {
#if defined(__GFX8__) || defined(__GFX9__)
  return 64;
#else
  return 32;
#endif
}
__host__ inline int hipify_wavefront_size() {
  int device = 0, lanes = 64;
  if (hipGetDevice(&device) == hipSuccess)
    (void)hipDeviceGetAttribute(&lanes, hipDeviceAttributeWarpSize, device);
  return lanes;
}
#endif
}
#endif
#endif
