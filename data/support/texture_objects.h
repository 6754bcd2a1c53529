// hipify: off
// Creates, describes and destroys texture and surface objects, for textures.h
// and surfaces.h to use in device code. This header is C as well as C++.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_TEXTURE_OBJECTS_H
#define HIPIFY_TEXTURE_OBJECTS_H
#include "arrays.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif

#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_createTextureObject cudaCreateTextureObject
#define hipify_destroyTextureObject cudaDestroyTextureObject
#define hipify_getTextureObjectResourceDesc cudaGetTextureObjectResourceDesc
#define hipify_getTextureObjectTextureDesc cudaGetTextureObjectTextureDesc
#define hipify_getTextureObjectResourceViewDesc                                \
  cudaGetTextureObjectResourceViewDesc
#define hipify_createSurfaceObject cudaCreateSurfaceObject
#define hipify_destroySurfaceObject cudaDestroySurfaceObject
#define hipify_getSurfaceObjectResourceDesc cudaGetSurfaceObjectResourceDesc
#define hipify_texObjectCreate hipTexObjectCreate
#define hipify_texObjectGetResourceDesc hipTexObjectGetResourceDesc
#define hipify_texObjectGetTextureDesc hipTexObjectGetTextureDesc
#define hipify_texObjectGetResourceViewDesc hipTexObjectGetResourceViewDesc
#define hipify_surfObjectCreate(...)                                           \
  hipCUResultTohipError(cuSurfObjectCreate(__VA_ARGS__))
#define hipify_surfObjectGetResourceDesc(...)                                  \
  hipCUResultTohipError(cuSurfObjectGetResourceDesc(__VA_ARGS__))
#else

// What an object points to: the image, and the arguments that made it.
typedef struct hipify_imageObject {
  hipify_image image;
  hipResourceDesc resource;
  hipify_textureDesc texture;
  struct hipResourceViewDesc view;
} hipify_imageObject;

static inline void hipify_setFormat(hipify_image *image,
                                    hipChannelFormatDesc format) {
  image->channels = hipify_channelCount(format);
  image->channelBytes = format.x / 8;
  image->kind = (int)format.f;
}

// A view's formats come in threes, of 1, 2 and 4 channels.
static inline hipChannelFormatDesc
hipify_viewFormat(hipResourceViewFormat format) {
  static const hipArray_Format types[] = {
      HIP_AD_FORMAT_UNSIGNED_INT8,  HIP_AD_FORMAT_SIGNED_INT8,
      HIP_AD_FORMAT_UNSIGNED_INT16, HIP_AD_FORMAT_SIGNED_INT16,
      HIP_AD_FORMAT_UNSIGNED_INT32, HIP_AD_FORMAT_SIGNED_INT32,
      HIP_AD_FORMAT_HALF,           HIP_AD_FORMAT_FLOAT};
  int index = (int)format - (int)hipResViewFormatUnsignedChar1;
  return hipify_runtimeFormat(types[index / 3], 1u << index % 3);
}

static inline int hipify_shapeOf(const hipify_array *array) {
  int isLayered = (array->flags & hipArrayLayered) != 0;
  if (array->flags & hipArrayCubemap)
    return isLayered ? hipify_shapeCubemapLayered : hipify_shapeCubemap;
  if (isLayered)
    return array->extent.height ? hipify_shape2DLayered : hipify_shape1DLayered;
  return array->extent.depth ? hipify_shape3D : hipify_shape2D;
}

