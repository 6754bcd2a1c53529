// hipify: off
// PTX's floating-point formats: how the bits of a register become a number, and
// how a number is rounded to go back.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_PTX_FORMATS_H
#define HIPIFY_PTX_FORMATS_H
#include "ptx_base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#if defined(HIPIFY_GPU) && defined(__HIP__)
extern "C++" {
namespace hipify_detail {
/// A register holds `bits`, and `decode` gives the `number` that they stand
/// for. `encode` is the reverse, and is exact for a number of the format. This
/// first form serves the integers.
template <class Type> struct format {
  using bits = Type;
  using number = Type;
  HIPIFY_PTX_INLINE static Type decode(Type value) { return value; }
};

template <class Bits, class Number, int Fraction, int MinExponent>
struct float_format {
  using bits = Bits;
  using number = Number;
  static constexpr int fraction_bits = Fraction, min_exponent = MinExponent;
};

template <> struct format<double> : float_format<double, double, 52, -1022> {
  static constexpr double highest = __DBL_MAX__;
  HIPIFY_PTX_INLINE static double decode(double value) { return value; }
  HIPIFY_PTX_INLINE static double encode(double value) { return value; }
};
template <> struct format<float> : float_format<float, float, 23, -126> {
  static constexpr double highest = __FLT_MAX__;
  HIPIFY_PTX_INLINE static float decode(float value) { return value; }
  HIPIFY_PTX_INLINE static float encode(float value) { return value; }
};
template <>
struct format<hipify_tf32> : float_format<unsigned, float, 10, -126> {
  static constexpr double highest = 3.4011621342146535e38;
  HIPIFY_PTX_INLINE static float decode(unsigned word) {
    return bit_cast<float>(word & 0xffffe000);
  }
  HIPIFY_PTX_INLINE static unsigned encode(float value) {
    return value != value ? 0x7fffe000 : bit_cast<unsigned>(value);
  }
};
template <>
struct format<hipify_f16> : float_format<unsigned short, float, 10, -14> {
  static constexpr double highest = 65504;
  HIPIFY_PTX_INLINE static float decode(unsigned short half) {
    return bit_cast<_Float16>(half);
  }
  /// Rounds to nearest.
  HIPIFY_PTX_INLINE static unsigned short encode(float value) {
    return bit_cast<unsigned short>(static_cast<_Float16>(value));
  }
};
template <>
struct format<hipify_bf16> : float_format<unsigned short, float, 7, -126> {
  static constexpr double highest = 3.3895313892515355e38;
  HIPIFY_PTX_INLINE static float decode(unsigned short half) {
    return bit_cast<float>(static_cast<unsigned>(half) << 16);
  }
  /// Rounds to nearest.
  HIPIFY_PTX_INLINE static unsigned short encode(float value) {
    const unsigned word = bit_cast<unsigned>(value);
    return value != value ? 0x7fff : (word + 0x7fff + (word >> 16 & 1)) >> 16;
  }
};
/// The upper byte of a half.
template <>
struct format<hipify_e5m2> : float_format<unsigned char, float, 2, -14> {
  static constexpr double highest = 57344;
  HIPIFY_PTX_INLINE static float decode(unsigned char byte) {
    return format<hipify_f16>::decode(byte << 8);
  }
  HIPIFY_PTX_INLINE static unsigned char encode(float value) {
    return value != value ? 0x7f : format<hipify_f16>::encode(value) >> 8;
  }
};
/// A half with one bit less of exponent, and no infinity.
template <>
struct format<hipify_e4m3> : float_format<unsigned char, float, 3, -6> {
  static constexpr double highest = 448;
  HIPIFY_PTX_INLINE static float decode(unsigned char byte) {
    const unsigned short half = (byte & 0x80) << 8 | (byte & 0x7f) << 7;
    return (byte & 0x7f) == 0x7f ? __builtin_nanf("")
                                 : format<hipify_f16>::decode(half) * 256;
  }
  HIPIFY_PTX_INLINE static unsigned char encode(float value) {
    const unsigned short half =
        format<hipify_f16>::encode(value * (1.0f / 256));
    return value != value ? 0x7f : (half >> 8 & 0x80) | (half >> 7 & 0x7f);
  }
};

/// A type as `count` elements in one register.
template <class Type> struct packing {
  using element = Type;
  using bits = typename format<Type>::bits;
  static constexpr int count = 1;
};
template <class Element, class Bits> struct pair_packing {
  using element = Element;
  using bits = Bits;
  static constexpr int count = 2;
};
template <>
struct packing<hipify_f16x2> : pair_packing<hipify_f16, unsigned> {};
template <>
struct packing<hipify_bf16x2> : pair_packing<hipify_bf16, unsigned> {};
template <>
struct packing<hipify_e4m3x2> : pair_packing<hipify_e4m3, unsigned short> {};
template <>
struct packing<hipify_e5m2x2> : pair_packing<hipify_e5m2, unsigned short> {};

template <class Type> using bits_of = typename packing<Type>::bits;
template <class Type> using element_of = typename packing<Type>::element;
template <class Type>
using number_of = typename format<element_of<Type>>::number;
template <class Type>
using elements_of =
    hipify_ptx_registers<bits_of<element_of<Type>>, packing<Type>::count>;

/// Element `index` of a register, as a number.
template <class Type>
HIPIFY_PTX_INLINE number_of<Type> element_at(bits_of<Type> bits, int index) {
  return format<element_of<Type>>::decode(
      bit_cast<elements_of<Type>>(bits)[index]);
}

/// `value`, or with `.ftz` zero in place of a subnormal Element.
template <class Element, hipify_ptx_modifiers Modifiers, class Number>
HIPIFY_PTX_INLINE Number flushed(Number value) {
  if (!(Modifiers & HIPIFY_PTX_FTZ))
    return value;
  const Number least =
      std::is_same<Element, hipify_f16>::value ? 6.103515625e-5f : __FLT_MIN__;
  return value < least && value > -least ? value * 0 : value;
}

/// `value`, limited as `.sat` or `.relu` asks.
template <hipify_ptx_modifiers Modifiers, class Number>
HIPIFY_PTX_INLINE Number limited(Number value) {
  if (Modifiers & HIPIFY_PTX_SAT)
    return value > 1 ? 1 : value > 0 ? value : 0;
  return (Modifiers & HIPIFY_PTX_RELU) && value <= 0 ? 0 : value;
}

template <hipify_ptx_modifiers Modifiers, class Number>
HIPIFY_PTX_INLINE Number whole_number(Number value) {
  return Modifiers & HIPIFY_PTX_RZ    ? std::trunc(value)
         : Modifiers & HIPIFY_PTX_RM  ? std::floor(value)
         : Modifiers & HIPIFY_PTX_RP  ? std::ceil(value)
         : Modifiers & HIPIFY_PTX_RNA ? std::round(value)
                                      : std::rint(value);
}

/// The number of the format Element that `value` rounds to.
template <class Element, hipify_ptx_modifiers Modifiers>
HIPIFY_PTX_INLINE double round_to(double value) {
  using Format = format<Element>;
  int exponent;
  __builtin_frexp(value, &exponent);
  const int unit =
      (exponent > Format::min_exponent ? exponent - 1 : Format::min_exponent) -
      Format::fraction_bits;
  const double result = __builtin_ldexp(
      whole_number<Modifiers>(__builtin_ldexp(value, -unit)), unit);
  if (!(__builtin_fabs(result) > Format::highest))
    return result;
  const bool inward =
      Modifiers & (HIPIFY_PTX_RZ | (value < 0 ? HIPIFY_PTX_RP : HIPIFY_PTX_RM));
  const bool finite =
      (Modifiers & HIPIFY_PTX_SATFINITE) || (inward && !__builtin_isinf(value));
  return __builtin_copysign(finite ? Format::highest : __builtin_inf(), value);
}

/// `nearest`, with its last bit set if the exact value is `error` away from it.
/// That rounds to any narrower format as the exact value does.
HIPIFY_PTX_INLINE double round_to_odd(double nearest, double error) {
  const unsigned long long bits = bit_cast<unsigned long long>(nearest);
  if (!(error < 0 || error > 0) || (bits & 1))
    return nearest;
  return bit_cast<double>((error < 0) == (nearest < 0) ? bits + 1 : bits - 1);
}
} // namespace hipify_detail
}
#endif
#endif
