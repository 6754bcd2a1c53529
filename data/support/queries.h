// hipify: off
// Queries and settings that ROCm refuses, or answers with another meaning than
// CUDA's. This header is C as well as C++.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_QUERIES_H
#define HIPIFY_QUERIES_H

#include <hip/hip_runtime.h>
#include <string.h>

#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_corrected(properties) (properties)
#define hipify_deviceGetAttribute hipDeviceGetAttribute
#define hipify_deviceSetLimit hipDeviceSetLimit
#define hipify_deviceGetLimit hipDeviceGetLimit
#define hipify_pointerGetAttribute hipPointerGetAttribute
#define hipify_drvPointerGetAttributes hipDrvPointerGetAttributes
#else

static inline void hipify_setSizes(int *sizes, int count, int size) {
  while (count--)
    sizes[count] = size;
}

// How many times faster floats are than doubles, in vector instructions.
static inline int hipify_doubleRatio(const char *gpu) {
  if (!strncmp(gpu, "gfx90a", 6) || !strncmp(gpu, "gfx94", 5) ||
      !strncmp(gpu, "gfx95", 5))
    return 1;
  if (!strncmp(gpu, "gfx906", 6) || !strncmp(gpu, "gfx908", 6))
    return 2;
  return strncmp(gpu, "gfx11", 5) && strncmp(gpu, "gfx12", 5) ? 16 : 32;
}

// A device's properties with CUDA's meanings. The sizes of textures are ones
// that arrays.h accepts on every GPU.
static inline hipDeviceProp_t hipify_corrected(hipDeviceProp_t p) {
  p.unifiedAddressing = 1;
  p.maxBlocksPerMultiProcessor = p.maxThreadsPerMultiProcessor / p.warpSize;
  p.sharedMemPerMultiprocessor = p.maxSharedMemoryPerMultiProcessor;
  p.singleToDoublePrecisionPerfRatio = hipify_doubleRatio(p.gcnArchName);

  p.maxTexture1DLinear = 1 << 28;
  p.maxTexture1D = 131072;
  p.maxTexture1DMipmap = p.maxSurface1D = 32768;
  p.maxTextureCubemap = p.maxSurfaceCubemap = 32768;
  hipify_setSizes(p.maxTexture2D, 2, 65536);
  hipify_setSizes(p.maxSurface2D, 2, 65536);
  hipify_setSizes(p.maxTexture2DLinear, 2, 65536);
  p.maxTexture2DLinear[2] = 1 << 21;
  hipify_setSizes(p.maxTexture2DMipmap, 2, 32768);
  hipify_setSizes(p.maxTexture2DGather, 2, 32768);
  hipify_setSizes(p.maxTexture3D, 3, 16384);
  hipify_setSizes(p.maxTexture3DAlt, 3, 16384);
  hipify_setSizes(p.maxSurface3D, 3, 16384);
  hipify_setSizes(p.maxTexture1DLayered, 2, 32768);
  hipify_setSizes(p.maxSurface1DLayered, 2, 32768);
  hipify_setSizes(p.maxTexture2DLayered, 3, 32768);
  hipify_setSizes(p.maxSurface2DLayered, 3, 32768);
  hipify_setSizes(p.maxTextureCubemapLayered, 2, 32766);
  hipify_setSizes(p.maxSurfaceCubemapLayered, 2, 32766);
  return p;
}

#ifdef __cplusplus
// For an object that turns out to be of another type.
extern "C++" template <class Other>
const Other &hipify_corrected(const Other &other) {
  return other;
}
#endif

