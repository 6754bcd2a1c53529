// hipify: off
// CUDA's arrays and mipmapped arrays, kept in plain device memory. Their
// handles have HIP's types, but only these headers can use them. An array that
// ROCm made, such as one shared with OpenGL, is passed on to ROCm.
// This header is C as well as C++.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_ARRAYS_H
#define HIPIFY_ARRAYS_H
#include "texture_base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif

#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_mallocArray cudaMallocArray
#define hipify_malloc3DArray cudaMalloc3DArray
#define hipify_mallocMipmappedArray cudaMallocMipmappedArray
#define hipify_getMipmappedArrayLevel cudaGetMipmappedArrayLevel
#define hipify_freeArray cudaFreeArray
#define hipify_freeMipmappedArray cudaFreeMipmappedArray
#define hipify_arrayGetInfo cudaArrayGetInfo
#define hipify_getChannelDesc cudaGetChannelDesc
#define hipify_array3DCreate hipArray3DCreate
#define hipify_arrayCreate hipArrayCreate
#define hipify_arrayDestroy hipArrayDestroy
#define hipify_array3DGetDescriptor hipArray3DGetDescriptor
#define hipify_arrayGetDescriptor hipArrayGetDescriptor
#define hipify_mipmappedArrayCreate hipMipmappedArrayCreate
#define hipify_mipmappedArrayGetLevel hipMipmappedArrayGetLevel
#define hipify_mipmappedArrayDestroy hipMipmappedArrayDestroy
#else
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

// An array, or one level of a mipmapped array, whose levels follow each other.
typedef struct hipify_array {
  // HIPIFY_ARRAY_MARK. ROCm's arrays start with a pointer, which is even.
  unsigned long long mark;
  char *data;
  hipChannelFormatDesc format;
  hipExtent extent; // With 0 for a dimension that it lacks.
  unsigned int flags;
  unsigned int levels; // This one and those that follow.
  int ownsData;
} hipify_array;

#define HIPIFY_ARRAY_MARK 0x6869706966796131ull

// The array behind a handle, or null if it is null or ROCm's.
static inline hipify_array *hipify_ownArray(const void *handle) {
  unsigned long long mark = 0;
  if (handle)
    memcpy(&mark, handle, sizeof mark);
  return mark == HIPIFY_ARRAY_MARK ? (hipify_array *)handle : NULL;
}

// Whether to leave textures to ROCm: only if you define HIPIFY_NATIVE_TEXTURES,
// and then only on a GPU with a texture unit.
static inline int hipify_usesTextureUnit(void) {
  int hasUnit = 0;
#ifdef HIPIFY_NATIVE_TEXTURES
  int device = 0;
  if (hipGetDevice(&device) != hipSuccess ||
      hipDeviceGetAttribute(&hasUnit, hipDeviceAttributeImageSupport, device) !=
          hipSuccess)
    return 0;
#endif
  return hasUnit;
}

// 1, 2 or 4; or 0 for a format that CUDA refuses.
static inline int hipify_channelCount(hipChannelFormatDesc f) {
  int isFloat = f.f == hipChannelFormatKindFloat;
  if ((unsigned)f.f > hipChannelFormatKindFloat ||
      (f.x != 32 && f.x != 16 && (f.x != 8 || isFloat)))
    return 0;
  if (f.z || f.w)
    return f.y == f.x && f.z == f.x && f.w == f.x ? 4 : 0;
  return f.y == 0 ? 1 : f.y == f.x ? 2 : 0;
}

static inline size_t hipify_texelBytes(hipChannelFormatDesc format) {
  return (size_t)(format.x + format.y + format.z + format.w) / 8;
}

static inline size_t hipify_atLeastOne(size_t size) { return size ? size : 1; }

static inline size_t hipify_rowBytes(const hipify_array *array) {
  return array->extent.width * hipify_texelBytes(array->format);
}

static inline size_t hipify_sliceBytes(const hipify_array *array) {
  return hipify_rowBytes(array) * hipify_atLeastOne(array->extent.height);
}

static inline size_t hipify_levelBytes(const hipify_array *array) {
  return hipify_sliceBytes(array) * hipify_atLeastOne(array->extent.depth);
}

// The size of a dimension at a mip level.
static inline size_t hipify_sizeAtLevel(size_t size, unsigned int level) {
  return size ? hipify_atLeastOne(size >> level) : 0;
}

static inline int hipify_isValidExtent(hipExtent extent, unsigned int flags) {
  const size_t most = (size_t)1 << 17;
  int isLayered = (flags & hipArrayLayered) != 0;
  if (!extent.width || extent.width > most || extent.height > most ||
      extent.depth > most)
    return 0;
  if (flags & hipArrayCubemap)
    return extent.width == extent.height && extent.depth &&
           (isLayered ? extent.depth % 6 == 0 : extent.depth == 6);
  return isLayered ? extent.depth != 0 : extent.height || !extent.depth;
}

