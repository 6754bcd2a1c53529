// hipify: off
// CUDA's functions that read textures, in software and with CUDA's results.
// Each takes an object of texture_objects.h or a reference of
// texture_references.h. On a GPU with a texture unit it takes ROCm's too.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_TEXTURES_H
#define HIPIFY_TEXTURES_H
#include "texture_sampler.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef __HIP__
extern "C++" {
namespace hipify_detail {
/// ROCm's functions give four words, whatever the format.
template <class Value> __device__ Value from_native(float4 words) {
  texel<channels_of<Value>::count> first;
  __builtin_memcpy(&first, &words, sizeof first);
  return value_of<Value>(first);
}

/// What a reference to texels of \p Stored reads as.
template <class Stored, hipTextureReadMode Mode>
using read_as = typename std::conditional<
    Mode == hipReadModeElementType, Stored,
    typename std::conditional<
        std::is_arithmetic<Stored>::value, float,
        HIP_vector_type<float, channels_of<Stored>::count>>::type>::type;
template <class Stored, hipTextureReadMode Mode>
using gathered_as =
    HIP_vector_type<typename channels_of<read_as<Stored, Mode>>::type, 4>;

/// No texture is sparse, so every texel is resident.
__device__ inline void set_resident(bool *resident) {
  if (resident)
    *resident = true;
}
} // namespace hipify_detail

// Adds the form of a function that stores its result, and the one that takes a
// texture reference.
#define HIPIFY_OTHER_FORMS(name, result)                                       \
  template <class Value, class... Rest>                                        \
  __device__ auto name(Value *value, hipify_detail::texture_handle texture,    \
                       Rest... rest)                                           \
      -> decltype(void(name<Value>(texture, rest...))) {                       \
    *value = name<Value>(texture, rest...);                                    \
  }                                                                            \
  template <class Stored, int Type, hipTextureReadMode Mode,                   \
            template <class, int, hipTextureReadMode> class Reference,         \
            class... Rest>                                                     \
  __device__ hipify_detail::result<Stored, Mode> name(                         \
      const Reference<Stored, Type, Mode> &texture, Rest... rest) {            \
    return name<hipify_detail::result<Stored, Mode>>(                          \
        hipify_detail::texture_handle(texture.textureObject), rest...);        \
  }

template <class Value>
__device__ Value hipify_tex1Dfetch(hipify_detail::texture_handle texture,
                                   int x) {
  HIPIFY_IF_NATIVE(texture, return hipify_detail::from_native<Value>(
                                tex1Dfetch<float4>(texture.native(), x)));
  return hipify_detail::fetch<Value>(texture.image(), x);
}
HIPIFY_OTHER_FORMS(hipify_tex1Dfetch, read_as)

// At the finest mip level

// As in CUDA, this reads at y = 0, where a border along y has half the weight.
template <class Value>
__device__ Value hipify_tex1D(hipify_detail::texture_handle texture, float x) {
  HIPIFY_IF_NATIVE(texture, return hipify_detail::from_native<Value>(
                                tex1D<float4>(texture.native(), x)));
  return hipify_detail::sample<Value, hipify_shape2D>(texture.image(),
                                                      {x, 0, 0, 0, 0});
}
HIPIFY_OTHER_FORMS(hipify_tex1D, read_as)

template <class Value>
__device__ Value hipify_tex2D(hipify_detail::texture_handle texture, float x,
                              float y, bool *resident = nullptr) {
  hipify_detail::set_resident(resident);
  HIPIFY_IF_NATIVE(texture, return hipify_detail::from_native<Value>(
                                tex2D<float4>(texture.native(), x, y)));
  return hipify_detail::sample<Value, hipify_shape2D>(texture.image(),
                                                      {x, y, 0, 0, 0});
}
HIPIFY_OTHER_FORMS(hipify_tex2D, read_as)

template <class Value>
__device__ Value hipify_tex3D(hipify_detail::texture_handle texture, float x,
                              float y, float z, bool *resident = nullptr) {
  hipify_detail::set_resident(resident);
  HIPIFY_IF_NATIVE(texture, return hipify_detail::from_native<Value>(
                                tex3D<float4>(texture.native(), x, y, z)));
  return hipify_detail::sample<Value, hipify_shape3D>(texture.image(),
                                                      {x, y, z, 0, 0});
}
HIPIFY_OTHER_FORMS(hipify_tex3D, read_as)

template <class Value>
__device__ Value hipify_tex1DLayered(hipify_detail::texture_handle texture,
                                     float x, int layer) {
  HIPIFY_IF_NATIVE(texture,
                   return hipify_detail::from_native<Value>(
                       tex1DLayered<float4>(texture.native(), x, layer)));
  return hipify_detail::sample<Value, hipify_shape1DLayered>(
      texture.image(), {x, 0, 0, layer, 0});
}
HIPIFY_OTHER_FORMS(hipify_tex1DLayered, read_as)

template <class Value>
__device__ Value hipify_tex2DLayered(hipify_detail::texture_handle texture,
                                     float x, float y, int layer,
                                     bool *resident = nullptr) {
  hipify_detail::set_resident(resident);
  HIPIFY_IF_NATIVE(texture,
                   return hipify_detail::from_native<Value>(
                       tex2DLayered<float4>(texture.native(), x, y, layer)));
  return hipify_detail::sample<Value, hipify_shape2DLayered>(
      texture.image(), {x, y, 0, layer, 0});
}
HIPIFY_OTHER_FORMS(hipify_tex2DLayered, read_as)

template <class Value>
__device__ Value hipify_texCubemap(hipify_detail::texture_handle texture,
                                   float x, float y, float z) {
  HIPIFY_IF_NATIVE(texture, return hipify_detail::from_native<Value>(
                                texCubemap<float4>(texture.native(), x, y, z)));
  return hipify_detail::sample<Value, hipify_shapeCubemap>(texture.image(),
                                                           {x, y, z, 0, 0});
}
HIPIFY_OTHER_FORMS(hipify_texCubemap, read_as)

template <class Value>
__device__ Value hipify_texCubemapLayered(hipify_detail::texture_handle texture,
                                          float x, float y, float z,
                                          int layer) {
  HIPIFY_IF_NATIVE(texture, return hipify_detail::from_native<Value>(
                                texCubemapLayered<float4>(texture.native(), x,
                                                          y, z, layer)));
  return hipify_detail::sample<Value, hipify_shapeCubemapLayered>(
      texture.image(), {x, y, z, layer, 0});
}
HIPIFY_OTHER_FORMS(hipify_texCubemapLayered, read_as)

// At a given level of detail

template <class Value>
__device__ Value hipify_tex1DLod(hipify_detail::texture_handle texture, float x,
                                 float level) {
  HIPIFY_IF_NATIVE(texture, return hipify_detail::from_native<Value>(
                                tex1DLod<float4>(texture.native(), x, level)));
  return hipify_detail::sample<Value, hipify_shape2D>(
      texture.image(),
      {x, 0, 0, 0, hipify_detail::given_level(texture.image(), level)});
}
HIPIFY_OTHER_FORMS(hipify_tex1DLod, read_as)

template <class Value>
__device__ Value hipify_tex2DLod(hipify_detail::texture_handle texture, float x,
                                 float y, float level,
                                 bool *resident = nullptr) {
  hipify_detail::set_resident(resident);
  HIPIFY_IF_NATIVE(texture,
                   return hipify_detail::from_native<Value>(
                       tex2DLod<float4>(texture.native(), x, y, level)));
  return hipify_detail::sample<Value, hipify_shape2D>(
      texture.image(),
      {x, y, 0, 0, hipify_detail::given_level(texture.image(), level)});
}
HIPIFY_OTHER_FORMS(hipify_tex2DLod, read_as)

template <class Value>
__device__ Value hipify_tex3DLod(hipify_detail::texture_handle texture, float x,
                                 float y, float z, float level,
                                 bool *resident = nullptr) {
  hipify_detail::set_resident(resident);
  HIPIFY_IF_NATIVE(texture,
                   return hipify_detail::from_native<Value>(
                       tex3DLod<float4>(texture.native(), x, y, z, level)));
  return hipify_detail::sample<Value, hipify_shape3D>(
      texture.image(),
      {x, y, z, 0, hipify_detail::given_level(texture.image(), level)});
}
HIPIFY_OTHER_FORMS(hipify_tex3DLod, read_as)

template <class Value>
__device__ Value hipify_tex1DLayeredLod(hipify_detail::texture_handle texture,
                                        float x, int layer, float level) {
  HIPIFY_IF_NATIVE(
      texture, return hipify_detail::from_native<Value>(
                   tex1DLayeredLod<float4>(texture.native(), x, layer, level)));
  return hipify_detail::sample<Value, hipify_shape1DLayered>(
      texture.image(),
      {x, 0, 0, layer, hipify_detail::given_level(texture.image(), level)});
}
HIPIFY_OTHER_FORMS(hipify_tex1DLayeredLod, read_as)

template <class Value>
__device__ Value hipify_tex2DLayeredLod(hipify_detail::texture_handle texture,
                                        float x, float y, int layer,
                                        float level, bool *resident = nullptr) {
  hipify_detail::set_resident(resident);
  HIPIFY_IF_NATIVE(
      texture, return hipify_detail::from_native<Value>(tex2DLayeredLod<float4>(
                   texture.native(), x, y, layer, level)));
  return hipify_detail::sample<Value, hipify_shape2DLayered>(
      texture.image(),
      {x, y, 0, layer, hipify_detail::given_level(texture.image(), level)});
}
HIPIFY_OTHER_FORMS(hipify_tex2DLayeredLod, read_as)

template <class Value>
__device__ Value hipify_texCubemapLod(hipify_detail::texture_handle texture,
                                      float x, float y, float z, float level) {
  HIPIFY_IF_NATIVE(
      texture, return hipify_detail::from_native<Value>(
                   texCubemapLod<float4>(texture.native(), x, y, z, level)));
  return hipify_detail::sample<Value, hipify_shapeCubemap>(
      texture.image(),
      {x, y, z, 0, hipify_detail::given_level(texture.image(), level)});
}
HIPIFY_OTHER_FORMS(hipify_texCubemapLod, read_as)

template <class Value>
__device__ Value
hipify_texCubemapLayeredLod(hipify_detail::texture_handle texture, float x,
                            float y, float z, int layer, float level) {
  HIPIFY_IF_NATIVE(texture, return hipify_detail::from_native<Value>(
                                texCubemapLayeredLod<float4>(
                                    texture.native(), x, y, z, layer, level)));
  return hipify_detail::sample<Value, hipify_shapeCubemapLayered>(
      texture.image(),
      {x, y, z, layer, hipify_detail::given_level(texture.image(), level)});
}
HIPIFY_OTHER_FORMS(hipify_texCubemapLayeredLod, read_as)

// At the level of detail that two gradients give

template <class Value>
__device__ Value hipify_tex1DGrad(hipify_detail::texture_handle texture,
                                  float x, float dx, float dy) {
  HIPIFY_IF_NATIVE(texture,
                   return hipify_detail::from_native<Value>(
                       tex1DGrad<float4>(texture.native(), x, dx, dy)));
  int level =
      hipify_detail::gradient_level(texture.image(), {dx, 0, 0}, {dy, 0, 0});
  return hipify_detail::sample<Value, hipify_shape2D>(texture.image(),
                                                      {x, 0, 0, 0, level});
}
HIPIFY_OTHER_FORMS(hipify_tex1DGrad, read_as)

template <class Value>
__device__ Value hipify_tex2DGrad(hipify_detail::texture_handle texture,
                                  float x, float y, float2 dx, float2 dy,
                                  bool *resident = nullptr) {
  hipify_detail::set_resident(resident);
  HIPIFY_IF_NATIVE(texture,
                   return hipify_detail::from_native<Value>(
                       tex2DGrad<float4>(texture.native(), x, y, dx, dy)));
  int level = hipify_detail::gradient_level(texture.image(), {dx.x, dx.y, 0},
                                            {dy.x, dy.y, 0});
  return hipify_detail::sample<Value, hipify_shape2D>(texture.image(),
                                                      {x, y, 0, 0, level});
}
HIPIFY_OTHER_FORMS(hipify_tex2DGrad, read_as)

template <class Value>
__device__ Value hipify_tex3DGrad(hipify_detail::texture_handle texture,
                                  float x, float y, float z, float4 dx,
                                  float4 dy, bool *resident = nullptr) {
  hipify_detail::set_resident(resident);
  HIPIFY_IF_NATIVE(texture,
                   return hipify_detail::from_native<Value>(
                       tex3DGrad<float4>(texture.native(), x, y, z, dx, dy)));
  int level = hipify_detail::gradient_level(texture.image(), {dx.x, dx.y, dx.z},
                                            {dy.x, dy.y, dy.z});
  return hipify_detail::sample<Value, hipify_shape3D>(texture.image(),
                                                      {x, y, z, 0, level});
}
HIPIFY_OTHER_FORMS(hipify_tex3DGrad, read_as)

template <class Value>
__device__ Value hipify_tex1DLayeredGrad(hipify_detail::texture_handle texture,
                                         float x, int layer, float dx,
                                         float dy) {
  HIPIFY_IF_NATIVE(texture, return hipify_detail::from_native<Value>(
                                tex1DLayeredGrad<float4>(texture.native(), x,
                                                         layer, dx, dy)));
  int level =
      hipify_detail::gradient_level(texture.image(), {dx, 0, 0}, {dy, 0, 0});
  return hipify_detail::sample<Value, hipify_shape1DLayered>(
      texture.image(), {x, 0, 0, layer, level});
}
HIPIFY_OTHER_FORMS(hipify_tex1DLayeredGrad, read_as)

template <class Value>
__device__ Value hipify_tex2DLayeredGrad(hipify_detail::texture_handle texture,
                                         float x, float y, int layer, float2 dx,
                                         float2 dy, bool *resident = nullptr) {
  hipify_detail::set_resident(resident);
  HIPIFY_IF_NATIVE(texture, return hipify_detail::from_native<Value>(
                                tex2DLayeredGrad<float4>(texture.native(), x, y,
                                                         layer, dx, dy)));
  int level = hipify_detail::gradient_level(texture.image(), {dx.x, dx.y, 0},
                                            {dy.x, dy.y, 0});
  return hipify_detail::sample<Value, hipify_shape2DLayered>(
      texture.image(), {x, y, 0, layer, level});
}
HIPIFY_OTHER_FORMS(hipify_tex2DLayeredGrad, read_as)

template <class Value>
__device__ Value hipify_texCubemapGrad(hipify_detail::texture_handle texture,
                                       float x, float y, float z, float4 dx,
                                       float4 dy) {
  HIPIFY_IF_NATIVE(
      texture, return hipify_detail::from_native<Value>(
                   texCubemapGrad<float4>(texture.native(), x, y, z, dx, dy)));
  int level =
      hipify_detail::cube_gradient_level(texture.image(), x, y, z, dx, dy);
  return hipify_detail::sample<Value, hipify_shapeCubemap>(texture.image(),
                                                           {x, y, z, 0, level});
}
HIPIFY_OTHER_FORMS(hipify_texCubemapGrad, read_as)

template <class Value>
__device__ Value hipify_texCubemapLayeredGrad(
    hipify_detail::texture_handle texture, float x, float y, float z, int layer,
    float4 dx, float4 dy) {
  HIPIFY_IF_NATIVE(texture, return hipify_detail::from_native<Value>(
                                texCubemapLayeredGrad<float4>(
                                    texture.native(), x, y, z, layer, dx, dy)));
  int level =
      hipify_detail::cube_gradient_level(texture.image(), x, y, z, dx, dy);
  return hipify_detail::sample<Value, hipify_shapeCubemapLayered>(
      texture.image(), {x, y, z, layer, level});
}
HIPIFY_OTHER_FORMS(hipify_texCubemapLayeredGrad, read_as)

template <class Value>
__device__ Value hipify_tex2Dgather(hipify_detail::texture_handle texture,
                                    float x, float y, int channel = 0) {
  HIPIFY_IF_NATIVE(texture,
                   return hipify_detail::from_native<Value>(
                       tex2Dgather<float4>(texture.native(), x, y, channel)));
  return hipify_detail::gather<Value>(texture.image(), x, y, channel);
}
template <class Value>
__device__ Value hipify_tex2Dgather(hipify_detail::texture_handle texture,
                                    float x, float y, bool *resident,
                                    int channel = 0) {
  hipify_detail::set_resident(resident);
  return hipify_tex2Dgather<Value>(texture, x, y, channel);
}
HIPIFY_OTHER_FORMS(hipify_tex2Dgather, gathered_as)

#undef HIPIFY_OTHER_FORMS
}
#elif defined(__HIP_PLATFORM_NVIDIA__)
#define hipify_tex1Dfetch tex1Dfetch
#define hipify_tex1D tex1D
#define hipify_tex2D tex2D
#define hipify_tex3D tex3D
#define hipify_tex1DLayered tex1DLayered
#define hipify_tex2DLayered tex2DLayered
#define hipify_texCubemap texCubemap
#define hipify_texCubemapLayered texCubemapLayered
#define hipify_tex1DLod tex1DLod
#define hipify_tex2DLod tex2DLod
#define hipify_tex3DLod tex3DLod
#define hipify_tex1DLayeredLod tex1DLayeredLod
#define hipify_tex2DLayeredLod tex2DLayeredLod
#define hipify_texCubemapLod texCubemapLod
#define hipify_texCubemapLayeredLod texCubemapLayeredLod
#define hipify_tex1DGrad tex1DGrad
#define hipify_tex2DGrad tex2DGrad
#define hipify_tex3DGrad tex3DGrad
#define hipify_tex1DLayeredGrad tex1DLayeredGrad
#define hipify_tex2DLayeredGrad tex2DLayeredGrad
#define hipify_texCubemapGrad texCubemapGrad
#define hipify_texCubemapLayeredGrad texCubemapLayeredGrad
#define hipify_tex2Dgather tex2Dgather
#endif
#endif
