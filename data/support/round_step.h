// hipify: off
// Turns a result that is rounded to nearest into one of another rounding mode.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_ROUND_STEP_H
#define HIPIFY_ROUND_STEP_H
#include "base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
namespace hipify_detail {
/// To nearest, down, up and toward zero, as in the suffixes of CUDA's names.
enum class rounding { rn, rd, ru, rz };

/// `nearest` is a floating-point number with the size of Bits, and `error` has
/// the sign of the exact result minus `nearest`.
template <class Bits, class Float, class Error>
__host__ __device__ Float round_step(rounding mode, Float nearest,
                                     Error error) {
  const Bits bits = bit_cast<Bits>(nearest);
  const bool negative = bits >> (8 * sizeof bits - 1);
  const bool outward = negative ? error < 0 : error > 0;
  const bool inward = negative ? error > 0 : error < 0;
  const bool away = mode == (negative ? rounding::rd : rounding::ru);
  if (mode == rounding::rn || !(away ? outward : inward))
    return nearest;
  return bit_cast<Float>(static_cast<Bits>(away ? bits + 1 : bits - 1));
}
} // namespace hipify_detail
}
#endif
#endif
