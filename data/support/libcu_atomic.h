// hipify: off
// libcu++'s `cuda::atomic` and `cuda::atomic_ref`, over the compiler's atomic
// builtins. A thread scope becomes AMD's scope of the same reach.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_LIBCU_ATOMIC_H
#define HIPIFY_LIBCU_ATOMIC_H
#include "libcu_containers.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_LIBCU
extern "C++" {
#ifdef HIPIFY_HAS_LIBCU
#include <cuda/atomic>
#include <cuda/std/atomic>
#else
#include <atomic>

namespace cuda {
enum thread_scope {
  thread_scope_system,
  thread_scope_device,
  thread_scope_block,
  thread_scope_thread
};
using ::std::memory_order;
using ::std::memory_order_acq_rel;
using ::std::memory_order_acquire;
using ::std::memory_order_consume;
using ::std::memory_order_relaxed;
using ::std::memory_order_release;
using ::std::memory_order_seq_cst;
} // namespace cuda

// A builtin with the scope `Scope`. The host has no scopes.
#ifdef __HIP_DEVICE_COMPILE__
#define HIPIFY_SCOPED(builtin, ...)                                            \
  __scoped_##builtin(__VA_ARGS__, Scope == cuda::thread_scope_system           \
                                      ? __MEMORY_SCOPE_SYSTEM                  \
                                  : Scope == cuda::thread_scope_device         \
                                      ? __MEMORY_SCOPE_DEVICE                  \
                                      : __MEMORY_SCOPE_WRKGRP)
#else
#define HIPIFY_SCOPED(builtin, ...) __##builtin(__VA_ARGS__)
#endif

namespace hipify_detail {
/// The operations of an atomic whose `address()` is that of a Value.
template <class Atomic, class Value, cuda::thread_scope Scope>
class atomic_operations {
  using order = std::memory_order;
  static constexpr order strict = std::memory_order_seq_cst;
  /// What is added to a Value.
  using step =
      std::conditional_t<std::is_pointer<Value>::value, std::ptrdiff_t, Value>;
  /// Whether a builtin does the arithmetic. GCC's have no floats.
#ifdef __HIP_DEVICE_COMPILE__
  using has_builtins = std::is_arithmetic<Value>;
#else
  using has_builtins = std::false_type;
#endif

  /// Room for a Value, which need not have a default constructor.
  union result {
    HIPIFY_LIBCU result() {}
    Value value;
  };

  HIPIFY_LIBCU Value *target() const {
    return static_cast<const Atomic *>(this)->address();
  }
  static constexpr order on_failure(order success) {
    return success == std::memory_order_acq_rel   ? std::memory_order_acquire
           : success == std::memory_order_release ? std::memory_order_relaxed
                                                  : success;
  }

  template <class Change>
  HIPIFY_LIBCU Value update(order how, Change change) const {
    Value found = load(std::memory_order_relaxed);
    while (!compare_exchange_weak(found, change(found), how)) {
    }
    return found;
  }
  HIPIFY_LIBCU Value add(step amount, order how, std::false_type) const {
    return update(
        how, [=](Value found) -> Value { return wrapping_sum(found, amount); });
  }
  HIPIFY_LIBCU Value extreme(bool greater, Value other, order how,
                             std::false_type) const {
    return update(how, [=](Value found) {
      return (greater ? found < other : other < found) ? other : found;
    });
  }
#ifdef __HIP_DEVICE_COMPILE__
  HIPIFY_LIBCU Value add(step amount, order how, std::true_type) const {
    return HIPIFY_SCOPED(atomic_fetch_add, target(), amount, int(how));
  }
  HIPIFY_LIBCU Value extreme(bool greater, Value other, order how,
                             std::true_type) const {
    return greater ? HIPIFY_SCOPED(atomic_fetch_max, target(), other, int(how))
                   : HIPIFY_SCOPED(atomic_fetch_min, target(), other, int(how));
  }
#endif
  /// Atomic integers wrap round, signed ones too.
  template <class Type>
  using unchecked = std::conditional_t<std::is_integral<Type>::value,
                                       unsigned long long, Type>;
  HIPIFY_LIBCU static Value wrapping_sum(Value lhs, step rhs) {
    return static_cast<Value>(static_cast<unchecked<Value>>(lhs) + rhs);
  }
  HIPIFY_LIBCU static step negated(step amount) {
    return static_cast<step>(-static_cast<unchecked<step>>(amount));
  }

public:
  using value_type = Value;
  static constexpr bool is_always_lock_free = sizeof(Value) <= 8;
  constexpr bool is_lock_free() const { return is_always_lock_free; }

  HIPIFY_LIBCU Value load(order how = strict) const {
    result found;
    HIPIFY_SCOPED(atomic_load, target(), &found.value, int(how));
    return found.value;
  }
  HIPIFY_LIBCU void store(Value value, order how = strict) const {
    HIPIFY_SCOPED(atomic_store, target(), &value, int(how));
  }
  HIPIFY_LIBCU Value exchange(Value value, order how = strict) const {
    result found;
    HIPIFY_SCOPED(atomic_exchange, target(), &value, &found.value, int(how));
    return found.value;
  }
  HIPIFY_LIBCU bool compare_exchange_strong(Value &expected, Value value,
                                            order success,
                                            order failure) const {
    return HIPIFY_SCOPED(atomic_compare_exchange, target(), &expected, &value,
                         false, int(success), int(failure));
  }
  HIPIFY_LIBCU bool compare_exchange_strong(Value &expected, Value value,
                                            order how = strict) const {
    return compare_exchange_strong(expected, value, how, on_failure(how));
  }
  template <class... Orders>
  HIPIFY_LIBCU bool compare_exchange_weak(Value &expected, Value value,
                                          Orders... how) const {
    return compare_exchange_strong(expected, value, how...);
  }

