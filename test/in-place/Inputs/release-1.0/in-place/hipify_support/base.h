// hipify: off
// What the other support headers share. They hold code only for a GPU compiler:
// ours for AMD (__HIP__), and otherwise calls of CUDA's own functions.
#ifndef HIPIFY_BASE_H
#define HIPIFY_BASE_H
#if defined(__HIP__) || defined(__CUDACC__)
#define HIPIFY_GPU
extern "C++" {
#include <hip/hip_runtime.h>
#include <type_traits>

// Being templates, our functions give way to a plain function of the same
// signature, be it yours or a later ROCm's.
#define HIPIFY_DEVICE template <int = 0> __device__ inline
#define HIPIFY_HOST_DEVICE template <int = 0> __host__ __device__ inline

// Defines hipify_NAME as a call of CUDA's __NAME, or of a target on some sides.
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