static inline hipError_t
hipify_describeArray(hipify_image *image, const hipify_array *array,
                     unsigned int levels,
                     const struct hipResourceViewDesc *view) {
  hipChannelFormatDesc format = array->format;
  size_t firstLayer = 0, layers = array->extent.depth;
  unsigned int i;
  image->shape = hipify_shapeOf(array);
  if (view) {
    if (view->format > hipResViewFormatFloat4)
      return hipErrorNotSupported;
    if (view->format != hipResViewFormatNone)
      format = hipify_viewFormat(view->format);
    if (hipify_texelBytes(format) != hipify_texelBytes(array->format) ||
        view->firstMipmapLevel > view->lastMipmapLevel ||
        view->lastMipmapLevel >= levels)
      return hipErrorInvalidValue;
    array += view->firstMipmapLevel;
    levels = view->lastMipmapLevel - view->firstMipmapLevel + 1;
    if (array->flags & hipArrayLayered) {
      if (view->firstLayer > view->lastLayer || view->lastLayer >= layers)
        return hipErrorInvalidValue;
      firstLayer = view->firstLayer;
      layers = view->lastLayer - firstLayer + 1;
    }
  }
  hipify_setFormat(image, format);
  image->data = array->data + firstLayer * hipify_sliceBytes(array);
  image->pitch = hipify_rowBytes(array);
  image->width = (int)array->extent.width;
  image->height = (int)hipify_atLeastOne(array->extent.height);
  if (image->shape == hipify_shape3D)
    image->depth = (int)array->extent.depth;
  else
    image->layers = (int)hipify_atLeastOne(layers);
  for (i = 0; i < levels; ++i)
    image->levelOffset[i] = (size_t)(array[i].data - image->data) +
                            firstLayer * hipify_sliceBytes(&array[i]);
  image->maxLevel = (int)(levels - 1) * 256;
  return hipSuccess;
}

// The array that a resource names, if it is ours.
static inline const hipify_array *
hipify_arrayOf(const hipResourceDesc *resource) {
  if (resource->resType == hipResourceTypeArray)
    return hipify_ownArray(resource->res.array.array);
  return resource->resType == hipResourceTypeMipmappedArray
             ? hipify_ownArray(resource->res.mipmap.mipmap)
             : NULL;
}

// Whether the object for a resource must be ROCm's.
static inline int hipify_isNativeResource(const hipResourceDesc *resource) {
  if (resource->resType == hipResourceTypeLinear ||
      resource->resType == hipResourceTypePitch2D)
    return hipify_usesTextureUnit();
  return hipify_arrayOf(resource) == NULL;
}

// Fills in where the texels are, and their format.
static inline hipError_t
hipify_describeResource(hipify_image *image, const hipResourceDesc *resource,
                        const struct hipResourceViewDesc *view) {
  const hipify_array *array = hipify_arrayOf(resource);
  size_t width, height = 1;
  memset(image, 0, sizeof *image);
  image->depth = image->layers = 1;
  image->isNormalized = resource->resType == hipResourceTypeMipmappedArray;
  if (array)
    return hipify_describeArray(
        image, array,
        resource->resType == hipResourceTypeArray ? 1 : array->levels, view);

  // The two kinds of plain memory start with the same members.
  hipify_setFormat(image, resource->res.linear.desc);
  image->data = (char *)resource->res.linear.devPtr;
  if (view || !image->channels || !image->data)
    return hipErrorInvalidValue;
  if (resource->resType == hipResourceTypeLinear) {
    image->shape = hipify_shapeLinear;
    width = resource->res.linear.sizeInBytes /
            hipify_texelBytes(resource->res.linear.desc);
    image->width = width < 0x7fffffff ? (int)width : 0x7fffffff;
    image->height = 1;
    return hipSuccess;
  }
  width = resource->res.pitch2D.width;
  height = resource->res.pitch2D.height;
  image->shape = hipify_shape2D;
  image->pitch = resource->res.pitch2D.pitchInBytes;
  image->width = (int)width;
  image->height = (int)height;
  return height && hipify_isValidExtent(make_hipExtent(width, height, 0), 0)
             ? hipSuccess
             : hipErrorInvalidValue;
}

// A value clamped to [least, most], or 0 for a NaN.
static inline float hipify_clamped(float value, float least, float most) {
  return value > most     ? most
         : value >= least ? value
         : value < least  ? least
                          : 0;
}

