// hipify: off
// PTX's %globaltimer and %smid.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_CLOCKS_H
#define HIPIFY_CLOCKS_H
#include "base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
// Define this as the device's hipDeviceAttributeWallClockRate if that differs.
#ifndef HIPIFY_WALL_CLOCK_KHZ
#define HIPIFY_WALL_CLOCK_KHZ 100000
#endif

/// Nanoseconds since some fixed time.
HIPIFY_DEVICE unsigned long long hipify_globaltimer() {
  return wall_clock64() * (1000000ull / HIPIFY_WALL_CLOCK_KHZ);
}
HIPIFY_DEVICE unsigned hipify_smid() { return __smid(); }
#else
HIPIFY_DEVICE unsigned long long hipify_globaltimer() {
  unsigned long long nanoseconds;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(nanoseconds));
  return nanoseconds;
}
HIPIFY_DEVICE unsigned hipify_smid() {
  unsigned id;
  asm volatile("mov.u32 %0, %%smid;" : "=r"(id));
  return id;
}
#endif
}
#endif
#endif
