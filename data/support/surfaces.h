// hipify: off
// CUDA's functions that read and write surfaces, in software and with every
// boundary mode. Each takes an object of texture_objects.h or a reference of
// texture_references.h. On a GPU with a texture unit it takes ROCm's objects
// too, which have only the mode Zero.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_SURFACES_H
#define HIPIFY_SURFACES_H
#include "texture_handle.h"
#include "trap.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef __HIP__
extern "C++" {
namespace hipify_detail {
/// The address of \p size bytes, or null where the mode Zero leaves them out.
/// \p x counts bytes, and \p z is a depth, a layer or a face.
__device__ inline char *surface_address(image_ref image, int size, int x, int y,
                                        int z, hipSurfaceBoundaryMode mode) {
  int columns = image.width * image.channels * image.channelBytes / size;
  int planes = image.depth * image.layers;
  int column = x < 0 ? -1 : x / size;
  if (mode == hipBoundaryModeClamp && columns) {
    column = clamp_index(column, columns);
    y = clamp_index(y, image.height);
    // A layer counts as unsigned.
    z = z < 0 && image.shape != hipify_shape3D ? planes - 1
                                               : clamp_index(z, planes);
  } else if (unsigned(column) >= unsigned(columns) ||
             unsigned(y) >= unsigned(image.height) ||
             unsigned(z) >= unsigned(planes)) {
    if (mode == hipBoundaryModeTrap)
      HIPIFY_TRAP();
    return nullptr;
  }
  return image.data + (size_t(z) * image.height + y) * image.pitch +
         column * size;
}

// These copy bytes, since two accesses to one texel may have different types.
template <class Value>
__device__ void surface_read(Value *value, image_ref image, int x, int y, int z,
                             hipSurfaceBoundaryMode mode) {
  if (char *at = surface_address(image, sizeof(Value), x, y, z, mode))
    __builtin_memcpy(
        static_cast<void *>(value),
        __builtin_assume_aligned(at, sizeof(typename channels_of<Value>::type)),
        sizeof(Value));
  else
    __builtin_memset(static_cast<void *>(value), 0, sizeof(Value));
}

template <class Value>
__device__ void surface_write(Value value, image_ref image, int x, int y, int z,
                              hipSurfaceBoundaryMode mode) {
  if (char *at = surface_address(image, sizeof(Value), x, y, z, mode))
    __builtin_memcpy(
        __builtin_assume_aligned(at, sizeof(typename channels_of<Value>::type)),
        &value, sizeof(Value));
}

/// A value as a type that ROCm's functions take: they lack 64-bit channels and
/// `signed char`.
template <class Value>
using native_type = typename std::conditional<
    sizeof(typename channels_of<Value>::type) == 8,
    HIP_vector_type<unsigned, (sizeof(Value) + 3) / 4>,
    typename std::conditional<std::is_same<Value, signed char>::value, char,
                              Value>::type>::type;

template <class Value> __device__ native_type<Value> *as_native(Value *value) {
  return reinterpret_cast<native_type<Value> *>(value);
}
} // namespace hipify_detail

template <class Value>
__device__ void
hipify_surf1Dread(Value *value, hipify_detail::surface_handle surface, int x,
                  hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  HIPIFY_IF_NATIVE(surface, return surf1Dread(hipify_detail::as_native(value),
                                              surface.native(), x));
  hipify_detail::surface_read(value, surface.image(), x, 0, 0, mode);
}
template <class Value>
__device__ Value
hipify_surf1Dread(hipify_detail::surface_handle surface, int x,
                  hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  Value value;
  hipify_surf1Dread(&value, surface, x, mode);
  return value;
}
template <class Value>
__device__ void
hipify_surf1Dwrite(Value value, hipify_detail::surface_handle surface, int x,
                   hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  HIPIFY_IF_NATIVE(surface,
                   return surf1Dwrite(*hipify_detail::as_native(&value),
                                      surface.native(), x));
  hipify_detail::surface_write(value, surface.image(), x, 0, 0, mode);
}

template <class Value>
__device__ void
hipify_surf2Dread(Value *value, hipify_detail::surface_handle surface, int x,
                  int y, hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  HIPIFY_IF_NATIVE(surface, return surf2Dread(hipify_detail::as_native(value),
                                              surface.native(), x, y));
  hipify_detail::surface_read(value, surface.image(), x, y, 0, mode);
}
template <class Value>
__device__ Value
hipify_surf2Dread(hipify_detail::surface_handle surface, int x, int y,
                  hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  Value value;
  hipify_surf2Dread(&value, surface, x, y, mode);
  return value;
}
template <class Value>
__device__ void
hipify_surf2Dwrite(Value value, hipify_detail::surface_handle surface, int x,
                   int y, hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  HIPIFY_IF_NATIVE(surface,
                   return surf2Dwrite(*hipify_detail::as_native(&value),
                                      surface.native(), x, y));
  hipify_detail::surface_write(value, surface.image(), x, y, 0, mode);
}

template <class Value>
__device__ void
hipify_surf3Dread(Value *value, hipify_detail::surface_handle surface, int x,
                  int y, int z,
                  hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  HIPIFY_IF_NATIVE(surface, return surf3Dread(hipify_detail::as_native(value),
                                              surface.native(), x, y, z));
  hipify_detail::surface_read(value, surface.image(), x, y, z, mode);
}
template <class Value>
__device__ Value
hipify_surf3Dread(hipify_detail::surface_handle surface, int x, int y, int z,
                  hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  Value value;
  hipify_surf3Dread(&value, surface, x, y, z, mode);
  return value;
}
template <class Value>
__device__ void
hipify_surf3Dwrite(Value value, hipify_detail::surface_handle surface, int x,
                   int y, int z,
                   hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  HIPIFY_IF_NATIVE(surface,
                   return surf3Dwrite(*hipify_detail::as_native(&value),
                                      surface.native(), x, y, z));
  hipify_detail::surface_write(value, surface.image(), x, y, z, mode);
}

template <class Value>
__device__ void
hipify_surf1DLayeredread(Value *value, hipify_detail::surface_handle surface,
                         int x, int layer,
                         hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  HIPIFY_IF_NATIVE(surface,
                   return surf1DLayeredread(hipify_detail::as_native(value),
                                            surface.native(), x, layer));
  hipify_detail::surface_read(value, surface.image(), x, 0, layer, mode);
}
template <class Value>
__device__ Value hipify_surf1DLayeredread(
    hipify_detail::surface_handle surface, int x, int layer,
    hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  Value value;
  hipify_surf1DLayeredread(&value, surface, x, layer, mode);
  return value;
}
template <class Value>
__device__ void
hipify_surf1DLayeredwrite(Value value, hipify_detail::surface_handle surface,
                          int x, int layer,
                          hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  HIPIFY_IF_NATIVE(surface,
                   return surf1DLayeredwrite(*hipify_detail::as_native(&value),
                                             surface.native(), x, layer));
  hipify_detail::surface_write(value, surface.image(), x, 0, layer, mode);
}

template <class Value>
__device__ void
hipify_surf2DLayeredread(Value *value, hipify_detail::surface_handle surface,
                         int x, int y, int layer,
                         hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  HIPIFY_IF_NATIVE(surface,
                   return surf2DLayeredread(hipify_detail::as_native(value),
                                            surface.native(), x, y, layer));
  hipify_detail::surface_read(value, surface.image(), x, y, layer, mode);
}
template <class Value>
__device__ Value hipify_surf2DLayeredread(
    hipify_detail::surface_handle surface, int x, int y, int layer,
    hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  Value value;
  hipify_surf2DLayeredread(&value, surface, x, y, layer, mode);
  return value;
}
template <class Value>
__device__ void
hipify_surf2DLayeredwrite(Value value, hipify_detail::surface_handle surface,
                          int x, int y, int layer,
                          hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  HIPIFY_IF_NATIVE(surface,
                   return surf2DLayeredwrite(*hipify_detail::as_native(&value),
                                             surface.native(), x, y, layer));
  hipify_detail::surface_write(value, surface.image(), x, y, layer, mode);
}

template <class Value>
__device__ void
hipify_surfCubemapread(Value *value, hipify_detail::surface_handle surface,
                       int x, int y, int face,
                       hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  HIPIFY_IF_NATIVE(surface,
                   return surfCubemapread(hipify_detail::as_native(value),
                                          surface.native(), x, y, face));
  hipify_detail::surface_read(value, surface.image(), x, y, face, mode);
}
template <class Value>
__device__ Value hipify_surfCubemapread(
    hipify_detail::surface_handle surface, int x, int y, int face,
    hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  Value value;
  hipify_surfCubemapread(&value, surface, x, y, face, mode);
  return value;
}
template <class Value>
__device__ void
hipify_surfCubemapwrite(Value value, hipify_detail::surface_handle surface,
                        int x, int y, int face,
                        hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  HIPIFY_IF_NATIVE(surface,
                   return surfCubemapwrite(*hipify_detail::as_native(&value),
                                           surface.native(), x, y, face));
  hipify_detail::surface_write(value, surface.image(), x, y, face, mode);
}

template <class Value>
__device__ void hipify_surfCubemapLayeredread(
    Value *value, hipify_detail::surface_handle surface, int x, int y,
    int layerFace, hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  HIPIFY_IF_NATIVE(
      surface, return surfCubemapLayeredread(hipify_detail::as_native(value),
                                             surface.native(), x, y,
                                             layerFace % 6, layerFace / 6));
  hipify_detail::surface_read(value, surface.image(), x, y, layerFace, mode);
}
template <class Value>
__device__ Value hipify_surfCubemapLayeredread(
    hipify_detail::surface_handle surface, int x, int y, int layerFace,
    hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  Value value;
  hipify_surfCubemapLayeredread(&value, surface, x, y, layerFace, mode);
  return value;
}
template <class Value>
__device__ void hipify_surfCubemapLayeredwrite(
    Value value, hipify_detail::surface_handle surface, int x, int y,
    int layerFace, hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {
  // ROCm's own function does not compile.
  HIPIFY_IF_NATIVE(surface, HIPIFY_TRAP());
  hipify_detail::surface_write(value, surface.image(), x, y, layerFace, mode);
}
}
#elif defined(__HIP_PLATFORM_NVIDIA__)
#define hipify_surf1Dread surf1Dread
#define hipify_surf1Dwrite surf1Dwrite
#define hipify_surf2Dread surf2Dread
#define hipify_surf2Dwrite surf2Dwrite
#define hipify_surf3Dread surf3Dread
#define hipify_surf3Dwrite surf3Dwrite
#define hipify_surf1DLayeredread surf1DLayeredread
#define hipify_surf1DLayeredwrite surf1DLayeredwrite
#define hipify_surf2DLayeredread surf2DLayeredread
#define hipify_surf2DLayeredwrite surf2DLayeredwrite
#define hipify_surfCubemapread surfCubemapread
#define hipify_surfCubemapwrite surfCubemapwrite
#define hipify_surfCubemapLayeredread surfCubemapLayeredread
#define hipify_surfCubemapLayeredwrite surfCubemapLayeredwrite
#endif
#endif