// One channel of the border colour, which CUDA converts to the texels' format.
static inline unsigned int hipify_borderChannel(const hipify_image *image,
                                                float value) {
  int isSigned = image->kind == hipChannelFormatKindSigned;
  int size = image->channelBytes * 8, unused = 32 - size;
  unsigned int bits;
  if (image->readsFloats) {
    int scale = size - isSigned;
    float unit = hipify_clamped(value, isSigned ? -1.0f : 0.0f, 1.0f);
    int fixed = (int)((unit < 0 ? -unit : unit) * (float)(16 << scale));
    int code = (fixed - (fixed >> scale) + 7) >> 4;
    return (unsigned int)(unit < 0 ? -code : code);
  }
  if (image->kind == hipChannelFormatKindFloat && size == 16) {
    // To a half, towards zero.
    value = hipify_clamped(value, -65504.0f, 65504.0f);
    if (value > -1.0f / 16384 && value < 1.0f / 16384)
      value = (float)(int)(value * 16777216.0f) / 16777216.0f;
    memcpy(&bits, &value, sizeof bits);
    return bits & 0xffffe000u;
  }
  // An integer takes the float's low bits as they are.
  memcpy(&bits, &value, sizeof bits);
  return isSigned ? (unsigned int)((int)(bits << unused) >> unused)
                  : bits << unused >> unused;
}

// NVIDIA's GPUs cut a normalized coordinate to this many fraction bits.
static inline int hipify_fractionBits(int size) {
  return size <= 8192 ? 21 : size <= 65536 ? 22 : 23;
}

static inline int hipify_in256ths(float level, int least, int most) {
  return (int)hipify_clamped(level * 256, (float)least, (float)most);
}

// Fills in how the texels are read.
static inline hipError_t hipify_describeSampler(hipify_image *image,
                                                const hipify_textureDesc *how) {
  int isFloat = image->kind == hipChannelFormatKindFloat;
  int top = image->maxLevel, i;
  image->readsFloats = how->readMode == hipReadModeNormalizedFloat;
  image->isNormalized |= how->normalizedCoords != 0;
  image->isSeamless = how->seamlessCubemap != 0;
  image->isLinear = how->filterMode == hipFilterModeLinear &&
                    image->shape != hipify_shapeLinear;
  image->isMipLinear = how->mipmapFilterMode == hipFilterModeLinear && top;
  if (image->readsFloats ? isFloat || image->channelBytes == 4
                         : !isFloat && (image->isLinear || image->isMipLinear))
    return hipErrorInvalidValue;
  if (how->sRGB && image->readsFloats && image->channelBytes == 1 &&
      image->kind == hipChannelFormatKindUnsigned)
    image->srgbChannels = image->channels == 4 ? 3 : 1;

  for (i = 0; i < 3; ++i) {
    int mode = (int)how->addressMode[i];
    int repeats = mode == hipAddressModeWrap || mode == hipAddressModeMirror;
    int isCubemap = image->shape >= hipify_shapeCubemap;
    image->addressMode[i] = (repeats && !how->normalizedCoords && !isCubemap) ||
                                    (isCubemap && image->isSeamless)
                                ? (int)hipAddressModeClamp
                                : mode;
  }
  image->fractionBits[0] = hipify_fractionBits(image->width);
  image->fractionBits[1] = hipify_fractionBits(image->height);
  image->fractionBits[2] = hipify_fractionBits(2 * image->depth);
  for (i = 0; i < image->channels; ++i)
    image->border[i] = hipify_borderChannel(image, how->borderColor[i]);
  image->levelBias = hipify_in256ths(how->mipmapLevelBias, -4096, 4095);
  image->minLevel = hipify_in256ths(how->minMipmapLevelClamp, 0, top);
  image->maxLevel = hipify_in256ths(how->maxMipmapLevelClamp, 0, top);
  return hipSuccess;
}

static inline hipError_t hipify_uploadObject(unsigned long long *handle,
                                             const hipify_imageObject *object) {
  void *copy = NULL;
  hipError_t error = hipMalloc(&copy, sizeof *object);
  if (!error)
    error = hipMemcpy(copy, object, sizeof *object, hipMemcpyHostToDevice);
  if (error)
    (void)hipFree(copy);
  else
    *handle = (unsigned long long)copy | 1;
  return error;
}

