//===- hip_fp16.h - The model's half, and what bfloat16 shares --*- C++ -*-===//

#ifndef HIPIFY_TEST_MODEL_HIP_FP16_H
#define HIPIFY_TEST_MODEL_HIP_FP16_H

#include <cmath>

namespace model {

/// An IEEE format of 16 bits, of which Fraction are the fraction's.
template <int Fraction> struct Float16 {
  static constexpr int Bias = (1 << (14 - Fraction)) - 1;
  static constexpr int Infinity = 0x7fff >> Fraction << Fraction;
  unsigned short Bits;

  double value() const {
    const int Size = Bits & 0x7fff;
    const int Exponent = Size >> Fraction > 0 ? Size >> Fraction : 1;
    const double Value = Size > Infinity ? NAN
                         : Size == Infinity
                             ? INFINITY
                             : std::ldexp(Size - ((Exponent - 1) << Fraction),
                                          Exponent - Bias - Fraction);
    return Bits >> 15 ? -Value : Value;
  }

  /// Rounds to nearest. \p Excess has the sign of what \p Value already lacks.
  template <class Half> static Half nearest(double Value, double Excess = 0) {
    double Size = Infinity + std::isnan(Value);
    if (std::isfinite(Value)) {
      const int Exponent = std::fmax(std::logb(Value), 1 - Bias);
      double Steps = std::ldexp(Value, Fraction - Exponent);
      if (Excess != 0 && std::fabs(std::remainder(Steps, 1)) == 0.5)
        Steps += std::copysign(0.25, Excess);
      Size = std::fabs(std::rint(Steps)) + ((Exponent + Bias - 1) << Fraction);
      Size = std::fmin(Size, Infinity);
    }
    Half Result;
    Result.Bits = static_cast<int>(Size) | (std::signbit(Value) ? 0x8000 : 0);
    return Result;
  }
};

} // namespace model

struct __half : model::Float16<10> {};
struct alignas(4) __half2 {
  __half x, y;
};
inline float __half2float(__half Value) { return Value.value(); }
inline __half __float2half(float Value) {
  return __half::nearest<__half>(Value);
}

template <class Half> Half __hneg(Half Value) {
  Value.Bits ^= 0x8000;
  return Value;
}
template <class Half> Half __hadd(Half A, Half B) {
  return Half::template nearest<Half>(A.value() + B.value());
}
template <class Pair> Pair __hadd2(Pair A, Pair B) {
  return {__hadd(A.x, B.x), __hadd(A.y, B.y)};
}
template <class Half> Half __hfma(Half A, Half B, Half C) {
  const double Product = A.value() * B.value(), Sum = Product + C.value();
  const double Added = Sum - Product;
  return Half::template nearest<Half>(Sum, (Product - (Sum - Added)) +
                                               (C.value() - Added));
}

#endif
