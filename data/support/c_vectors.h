// hipify: off
// Vector types such as float4, for C. ROCm aligns them less strictly there than
// in C++, so a struct that holds one would have two layouts.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_C_VECTORS_H
#define HIPIFY_C_VECTORS_H
#if !defined(__cplusplus) && !defined(__HIP_PLATFORM_NVIDIA__)
#include <hip/hip_complex.h>
#include <hip/hip_runtime_api.h>

// Each name becomes a macro for an aligned alias. GCC crashes under -g if the
// typedef itself is repeated with an alignment.
#define HIPIFY_ALIGNED(type)                                                   \
  typedef type hipify_aligned_##type __attribute__((aligned(sizeof(type))));

HIPIFY_ALIGNED(char2)
#define char2 hipify_aligned_char2
HIPIFY_ALIGNED(char4)
#define char4 hipify_aligned_char4
HIPIFY_ALIGNED(uchar2)
#define uchar2 hipify_aligned_uchar2
HIPIFY_ALIGNED(uchar4)
#define uchar4 hipify_aligned_uchar4
HIPIFY_ALIGNED(short2)
#define short2 hipify_aligned_short2
HIPIFY_ALIGNED(short4)
#define short4 hipify_aligned_short4
HIPIFY_ALIGNED(ushort2)
#define ushort2 hipify_aligned_ushort2
HIPIFY_ALIGNED(ushort4)
#define ushort4 hipify_aligned_ushort4
HIPIFY_ALIGNED(int2)
#define int2 hipify_aligned_int2
HIPIFY_ALIGNED(int4)
#define int4 hipify_aligned_int4
HIPIFY_ALIGNED(uint2)
#define uint2 hipify_aligned_uint2
HIPIFY_ALIGNED(uint4)
#define uint4 hipify_aligned_uint4
HIPIFY_ALIGNED(long2)
#define long2 hipify_aligned_long2
HIPIFY_ALIGNED(long4)
#define long4 hipify_aligned_long4
HIPIFY_ALIGNED(ulong2)
#define ulong2 hipify_aligned_ulong2
HIPIFY_ALIGNED(ulong4)
#define ulong4 hipify_aligned_ulong4
HIPIFY_ALIGNED(longlong2)
#define longlong2 hipify_aligned_longlong2
HIPIFY_ALIGNED(longlong4)
#define longlong4 hipify_aligned_longlong4
HIPIFY_ALIGNED(ulonglong2)
#define ulonglong2 hipify_aligned_ulonglong2
HIPIFY_ALIGNED(ulonglong4)
#define ulonglong4 hipify_aligned_ulonglong4
HIPIFY_ALIGNED(float2)
#define float2 hipify_aligned_float2
HIPIFY_ALIGNED(float4)
#define float4 hipify_aligned_float4
HIPIFY_ALIGNED(double2)
#define double2 hipify_aligned_double2
HIPIFY_ALIGNED(double4)
#define double4 hipify_aligned_double4
HIPIFY_ALIGNED(hipComplex)
#define hipComplex hipify_aligned_hipComplex
HIPIFY_ALIGNED(hipFloatComplex)
#define hipFloatComplex hipify_aligned_hipFloatComplex
HIPIFY_ALIGNED(hipDoubleComplex)
#define hipDoubleComplex hipify_aligned_hipDoubleComplex

#endif
#endif
