// hipify: off
// The scopes and types of atomics that HIP lacks. They order no other access.
#ifndef HIPIFY_ATOMICS_H
#define HIPIFY_ATOMICS_H
#include "base.h"
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
namespace hipify_detail {
/// Replaces the value at `address` by `next` of it, and returns the old one.
template <int Scope, class Next>
__device__ unsigned update(unsigned *address, Next next) {
  unsigned old = __hip_atomic_load(address, __ATOMIC_RELAXED, Scope);
  while (!__hip_atomic_compare_exchange_strong(
      address, &old, next(old), __ATOMIC_RELAXED, __ATOMIC_RELAXED, Scope)) {
  }
  return old;
}
} // namespace hipify_detail

#define HIPIFY_BLOCK_ATOMIC(name, builtin, operand)                            \
  template <class Value>                                                       \
  __device__ inline Value hipify_##name(Value *address,                        \
                                        hipify_detail::same<Value> value) {    \
    return builtin(address, operand, __ATOMIC_RELAXED,                         \
                   __HIP_MEMORY_SCOPE_WORKGROUP);                              \
  }
#define HIPIFY_WRAPPING_ATOMIC(name, scope, next)                              \
  HIPIFY_DEVICE unsigned hipify_##name(unsigned *address, unsigned limit) {    \
    return hipify_detail::update<__HIP_MEMORY_SCOPE_##scope>(                  \
        address, [=](unsigned old) { return (next); });                        \
  }

template <class Value>
__device__ inline Value
hipify_atomicCAS_block(Value *address, hipify_detail::same<Value> old,
                       hipify_detail::same<Value> value) {
  __hip_atomic_compare_exchange_strong(address, &old, value, __ATOMIC_RELAXED,
                                       __ATOMIC_RELAXED,
                                       __HIP_MEMORY_SCOPE_WORKGROUP);
  return old;
}

HIPIFY_DEVICE unsigned short
atomicCAS(unsigned short *address, unsigned short old, unsigned short value) {
  __hip_atomic_compare_exchange_strong(address, &old, value, __ATOMIC_RELAXED,
                                       __ATOMIC_RELAXED,
                                       __HIP_MEMORY_SCOPE_AGENT);
  return old;
}

#define HIPIFY_SIGNED_ATOMIC(name, builtin)                                    \
  HIPIFY_DEVICE long long name(long long *address, long long value) {          \
    return builtin(address, value, __ATOMIC_RELAXED,                           \
                   __HIP_MEMORY_SCOPE_AGENT);                                  \
  }                                                                            \
  HIPIFY_DEVICE long long name##_system(long long *address, long long value) { \
    return builtin(address, value, __ATOMIC_RELAXED,                           \
                   __HIP_MEMORY_SCOPE_SYSTEM);                                 \
  }
HIPIFY_SIGNED_ATOMIC(atomicAnd, __hip_atomic_fetch_and)
HIPIFY_SIGNED_ATOMIC(atomicOr, __hip_atomic_fetch_or)
HIPIFY_SIGNED_ATOMIC(atomicXor, __hip_atomic_fetch_xor)
#else
#define HIPIFY_BLOCK_ATOMIC(name, ...) HIPIFY_FORWARD_TO(name, name, __device__)
#define HIPIFY_WRAPPING_ATOMIC HIPIFY_BLOCK_ATOMIC
HIPIFY_FORWARD_TO(atomicCAS_block, atomicCAS_block, __device__)
#endif

HIPIFY_BLOCK_ATOMIC(atomicAdd_block, __hip_atomic_fetch_add, value)
HIPIFY_BLOCK_ATOMIC(atomicSub_block, __hip_atomic_fetch_add, 0u - value)
HIPIFY_BLOCK_ATOMIC(atomicExch_block, __hip_atomic_exchange, value)
HIPIFY_BLOCK_ATOMIC(atomicMin_block, __hip_atomic_fetch_min, value)
HIPIFY_BLOCK_ATOMIC(atomicMax_block, __hip_atomic_fetch_max, value)
HIPIFY_BLOCK_ATOMIC(atomicAnd_block, __hip_atomic_fetch_and, value)
HIPIFY_BLOCK_ATOMIC(atomicOr_block, __hip_atomic_fetch_or, value)
HIPIFY_BLOCK_ATOMIC(atomicXor_block, __hip_atomic_fetch_xor, value)
HIPIFY_WRAPPING_ATOMIC(atomicInc_block, WORKGROUP, old >= limit ? 0 : old + 1)
HIPIFY_WRAPPING_ATOMIC(atomicInc_system, SYSTEM, old >= limit ? 0 : old + 1)
HIPIFY_WRAPPING_ATOMIC(atomicDec_block, WORKGROUP,
                       old - 1 >= limit ? limit : old - 1)
HIPIFY_WRAPPING_ATOMIC(atomicDec_system, SYSTEM,
                       old - 1 >= limit ? limit : old - 1)
}
#endif
#endif
