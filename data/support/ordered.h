// hipify: off
// Loads that acquire and stores that release, for any scope up to the system's.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_ORDERED_H
#define HIPIFY_ORDERED_H
#include "cache.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
template <class Value>
__device__ inline Value hipify_load_acquire(const Value *address) {
  const Value value = hipify_ldcv(address);
  __threadfence_system();
  return value;
}
template <class Value>
__device__ inline void hipify_store_release(Value *address,
                                            hipify_detail::same<Value> value) {
  __threadfence_system();
  hipify_stwt(address, value);
}
}
#endif
#endif
