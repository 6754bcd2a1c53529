//===- Rounding.h - Rounding to 16 bits -------------------------*- C++ -*-===//

#ifndef HIPIFY_SIM_GPU_ROUNDING_H
#define HIPIFY_SIM_GPU_ROUNDING_H

#include <bit>
#include <cmath>
#include <cstdint>

namespace hipify::sim {

/// The nearest float with an odd last bit if \p Value is not exact, from which
/// a second rounding gives what one direct rounding would.
inline float roundToOdd(double Value) {
  const float Near = Value;
  if (Near == Value || Value != Value)
    return Near;
  const auto Bits = std::bit_cast<uint32_t>(Near);
  return std::bit_cast<float>((Bits - (std::fabs(Near) > std::fabs(Value))) |
                              1);
}

/// The bits of the nearest bfloat16.
inline uint16_t toBfloat16(float Value) {
  const auto Bits = std::bit_cast<uint32_t>(Value);
  return (Value != Value ? Bits | 0x400000
                         : Bits + 0x7fff + (Bits >> 16 & 1)) >>
         16;
}

} // namespace hipify::sim

#endif