static inline hipError_t hipify_downloadMember(void *member, size_t offset,
                                               size_t size,
                                               unsigned long long handle) {
  return member ? hipMemcpy(member, (char *)(handle - 1) + offset, size,
                            hipMemcpyDeviceToHost)
                : hipErrorInvalidValue;
}

// The runtime API

static inline hipError_t hipify_createTextureObject(
    hipify_textureObject_t *handle, const hipResourceDesc *resource,
    const hipify_textureDesc *how, const struct hipResourceViewDesc *view) {
  hipify_imageObject object;
  hipError_t error;
  if (!handle || !resource || !how)
    return hipErrorInvalidValue;
  if (hipify_isNativeResource(resource)) {
    hipTextureObject_t native = NULL;
    hipTextureDesc desc;
    memcpy(&desc, how, sizeof desc);
    error = hipCreateTextureObject(&native, resource, &desc, view);
    *handle = (unsigned long long)native;
    return error;
  }
  memset(&object, 0, sizeof object);
  object.resource = *resource;
  object.texture = *how;
  if (view)
    object.view = *view;
  error = hipify_describeResource(&object.image, resource, view);
  if (!error)
    error = hipify_describeSampler(&object.image, how);
  return error ? error : hipify_uploadObject(handle, &object);
}

static inline hipError_t
hipify_createSurfaceObject(hipify_surfaceObject_t *handle,
                           const hipResourceDesc *resource) {
  hipify_imageObject object;
  hipError_t error;
  if (!handle || !resource || resource->resType != hipResourceTypeArray)
    return hipErrorInvalidValue;
  if (hipify_isNativeResource(resource)) {
    hipSurfaceObject_t native = NULL;
    error = hipCreateSurfaceObject(&native, resource);
    *handle = (unsigned long long)native;
    return error;
  }
  memset(&object, 0, sizeof object);
  object.resource = *resource;
  error = hipify_describeResource(&object.image, resource, NULL);
  return error ? error : hipify_uploadObject(handle, &object);
}

static inline hipError_t
hipify_destroyTextureObject(hipify_textureObject_t handle) {
  if (handle & 1)
    return hipFree((void *)(handle - 1));
  return handle ? hipDestroyTextureObject((hipTextureObject_t)handle)
                : hipSuccess;
}

static inline hipError_t
hipify_destroySurfaceObject(hipify_surfaceObject_t handle) {
  if (handle & 1)
    return hipFree((void *)(handle - 1));
  return handle ? hipDestroySurfaceObject((hipSurfaceObject_t)handle)
                : hipSuccess;
}

static inline hipError_t
hipify_getSurfaceObjectResourceDesc(hipResourceDesc *resource,
                                    hipify_surfaceObject_t handle) {
  if (!(handle & 1))
    return handle ? hipErrorNotSupported : hipErrorInvalidValue;
  return hipify_downloadMember(resource, offsetof(hipify_imageObject, resource),
                               sizeof *resource, handle);
}

static inline hipError_t
hipify_getTextureObjectResourceDesc(hipResourceDesc *resource,
                                    hipify_textureObject_t handle) {
  return handle & 1 ? hipify_getSurfaceObjectResourceDesc(resource, handle)
                    : hipGetTextureObjectResourceDesc(
                          resource, (hipTextureObject_t)handle);
}

static inline hipError_t
hipify_getTextureObjectTextureDesc(hipify_textureDesc *how,
                                   hipify_textureObject_t handle) {
  hipTextureDesc desc;
  hipError_t error;
  if (!how || (handle & 1))
    return hipify_downloadMember(how, offsetof(hipify_imageObject, texture),
                                 sizeof *how, handle);
  error = hipGetTextureObjectTextureDesc(&desc, (hipTextureObject_t)handle);
  memset(how, 0, sizeof *how);
  if (!error)
    memcpy(how, &desc, sizeof desc);
  return error;
}

static inline hipError_t
hipify_getTextureObjectResourceViewDesc(struct hipResourceViewDesc *view,
                                        hipify_textureObject_t handle) {
  if (!(handle & 1))
    return hipGetTextureObjectResourceViewDesc(view,
                                               (hipTextureObject_t)handle);
  return hipify_downloadMember(view, offsetof(hipify_imageObject, view),
                               sizeof *view, handle);
}

