// hipify: off
// The overloads of atomicAdd and __ldg for half and bfloat16 that HIP lacks.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_HALF_MEMORY_H
#define HIPIFY_HALF_MEMORY_H
#include "half_types.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
namespace hipify_detail {
/// Replaces the value at `address` by `next` of it, and returns the old one.
template <class Bits, class Value, class Next>
__device__ Value update_as(Value *address, Next next) {
  Bits *bits = reinterpret_cast<Bits *>(address);
  Bits old =
      __hip_atomic_load(bits, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  while (!__hip_atomic_compare_exchange_strong(
      bits, &old, bit_cast<Bits>(next(bit_cast<Value>(old))), __ATOMIC_RELAXED,
      __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)) {
  }
  return bit_cast<Value>(old);
}
} // namespace hipify_detail

#define HIPIFY_HALF_ATOMIC_ADD(Value, Bits, add)                               \
  HIPIFY_DEVICE Value atomicAdd(hipify_detail::same<Value> *address,           \
                                Value value) {                                 \
    return hipify_detail::update_as<Bits>(                                     \
        address, [=](Value old) { return add(old, value); });                  \
  }
HIPIFY_HALF_ATOMIC_ADD(__half, unsigned short, __hadd)
HIPIFY_HALF_ATOMIC_ADD(__half2, unsigned, __hadd2)
HIPIFY_HALF_ATOMIC_ADD(__hip_bfloat16, unsigned short, __hadd)
HIPIFY_HALF_ATOMIC_ADD(__hip_bfloat162, unsigned, __hadd2)

HIPIFY_DEVICE __hip_bfloat16 __ldg(const __hip_bfloat16 *address) {
  return *address;
}
HIPIFY_DEVICE __hip_bfloat162 __ldg(const __hip_bfloat162 *address) {
  return *address;
}
#endif
}
#endif
#endif