static inline hipError_t hipify_newArray(hipify_array **result,
                                         const hipChannelFormatDesc *format,
                                         hipExtent extent, unsigned int levels,
                                         unsigned int flags) {
  int hasLayers = (flags & (hipArrayLayered | hipArrayCubemap)) != 0;
  size_t span = extent.width | extent.height | (hasLayers ? 0 : extent.depth);
  size_t bytes = 0;
  unsigned int count = 1, i;
  hipify_array *array;
  void *data = NULL;
  hipError_t error;
  if (!format || !hipify_channelCount(*format) ||
      !hipify_isValidExtent(extent, flags))
    return hipErrorInvalidValue;
  while (count < levels && span >> count)
    ++count;
  if (count > HIPIFY_MAX_MIP_LEVELS)
    return hipErrorInvalidValue;

  array = (hipify_array *)calloc(count, sizeof *array);
  if (!array)
    return hipErrorOutOfMemory;
  for (i = 0; i < count; ++i) {
    array[i].mark = HIPIFY_ARRAY_MARK;
    array[i].format = *format;
    array[i].extent =
        make_hipExtent(hipify_sizeAtLevel(extent.width, i),
                       hipify_sizeAtLevel(extent.height, i),
                       hipify_sizeAtLevel(extent.depth, hasLayers ? 0 : i));
    array[i].flags = flags;
    array[i].levels = count - i;
    bytes += hipify_levelBytes(&array[i]);
  }
  error = hipMalloc(&data, bytes);
  if (error != hipSuccess) {
    free(array);
    return error;
  }
  array->ownsData = 1;
  array->data = (char *)data;
  for (i = 1; i < count; ++i)
    array[i].data = array[i - 1].data + hipify_levelBytes(&array[i - 1]);
  *result = array;
  return hipSuccess;
}

static inline hipError_t hipify_deleteArray(hipify_array *array) {
  hipError_t error = hipFree(array->data);
  array->mark = 0;
  free(array);
  return error;
}

// The runtime API

static inline hipError_t
hipify_malloc3DArray(hipArray_t *array, const hipChannelFormatDesc *format,
                     hipExtent extent, unsigned int flags HIPIFY_OR(0)) {
  hipify_array *own = NULL;
  hipError_t error;
  if (!array)
    return hipErrorInvalidValue;
  if (hipify_usesTextureUnit())
    return hipMalloc3DArray(array, format, extent, flags);
  error = hipify_newArray(&own, format, extent, 1, flags);
  *array = (hipArray_t)(void *)own;
  return error;
}

static inline hipError_t hipify_mallocArray(hipArray_t *array,
                                            const hipChannelFormatDesc *format,
                                            size_t width,
                                            size_t height HIPIFY_OR(0),
                                            unsigned int flags HIPIFY_OR(0)) {
  if (hipify_usesTextureUnit())
    return hipMallocArray(array, format, width, height, flags);
  return hipify_malloc3DArray(array, format, make_hipExtent(width, height, 0),
                              flags);
}

// Always ours, since ROCm has no mipmaps on Linux.
static inline hipError_t hipify_mallocMipmappedArray(
    hipMipmappedArray_t *mipmap, const hipChannelFormatDesc *format,
    hipExtent extent, unsigned int levels, unsigned int flags HIPIFY_OR(0)) {
  hipify_array *own = NULL;
  hipError_t error;
  if (!mipmap)
    return hipErrorInvalidValue;
  error = hipify_newArray(&own, format, extent, levels, flags);
  // Level 0 has the same address, and freeing a level must do nothing.
  if (own)
    own->ownsData = 0;
  *mipmap = (hipMipmappedArray_t)(void *)own;
  return error;
}

static inline hipError_t hipify_getMipmappedArrayLevel(
    hipArray_t *array, hipMipmappedArray_const_t mipmap, unsigned int level) {
  hipify_array *own = hipify_ownArray(mipmap);
  if (!own)
    return hipGetMipmappedArrayLevel(array, mipmap, level);
  if (!array || level >= own->levels)
    return hipErrorInvalidValue;
  *array = (hipArray_t)(void *)(own + level);
  return hipSuccess;
}

static inline hipError_t hipify_freeArray(hipArray_t array) {
  hipify_array *own = hipify_ownArray(array);
  if (!own)
    return array ? hipFreeArray(array) : hipSuccess;
  return own->ownsData ? hipify_deleteArray(own) : hipSuccess;
}

static inline hipError_t hipify_freeMipmappedArray(hipMipmappedArray_t mipmap) {
  hipify_array *own = hipify_ownArray(mipmap);
  if (!own)
    return mipmap ? hipFreeMipmappedArray(mipmap) : hipSuccess;
  return hipify_deleteArray(own);
}

static inline hipError_t hipify_arrayGetInfo(hipChannelFormatDesc *format,
                                             hipExtent *extent,
                                             unsigned int *flags,
                                             hipArray_t array) {
  const hipify_array *own = hipify_ownArray(array);
  if (!own)
    return hipArrayGetInfo(format, extent, flags, array);
  if (format)
    *format = own->format;
  if (extent)
    *extent = own->extent;
  if (flags)
    *flags = own->flags;
  return hipSuccess;
}