// The driver API. Its views start as the runtime's do.

static inline hipResourceDesc
hipify_runtimeResource(const HIP_RESOURCE_DESC *from) {
  hipResourceDesc to;
  memset(&to, 0, sizeof to);
  to.resType = (hipResourceType)from->resType;
  if (from->resType == HIP_RESOURCE_TYPE_ARRAY) {
    to.res.array.array = from->res.array.hArray;
  } else if (from->resType == HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY) {
    to.res.mipmap.mipmap = from->res.mipmap.hMipmappedArray;
  } else {
    // A linear resource's size stands where the width does.
    to.res.pitch2D.devPtr = from->res.pitch2D.devPtr;
    to.res.pitch2D.desc = hipify_runtimeFormat(from->res.pitch2D.format,
                                               from->res.pitch2D.numChannels);
    to.res.pitch2D.width = from->res.pitch2D.width;
    to.res.pitch2D.height = from->res.pitch2D.height;
    to.res.pitch2D.pitchInBytes = from->res.pitch2D.pitchInBytes;
  }
  return to;
}

static inline HIP_RESOURCE_DESC
hipify_driverResource(const hipResourceDesc *from) {
  HIP_RESOURCE_DESC to;
  memset(&to, 0, sizeof to);
  to.resType = (HIPresourcetype)from->resType;
  if (from->resType == hipResourceTypeArray) {
    to.res.array.hArray = from->res.array.array;
  } else if (from->resType == hipResourceTypeMipmappedArray) {
    to.res.mipmap.hMipmappedArray = from->res.mipmap.mipmap;
  } else {
    to.res.pitch2D.devPtr = from->res.pitch2D.devPtr;
    to.res.pitch2D.format = hipify_driverFormat(from->res.pitch2D.desc);
    to.res.pitch2D.numChannels =
        (unsigned int)hipify_channelCount(from->res.pitch2D.desc);
    to.res.pitch2D.width = from->res.pitch2D.width;
    to.res.pitch2D.height = from->res.pitch2D.height;
    to.res.pitch2D.pitchInBytes = from->res.pitch2D.pitchInBytes;
  }
  return to;
}

// Whether a resource holds the 8-bit or 16-bit integers that the driver API
// reads as fractions by default.
static inline int
hipify_holdsShortIntegers(const hipResourceDesc *resource,
                          const struct hipResourceViewDesc *view) {
  hipChannelFormatDesc format = resource->res.linear.desc;
  const hipify_array *array = hipify_arrayOf(resource);
  if (view && view->format != hipResViewFormatNone &&
      view->format <= hipResViewFormatFloat4)
    format = hipify_viewFormat(view->format);
  else if (array)
    format = array->format;
  else if (resource->resType == hipResourceTypeArray &&
           hipGetChannelDesc(&format, resource->res.array.array) != hipSuccess)
    return 0;
  return format.f != hipChannelFormatKindFloat && format.x < 32;
}

static inline hipError_t hipify_texObjectCreate(
    hipify_textureObject_t *handle, const HIP_RESOURCE_DESC *resource,
    const HIP_TEXTURE_DESC *from, const HIP_RESOURCE_VIEW_DESC *fromView) {
  hipResourceDesc what;
  hipify_textureDesc how;
  struct hipResourceViewDesc viewCopy, *view = NULL;
  int i;
  if (!resource || !from)
    return hipErrorInvalidValue;
  what = hipify_runtimeResource(resource);
  if (fromView) {
    view = &viewCopy;
    memcpy(view, fromView, sizeof *view);
  }
  for (i = 0; i < 3; ++i)
    how.addressMode[i] = (enum hipTextureAddressMode)from->addressMode[i];
  how.filterMode = (enum hipTextureFilterMode)from->filterMode;
  how.readMode = !(from->flags & HIP_TRSF_READ_AS_INTEGER) &&
                         hipify_holdsShortIntegers(&what, view)
                     ? hipReadModeNormalizedFloat
                     : hipReadModeElementType;
  how.sRGB = (from->flags & HIP_TRSF_SRGB) != 0;
  memcpy(how.borderColor, from->borderColor, sizeof how.borderColor);
  how.normalizedCoords = (from->flags & HIP_TRSF_NORMALIZED_COORDINATES) != 0;
  how.maxAnisotropy = from->maxAnisotropy;
  how.mipmapFilterMode = (enum hipTextureFilterMode)from->mipmapFilterMode;
  how.mipmapLevelBias = from->mipmapLevelBias;
  how.minMipmapLevelClamp = from->minMipmapLevelClamp;
  how.maxMipmapLevelClamp = from->maxMipmapLevelClamp;
  how.disableTrilinearOptimization =
      (from->flags & HIPIFY_TRSF_DISABLE_TRILINEAR_OPTIMIZATION) != 0;
  how.seamlessCubemap = (from->flags & HIPIFY_TRSF_SEAMLESS_CUBEMAP) != 0;
  return hipify_createTextureObject(handle, &what, &how, view);
}

