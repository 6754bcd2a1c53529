// hipify: off
// Vector types such as float4, for C. ROCm aligns them less strictly there than
// in C++, so a struct that holds one would have two layouts.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_C_VECTORS_H
#define HIPIFY_C_VECTORS_H
#if !defined(__cplusplus) && !defined(__HIP_PLATFORM_NVIDIA__)
// Before C11, a compiler would warn of each repeated typedef.
#pragma GCC system_header
#include <hip/hip_complex.h>
#include <hip/hip_runtime_api.h>

#define HIPIFY_ALIGN_TO_SIZE(type)                                             \
  typedef type type __attribute__((aligned(sizeof(type))));
#define HIPIFY_ALIGN_VECTORS(base)                                             \
  HIPIFY_ALIGN_TO_SIZE(base##2) HIPIFY_ALIGN_TO_SIZE(base##4)

HIPIFY_ALIGN_VECTORS(char)
HIPIFY_ALIGN_VECTORS(uchar)
HIPIFY_ALIGN_VECTORS(short)
HIPIFY_ALIGN_VECTORS(ushort)
HIPIFY_ALIGN_VECTORS(int)
HIPIFY_ALIGN_VECTORS(uint)
HIPIFY_ALIGN_VECTORS(long)
HIPIFY_ALIGN_VECTORS(ulong)
HIPIFY_ALIGN_VECTORS(longlong)
HIPIFY_ALIGN_VECTORS(ulonglong)
HIPIFY_ALIGN_VECTORS(float)
HIPIFY_ALIGN_VECTORS(double)
HIPIFY_ALIGN_TO_SIZE(hipComplex)
HIPIFY_ALIGN_TO_SIZE(hipFloatComplex)
HIPIFY_ALIGN_TO_SIZE(hipDoubleComplex)

#endif
#endif