  HIPIFY_LIBCU Value fetch_add(step amount, order how = strict) const {
    return add(amount, how, has_builtins());
  }
  HIPIFY_LIBCU Value fetch_sub(step amount, order how = strict) const {
    return fetch_add(negated(amount), how);
  }
  HIPIFY_LIBCU Value fetch_min(Value other, order how = strict) const {
    return extreme(false, other, how, has_builtins());
  }
  HIPIFY_LIBCU Value fetch_max(Value other, order how = strict) const {
    return extreme(true, other, how, has_builtins());
  }
  HIPIFY_LIBCU Value fetch_and(Value bits, order how = strict) const {
    return HIPIFY_SCOPED(atomic_fetch_and, target(), bits, int(how));
  }
  HIPIFY_LIBCU Value fetch_or(Value bits, order how = strict) const {
    return HIPIFY_SCOPED(atomic_fetch_or, target(), bits, int(how));
  }
  HIPIFY_LIBCU Value fetch_xor(Value bits, order how = strict) const {
    return HIPIFY_SCOPED(atomic_fetch_xor, target(), bits, int(how));
  }

  HIPIFY_LIBCU operator Value() const { return load(); }
  HIPIFY_LIBCU Value operator++(int) const { return fetch_add(1); }
  HIPIFY_LIBCU Value operator--(int) const { return fetch_sub(1); }
  HIPIFY_LIBCU Value operator++() const { return *this += 1; }
  HIPIFY_LIBCU Value operator--() const { return *this -= 1; }
  HIPIFY_LIBCU Value operator+=(step amount) const {
    return wrapping_sum(fetch_add(amount), amount);
  }
  HIPIFY_LIBCU Value operator-=(step amount) const {
    return *this += negated(amount);
  }
  HIPIFY_LIBCU Value operator&=(Value bits) const {
    return fetch_and(bits) & bits;
  }
  HIPIFY_LIBCU Value operator|=(Value bits) const {
    return fetch_or(bits) | bits;
  }
  HIPIFY_LIBCU Value operator^=(Value bits) const {
    return fetch_xor(bits) ^ bits;
  }

  /// Polls, so that there is nothing to notify.
  HIPIFY_LIBCU void wait(Value old, order how = strict) const {
    while (load(how) == old) {
#ifdef __HIP_DEVICE_COMPILE__
      __builtin_amdgcn_s_sleep(1);
#endif
    }
  }
  HIPIFY_LIBCU void notify_one() const {}
  HIPIFY_LIBCU void notify_all() const {}
};
} // namespace hipify_detail
#undef HIPIFY_SCOPED

namespace cuda {
template <class Value, thread_scope Scope = thread_scope_system>
class atomic_ref
    : public hipify_detail::atomic_operations<
          atomic_ref<Value, Scope>, ::std::remove_cv_t<Value>, Scope> {
public:
  static constexpr ::std::size_t required_alignment = sizeof(Value);

  explicit constexpr atomic_ref(Value &object) : pointer(&object) {}
  atomic_ref(const atomic_ref &) = default;
  atomic_ref &operator=(const atomic_ref &) = delete;
  HIPIFY_LIBCU Value operator=(Value value) const {
    return this->store(value), value;
  }
  constexpr auto address() const {
    return const_cast<::std::remove_cv_t<Value> *>(pointer);
  }

private:
  Value *pointer;
};

template <class Value, thread_scope Scope = thread_scope_system>
class atomic : public hipify_detail::atomic_operations<atomic<Value, Scope>,
                                                       Value, Scope> {
public:
  atomic() = default;
  constexpr atomic(Value value) : object(value) {}
  atomic(const atomic &) = delete;
  atomic &operator=(const atomic &) = delete;
  HIPIFY_LIBCU Value operator=(Value value) {
    return this->store(value), value;
  }
  constexpr Value *address() const { return const_cast<Value *>(&object); }

private:
  alignas(sizeof(Value)) Value object;
};

template <int = 0>
HIPIFY_LIBCU inline void
atomic_thread_fence(memory_order how,
                    thread_scope scope = thread_scope_system) {
#ifdef __HIP_DEVICE_COMPILE__
  if (how == memory_order_relaxed)
    return;
  if (scope == thread_scope_system)
    __threadfence_system();
  else if (scope == thread_scope_device)
    __threadfence();
  else
    __threadfence_block();
#else
  (void)scope;
  ::std::atomic_thread_fence(how);
#endif
}

namespace std {
using cuda::atomic;
using cuda::atomic_ref;
using cuda::atomic_thread_fence;
using atomic_bool = atomic<bool>;
using atomic_int = atomic<int>;
using atomic_uint = atomic<unsigned>;
using atomic_ullong = atomic<unsigned long long>;
using atomic_size_t = atomic<size_t>;
using atomic_int32_t = atomic<int32_t>;
using atomic_uint32_t = atomic<uint32_t>;
using atomic_int64_t = atomic<int64_t>;
using atomic_uint64_t = atomic<uint64_t>;
} // namespace std
} // namespace cuda
#endif
}
#endif
#endif
