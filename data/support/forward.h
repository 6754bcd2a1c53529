// hipify: off
// How the headers with tables of functions serve NVIDIA's compiler: each row
// becomes a call of CUDA's own function.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_FORWARD_H
#define HIPIFY_FORWARD_H
#include "base.h"

#define HIPIFY_CALL_CUDA(name, cuda, ...)                                      \
  template <class... Args>                                                     \
  __device__ inline auto name(Args... args) -> decltype(cuda(args...)) {       \
    return cuda(args...);                                                      \
  }
#define HIPIFY_CALL_CUDA_ANYWHERE(name, cuda, ...)                             \
  template <class... Args>                                                     \
  __host__ __device__ inline auto name(Args... args)                           \
      -> decltype(cuda(args...)) {                                             \
    return cuda(args...);                                                      \
  }

#endif
