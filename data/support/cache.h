// hipify: off
// Loads and stores with a cache hint. A hint that bypasses a cache is also a
// way to see other blocks' data, so it becomes an access of that scope.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_CACHE_H
#define HIPIFY_CACHE_H
#include "forward.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
namespace hipify_detail {
/// A Value as an array of the widest words that its alignment allows.
template <class Value> struct words_of {
  template <unsigned Bytes, class Wide, class Narrow>
  using from =
      typename std::conditional<(alignof(Value) >= Bytes), Wide, Narrow>::type;
  typedef from<
      8, unsigned long long,
      from<4, unsigned,
           from<2, unsigned short, unsigned char>>> __attribute__((may_alias))
  word;
  static constexpr unsigned bytes = sizeof(Value), count = bytes / sizeof(word);
  word at[count];
};
} // namespace hipify_detail

#define HIPIFY_LOAD(name, cuda, load)                                          \
  template <class Value> __device__ inline Value name(const Value *address) {  \
    hipify_detail::words_of<Value> words;                                      \
    const auto *from = reinterpret_cast<const decltype(words) *>(address)->at; \
    for (unsigned index = 0; index < words.count; ++index, ++from)             \
      words.at[index] = (load);                                                \
    return hipify_detail::bit_cast<Value>(words);                              \
  }
#define HIPIFY_STORE(name, cuda, store)                                        \
  template <class Value>                                                       \
  __device__ inline void name(Value *address,                                  \
                              hipify_detail::same<Value> value) {              \
    using Words = hipify_detail::words_of<Value>;                              \
    auto *to = reinterpret_cast<Words *>(address)->at;                         \
    for (auto word : hipify_detail::bit_cast<Words>(value).at) {               \
      (store);                                                                 \
      ++to;                                                                    \
    }                                                                          \
  }

/// A hint alone, which AMD's GPUs before gfx12 have no instruction for.
HIPIFY_DEVICE void hipify_prefetch(const void *address) {
  __builtin_prefetch(address);
}
#else
HIPIFY_DEVICE void hipify_prefetch(const void *address) {
  asm volatile("prefetch.L2 [%0];" ::"l"(address));
}
#define HIPIFY_LOAD HIPIFY_CALL_CUDA
#define HIPIFY_STORE HIPIFY_CALL_CUDA
#endif

HIPIFY_LOAD(hipify_ldca, __ldca, *from)
HIPIFY_LOAD(hipify_ldcs, __ldcs, __builtin_nontemporal_load(from))
HIPIFY_LOAD(hipify_ldlu, __ldlu, __builtin_nontemporal_load(from))
HIPIFY_LOAD(hipify_ldcg, __ldcg,
            __hip_atomic_load(from, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT))
HIPIFY_LOAD(hipify_ldcv, __ldcv,
            __hip_atomic_load(from, __ATOMIC_RELAXED,
                              __HIP_MEMORY_SCOPE_SYSTEM))

HIPIFY_STORE(hipify_stwb, __stwb, *to = word)
HIPIFY_STORE(hipify_stcs, __stcs, __builtin_nontemporal_store(word, to))
HIPIFY_STORE(hipify_stcg, __stcg,
             __hip_atomic_store(to, word, __ATOMIC_RELAXED,
                                __HIP_MEMORY_SCOPE_AGENT))
HIPIFY_STORE(hipify_stwt, __stwt,
             __hip_atomic_store(to, word, __ATOMIC_RELAXED,
                                __HIP_MEMORY_SCOPE_SYSTEM))
}
#endif
#endif
