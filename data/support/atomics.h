// hipify: off
// The scopes and types of atomics that HIP lacks. They order no other access.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_ATOMICS_H
#define HIPIFY_ATOMICS_H
#include "forward.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
// Without this, Clang may pick an instruction that does nothing on managed or
// pinned memory, or on another GPU's.
#if __has_extension(clang_atomic_attributes)
#define HIPIFY_ANY_MEMORY [[clang::atomic(fine_grained_memory, remote_memory)]]
#else
#define HIPIFY_ANY_MEMORY
#endif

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

#define HIPIFY_BLOCK_ATOMIC(name, cuda, builtin, operand)                      \
  template <class Value>                                                       \
  __device__ inline Value name(Value *address,                                 \
                               hipify_detail::same<Value> value) {             \
    HIPIFY_ANY_MEMORY {                                                        \
      return builtin(address, operand, __ATOMIC_RELAXED,                       \
                     __HIP_MEMORY_SCOPE_WORKGROUP);                            \
    }                                                                          \
  }
#define HIPIFY_WRAPPING_ATOMIC(name, cuda, scope, next)                        \
  HIPIFY_DEVICE unsigned name(unsigned *address, unsigned limit) {             \
    return hipify_detail::update<scope>(address,                               \
                                        [=](unsigned old) { return (next); }); \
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

#define HIPIFY_SIGNED_ATOMIC(name, builtin, scope)                             \
  HIPIFY_DEVICE long long name(long long *address, long long value) {          \
    HIPIFY_ANY_MEMORY {                                                        \
      return builtin(address, value, __ATOMIC_RELAXED, scope);                 \
    }                                                                          \
  }
HIPIFY_SIGNED_ATOMIC(atomicAnd, __hip_atomic_fetch_and,
                     __HIP_MEMORY_SCOPE_AGENT)
HIPIFY_SIGNED_ATOMIC(atomicOr, __hip_atomic_fetch_or, __HIP_MEMORY_SCOPE_AGENT)
HIPIFY_SIGNED_ATOMIC(atomicXor, __hip_atomic_fetch_xor,
                     __HIP_MEMORY_SCOPE_AGENT)
HIPIFY_SIGNED_ATOMIC(atomicAnd_system, __hip_atomic_fetch_and,
                     __HIP_MEMORY_SCOPE_SYSTEM)
HIPIFY_SIGNED_ATOMIC(atomicOr_system, __hip_atomic_fetch_or,
                     __HIP_MEMORY_SCOPE_SYSTEM)
HIPIFY_SIGNED_ATOMIC(atomicXor_system, __hip_atomic_fetch_xor,
                     __HIP_MEMORY_SCOPE_SYSTEM)
#else
#define HIPIFY_BLOCK_ATOMIC HIPIFY_CALL_CUDA
#define HIPIFY_WRAPPING_ATOMIC HIPIFY_BLOCK_ATOMIC
HIPIFY_CALL_CUDA(hipify_atomicCAS_block, atomicCAS_block, )
#endif

HIPIFY_BLOCK_ATOMIC(hipify_atomicAdd_block, atomicAdd_block,
                    __hip_atomic_fetch_add, value)
HIPIFY_BLOCK_ATOMIC(hipify_atomicSub_block, atomicSub_block,
                    __hip_atomic_fetch_add, 0u - value)
HIPIFY_BLOCK_ATOMIC(hipify_atomicExch_block, atomicExch_block,
                    __hip_atomic_exchange, value)
HIPIFY_BLOCK_ATOMIC(hipify_atomicMin_block, atomicMin_block,
                    __hip_atomic_fetch_min, value)
HIPIFY_BLOCK_ATOMIC(hipify_atomicMax_block, atomicMax_block,
                    __hip_atomic_fetch_max, value)
HIPIFY_BLOCK_ATOMIC(hipify_atomicAnd_block, atomicAnd_block,
                    __hip_atomic_fetch_and, value)
HIPIFY_BLOCK_ATOMIC(hipify_atomicOr_block, atomicOr_block,
                    __hip_atomic_fetch_or, value)
HIPIFY_BLOCK_ATOMIC(hipify_atomicXor_block, atomicXor_block,
                    __hip_atomic_fetch_xor, value)
HIPIFY_WRAPPING_ATOMIC(hipify_atomicInc_block, atomicInc_block,
                       __HIP_MEMORY_SCOPE_WORKGROUP, old >= limit ? 0 : old + 1)
HIPIFY_WRAPPING_ATOMIC(hipify_atomicInc_system, atomicInc_system,
                       __HIP_MEMORY_SCOPE_SYSTEM, old >= limit ? 0 : old + 1)
HIPIFY_WRAPPING_ATOMIC(hipify_atomicDec_block, atomicDec_block,
                       __HIP_MEMORY_SCOPE_WORKGROUP,
                       old - 1 >= limit ? limit : old - 1)
HIPIFY_WRAPPING_ATOMIC(hipify_atomicDec_system, atomicDec_system,
                       __HIP_MEMORY_SCOPE_SYSTEM,
                       old - 1 >= limit ? limit : old - 1)
}
#endif
#endif
