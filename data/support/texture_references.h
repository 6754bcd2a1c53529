// hipify: off
// Texture and surface references, as CUDA 11 and earlier have them. Each is a
// variable with a copy on the host and one on every device. Binding it writes a
// hipify_image into the copy on the current device.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_TEXTURE_REFERENCES_H
#define HIPIFY_TEXTURE_REFERENCES_H
#include "texture_handle.h"
#include "texture_objects.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif

#define hipify_surfaceType1D 0x01
#define hipify_surfaceType2D 0x02
#define hipify_surfaceType3D 0x03
#define hipify_surfaceTypeCubemap 0x0C
#define hipify_surfaceType1DLayered 0xF1
#define hipify_surfaceType2DLayered 0xF2
#define hipify_surfaceTypeCubemapLayered 0xFC

#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_texture texture
#define hipify_surface surface
#define hipify_surfaceReference surfaceReference
#define hipify_bindTexture cudaBindTexture
#define hipify_bindTexture2D cudaBindTexture2D
#define hipify_bindTextureToArray cudaBindTextureToArray
#define hipify_bindTextureToMipmappedArray cudaBindTextureToMipmappedArray
#define hipify_unbindTexture cudaUnbindTexture
#define hipify_getTextureReference cudaGetTextureReference
#define hipify_getTextureAlignmentOffset cudaGetTextureAlignmentOffset
#define hipify_bindSurfaceToArray cudaBindSurfaceToArray
#define hipify_getSurfaceReference cudaGetSurfaceReference
#elif defined(__cplusplus)
extern "C++" {
namespace hipify_detail {

/// What texture and surface references share. Device code reads only
/// `textureObject`, which points to `image` in the device's copy.
struct reference_state : textureReference {
  hipify_image image;
  hipResourceDesc resource;
  bool isBound, isSurface;

  reference_state()
      : textureReference(), image(), resource(), isBound(), isSurface() {}

  /// Binds \p to on the current device, with the present settings.
  hipError_t bind(const hipResourceDesc &to) {
    resource = to;
    void *copy = nullptr;
    hipError_t error =
        hipGetSymbolAddress(&copy, static_cast<const void *>(this));
    // Kernels that were launched before must still see the old binding.
    if (!error)
      error = hipDeviceSynchronize();
    if (!error)
      error = describe(static_cast<reference_state *>(copy));
    if (!error)
      error = hipMemcpy(copy, this, sizeof *this, hipMemcpyHostToDevice);
    // After a refused setting, the next change tries again.
    isBound = true;
    return error;
  }

  hipError_t unbind() {
    unsigned long long old = (unsigned long long)textureObject;
    textureObject = nullptr;
    isBound = false;
    if (old & 1)
      return hipSuccess;
    return isSurface ? hipify_destroySurfaceObject(old)
                     : hipify_destroyTextureObject(old);
  }

private:
  hipError_t describe(reference_state *copy) {
    hipify_textureDesc how = {{addressMode[0], addressMode[1], addressMode[2]},
                              filterMode,
                              readMode,
                              sRGB,
                              {0, 0, 0, 0},
                              normalized,
                              maxAnisotropy,
                              mipmapFilterMode,
                              mipmapLevelBias,
                              minMipmapLevelClamp,
                              maxMipmapLevelClamp,
                              0,
                              0};
    hipError_t error = unbind();
    unsigned long long handle = (unsigned long long)&copy->image | 1;
    if (error)
      return error;
    if (hipify_isNativeResource(&resource)) {
      error = isSurface ? hipify_createSurfaceObject(&handle, &resource)
                        : hipify_createTextureObject(&handle, &resource, &how,
                                                     nullptr);
    } else {
      error = hipify_describeResource(&image, &resource, nullptr);
      if (!error)
        error = hipify_describeSampler(&image, &how);
    }
    textureObject = (hipTextureObject_t)handle;
    return error;
  }
};

/// Every textureReference of a translated program is part of a reference_state.
inline reference_state *state_of(const textureReference *reference) {
  return static_cast<reference_state *>(
      const_cast<textureReference *>(reference));
}

/// Stands in for a member of textureReference. In CUDA a change to it takes
/// effect at the next launch, so assigning to it binds again.
template <class Value> class setting {
public:
  setting(reference_state *owner, Value *value) : owner(owner), value(value) {}
  setting(const setting &) = default;
  operator Value() const { return *value; }
  setting &operator=(const setting &other) { return *this = Value(other); }
  setting &operator=(Value next) {
    bool changes = *value != next;
    *value = next;
    if (changes && owner->isBound)
      (void)owner->bind(owner->resource);
    return *this;
  }

private:
  reference_state *owner;
  Value *value;
};

inline hipError_t bind_array(const textureReference *reference,
                             hipResourceType type, const void *array) {
  if (!reference || !array)
    return hipErrorInvalidValue;
  hipResourceDesc resource = hipResourceDesc();
  resource.resType = type;
  if (type == hipResourceTypeArray)
    resource.res.array.array = (hipArray_t)array;
  else
    resource.res.mipmap.mipmap = (hipMipmappedArray_t)array;
  return state_of(reference)->bind(resource);
}
} // namespace hipify_detail

// With this attribute, Clang puts a variable of the type on the devices too.
#ifdef __HIP__
#define HIPIFY_ON_DEVICES __attribute__((device_builtin_texture_type))
#else
#define HIPIFY_ON_DEVICES
#endif

template <class Texel, int Type = hipTextureType1D,
          hipTextureReadMode Mode = hipReadModeElementType>
struct HIPIFY_ON_DEVICES hipify_texture : hipify_detail::reference_state {
  hipify_detail::setting<int> normalized{this,
                                         &this->textureReference::normalized};
  hipify_detail::setting<hipTextureFilterMode> filterMode{
      this, &this->textureReference::filterMode};
  hipify_detail::setting<hipTextureAddressMode> addressMode[3] = {
      {this, this->textureReference::addressMode},
      {this, this->textureReference::addressMode + 1},
      {this, this->textureReference::addressMode + 2}};
  hipify_detail::setting<int> sRGB{this, &this->textureReference::sRGB};
  hipify_detail::setting<hipTextureFilterMode> mipmapFilterMode{
      this, &this->textureReference::mipmapFilterMode};
  hipify_detail::setting<float> mipmapLevelBias{
      this, &this->textureReference::mipmapLevelBias};
  hipify_detail::setting<float> minMipmapLevelClamp{
      this, &this->textureReference::minMipmapLevelClamp};
  hipify_detail::setting<float> maxMipmapLevelClamp{
      this, &this->textureReference::maxMipmapLevelClamp};

  hipify_texture(int isNormalized = 0,
                 hipTextureFilterMode filter = hipFilterModePoint,
                 hipTextureAddressMode address = hipAddressModeClamp,
                 hipChannelFormatDesc format = hipCreateChannelDesc<Texel>()) {
    normalized = isNormalized;
    filterMode = filter;
    addressMode[0] = addressMode[1] = addressMode[2] = address;
    readMode = Mode;
    channelDesc = format;
  }
};

template <class Void, int Type = hipify_surfaceType1D,
          hipTextureReadMode = hipReadModeElementType>
struct HIPIFY_ON_DEVICES hipify_surface : hipify_detail::reference_state {
  hipify_surface() { isSurface = true; }
#ifdef __HIP__
  __device__ operator hipify_detail::surface_handle() const {
    return (unsigned long long)textureObject;
  }
#endif
};
#undef HIPIFY_ON_DEVICES
#define hipify_surfaceReference textureReference

// The forms that take a pointer to the reference. Any address can be bound as
// it is, so the offset is always zero.

inline hipError_t hipify_bindTexture(size_t *offset,
                                     const textureReference *reference,
                                     const void *pointer,
                                     const hipChannelFormatDesc *format,
                                     size_t size = 0xffffffff) {
  if (!reference || !format)
    return hipErrorInvalidValue;
  if (offset)
    *offset = 0;
  hipResourceDesc resource = hipResourceDesc();
  resource.resType = hipResourceTypeLinear;
  resource.res.linear = {const_cast<void *>(pointer), *format, size};
  return hipify_detail::state_of(reference)->bind(resource);
}

inline hipError_t
hipify_bindTexture2D(size_t *offset, const textureReference *reference,
                     const void *pointer, const hipChannelFormatDesc *format,
                     size_t width, size_t height, size_t pitch) {
  if (!reference || !format)
    return hipErrorInvalidValue;
  if (offset)
    *offset = 0;
  hipResourceDesc resource = hipResourceDesc();
  resource.resType = hipResourceTypePitch2D;
  resource.res.pitch2D = {const_cast<void *>(pointer), *format, width, height,
                          pitch};
  return hipify_detail::state_of(reference)->bind(resource);
}

// An array knows its own format.
inline hipError_t hipify_bindTextureToArray(const textureReference *reference,
                                            hipArray_const_t array,
                                            const hipChannelFormatDesc *) {
  return hipify_detail::bind_array(reference, hipResourceTypeArray, array);
}

inline hipError_t
hipify_bindTextureToMipmappedArray(const textureReference *reference,
                                   hipMipmappedArray_const_t mipmap,
                                   const hipChannelFormatDesc *) {
  return hipify_detail::bind_array(reference, hipResourceTypeMipmappedArray,
                                   mipmap);
}

inline hipError_t hipify_bindSurfaceToArray(const textureReference *reference,
                                            hipArray_const_t array,
                                            const hipChannelFormatDesc *) {
  return hipify_detail::bind_array(reference, hipResourceTypeArray, array);
}

inline hipError_t hipify_unbindTexture(const textureReference *reference) {
  return reference ? hipify_detail::state_of(reference)->unbind()
                   : hipErrorInvalidValue;
}

inline hipError_t
hipify_getTextureAlignmentOffset(size_t *offset,
                                 const textureReference *reference) {
  if (!offset || !reference)
    return hipErrorInvalidValue;
  *offset = 0;
  return hipSuccess;
}

inline hipError_t hipify_getTextureReference(const textureReference **reference,
                                             const void *symbol) {
  if (!reference || !symbol)
    return hipErrorInvalidValue;
  *reference = static_cast<const textureReference *>(symbol);
  return hipSuccess;
}

inline hipError_t hipify_getSurfaceReference(const textureReference **reference,
                                             const void *symbol) {
  return hipify_getTextureReference(reference, symbol);
}

// The forms that take the reference itself

inline hipError_t hipify_bindTexture(size_t *offset,
                                     const textureReference &reference,
                                     const void *pointer,
                                     const hipChannelFormatDesc &format,
                                     size_t size = 0xffffffff) {
  return hipify_bindTexture(offset, &reference, pointer, &format, size);
}

inline hipError_t hipify_bindTexture(size_t *offset,
                                     const textureReference &reference,
                                     const void *pointer,
                                     size_t size = 0xffffffff) {
  return hipify_bindTexture(offset, reference, pointer, reference.channelDesc,
                            size);
}

inline hipError_t
hipify_bindTexture2D(size_t *offset, const textureReference &reference,
                     const void *pointer, const hipChannelFormatDesc &format,
                     size_t width, size_t height, size_t pitch) {
  return hipify_bindTexture2D(offset, &reference, pointer, &format, width,
                              height, pitch);
}

inline hipError_t hipify_bindTexture2D(size_t *offset,
                                       const textureReference &reference,
                                       const void *pointer, size_t width,
                                       size_t height, size_t pitch) {
  return hipify_bindTexture2D(offset, reference, pointer, reference.channelDesc,
                              width, height, pitch);
}

inline hipError_t hipify_bindTextureToArray(
    const textureReference &reference, hipArray_const_t array,
    const hipChannelFormatDesc &format = hipChannelFormatDesc()) {
  return hipify_bindTextureToArray(&reference, array, &format);
}

inline hipError_t hipify_bindTextureToMipmappedArray(
    const textureReference &reference, hipMipmappedArray_const_t mipmap,
    const hipChannelFormatDesc &format = hipChannelFormatDesc()) {
  return hipify_bindTextureToMipmappedArray(&reference, mipmap, &format);
}

inline hipError_t hipify_bindSurfaceToArray(
    const textureReference &reference, hipArray_const_t array,
    const hipChannelFormatDesc &format = hipChannelFormatDesc()) {
  return hipify_bindSurfaceToArray(&reference, array, &format);
}

inline hipError_t hipify_unbindTexture(const textureReference &reference) {
  return hipify_unbindTexture(&reference);
}

inline hipError_t
hipify_getTextureAlignmentOffset(size_t *offset,
                                 const textureReference &reference) {
  return hipify_getTextureAlignmentOffset(offset, &reference);
}

inline hipError_t hipify_getTextureReference(const textureReference **reference,
                                             const textureReference &symbol) {
  return hipify_getTextureReference(reference, &symbol);
}
}
#endif

#endif
