// hipify: off
// The standard containers' at() for code that runs on both sides: it throws on
// the host, and traps on the device, which has no exceptions.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_CHECKED_AT_H
#define HIPIFY_CHECKED_AT_H

#include <cstddef>

template <class Container>
__host__ __device__ constexpr auto hipify_at(Container &&container,
                                             std::size_t index)
    -> decltype(container.at(index)) {
#ifdef __HIP_DEVICE_COMPILE__
  if (index >= container.size())
    __builtin_trap();
  return container[index];
#else
  return container.at(index);
#endif
}

#endif