// The property that answers an attribute, or null where ROCm's answer is right.
static inline const int *hipify_propertyFor(hipDeviceAttribute_t attribute,
                                            const hipDeviceProp_t *p) {
  switch ((int)attribute) {
  case hipDeviceAttributeTccDriver:
    return &p->tccDriver;
  case hipDeviceAttributeMaxBlocksPerMultiProcessor:
    return &p->maxBlocksPerMultiProcessor;
  case hipDeviceAttributeSingleToDoublePrecisionPerfRatio:
    return &p->singleToDoublePrecisionPerfRatio;
  case hipDeviceAttributeMaxTexture1DWidth:
    return &p->maxTexture1D;
  case hipDeviceAttributeMaxTexture1DLinear:
    return &p->maxTexture1DLinear;
  case hipDeviceAttributeMaxTexture1DMipmap:
    return &p->maxTexture1DMipmap;
  case hipDeviceAttributeMaxTextureCubemap:
    return &p->maxTextureCubemap;
  case hipDeviceAttributeMaxSurface1D:
    return &p->maxSurface1D;
  case hipDeviceAttributeMaxSurfaceCubemap:
    return &p->maxSurfaceCubemap;
  case hipDeviceAttributeMaxTexture2DWidth:
    return p->maxTexture2D;
  case hipDeviceAttributeMaxTexture2DHeight:
    return &p->maxTexture2D[1];
  case hipDeviceAttributeMaxTexture3DWidth:
    return p->maxTexture3D;
  case hipDeviceAttributeMaxTexture3DHeight:
    return &p->maxTexture3D[1];
  case hipDeviceAttributeMaxTexture3DDepth:
    return &p->maxTexture3D[2];
  case hipDeviceAttributeMaxTexture1DLayered:
    return p->maxTexture1DLayered;
  case hipDeviceAttributeMaxTexture2DGather:
    return p->maxTexture2DGather;
  case hipDeviceAttributeMaxTexture2DLayered:
    return p->maxTexture2DLayered;
  case hipDeviceAttributeMaxTexture2DLinear:
    return p->maxTexture2DLinear;
  case hipDeviceAttributeMaxTexture2DMipmap:
    return p->maxTexture2DMipmap;
  case hipDeviceAttributeMaxTexture3DAlt:
    return p->maxTexture3DAlt;
  case hipDeviceAttributeMaxTextureCubemapLayered:
    return p->maxTextureCubemapLayered;
  case hipDeviceAttributeMaxSurface1DLayered:
    return p->maxSurface1DLayered;
  case hipDeviceAttributeMaxSurface2D:
    return p->maxSurface2D;
  case hipDeviceAttributeMaxSurface2DLayered:
    return p->maxSurface2DLayered;
  case hipDeviceAttributeMaxSurface3D:
    return p->maxSurface3D;
  case hipDeviceAttributeMaxSurfaceCubemapLayered:
    return p->maxSurfaceCubemapLayered;
  default:
    return NULL;
  }
}

static inline hipError_t
hipify_deviceGetAttribute(int *value, hipDeviceAttribute_t attribute,
                          int device) {
  hipDeviceProp_t properties;
  const int *answer;
  hipError_t error;
  memset(&properties, 0, sizeof properties);
  answer = hipify_propertyFor(attribute, &properties);
  if (!answer || !value)
    return hipDeviceGetAttribute(value, attribute, device);
  error = hipGetDeviceProperties(&properties, device);
  if (error == hipSuccess) {
    properties = hipify_corrected(properties);
    *value = *answer;
  }
  return error;
}

// ROCm hands printf's output to the host while the kernel runs, so there is no
// buffer to outgrow. The size is only kept, in one variable for all files.
#ifdef __cplusplus
extern "C" {
#endif
__attribute__((weak)) size_t hipify_printfFifoSize = 1 << 20;
#ifdef __cplusplus
}
#endif

static inline hipError_t hipify_deviceSetLimit(enum hipLimit_t limit,
                                               size_t value) {
  if (limit != hipLimitPrintfFifoSize)
    return hipDeviceSetLimit(limit, value);
  hipify_printfFifoSize = value;
  return hipSuccess;
}

static inline hipError_t hipify_deviceGetLimit(size_t *value,
                                               enum hipLimit_t limit) {
  if (limit != hipLimitPrintfFifoSize || !value)
    return hipDeviceGetLimit(value, limit);
  *value = hipify_printfFifoSize;
  return hipSuccess;
}

// CUDA's driver counts managed memory as device memory, and ROCm as the host's.
static inline void hipify_correctMemoryType(void *type,
                                            hipDeviceptr_t pointer) {
  hipPointerAttribute_t memory;
  if (hipPointerGetAttributes(&memory, pointer) == hipSuccess &&
      memory.isManaged)
    *(unsigned int *)type = hipMemoryTypeDevice;
}

static inline hipError_t
hipify_pointerGetAttribute(void *value, hipPointer_attribute attribute,
                           hipDeviceptr_t pointer) {
  hipError_t error = hipPointerGetAttribute(value, attribute, pointer);
  if (error == hipSuccess && attribute == HIP_POINTER_ATTRIBUTE_MEMORY_TYPE)
    hipify_correctMemoryType(value, pointer);
  return error;
}

static inline hipError_t
hipify_drvPointerGetAttributes(unsigned int count,
                               hipPointer_attribute *attributes, void **values,
                               hipDeviceptr_t pointer) {
  hipError_t error =
      hipDrvPointerGetAttributes(count, attributes, values, pointer);
  while (error == hipSuccess && count--)
    if (attributes[count] == HIP_POINTER_ATTRIBUTE_MEMORY_TYPE)
      hipify_correctMemoryType(values[count], pointer);
  return error;
}
#endif

#endif
