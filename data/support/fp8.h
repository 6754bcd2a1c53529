// hipify: off
// CUDA's 8-bit floats, E4M3 and E5M2, on every GPU. On gfx942 ROCm has only the
// FNUZ formats, whose bits mean other numbers, and traps on CUDA's.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_FP8_H
#define HIPIFY_FP8_H
#include "forward.h"
#include "half_convert.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
#include <hip/hip_fp8.h>

namespace hipify_detail {
/// Rounds a float or a double to the nearest 8-bit float, ties to even.
template <class Float>
__host__ __device__ unsigned char to_fp8(Float value, bool saturates,
                                         bool e5m2) {
  using Bits = typename std::conditional<sizeof(Float) == 4, unsigned,
                                         unsigned long long>::type;
  constexpr int wide_fraction = sizeof(Float) == 4 ? 23 : 52,
                wide_bias = sizeof(Float) == 4 ? 127 : 1023;
  const int fraction = e5m2 ? 2 : 3, bias = e5m2 ? 15 : 7,
            dropped = wide_fraction - fraction;
  const unsigned largest = e5m2 ? 0x7b : 0x7e;
  const unsigned sign = bit_cast<Bits>(value) >> (8 * sizeof value - 8) & 0x80;
  // As in CUDA, only a double's NaN keeps its sign.
  if (value != value)
    return sizeof(Float) == 4 ? 0x7f : sign | (e5m2 ? 0x7e : 0x7f);
  const Bits size = bit_cast<Bits>(value) << 1 >> 1;
  const Bits rebias = static_cast<Bits>(wide_bias - bias) << fraction;
  Bits code = ((size + (Bits{1} << dropped) / 2 - 1 + (size >> dropped & 1)) >>
               dropped) -
              rebias;
  // A subnormal result counts steps of the smallest number.
  if (size >> dropped < rebias + (1u << fraction))
    code = static_cast<unsigned>(
        std::rint(bit_cast<Float>(size) * (1 << (bias - 1 + fraction))));
  // The code after the largest number is infinity in E5M2, and NaN in E4M3.
  return sign | (code <= largest ? code : largest + !saturates);
}

__host__ __device__ inline float from_fp8(unsigned code, bool e5m2) {
  // E5M2 is the upper byte of a half. E4M3 has a bias that is less by 8.
  const unsigned short bits =
      e5m2 ? code << 8 : (code & 0x80) << 8 | (code & 0x7f) << 7;
  const float value = widen(bit_cast<__half>(bits));
  return e5m2                    ? value
         : (code & 0x7f) == 0x7f ? __builtin_nanf("")
                                 : value * 256;
}

__host__ __device__ inline float widen(__half_raw value) {
  return widen(bit_cast<__half>(value));
}
__host__ __device__ inline float widen(__hip_bfloat16_raw value) {
  return widen(bit_cast<__hip_bfloat16>(value));
}

template <class Float>
__host__ __device__ unsigned short to_fp8x2(Float low, Float high,
                                            bool saturates, bool e5m2) {
  return to_fp8(low, saturates, e5m2) | to_fp8(high, saturates, e5m2) << 8;
}

/// Constructors saturate, as CUDA's do, and all conversions are explicit.
template <bool E5m2> struct fp8 {
  __hip_fp8_storage_t __x;

  fp8() = default;
  __host__ __device__ explicit fp8(float value)
      : __x(to_fp8(value, true, E5m2)) {}
  __host__ __device__ explicit fp8(double value)
      : __x(to_fp8(value, true, E5m2)) {}
  __host__ __device__ explicit fp8(__half value) : fp8(widen(value)) {}
  __host__ __device__ explicit fp8(__hip_bfloat16 value) : fp8(widen(value)) {}
  template <class Integer, class = decltype(Integer() % 1)>
  __host__ __device__ explicit fp8(Integer value)
      : fp8(static_cast<float>(value)) {}

  __host__ __device__ explicit operator float() const {
    return from_fp8(__x, E5m2);
  }
  __host__ __device__ explicit operator double() const {
    return static_cast<float>(*this);
  }
  __host__ __device__ explicit operator __half() const {
    return narrow<__half>(static_cast<float>(*this));
  }
  __host__ __device__ explicit operator __hip_bfloat16() const {
    return narrow<__hip_bfloat16>(static_cast<float>(*this));
  }
  __host__ __device__ explicit operator bool() const { return __x & 0x7f; }
#define HIPIFY_FP8_TO(Integer)                                                 \
  __host__ __device__ explicit operator Integer() const {                      \
    return to_integer<Integer>(rounding::rz, static_cast<float>(*this));       \
  }
  HIPIFY_FP8_TO(signed char)
  HIPIFY_FP8_TO(unsigned char)
  HIPIFY_FP8_TO(char)
  HIPIFY_FP8_TO(short)
  HIPIFY_FP8_TO(unsigned short)
  HIPIFY_FP8_TO(int)
  HIPIFY_FP8_TO(unsigned)
  HIPIFY_FP8_TO(long)
  HIPIFY_FP8_TO(unsigned long)
  HIPIFY_FP8_TO(long long)
  HIPIFY_FP8_TO(unsigned long long)
#undef HIPIFY_FP8_TO
};

template <bool E5m2> struct fp8x2 {
  __hip_fp8x2_storage_t __x;

  fp8x2() = default;
  __host__ __device__ explicit fp8x2(float2 pair)
      : __x(to_fp8x2<float>(pair.x, pair.y, true, E5m2)) {}
  __host__ __device__ explicit fp8x2(double2 pair)
      : __x(to_fp8x2<double>(pair.x, pair.y, true, E5m2)) {}
  __host__ __device__ explicit fp8x2(__half2 pair)
      : fp8x2(__half22float2(pair)) {}
  __host__ __device__ explicit fp8x2(__hip_bfloat162 pair)
      : fp8x2(__bfloat1622float2(pair)) {}

  __host__ __device__ explicit operator float2() const {
    return {from_fp8(__x & 0xff, E5m2), from_fp8(__x >> 8, E5m2)};
  }
  __host__ __device__ explicit operator __half2() const {
    return __float22half2_rn(operator float2());
  }
};

template <bool E5m2> struct fp8x4 {
  __hip_fp8x4_storage_t __x;

  fp8x4() = default;
  template <class Pair>
  __host__ __device__ explicit fp8x4(Pair low, Pair high)
      : __x(fp8x2<E5m2>(low).__x | (0u + fp8x2<E5m2>(high).__x) << 16) {}
  __host__ __device__ explicit fp8x4(float4 all)
      : fp8x4(float2{all.x, all.y}, float2{all.z, all.w}) {}
  __host__ __device__ explicit fp8x4(double4 all)
      : fp8x4(double2{all.x, all.y}, double2{all.z, all.w}) {}

  __host__ __device__ explicit operator float4() const {
    return {from_fp8(__x & 0xff, E5m2), from_fp8(__x >> 8 & 0xff, E5m2),
            from_fp8(__x >> 16 & 0xff, E5m2), from_fp8(__x >> 24, E5m2)};
  }
};
} // namespace hipify_detail

