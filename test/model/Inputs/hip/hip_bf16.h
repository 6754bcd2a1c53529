//===- hip_bf16.h - The model's bfloat16 ------------------------*- C++ -*-===//

#ifndef HIPIFY_TEST_MODEL_HIP_BF16_H
#define HIPIFY_TEST_MODEL_HIP_BF16_H

#include "hip_fp16.h"

struct __hip_bfloat16 : model::Float16<7> {};
struct alignas(4) __hip_bfloat162 {
  __hip_bfloat16 x, y;
};
inline float __bfloat162float(__hip_bfloat16 Value) { return Value.value(); }
inline __hip_bfloat16 __float2bfloat16(float Value) {
  return __hip_bfloat16::nearest<__hip_bfloat16>(Value);
}

#endif
