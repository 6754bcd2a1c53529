//===- Builtins.cpp - What host code needs for bfloat16 -------------------===//
//
// ROCm's compiler links these from compiler-rt; libgcc has them only from GCC
// 13 on. A bfloat16 is returned in the same register as a half.
//
//===----------------------------------------------------------------------===//

#include "../Gpu/Rounding.h"

using namespace hipify::sim;

extern "C" _Float16 __truncsfbf2(float Value) {
  return std::bit_cast<_Float16>(toBfloat16(Value));
}

extern "C" _Float16 __truncdfbf2(double Value) {
  return __truncsfbf2(roundToOdd(Value));
}
