// hipify: off
// The arithmetic of NVIDIA's texture units on the values of texels, as
// measured. Weights are 256ths, and those of one sample add up to 256.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_TEXTURE_FILTER_H
#define HIPIFY_TEXTURE_FILTER_H
#include "texture_handle.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef __HIP__
extern "C++" {
namespace hipify_detail {

/// The first \p Count channels of a texel: integers, or the bits of floats.
template <int Count> struct texel {
  unsigned channel[Count];
};

template <class Stored, int Count>
__device__ texel<Count> load_channels(const char *at, int channels) {
  typedef const __attribute__((address_space(1))) Stored *global;
  texel<Count> result;
#pragma unroll
  for (int c = 0; c < Count; ++c)
    result.channel[c] = c == 0 || c < channels ? ((global)at)[c] : 0;
  return result;
}

/// The texel at an address, with integers extended and halves made floats.
template <int Count>
__device__ texel<Count> load_texel(image_ref image, const char *at) {
  if (image.channelBytes == 4)
    return load_channels<unsigned, Count>(at, image.channels);
  texel<Count> result =
      image.channelBytes == 2
          ? load_channels<unsigned short, Count>(at, image.channels)
          : load_channels<unsigned char, Count>(at, image.channels);
  int unused = 32 - 8 * image.channelBytes;
#pragma unroll
  for (unsigned &bits : result.channel)
    if (image.kind == hipChannelFormatKindFloat)
      bits =
          bit_cast<unsigned>(float(bit_cast<_Float16>((unsigned short)bits)));
    else if (image.kind == hipChannelFormatKindSigned)
      bits = int(bits << unused) >> unused;
  return result;
}

/// The exponent field of a float.
__device__ inline int exponent_of(float value) {
  return bit_cast<unsigned>(value) >> 23 & 255;
}

/// The linear value of an sRGB code. The hardware keeps 8 bits of it.
__device__ inline float from_srgb(unsigned code) {
  float unit = code * (1.0f / 255);
  float linear =
      unit <= 0.04045f
          ? unit * (1 / 12.92f)
          : __builtin_amdgcn_exp2f(
                2.4f * __builtin_amdgcn_logf((unit + 0.055f) * (1 / 1.055f)));
  int shift = 134 - max(exponent_of(linear), 120);
  return __builtin_ldexpf(__builtin_rintf(__builtin_ldexpf(linear, shift)),
                          -shift);
}

/// \p code / \p one, which is at least -1. It is computed in double so that no
/// compiler flag changes its rounding.
__device__ inline float fraction_of(int code, int one, double reciprocal) {
  return float(max(code, -one) * reciprocal);
}

__device__ inline float from_16_bits(image_ref image, int code) {
  bool is_signed = image.kind == hipChannelFormatKindSigned;
  return fraction_of(code, is_signed ? 32767 : 65535,
                     is_signed ? 1.0 / 32767 : 1.0 / 65535);
}

/// What channel \p c of a texel reads as without a filter.
__device__ inline unsigned read_channel(image_ref image, int c, unsigned bits) {
  if (!image.readsFloats)
    return bits;
  if (c < image.srgbChannels)
    return bit_cast<unsigned>(from_srgb(bits));
  if (image.channelBytes == 2)
    return bit_cast<unsigned>(from_16_bits(image, bits));
  bool is_signed = image.kind == hipChannelFormatKindSigned;
  return bit_cast<unsigned>(fraction_of(bits, is_signed ? 127 : 255,
                                        is_signed ? 1.0 / 127 : 1.0 / 255));
}

template <int Count>
__device__ texel<Count> read_texel(image_ref image, texel<Count> value) {
#pragma unroll
  for (int c = 0; c < Count; ++c)
    value.channel[c] = read_channel(image, c, value.channel[c]);
  return value;
}

/// The weighted sum of one channel of four texels, which a double holds
/// exactly. Floats are first cut to four bits below the last bit of the
/// largest.
__device__ inline double weighted_sum(image_ref image, int c,
                                      const unsigned (&bits)[4],
                                      const int (&weight)[4],
                                      const bool (&touched)[4]) {
  bool is_srgb = c < image.srgbChannels;
  if (image.readsFloats && !is_srgb) {
    int sum = 0;
#pragma unroll
    for (int i = 0; i < 4; ++i)
      sum += int(bits[i]) * weight[i];
    return sum;
  }
  bool is_half = image.channelBytes == 2;
  float value[4];
  int largest = is_half ? 113 : 1;
#pragma unroll
  for (int i = 0; i < 4; ++i) {
    value[i] = is_srgb ? from_srgb(bits[i]) : bit_cast<float>(bits[i]);
    // An infinity or a NaN counts even where its weight was rounded to zero.
    if (!weight[i] && !(touched[i] && exponent_of(value[i]) == 255))
      value[i] = -0.0f;
    if (!exponent_of(value[i]))
      value[i] = __builtin_copysignf(0, value[i]);
    largest = max(largest, exponent_of(value[i]));
  }
  int shift = 126 - largest + (is_srgb ? 8 : is_half ? 15 : 28);
  double sum = -0.0;
#pragma unroll
  for (int i = 0; i < 4; ++i)
    sum += double(__builtin_truncf(__builtin_ldexpf(value[i], shift))) *
           max(weight[i], 1);
  return __builtin_ldexp(sum, -shift);
}

/// What a channel reads as, given the total of its weighted sums. It keeps the
/// precision of the texels, or 16 bits of a fraction.
__device__ inline float filtered_value(image_ref image, int c, double total) {
  if (image.readsFloats && c >= image.srgbChannels) {
    int sum = int(total);
    if (image.channelBytes == 2)
      return from_16_bits(image, (sum + 128) >> 8);
    if (image.kind == hipChannelFormatKindSigned)
      return from_16_bits(image, sum + ((sum + (sum >> 12) * 16 + 64) >> 7));
    return from_16_bits(image, (sum * 257 + 128) >> 8);
  }
  bool is_half = image.channelBytes < 4;
  double size = __builtin_fabs(total) * (1.0 / 256);
  int exponent = int(bit_cast<unsigned long long>(size) >> 52 & 2047) - 1022;
  int shift = is_half ? 11 - max(exponent, -13) : 24 - exponent;
  // Ties round away from zero, and a subnormal float becomes zero.
  size = __builtin_ldexp(__builtin_floor(__builtin_ldexp(size, shift) + 0.5),
                         -shift);
  return float(
      __builtin_copysign(size < 1.1754943508222875e-38 ? 0 : size, total));
}

} // namespace hipify_detail
}
#endif
#endif
