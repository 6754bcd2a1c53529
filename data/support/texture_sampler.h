// hipify: off
// How NVIDIA's texture units go from coordinates to texels and weights, as
// measured. texture_filter.h then combines the texels.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_TEXTURE_SAMPLER_H
#define HIPIFY_TEXTURE_SAMPLER_H
#include "texture_filter.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef __HIP__
extern "C++" {
namespace hipify_detail {

//===--- One axis ---------------------------------------------------------===//

/// \p x within [least, most]. A NaN or a subnormal counts as zero.
__device__ inline float bounded(float x, float least, float most) {
  bool is_nan = (bit_cast<unsigned>(x) & 0x7fffffff) > 0x7f800000;
  return is_nan || !exponent_of(x)
             ? 0
             : __builtin_fminf(__builtin_fmaxf(x, least), most);
}

/// Coordinate \p x along an axis of \p size texels, in 512ths of a texel and
/// rounded down. Of a repeating texture, it is within the first period.
__device__ inline int fixed_position(image_ref image, int axis, float x,
                                     int size, bool is_normalized) {
  if (!is_normalized)
    return int(__builtin_floorf(bounded(x, -2, size + 2) * 512));
  int mode = image.addressMode[axis], bits = image.fractionBits[axis];
  bool repeats = mode == hipAddressModeWrap || mode == hipAddressModeMirror;
  float limit = repeats ? 1 << 25 : 2;
  x = bounded(x, -limit, limit);
  if (repeats)
    x -= 2 * __builtin_truncf(x * 0.5f);
  int fixed = int(__builtin_floorf(__builtin_ldexpf(x, bits)));
  if (repeats)
    fixed &= ((mode == hipAddressModeWrap ? 1 : 2) << bits) - 1;
  return int((long long)fixed * size >> (bits - 9));
}

/// The first of two neighbours along an axis, and the weight of the second.
struct span {
  int index, weight;
};

__device__ inline span span_at(int position, bool is_linear) {
  if (!is_linear)
    return {position >> 9, 0};
  int from_centre = ((position + 1) >> 1) - 128;
  return {from_centre >> 8, from_centre & 255};
}

/// Beyond a clamped edge, all the weight goes to the first of the two.
__device__ inline span clamped_span(int mode, span along, int size) {
  return mode == hipAddressModeClamp &&
                 unsigned(along.index) >= unsigned(size - 1)
             ? span{clamp_index(along.index, size), 0}
             : along;
}

/// The texel that an index stands for, or -1 for the border.
__device__ inline int address(int mode, int index, int size) {
  if (unsigned(index) < unsigned(size))
    return index;
  if (mode == hipAddressModeBorder)
    return -1;
  if (mode == hipAddressModeWrap)
    return index < 0 ? size - 1 : 0;
  return clamp_index(
      mode == hipAddressModeMirror && index > 0 ? 2 * size - 1 - index : index,
      size);
}

//===--- Cubemaps ---------------------------------------------------------===//

/// A direction as one face of the cube sees it: across, down and outwards.
template <class Number> struct on_face {
  int face;
  Number s, t, major;
};

template <class Number>
__device__ on_face<Number> seen_from(int face, Number x, Number y, Number z) {
  Number sign = face & 1 ? -1 : 1;
  if (face < 2)
    return {face, -sign * z, -y, sign * x};
  if (face < 4)
    return {face, x, sign * z, sign * y};
  return {face, sign * x, -y, sign * z};
}

template <class Number>
__device__ on_face<Number> hit_face(Number x, Number y, Number z) {
  Number ax = x < 0 ? -x : x, ay = y < 0 ? -y : y, az = z < 0 ? -z : z;
  int face = az >= ax && az >= ay ? 4 + (z < 0)
             : ay >= ax           ? 2 + (y < 0)
                                  : x < 0;
  return seen_from(face, x, y, z);
}

/// Moves texel (i, j), which is one step off its face, to the next face.
__device__ inline void cross_edge(int &i, int &j, int &layer, int size) {
  int face = layer % 6, sign = face & 1 ? -1 : 1;
  int s = 2 * i + 1 - size, t = 2 * j + 1 - size;
  on_face<int> next = face < 2   ? hit_face(sign * size, -t, -sign * s)
                      : face < 4 ? hit_face(s, sign * size, sign * t)
                                 : hit_face(sign * s, -t, sign * size);
  i = clamp_index((next.s + size) >> 1, size);
  j = clamp_index((next.t + size) >> 1, size);
  layer += next.face - face;
}

/// A cube's corner has three texels, which share the weight of a fourth.
__device__ inline void share_corner(int (&weight)[4], span x, span y,
                                    int size) {
  if (unsigned(x.index) < unsigned(size - 1) ||
      unsigned(y.index) < unsigned(size - 1))
    return;
  int corner = (x.index >= 0) + 2 * (y.index >= 0), spare = 0;
#pragma unroll
  for (int i = 0; i < 4; ++i)
    spare += i == corner ? weight[i] : 0;
  int third = (spare + 1) / 3;
#pragma unroll
  for (int i = 0; i < 4; ++i)
    weight[i] += i == corner       ? -spare
                 : i == 3 - corner ? spare - 2 * third
                                   : third;
}

//===--- Mip levels -------------------------------------------------------===//

/// One mip level of an image.
struct level {
  const char *data;
  size_t pitch;
  int width, height, depth;
};

__device__ inline level level_of(image_ref image, int index) {
  int width = max(image.width >> index, 1);
  return {image.data + image.levelOffset[index],
          index ? size_t(width * image.channels * image.channelBytes)
                : image.pitch,
          width, max(image.height >> index, 1), max(image.depth >> index, 1)};
}

/// The texel in a layer or at a depth \p k, or the border if an index is -1.
template <int Count>
__device__ texel<Count> texel_at(image_ref image, const level &in, int i, int j,
                                 int k) {
  if ((i | j | k) >= 0)
    return load_texel<Count>(image,
                             in.data + (size_t(k) * in.height + j) * in.pitch +
                                 i * image.channels * image.channelBytes);
  texel<Count> border;
#pragma unroll
  for (int c = 0; c < Count; ++c)
    border.channel[c] = image.border[c];
  return border;
}

/// A level of detail that the caller gives, in 256ths.
__device__ inline int given_level(image_ref image, float level) {
  return int(bounded(level, -64, 64) * 256) + image.levelBias;
}

/// The hardware's estimate of a vector's length.
__device__ inline float rough_length(float x, float y, float z) {
  x = __builtin_fabsf(x), y = __builtin_fabsf(y), z = __builtin_fabsf(z);
  float most = __builtin_fmaxf(__builtin_fmaxf(x, y), z);
  float least = __builtin_fminf(__builtin_fminf(x, y), z);
  return most + __builtin_amdgcn_fmed3f(x, y, z) * (11.0f / 32) + least * 0.25f;
}

/// The level of detail for two gradients, in 256ths. The longest of them and of
/// their diagonals decides.
__device__ inline int gradient_level(image_ref image, float3 a, float3 b,
                                     float3 size) {
  a = {a.x * size.x, a.y * size.y, a.z * size.z};
  b = {b.x * size.x, b.y * size.y, b.z * size.z};
  float side =
      __builtin_fmaxf(rough_length(a.x, a.y, a.z), rough_length(b.x, b.y, b.z));
  float diagonal =
      __builtin_fmaxf(rough_length(a.x + b.x, a.y + b.y, a.z + b.z),
                      rough_length(a.x - b.x, a.y - b.y, a.z - b.z));
  float level =
      __builtin_amdgcn_logf(__builtin_fmaxf(side, diagonal * (11.0f / 16)));
  return int(__builtin_floorf(bounded(level, -64, 64) * 256 + 0.125f)) +
         image.levelBias;
}

__device__ inline int gradient_level(image_ref image, float3 a, float3 b) {
  return gradient_level(
      image, a, b,
      {float(image.width), float(image.height), float(image.depth)});
}

/// Where a direction meets the cube from -1 to 1.
__device__ inline float3 on_cube(float x, float y, float z) {
  float major = hit_face(x, y, z).major;
  return {x / major, y / major, z / major};
}

__device__ inline int cube_gradient_level(image_ref image, float x, float y,
                                          float z, float4 dx, float4 dy) {
  float3 at = on_cube(x, y, z), a = on_cube(x + dx.x, y + dx.y, z + dx.z),
         b = on_cube(x + dy.x, y + dy.y, z + dy.z);
  float half = image.width * 0.5f;
  return gradient_level(image, {a.x - at.x, a.y - at.y, a.z - at.z},
                        {b.x - at.x, b.y - at.y, b.z - at.z},
                        {half, half, half});
}

//===--- Samples ----------------------------------------------------------===//

/// What a function asks of a texture. The level is in 256ths.
struct request {
  float x, y, z;
  int layer, level;
};

/// The spans of a request in one level. The third is a depth or a layer.
template <int Shape>
__device__ void spans_of(image_ref image, const level &in, const request &at,
                         bool is_linear, span &x, span &y, span &z) {
  bool is_normalized = image.isNormalized || Shape >= hipify_shapeCubemap;
  x = span_at(fixed_position(image, 0, at.x, in.width, is_normalized),
              is_linear);
  y = Shape == hipify_shape1DLayered
          ? span{0, 0}
          : span_at(fixed_position(image, 1, at.y, in.height, is_normalized),
                    is_linear);
  z = Shape == hipify_shape3D
          ? span_at(fixed_position(image, 2, at.z, in.depth, is_normalized),
                    is_linear)
          : span{at.layer, 0};
}

/// Texel (i, j, k) under the address modes.
template <int Shape, int Count>
__device__ texel<Count> addressed_texel(image_ref image, const level &in, int i,
                                        int j, int k) {
  return texel_at<Count>(
      image, in, address(image.addressMode[0], i, in.width),
      address(image.addressMode[1], j, in.height),
      Shape == hipify_shape3D ? address(image.addressMode[2], k, in.depth) : k);
}

/// Adds to \p total the four texels around (x, y) in the plane \p k, whose
/// weights add up to \p share. Each product of two weights is rounded.
template <int Shape, int Count>
__device__ void add_plane(image_ref image, const level &in, span x, span y,
                          int k, int share, double (&total)[Count]) {
  int right = (x.weight * share + 128) >> 8, left = share - right;
  int weight[4] = {0, 0, (left * y.weight + 127) >> 8,
                   (right * y.weight + 128) >> 8};
  weight[0] = left - weight[2];
  weight[1] = right - weight[3];
  bool is_seamless =
      Shape >= hipify_shapeCubemap && image.isSeamless && image.isLinear;
  if (is_seamless)
    share_corner(weight, x, y, in.width);

  const bool touched[4] = {true, x.weight != 0, y.weight != 0,
                           x.weight && y.weight};
  unsigned bits[Count][4];
#pragma unroll
  for (int tap = 0; tap < 4; ++tap) {
    int i = x.index + (tap & 1), j = y.index + (tap >> 1), plane = k;
    if (is_seamless && max(unsigned(i), unsigned(j)) >= unsigned(in.width))
      cross_edge(i, j, plane, in.width);
    texel<Count> value = addressed_texel<Shape, Count>(image, in, i, j, plane);
#pragma unroll
    for (int c = 0; c < Count; ++c)
      bits[c][tap] = value.channel[c];
  }
#pragma unroll
  for (int c = 0; c < Count; ++c)
    total[c] += weighted_sum(image, c, bits[c], weight, touched);
}

/// A blend of up to two planes in each of up to two levels.
template <int Shape, int Count>
__device__ texel<Count> blend(image_ref image, const request &at, span levels) {
  double total[Count];
#pragma unroll
  for (double &sum : total)
    sum = -0.0;
#pragma nounroll
  for (int next = 0; next <= (levels.weight != 0); ++next) {
    level in = level_of(image, levels.index + next);
    span x, y, z;
    spans_of<Shape>(image, in, at, image.isLinear, x, y, z);
    if (Shape < hipify_shapeCubemap || !image.isSeamless) {
      x = clamped_span(image.addressMode[0], x, in.width);
      y = clamped_span(image.addressMode[1], y, in.height);
    }
    if (Shape == hipify_shape3D)
      z = clamped_span(image.addressMode[2], z, in.depth);
    int share = next ? levels.weight : 256 - levels.weight;
    int far = (z.weight * share + 127) >> 8;
#pragma nounroll
    for (int k = 0; k <= (far != 0); ++k)
      add_plane<Shape>(image, in, x, y, z.index + k, k ? far : share - far,
                       total);
  }
  texel<Count> result;
#pragma unroll
  for (int c = 0; c < Count; ++c)
    result.channel[c] = bit_cast<unsigned>(filtered_value(image, c, total[c]));
  return result;
}

/// Converts a texel to the type that the caller asked for.
template <class Value, int Count>
__device__ Value value_of(const texel<Count> &from) {
  typedef typename channels_of<Value>::type Channel;
  static_assert(std::is_arithmetic<Channel>::value && sizeof(Channel) <= 4 &&
                    Count != 3,
                "CUDA's textures have no such type");
  struct {
    Channel channel[Count];
  } result;
#pragma unroll
  for (int c = 0; c < Count; ++c)
    result.channel[c] = std::is_integral<Channel>::value
                            ? Channel(from.channel[c])
                            : Channel(bit_cast<float>(from.channel[c]));
  return bit_cast<Value>(result);
}

/// A sample by a function for \p Shape. Images of other shapes read as zero,
/// but a 2D image counts as one layer, and layers count as their first.
template <class Value, int Shape>
__device__ Value sample(image_ref image, request at) {
  constexpr int Count = channels_of<Value>::count;
  auto flat = [](int shape) {
    return shape == hipify_shape2DLayered ? int(hipify_shape2D) : shape;
  };
  if (flat(image.shape) != flat(Shape))
    return value_of<Value>(texel<Count>{});
  if (Shape >= hipify_shapeCubemap) {
    on_face<float> hit = hit_face(at.x, at.y, at.z);
    at.x = hit.s * (1 / hit.major) * 0.5f + 0.5f;
    at.y = hit.t * (1 / hit.major) * 0.5f + 0.5f;
    at.layer = min(unsigned(at.layer), image.layers / 6u - 1) * 6 + hit.face;
  } else {
    at.layer = min(unsigned(at.layer), image.layers - 1u);
  }
  int detail = min(max(at.level, image.minLevel), image.maxLevel);
  span levels = image.isMipLinear ? span{detail >> 8, detail & 255}
                                  : span{(detail + 128) >> 8, 0};
  if (image.isLinear || image.isMipLinear)
    return value_of<Value>(blend<Shape, Count>(image, at, levels));
  level in = level_of(image, levels.index);
  span x, y, z;
  spans_of<Shape>(image, in, at, false, x, y, z);
  return value_of<Value>(
      read_texel(image, addressed_texel<Shape, Count>(image, in, x.index,
                                                      y.index, z.index)));
}

/// Element \p i of linear memory, or zero outside it.
template <class Value> __device__ Value fetch(image_ref image, int i) {
  constexpr int Count = channels_of<Value>::count;
  if (image.shape != hipify_shapeLinear || unsigned(i) >= unsigned(image.width))
    return value_of<Value>(texel<Count>{});
  size_t offset = size_t(i) * (image.channels * image.channelBytes);
  return value_of<Value>(
      read_texel(image, load_texel<Count>(image, image.data + offset)));
}

/// One channel of the four texels that a linear filter would blend, from the
/// lower left one round to the upper left.
template <class Value>
__device__ Value gather(image_ref image, float u, float v, int channel) {
  texel<4> result = {};
  if (image.shape != hipify_shape2D)
    return value_of<Value>(result);
  level in = level_of(image, 0);
  span x, y, z;
  spans_of<hipify_shape2D>(image, in, {u, v, 0, 0, 0}, true, x, y, z);
#pragma unroll
  for (int tap = 0; tap < 4; ++tap) {
    texel<4> value = addressed_texel<hipify_shape2D, 4>(
        image, in, x.index + (tap == 1 || tap == 2), y.index + (tap < 2), 0);
    result.channel[tap] =
        read_channel(image, channel, value.channel[channel & 3]);
  }
  return value_of<Value>(result);
}

} // namespace hipify_detail
}
#endif
#endif
