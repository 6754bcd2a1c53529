// hipify: off
// PTX's `cvt`, between integers and every floating-point format.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_PTX_CONVERT_H
#define HIPIFY_PTX_CONVERT_H
#include "ptx_formats.h"
#include "round_step.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#if defined(HIPIFY_GPU) && defined(__HIP__)
extern "C++" {
namespace hipify_detail {
using integer_kind = std::true_type;
using float_kind = std::false_type;

template <class To, class From, hipify_ptx_modifiers Modifiers>
HIPIFY_PTX_INLINE To convert(From value, integer_kind, integer_kind) {
  return Modifiers & HIPIFY_PTX_SAT ? saturate<To>(value)
                                    : static_cast<To>(value);
}

template <class To, class From, hipify_ptx_modifiers Modifiers>
HIPIFY_PTX_INLINE To convert(number_of<From> value, integer_kind, float_kind) {
  using Number = number_of<From>;
  if (value != value)
    return sizeof(To) == 8 || sizeof(Number) == 8
               ? static_cast<To>(1ull << (8 * sizeof(To) - 1))
               : 0;
  const Number whole =
      whole_number<Modifiers>(flushed<float, Modifiers>(value));
  return whole >= static_cast<Number>(highest_of<To>()) ? highest_of<To>()
         : whole <= static_cast<Number>(lowest_of<To>())
             ? lowest_of<To>()
             : static_cast<To>(whole);
}

template <class To, class From, hipify_ptx_modifiers Modifiers>
HIPIFY_PTX_INLINE bits_of<To> convert(number_of<From> value, float_kind,
                                      float_kind) {
  // `.ftz` is about floats alone, on either side.
  if (std::is_same<From, float>::value)
    value = flushed<float, Modifiers>(value);
  if (Modifiers & HIPIFY_PTX_RNI)
    value = whole_number<Modifiers>(value);
  value = limited<Modifiers>(value);
  constexpr bool is_nearest =
      !(Modifiers & (HIPIFY_PTX_RZ | HIPIFY_PTX_RM | HIPIFY_PTX_RP |
                     HIPIFY_PTX_RNA | HIPIFY_PTX_SATFINITE));
  constexpr bool encode_rounds = sizeof(bits_of<To>) == 2
                                     ? sizeof(value) == 4
                                     : std::is_floating_point<To>::value;
  const number_of<To> result =
      std::is_same<To, From>::value || (is_nearest && encode_rounds)
          ? value
          : round_to<To, Modifiers>(value);
  return format<To>::encode(std::is_same<To, float>::value
                                ? flushed<float, Modifiers>(result)
                                : result);
}

template <class To, class From, hipify_ptx_modifiers Modifiers>
HIPIFY_PTX_INLINE bits_of<To> convert(From value, float_kind, integer_kind) {
  if (Modifiers == HIPIFY_PTX_RN && std::is_floating_point<To>::value)
    return value;
  // Each half is exact as a double, and so is what their sum loses.
  const From upper = sizeof value == 8 ? value & ~0xffffffffull : 0;
  const double high = upper, low = value - upper;
  const double sum = high + low, lost = low - (sum - high);
  if (!std::is_same<To, double>::value)
    return convert<To, double, Modifiers>(round_to_odd(sum, lost), float_kind(),
                                          float_kind());
  const rounding mode = Modifiers & HIPIFY_PTX_RZ   ? rounding::rz
                        : Modifiers & HIPIFY_PTX_RM ? rounding::rd
                        : Modifiers & HIPIFY_PTX_RP ? rounding::ru
                                                    : rounding::rn;
  return limited<Modifiers>(round_step<unsigned long long>(mode, sum, lost));
}
} // namespace hipify_detail

/// Converts one number, or each of a pair.
template <class To, class From, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE hipify_detail::bits_of<To>
hipify_ptx_cvt(hipify_detail::bits_of<From> value) {
  using namespace hipify_detail;
  elements_of<To> results;
#pragma unroll
  for (int at = 0; at < packing<To>::count; ++at)
    results.at[at] = convert<element_of<To>, element_of<From>, Modifiers>(
        element_at<From>(value, at), std::is_integral<To>(),
        std::is_integral<From>());
  return bit_cast<bits_of<To>>(results);
}

/// Converts two floats to a pair, of which the first is the upper half.
template <class To, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE hipify_detail::bits_of<To> hipify_ptx_cvt_pair(float high,
                                                                 float low) {
  using namespace hipify_detail;
  return bit_cast<bits_of<To>>(elements_of<To>{
      {hipify_ptx_cvt<element_of<To>, float, Modifiers>(low),
       hipify_ptx_cvt<element_of<To>, float, Modifiers>(high)}});
}
}
#endif
#endif