static inline hipError_t hipify_getChannelDesc(hipChannelFormatDesc *format,
                                               hipArray_const_t array) {
  const hipify_array *own = hipify_ownArray(array);
  if (!own)
    return hipGetChannelDesc(format, array);
  if (!format)
    return hipErrorInvalidValue;
  *format = own->format;
  return hipSuccess;
}

// The driver API. The low bits of its formats count the sizes 8, 16 and 32.

static inline hipChannelFormatDesc hipify_runtimeFormat(hipArray_Format format,
                                                        unsigned int channels) {
  hipChannelFormatDesc result = {0, 0, 0, 0, hipChannelFormatKindNone};
  if (format >= HIP_AD_FORMAT_UNSIGNED_INT8 &&
      format <= HIP_AD_FORMAT_UNSIGNED_INT32) {
    result.f = hipChannelFormatKindUnsigned;
    result.x = 8 << (format - HIP_AD_FORMAT_UNSIGNED_INT8);
  } else if (format >= HIP_AD_FORMAT_SIGNED_INT8 &&
             format <= HIP_AD_FORMAT_SIGNED_INT32) {
    result.f = hipChannelFormatKindSigned;
    result.x = 8 << (format - HIP_AD_FORMAT_SIGNED_INT8);
  } else if (format == HIP_AD_FORMAT_HALF || format == HIP_AD_FORMAT_FLOAT) {
    result.f = hipChannelFormatKindFloat;
    result.x = format == HIP_AD_FORMAT_HALF ? 16 : 32;
  }
  result.y = channels > 1 ? result.x : 0;
  result.z = channels > 2 ? result.x : 0;
  result.w = channels == 4 ? result.x : 0;
  return result;
}

static inline hipArray_Format hipify_driverFormat(hipChannelFormatDesc format) {
  int first = format.f == hipChannelFormatKindSigned
                  ? HIP_AD_FORMAT_SIGNED_INT8
                  : HIP_AD_FORMAT_UNSIGNED_INT8;
  if (format.f == hipChannelFormatKindFloat)
    return format.x == 16 ? HIP_AD_FORMAT_HALF : HIP_AD_FORMAT_FLOAT;
  return (hipArray_Format)(first + format.x / 16);
}

static inline hipError_t
hipify_array3DCreate(hipArray_t *array, const HIP_ARRAY3D_DESCRIPTOR *desc) {
  hipChannelFormatDesc format;
  if (!desc)
    return hipErrorInvalidValue;
  format = hipify_runtimeFormat(desc->Format, desc->NumChannels);
  return hipify_malloc3DArray(
      array, &format, make_hipExtent(desc->Width, desc->Height, desc->Depth),
      desc->Flags);
}

static inline hipError_t hipify_arrayCreate(hipArray_t *array,
                                            const HIP_ARRAY_DESCRIPTOR *desc) {
  hipChannelFormatDesc format;
  if (!desc)
    return hipErrorInvalidValue;
  format = hipify_runtimeFormat(desc->Format, desc->NumChannels);
  return hipify_mallocArray(array, &format, desc->Width, desc->Height, 0);
}

static inline hipError_t
hipify_mipmappedArrayCreate(hipMipmappedArray_t *mipmap,
                            const HIP_ARRAY3D_DESCRIPTOR *desc,
                            unsigned int levels) {
  hipChannelFormatDesc format;
  if (!desc)
    return hipErrorInvalidValue;
  format = hipify_runtimeFormat(desc->Format, desc->NumChannels);
  return hipify_mallocMipmappedArray(
      mipmap, &format, make_hipExtent(desc->Width, desc->Height, desc->Depth),
      levels, desc->Flags);
}

static inline hipError_t
hipify_array3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR *desc, hipArray_t array) {
  const hipify_array *own = hipify_ownArray(array);
  if (!own)
    return hipArray3DGetDescriptor(desc, array);
  if (!desc)
    return hipErrorInvalidValue;
  desc->Width = own->extent.width;
  desc->Height = own->extent.height;
  desc->Depth = own->extent.depth;
  desc->Format = hipify_driverFormat(own->format);
  desc->NumChannels = (unsigned int)hipify_channelCount(own->format);
  desc->Flags = own->flags;
  return hipSuccess;
}

static inline hipError_t hipify_arrayGetDescriptor(HIP_ARRAY_DESCRIPTOR *desc,
                                                   hipArray_t array) {
  const hipify_array *own = hipify_ownArray(array);
  if (!own)
    return hipArrayGetDescriptor(desc, array);
  if (!desc || own->extent.depth)
    return hipErrorInvalidValue;
  desc->Width = own->extent.width;
  desc->Height = own->extent.height;
  desc->Format = hipify_driverFormat(own->format);
  desc->NumChannels = (unsigned int)hipify_channelCount(own->format);
  return hipSuccess;
}

#define hipify_arrayDestroy hipify_freeArray
#define hipify_mipmappedArrayGetLevel hipify_getMipmappedArrayLevel
#define hipify_mipmappedArrayDestroy hipify_freeMipmappedArray
#endif

#endif
