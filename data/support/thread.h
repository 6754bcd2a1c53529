// hipify: off
// Stopping and pausing a thread, and asking where a pointer points.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_THREAD_H
#define HIPIFY_THREAD_H
#include "base.h"
#include "trap.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
HIPIFY_DEVICE void hipify_trap() { HIPIFY_TRAP(); }
HIPIFY_DEVICE void hipify_brkpt() { __builtin_debugtrap(); }

/// Pauses for about that long, and for a millisecond at most. One step is 64
/// clock cycles, which is 32 to 64 ns at 1 to 2 GHz.
HIPIFY_DEVICE void hipify_nanosleep(unsigned nanoseconds) {
  for (unsigned slept = 0; slept < nanoseconds && slept < 1000000; slept += 64)
    __builtin_amdgcn_s_sleep(1);
}

HIPIFY_DEVICE unsigned hipify_isShared(const void *address) {
  return __builtin_amdgcn_is_shared(address);
}
HIPIFY_DEVICE unsigned hipify_isLocal(const void *address) {
  return __builtin_amdgcn_is_private(address);
}
/// True of __constant__ memory too, which is global memory on AMD.
HIPIFY_DEVICE unsigned hipify_isGlobal(const void *address) {
  return !hipify_isShared(address) && !hipify_isLocal(address);
}
#else
HIPIFY_FORWARD(trap)
HIPIFY_FORWARD(brkpt)
HIPIFY_FORWARD(nanosleep)
HIPIFY_FORWARD(isShared)
HIPIFY_FORWARD(isLocal)
HIPIFY_FORWARD(isGlobal)
#endif
}
#endif
#endif
