// hipify: off
// How device code gets from a texture or surface object to its hipify_image.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_TEXTURE_HANDLE_H
#define HIPIFY_TEXTURE_HANDLE_H
#include "base.h"
#include "texture_base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef __HIP__
extern "C++" {

// Runs a statement if the handle is ROCm's, on the GPUs that can have such.
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__HIP_NO_IMAGE_SUPPORT)
#define HIPIFY_IF_NATIVE(handle, ...)                                          \
  if (handle.is_native())                                                      \
  __VA_ARGS__
#else
#define HIPIFY_IF_NATIVE(handle, ...)
#endif

namespace hipify_detail {
/// An image does not change while a kernel runs. Saying so lets the compiler
/// keep its members in scalar registers.
typedef const __attribute__((address_space(4))) hipify_image &image_ref;

/// The parameter that takes one of our objects, or ROCm's type \p Native.
template <class Native> struct image_handle {
  unsigned long long bits;

  __device__ image_handle(unsigned long long bits) : bits(bits) {}
  template <class Given, class = typename std::enable_if<
                             std::is_same<Given, Native>::value>::type>
  __device__ image_handle(Given native) : bits((unsigned long long)native) {}

  __device__ bool is_native() const { return !(bits & 1); }
  __device__ Native native() const { return (Native)bits; }
  __device__ image_ref image() const {
    // A subtraction would be folded into the offsets of scalar loads, whose
    // base and offset must each be a multiple of 4.
    return *(const __attribute__((address_space(4)))
             hipify_image *)(bits & ~3ull);
  }
};
typedef image_handle<hipTextureObject_t> texture_handle;
typedef image_handle<hipSurfaceObject_t> surface_handle;

/// The type and the number of the channels of a scalar or a vector.
template <class Value> struct channels_of {
  typedef Value type;
  static constexpr int count = 1;
};
template <class Channel, unsigned Count>
struct channels_of<HIP_vector_type<Channel, Count>> {
  typedef Channel type;
  static constexpr int count = Count;
};

__device__ inline int clamp_index(int index, int size) {
  return index < 0 ? 0 : index < size ? index : size - 1;
}
} // namespace hipify_detail
}
#endif
#endif
