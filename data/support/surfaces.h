// hipify: off
// The forms of surface access that HIP lacks: with a boundary mode, and reads
// that return their value. AMD GPUs have one mode, which is CUDA's Zero; code
// that runs to its end under Trap cannot tell the two apart.
#ifndef HIPIFY_SURFACES_H
#define HIPIFY_SURFACES_H
#include "base.h"
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
#define HIPIFY_WITH_MODE(...) __VA_ARGS__
#else
#define HIPIFY_WITH_MODE(...) __VA_ARGS__, mode
#endif
#define HIPIFY_UNPACK(...) __VA_ARGS__

// Defines hipify_NAMEread and hipify_NAMEwrite.
#define HIPIFY_SURFACE(name, parameters, ...)                                  \
  template <class Value>                                                       \
  __device__ inline void hipify_##name##read(                                  \
      Value *value, hipSurfaceObject_t surface, HIPIFY_UNPACK parameters,      \
      hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {                     \
    (void)mode;                                                                \
    name##read(value, surface, HIPIFY_WITH_MODE(__VA_ARGS__));                 \
  }                                                                            \
  template <class Value>                                                       \
  __device__ inline Value hipify_##name##read(                                 \
      hipSurfaceObject_t surface, HIPIFY_UNPACK parameters,                    \
      hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {                     \
    Value value;                                                               \
    hipify_##name##read(&value, surface, __VA_ARGS__, mode);                   \
    return value;                                                              \
  }                                                                            \
  template <class Value>                                                       \
  __device__ inline void hipify_##name##write(                                 \
      Value value, hipSurfaceObject_t surface, HIPIFY_UNPACK parameters,       \
      hipSurfaceBoundaryMode mode) {                                           \
    (void)mode;                                                                \
    name##write(value, surface, HIPIFY_WITH_MODE(__VA_ARGS__));                \
  }

HIPIFY_SURFACE(surf1D, (int x), x)
HIPIFY_SURFACE(surf2D, (int x, int y), x, y)
HIPIFY_SURFACE(surf3D, (int x, int y, int z), x, y, z)
HIPIFY_SURFACE(surf1DLayered, (int x, int layer), x, layer)
HIPIFY_SURFACE(surf2DLayered, (int x, int y, int layer), x, y, layer)
HIPIFY_SURFACE(surfCubemap, (int x, int y, int face), x, y, face)

#undef HIPIFY_SURFACE
#undef HIPIFY_UNPACK
#undef HIPIFY_WITH_MODE
}
#endif
#endif