struct hipify_fp8_e4m3 : hipify_detail::fp8<false> {
  using fp8::fp8;
};
struct hipify_fp8_e5m2 : hipify_detail::fp8<true> {
  using fp8::fp8;
};
struct hipify_fp8x2_e4m3 : hipify_detail::fp8x2<false> {
  using fp8x2::fp8x2;
};
struct hipify_fp8x2_e5m2 : hipify_detail::fp8x2<true> {
  using fp8x2::fp8x2;
};
struct hipify_fp8x4_e4m3 : hipify_detail::fp8x4<false> {
  using fp8x4::fp8x4;
};
struct hipify_fp8x4_e5m2 : hipify_detail::fp8x4<true> {
  using fp8x4::fp8x4;
};

// Defines a conversion from `Source value`; the arguments after it are the
// numbers in it.
#define HIPIFY_TO_FP8(name, cuda, Result, convert, Source, ...)                \
  HIPIFY_HOST_DEVICE Result name(Source value, __hip_saturation_t saturation,  \
                                 __hip_fp8_interpretation_t format) {          \
    using namespace hipify_detail;                                             \
    return convert(__VA_ARGS__, saturation == __HIP_SATFINITE,                 \
                   format == __HIP_E5M2);                                      \
  }

HIPIFY_HOST_DEVICE
__half_raw hipify_cvt_fp8_to_halfraw(__hip_fp8_storage_t code,
                                     __hip_fp8_interpretation_t format) {
  return __float2half(hipify_detail::from_fp8(code, format == __HIP_E5M2));
}
HIPIFY_HOST_DEVICE __half2_raw hipify_cvt_fp8x2_to_halfraw2(
    __hip_fp8x2_storage_t codes, __hip_fp8_interpretation_t format) {
  return __half2(hipify_cvt_fp8_to_halfraw(codes & 0xff, format),
                 hipify_cvt_fp8_to_halfraw(codes >> 8, format));
}
#else
#include <cuda_fp8.h>

