// hipify: off
// The overloads of atomicAdd and __ldg for vectors that HIP lacks. As in CUDA,
// each component is added atomically, but not the vector as a whole.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_VECTOR_MEMORY_H
#define HIPIFY_VECTOR_MEMORY_H
#include "base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#if defined(HIPIFY_GPU) && defined(__HIP__)
extern "C++" {
#define HIPIFY_VECTOR_ATOMIC(add)                                              \
  HIPIFY_DEVICE float2 add(float2 *address, float2 value) {                    \
    float *part = reinterpret_cast<float *>(address);                          \
    return float2{add(part, value.x), add(part + 1, value.y)};                 \
  }                                                                            \
  HIPIFY_DEVICE float4 add(float4 *address, float4 value) {                    \
    float *part = reinterpret_cast<float *>(address);                          \
    return float4{add(part, value.x), add(part + 1, value.y),                  \
                  add(part + 2, value.z), add(part + 3, value.w)};             \
  }
HIPIFY_VECTOR_ATOMIC(atomicAdd)
HIPIFY_VECTOR_ATOMIC(atomicAdd_system)

HIPIFY_DEVICE ushort4 __ldg(const ushort4 *address) { return *address; }
}
#endif
#endif