static inline hipError_t
hipify_surfObjectCreate(hipify_surfaceObject_t *handle,
                        const HIP_RESOURCE_DESC *resource) {
  hipResourceDesc what;
  if (!resource)
    return hipErrorInvalidValue;
  what = hipify_runtimeResource(resource);
  return hipify_createSurfaceObject(handle, &what);
}

static inline hipError_t
hipify_texObjectGetResourceDesc(HIP_RESOURCE_DESC *resource,
                                hipify_textureObject_t handle) {
  hipResourceDesc what;
  hipError_t error =
      hipify_getTextureObjectResourceDesc(resource ? &what : NULL, handle);
  if (!error)
    *resource = hipify_driverResource(&what);
  return error;
}

static inline hipError_t
hipify_surfObjectGetResourceDesc(HIP_RESOURCE_DESC *resource,
                                 hipify_surfaceObject_t handle) {
  return handle & 1 ? hipify_texObjectGetResourceDesc(resource, handle)
                    : hipErrorNotSupported;
}

static inline hipError_t
hipify_texObjectGetTextureDesc(HIP_TEXTURE_DESC *to,
                               hipify_textureObject_t handle) {
  hipify_textureDesc how;
  hipError_t error =
      hipify_getTextureObjectTextureDesc(to ? &how : NULL, handle);
  int i;
  if (error)
    return error;
  memset(to, 0, sizeof *to);
  for (i = 0; i < 3; ++i)
    to->addressMode[i] = (HIPaddress_mode)how.addressMode[i];
  to->filterMode = (HIPfilter_mode)how.filterMode;
  to->flags =
      (how.readMode == hipReadModeElementType ? HIP_TRSF_READ_AS_INTEGER : 0u) |
      (how.normalizedCoords ? HIP_TRSF_NORMALIZED_COORDINATES : 0u) |
      (how.sRGB ? HIP_TRSF_SRGB : 0u) |
      (how.disableTrilinearOptimization
           ? HIPIFY_TRSF_DISABLE_TRILINEAR_OPTIMIZATION
           : 0u) |
      (how.seamlessCubemap ? HIPIFY_TRSF_SEAMLESS_CUBEMAP : 0u);
  to->maxAnisotropy = how.maxAnisotropy;
  to->mipmapFilterMode = (HIPfilter_mode)how.mipmapFilterMode;
  to->mipmapLevelBias = how.mipmapLevelBias;
  to->minMipmapLevelClamp = how.minMipmapLevelClamp;
  to->maxMipmapLevelClamp = how.maxMipmapLevelClamp;
  memcpy(to->borderColor, how.borderColor, sizeof how.borderColor);
  return hipSuccess;
}

static inline hipError_t
hipify_texObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC *to,
                                    hipify_textureObject_t handle) {
  struct hipResourceViewDesc view;
  hipError_t error =
      hipify_getTextureObjectResourceViewDesc(to ? &view : NULL, handle);
  if (!error) {
    memset(to, 0, sizeof *to);
    memcpy(to, &view, sizeof view);
  }
  return error;
}
#endif

#endif