using hipify_fp8_e4m3 = __nv_fp8_e4m3;
using hipify_fp8_e5m2 = __nv_fp8_e5m2;
using hipify_fp8x2_e4m3 = __nv_fp8x2_e4m3;
using hipify_fp8x2_e5m2 = __nv_fp8x2_e5m2;
using hipify_fp8x4_e4m3 = __nv_fp8x4_e4m3;
using hipify_fp8x4_e5m2 = __nv_fp8x4_e5m2;
#define HIPIFY_TO_FP8 HIPIFY_CALL_CUDA_ANYWHERE
HIPIFY_TO_FP8(hipify_cvt_fp8_to_halfraw, __nv_cvt_fp8_to_halfraw, )
HIPIFY_TO_FP8(hipify_cvt_fp8x2_to_halfraw2, __nv_cvt_fp8x2_to_halfraw2, )
#endif

// clang-format off
HIPIFY_TO_FP8(hipify_cvt_float_to_fp8, __nv_cvt_float_to_fp8, __hip_fp8_storage_t, to_fp8, float, value)
HIPIFY_TO_FP8(hipify_cvt_double_to_fp8, __nv_cvt_double_to_fp8, __hip_fp8_storage_t, to_fp8, double, value)
HIPIFY_TO_FP8(hipify_cvt_halfraw_to_fp8, __nv_cvt_halfraw_to_fp8, __hip_fp8_storage_t, to_fp8, __half_raw, widen(value))
HIPIFY_TO_FP8(hipify_cvt_bfloat16raw_to_fp8, __nv_cvt_bfloat16raw_to_fp8, __hip_fp8_storage_t, to_fp8, __hip_bfloat16_raw, widen(value))
HIPIFY_TO_FP8(hipify_cvt_float2_to_fp8x2, __nv_cvt_float2_to_fp8x2, __hip_fp8x2_storage_t, to_fp8x2, float2, value.x, value.y)
HIPIFY_TO_FP8(hipify_cvt_double2_to_fp8x2, __nv_cvt_double2_to_fp8x2, __hip_fp8x2_storage_t, to_fp8x2, double2, value.x, value.y)
HIPIFY_TO_FP8(hipify_cvt_halfraw2_to_fp8x2, __nv_cvt_halfraw2_to_fp8x2, __hip_fp8x2_storage_t, to_fp8x2, __half2_raw, __low2float(__half2(value)), __high2float(__half2(value)))
HIPIFY_TO_FP8(hipify_cvt_bfloat16raw2_to_fp8x2, __nv_cvt_bfloat16raw2_to_fp8x2, __hip_fp8x2_storage_t, to_fp8x2, __hip_bfloat162_raw, widen(__hip_bfloat16_raw{value.x}), widen(__hip_bfloat16_raw{value.y}))
// clang-format on
}
#endif
#endif
