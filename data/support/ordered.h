// hipify: off
// Loads that acquire and stores that release, for any scope up to the system's.
#ifndef HIPIFY_ORDERED_H
#define HIPIFY_ORDERED_H
#include "cache.h"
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
