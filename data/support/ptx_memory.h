// hipify: off
// PTX's addresses, loads, stores, copies and atomic operations.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_PTX_MEMORY_H
#define HIPIFY_PTX_MEMORY_H
#include "address_spaces.h"
#include "ptx_base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#if defined(HIPIFY_GPU) && defined(__HIP__)
extern "C++" {
// The pointer for the operand `[address + offset]` in each state space. The
// address is a pointer or an integer.
template <class Address>
HIPIFY_PTX_INLINE void *hipify_ptx_generic(Address address
                                           __attribute__((maybe_undef)),
                                           long long offset = 0) {
  return (char *)address + offset;
}
template <class Address>
HIPIFY_PTX_INLINE void *hipify_ptx_global(Address address,
                                          long long offset = 0) {
  return (char *)hipify_cvta_global_to_generic((size_t)address) + offset;
}
template <class Address>
HIPIFY_PTX_INLINE void *hipify_ptx_shared(Address address
                                          __attribute__((maybe_undef)),
                                          int offset = 0) {
  return (char *)hipify_cvta_shared_to_generic((size_t)address) + offset;
}
template <class Address>
HIPIFY_PTX_INLINE void *hipify_ptx_local(Address address, int offset = 0) {
  return (char *)hipify_cvta_local_to_generic((size_t)address) + offset;
}

/// The address of an access in `asm volatile`. The compiler cannot tell that it
/// is the same each time, so it neither merges accesses nor moves one out of a
/// loop. A volatile pointer would also bypass the caches.
template <class Address>
HIPIFY_PTX_INLINE auto hipify_ptx_opaque(Address address) {
  typename std::conditional<sizeof address == 8, size_t, unsigned>::type bits =
      (size_t)address;
  asm volatile("" : "+v"(bits));
  return bits;
}

namespace hipify_detail {
/// An unsigned type of that size, through which any object may be accessed.
template <int Bytes> struct raw_memory {
  typedef unsigned __attribute__((ext_vector_type(Bytes / 4), may_alias)) type;
};
template <> struct raw_memory<1> {
  typedef unsigned char type;
};
template <> struct raw_memory<2> {
  typedef unsigned short __attribute__((may_alias)) type;
};
template <> struct raw_memory<4> {
  typedef unsigned __attribute__((may_alias)) type;
};
template <> struct raw_memory<8> {
  typedef unsigned long long __attribute__((may_alias)) type;
};

constexpr int scope_of(hipify_ptx_modifiers modifiers) {
  return modifiers & HIPIFY_PTX_CTA   ? __HIP_MEMORY_SCOPE_WORKGROUP
         : modifiers & HIPIFY_PTX_SYS ? __HIP_MEMORY_SCOPE_SYSTEM
                                      : __HIP_MEMORY_SCOPE_AGENT;
}
constexpr int order_of(hipify_ptx_modifiers modifiers) {
  return (modifiers & HIPIFY_PTX_ACQ_REL) == HIPIFY_PTX_ACQ_REL
             ? __ATOMIC_ACQ_REL
         : modifiers & HIPIFY_PTX_ACQUIRE ? __ATOMIC_ACQUIRE
         : modifiers & HIPIFY_PTX_RELEASE ? __ATOMIC_RELEASE
                                          : __ATOMIC_RELAXED;
}
/// Modifiers as the constants that Clang's atomic builtins take.
template <hipify_ptx_modifiers Modifiers> struct ordering {
  enum {
    scope = scope_of(Modifiers),
    order = order_of(Modifiers),
    load = order_of(Modifiers & HIPIFY_PTX_ACQUIRE),
    store = order_of(Modifiers & HIPIFY_PTX_RELEASE),
    is_atomic = (Modifiers & (HIPIFY_PTX_RELAXED | HIPIFY_PTX_ACQ_REL)) != 0
  };
};
} // namespace hipify_detail

/// An ordered access of more than 8 bytes is several, as PTX allows.
template <class Value, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE Value hipify_ptx_ld(const void *address) {
  using namespace hipify_detail;
  using Order = ordering<Modifiers>;
  using Raw = typename raw_memory<sizeof(Value)>::type;
  if (!Order::is_atomic)
    return bit_cast<Value, Raw>(
        Modifiers & HIPIFY_PTX_VOLATILE ? +*(const volatile Raw *)address
        : Modifiers & HIPIFY_PTX_CS ? __builtin_nontemporal_load((Raw *)address)
                                    : *(const Raw *)address);
  using Word =
      typename raw_memory<(sizeof(Value) < 8 ? sizeof(Value) : 8)>::type;
  Word words[(sizeof(Value) + 7) / 8];
  const Word *from = (const Word *)address;
  for (Word &word : words)
    word = __hip_atomic_load(from++, Order::load, Order::scope);
  Value value;
  __builtin_memcpy(&value, words, sizeof value);
  return value;
}

template <class Value, int Count, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE auto hipify_ptx_ld_vector(const void *address) {
  return hipify_ptx_ld<hipify_ptx_registers<Value, Count>, Modifiers>(address);
}

template <hipify_ptx_modifiers Modifiers = 0, class Value>
HIPIFY_PTX_INLINE void hipify_ptx_st(void *address, Value value) {
  using namespace hipify_detail;
  using Order = ordering<Modifiers>;
  using Raw = typename raw_memory<sizeof value>::type;
  using Word = typename raw_memory<(sizeof value < 8 ? sizeof value : 8)>::type;
  if (Order::is_atomic) {
    Word words[(sizeof value + 7) / 8], *to = (Word *)address;
    __builtin_memcpy(words, &value, sizeof value);
    for (Word word : words)
      __hip_atomic_store(to++, word, Order::store, Order::scope);
  } else if (Modifiers & HIPIFY_PTX_VOLATILE) {
    *(volatile Raw *)address = bit_cast<Raw>(value);
  } else if (Modifiers & HIPIFY_PTX_CS) {
    __builtin_nontemporal_store(bit_cast<Raw>(value), (Raw *)address);
  } else {
    *(Raw *)address = bit_cast<Raw>(value);
  }
}

/// `cp.async` copies the first `present` of Bytes bytes, and writes zeros for
/// the rest. The copy is complete at once, which leaves nothing to wait for.
template <int Bytes>
HIPIFY_PTX_INLINE void hipify_ptx_cp_async(void *to, const void *from,
                                           unsigned present = Bytes) {
  using Raw = typename hipify_detail::raw_memory<Bytes>::type;
  if (present >= Bytes) {
    *(Raw *)to = *(const Raw *)from;
    return;
  }
  *(Raw *)to = 0;
#pragma nounroll
  for (unsigned at = 0; at < present; ++at)
    ((char *)to)[at] = ((const char *)from)[at];
}
HIPIFY_PTX_INLINE void hipify_ptx_cp_async_commit() {}
HIPIFY_PTX_INLINE void hipify_ptx_cp_async_wait(int /*pending*/) {}

// Each atomic operation returns the value that it found.
template <class Value, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE Value hipify_ptx_atom_add(void *address, Value value) {
  using Order = hipify_detail::ordering<Modifiers>;
  return __hip_atomic_fetch_add((Value *)address, value, Order::order,
                                Order::scope);
}
template <class Value, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE Value hipify_ptx_atom_min(void *address, Value value) {
  using Order = hipify_detail::ordering<Modifiers>;
  return __hip_atomic_fetch_min((Value *)address, value, Order::order,
                                Order::scope);
}
template <class Value, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE Value hipify_ptx_atom_max(void *address, Value value) {
  using Order = hipify_detail::ordering<Modifiers>;
  return __hip_atomic_fetch_max((Value *)address, value, Order::order,
                                Order::scope);
}
template <class Value, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE Value hipify_ptx_atom_and(void *address, Value value) {
  using Order = hipify_detail::ordering<Modifiers>;
  return __hip_atomic_fetch_and((Value *)address, value, Order::order,
                                Order::scope);
}
template <class Value, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE Value hipify_ptx_atom_or(void *address, Value value) {
  using Order = hipify_detail::ordering<Modifiers>;
  return __hip_atomic_fetch_or((Value *)address, value, Order::order,
                               Order::scope);
}
template <class Value, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE Value hipify_ptx_atom_xor(void *address, Value value) {
  using Order = hipify_detail::ordering<Modifiers>;
  return __hip_atomic_fetch_xor((Value *)address, value, Order::order,
                                Order::scope);
}
template <class Value, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE Value hipify_ptx_atom_exch(void *address, Value value) {
  using Order = hipify_detail::ordering<Modifiers>;
  return __hip_atomic_exchange((Value *)address, value, Order::order,
                               Order::scope);
}
template <class Value, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE Value hipify_ptx_atom_cas(void *address, Value expected,
                                            Value value) {
  using Order = hipify_detail::ordering<Modifiers>;
  __hip_atomic_compare_exchange_strong((Value *)address, &expected, value,
                                       Order::order, Order::load, Order::scope);
  return expected;
}

/// Replaces the value at `address` by what `change` returns for it.
template <class Value, hipify_ptx_modifiers Modifiers, class Change>
HIPIFY_PTX_INLINE Value hipify_ptx_atom_update(void *address, Change change) {
  using Order = hipify_detail::ordering<Modifiers>;
  Value found =
      __hip_atomic_load((Value *)address, __ATOMIC_RELAXED, Order::scope);
  while (!__hip_atomic_compare_exchange_weak((Value *)address, &found,
                                             change(found), Order::order,
                                             Order::load, Order::scope)) {
  }
  return found;
}
template <class Value, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE Value hipify_ptx_atom_inc(void *address, Value limit) {
  return hipify_ptx_atom_update<Value, Modifiers>(
      address, [=](Value found) { return found >= limit ? 0 : found + 1; });
}
template <class Value, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE Value hipify_ptx_atom_dec(void *address, Value limit) {
  return hipify_ptx_atom_update<Value, Modifiers>(address, [=](Value found) {
    return found == 0 || found > limit ? limit : found - 1;
  });
}
}
#endif
#endif
