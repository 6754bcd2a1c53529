// hipify: off
// The types of textures, surfaces and arrays, which these headers supply in
// software because MI300 has no texture unit. An array is plain device memory,
// and a texture or surface object is the address of a hipify_image there.
// This header is C as well as C++.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_TEXTURE_BASE_H
#define HIPIFY_TEXTURE_BASE_H

#include <hip/hip_runtime.h>

#ifdef __HIP_PLATFORM_NVIDIA__
typedef cudaTextureObject_t hipify_textureObject_t;
typedef cudaSurfaceObject_t hipify_surfaceObject_t;
#define hipify_textureDesc cudaTextureDesc
#else
// Numbers, as in CUDA. Ours are odd; an even one is a handle of ROCm's.
typedef unsigned long long hipify_textureObject_t;
typedef unsigned long long hipify_surfaceObject_t;

// hipTextureDesc, and the two members that it lacks.
typedef struct hipify_textureDesc {
  enum hipTextureAddressMode addressMode[3];
  enum hipTextureFilterMode filterMode;
  enum hipTextureReadMode readMode;
  int sRGB;
  float borderColor[4];
  int normalizedCoords;
  unsigned int maxAnisotropy;
  enum hipTextureFilterMode mipmapFilterMode;
  float mipmapLevelBias;
  float minMipmapLevelClamp;
  float maxMipmapLevelClamp;
  int disableTrilinearOptimization;
  int seamlessCubemap;
} hipify_textureDesc;

// Enough for CUDA's widest mipmapped array, of 32768 texels.
#define HIPIFY_MAX_MIP_LEVELS 16

// Which functions can read an image.
enum hipify_imageShape {
  hipify_shapeLinear,
  hipify_shape2D, // A 1D array is one row.
  hipify_shape3D,
  hipify_shape1DLayered,
  hipify_shape2DLayered,
  hipify_shapeCubemap,
  hipify_shapeCubemapLayered
};

// All that device code needs to read or write texels.
typedef struct hipify_image {
  char *data;
  size_t pitch; // Of level 0, in bytes. Other levels have no padding.
  int shape;
  int width, height, depth; // Of level 0, and at least 1.
  int layers;               // Six for each cubemap.
  int channels, channelBytes;
  int kind; // A hipChannelFormatKind.
  int addressMode[3];
  int isNormalized; // Coordinates run from 0 to 1.
  int isLinear, isMipLinear, isSeamless;
  int readsFloats;        // Integers are read as fractions.
  int srgbChannels;       // How many channels, from the first, hold sRGB.
  int fractionBits[3];    // Of a normalized coordinate.
  unsigned int border[4]; // As a texel is loaded: an integer or a float's bits.
  int levelBias, minLevel, maxLevel; // In 256ths of a level.
  size_t levelOffset[HIPIFY_MAX_MIP_LEVELS];
} hipify_image;
#endif

// The flags of HIP_TEXTURE_DESC that HIP lacks, with CUDA's values.
#define HIPIFY_TRSF_DISABLE_TRILINEAR_OPTIMIZATION 0x20
#define HIPIFY_TRSF_SEAMLESS_CUBEMAP 0x40

#ifdef __cplusplus
#define HIPIFY_OR(value) = value
#else
#define HIPIFY_OR(value)
#endif

#endif
