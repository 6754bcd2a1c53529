// hipify: off
// PTX's floating-point arithmetic and comparisons, with their modifiers. A Type
// is float, double, or one of ptx_base.h, whose values are passed as bits.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_PTX_FLOAT_H
#define HIPIFY_PTX_FLOAT_H
#include "ptx_formats.h"
#include "rounding.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#if defined(HIPIFY_GPU) && defined(__HIP__)
extern "C++" {
namespace hipify_detail {
template <class Type, hipify_ptx_modifiers Modifiers>
using arithmetic_of =
    rounded<number_of<Type>, Modifiers & HIPIFY_PTX_RZ   ? rounding::rz
                             : Modifiers & HIPIFY_PTX_RM ? rounding::rd
                             : Modifiers & HIPIFY_PTX_RP ? rounding::ru
                                                         : rounding::rn>;

/// Applies `operation` to each element of the operands. Halves are computed as
/// floats, which are wide enough that rounding twice does no harm.
template <class Type, hipify_ptx_modifiers Modifiers, class Operation,
          class... Bits>
HIPIFY_PTX_INLINE bits_of<Type> elementwise(Operation operation,
                                            Bits... operands) {
  using Element = element_of<Type>;
  elements_of<Type> results;
#pragma unroll
  for (int at = 0; at < packing<Type>::count; ++at) {
    auto &result = results.at[at];
    result = format<Element>::encode(limited<Modifiers>(operation(
        flushed<Element, Modifiers>(element_at<Type>(operands, at))...)));
    if (Modifiers & HIPIFY_PTX_FTZ)
      result = format<Element>::encode(
          flushed<Element, Modifiers>(format<Element>::decode(result)));
  }
  return bit_cast<bits_of<Type>>(results);
}

/// lhs * rhs + addend, rounded once to the type of the first argument.
template <class Arithmetic, class Float>
HIPIFY_PTX_INLINE Float fused(Float, Float lhs, Float rhs, Float addend) {
  return Arithmetic::fused(lhs, rhs, addend);
}
template <class Arithmetic>
HIPIFY_PTX_INLINE float fused(hipify_f16, float lhs, float rhs, float addend) {
  return __builtin_fmaf16(lhs, rhs, addend);
}
template <class Arithmetic>
HIPIFY_PTX_INLINE float fused(hipify_bf16, float lhs, float rhs, float addend) {
  double sum = static_cast<double>(lhs) * rhs, lost = addend;
  two_sum(sum, lost);
  return round_to<hipify_bf16, HIPIFY_PTX_RN>(round_to_odd(sum, lost));
}

/// The lesser or the greater, where -0 is less than +0.
template <bool Greater, hipify_ptx_modifiers Modifiers, class Float>
HIPIFY_PTX_INLINE Float extreme(Float lhs, Float rhs) {
  const bool negative = __builtin_signbit(lhs) != __builtin_signbit(rhs);
  if (Modifiers & HIPIFY_PTX_XORSIGN) {
    lhs = std::fabs(lhs);
    rhs = std::fabs(rhs);
  }
  const bool less = lhs == rhs ? __builtin_signbit(lhs) : lhs < rhs;
  Float result = less == Greater ? rhs : lhs;
  if (__builtin_isunordered(lhs, rhs))
    result = (lhs != lhs) == ((Modifiers & HIPIFY_PTX_NAN) != 0) ? lhs : rhs;
  return (Modifiers & HIPIFY_PTX_XORSIGN) && negative ? -result : result;
}

/// Applies the `.and`, `.or` or `.xor` of a comparison, if it has one.
HIPIFY_PTX_INLINE bool combined(hipify_ptx_modifiers modifiers, bool outcome,
                                bool other) {
  return modifiers & HIPIFY_PTX_AND   ? outcome && other
         : modifiers & HIPIFY_PTX_OR  ? outcome || other
         : modifiers & HIPIFY_PTX_XOR ? outcome != other
                                      : outcome;
}

/// What `set` writes for "true": one, or for an integer all ones.
template <class Integer> HIPIFY_PTX_INLINE Integer truth(Integer) { return -1; }
HIPIFY_PTX_INLINE float truth(float) { return 1; }
HIPIFY_PTX_INLINE unsigned short truth(hipify_f16) { return 0x3c00; }
HIPIFY_PTX_INLINE unsigned short truth(hipify_bf16) { return 0x3f80; }
} // namespace hipify_detail

template <class Type> using hipify_ptx_bits = hipify_detail::bits_of<Type>;

template <class Type, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE auto hipify_ptx_add(hipify_ptx_bits<Type> lhs,
                                      hipify_ptx_bits<Type> rhs) {
  using namespace hipify_detail;
  return elementwise<Type, Modifiers>(
      [](auto a, auto b) { return arithmetic_of<Type, Modifiers>::add(a, b); },
      lhs, rhs);
}
template <class Type, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE auto hipify_ptx_sub(hipify_ptx_bits<Type> lhs,
                                      hipify_ptx_bits<Type> rhs) {
  using namespace hipify_detail;
  return elementwise<Type, Modifiers>(
      [](auto a, auto b) { return arithmetic_of<Type, Modifiers>::add(a, -b); },
      lhs, rhs);
}
template <class Type, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE auto hipify_ptx_mul(hipify_ptx_bits<Type> lhs,
                                      hipify_ptx_bits<Type> rhs) {
  using namespace hipify_detail;
  return elementwise<Type, Modifiers>(
      [](auto a, auto b) { return arithmetic_of<Type, Modifiers>::mul(a, b); },
      lhs, rhs);
}
template <class Type, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE auto hipify_ptx_fma(hipify_ptx_bits<Type> lhs,
                                      hipify_ptx_bits<Type> rhs,
                                      hipify_ptx_bits<Type> addend) {
  using namespace hipify_detail;
  return elementwise<Type, Modifiers>(
      [](auto a, auto b, auto c) {
        return fused<arithmetic_of<Type, Modifiers>>(element_of<Type>(), a, b,
                                                     c);
      },
      lhs, rhs, addend);
}
template <class Type, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE Type hipify_ptx_fdiv(Type lhs, Type rhs) {
  using namespace hipify_detail;
  return elementwise<Type, Modifiers>(
      [](Type a, Type b) {
        return arithmetic_of<Type, Modifiers>::divide(a, b);
      },
      lhs, rhs);
}
template <class Type, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE Type hipify_ptx_sqrt(Type square) {
  using namespace hipify_detail;
  return elementwise<Type, Modifiers>(
      [](Type a) { return arithmetic_of<Type, Modifiers>::square_root(a); },
      square);
}
template <class Type, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE auto hipify_ptx_neg(hipify_ptx_bits<Type> value) {
  return hipify_detail::elementwise<Type, Modifiers>([](auto a) { return -a; },
                                                     value);
}
template <class Type, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE auto hipify_ptx_abs(hipify_ptx_bits<Type> value) {
  return hipify_detail::elementwise<Type, Modifiers>(
      [](auto a) { return std::fabs(a); }, value);
}
template <class Type, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE auto hipify_ptx_min(hipify_ptx_bits<Type> lhs,
                                      hipify_ptx_bits<Type> rhs) {
  using namespace hipify_detail;
  return elementwise<Type, Modifiers>(
      [](auto a, auto b) { return extreme<false, Modifiers>(a, b); }, lhs, rhs);
}
template <class Type, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE auto hipify_ptx_max(hipify_ptx_bits<Type> lhs,
                                      hipify_ptx_bits<Type> rhs) {
  using namespace hipify_detail;
  return elementwise<Type, Modifiers>(
      [](auto a, auto b) { return extreme<true, Modifiers>(a, b); }, lhs, rhs);
}
template <class Type, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE auto hipify_ptx_ex2(hipify_ptx_bits<Type> value) {
  return hipify_detail::elementwise<Type, Modifiers>(
      [](float a) { return exp2f(a); }, value);
}
template <class Type, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE auto hipify_ptx_tanh(hipify_ptx_bits<Type> value) {
  return hipify_detail::elementwise<Type, Modifiers>(
      [](float a) { return tanhf(a); }, value);
}

/// The predicates `p|q`: for a pair of halves one for each, and otherwise the
/// comparison and its opposite.
template <class Type, hipify_ptx_modifiers Modifiers>
HIPIFY_PTX_INLINE hipify_ptx_registers<bool, 2>
hipify_ptx_setp(hipify_ptx_bits<Type> lhs, hipify_ptx_bits<Type> rhs,
                bool other = false) {
  using namespace hipify_detail;
  const auto outcome = [=](int at) {
    using Element = element_of<Type>;
    return holds(Modifiers,
                 flushed<Element, Modifiers>(element_at<Type>(lhs, at)),
                 flushed<Element, Modifiers>(element_at<Type>(rhs, at)));
  };
  const bool second = packing<Type>::count == 2 ? outcome(1) : !outcome(0);
  return {{combined(Modifiers, outcome(0), other),
           combined(Modifiers, second, other)}};
}

template <class Result, class Type, hipify_ptx_modifiers Modifiers>
HIPIFY_PTX_INLINE hipify_ptx_bits<Result>
hipify_ptx_set(hipify_ptx_bits<Type> lhs, hipify_ptx_bits<Type> rhs,
               bool other = false) {
  using namespace hipify_detail;
  const auto outcomes = hipify_ptx_setp<Type, Modifiers>(lhs, rhs, other);
  const auto yes = truth(element_of<Result>());
  if (packing<Type>::count == 1)
    return outcomes[0] ? yes : 0;
  const unsigned half = static_cast<unsigned>(yes) & 0xffff;
  return (outcomes[0] ? half : 0) | (outcomes[1] ? half << 16 : 0);
}
}
#endif
#endif
