// hipify: off
// What the other support headers share. They hold code only for a GPU compiler:
// ours for AMD (__HIP__), and otherwise calls of CUDA's own functions.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_BASE_H
#define HIPIFY_BASE_H

// Rises when a release changes what the headers expect of each other. Each
// header checks it, so that a mix of copies which do not fit says so.
#define HIPIFY_SUPPORT_VERSION 1

// PyTorch's own translator rewrites CUDA's usual macro, so these are tested.
#if defined(__HIP__) || defined(__NVCC__) || defined(__CUDA__)
#define HIPIFY_GPU
extern "C++" {
#include <hip/hip_runtime.h>
#include <type_traits>

// Being templates, our functions give way to a plain function of the same
// signature, be it yours or a later ROCm's.
#define HIPIFY_DEVICE template <int = 0> __device__ inline
#define HIPIFY_HOST_DEVICE template <int = 0> __host__ __device__ inline

// For NVIDIA's compiler: defines hipify_NAME as a call of CUDA's __NAME, or of
// `target` in the execution spaces that follow it.
#define HIPIFY_FORWARD(name) HIPIFY_FORWARD_TO(name, __##name, __device__)
#define HIPIFY_FORWARD_TO(name, target, ...)                                   \
  template <class... Args>                                                     \
  __VA_ARGS__ inline auto hipify_##name(Args... args)                          \
      -> decltype(target(args...)) {                                           \
    return target(args...);                                                    \
  }

namespace hipify_detail {
/// A parameter of this type converts its argument and deduces nothing.
template <class Value> using same = typename std::remove_cv<Value>::type;

template <class To, class From> __host__ __device__ To bit_cast(From from) {
  static_assert(sizeof(To) == sizeof(From), "the sizes differ");
  To to;
  __builtin_memcpy(static_cast<void *>(&to), &from, sizeof to);
  return to;
}
} // namespace hipify_detail
}
#endif
#endif
