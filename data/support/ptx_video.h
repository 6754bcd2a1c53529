// hipify: off
// PTX's video instructions, which work on a word's bytes and halves. In the
// few corners where NVIDIA's GPUs differ from the PTX manual, they follow the
// GPU.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_PTX_VIDEO_H
#define HIPIFY_PTX_VIDEO_H
#include "ptx_base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#if defined(HIPIFY_GPU) && defined(__HIP__)
extern "C++" {
enum hipify_video {
  hipify_video_vadd,
  hipify_video_vsub,
  hipify_video_vabsdiff,
  hipify_video_vmin,
  hipify_video_vmax,
  hipify_video_vavrg,
  hipify_video_vshl,
  hipify_video_vshr,
  hipify_video_vset
};

namespace hipify_detail {
/// Field number `index` of `words`, with the sign of Integer.
template <class Integer>
HIPIFY_PTX_INLINE long long video_field(unsigned long long words, int index,
                                        int width) {
  const unsigned field = words >> index * width << (32 - width);
  return static_cast<Integer>(field) >> (32 - width);
}

/// The width and the number of the field that a selector such as "b2" names.
HIPIFY_PTX_INLINE int selected_width(const char *selector) {
  return selector[0] == 'b' ? 8 : selector[0] == 'h' ? 16 : 32;
}
HIPIFY_PTX_INLINE int selected_index(const char *selector) {
  return selector[0] == 0 ? 0 : selector[1] - '0';
}
template <class Integer>
HIPIFY_PTX_INLINE long long selected(unsigned word, const char *selector) {
  return video_field<Integer>(word, selected_index(selector),
                              selected_width(selector));
}

/// The exact result, or with `.sat` the nearest that has `width` bits.
template <hipify_video Operation, class Result, hipify_ptx_modifiers Modifiers>
HIPIFY_PTX_INLINE long long video_result(long long lhs, long long rhs,
                                         int width) {
  const int shift = !(Modifiers & HIPIFY_PTX_CLAMP) ? rhs & 31
                    : rhs > 32                      ? 32
                                                    : rhs;
  long long result = 0;
  switch (Operation) {
  case hipify_video_vadd:
    result = lhs + rhs;
    break;
  case hipify_video_vsub:
    result = lhs - rhs;
    break;
  case hipify_video_vabsdiff:
    result = lhs < rhs ? rhs - lhs : lhs - rhs;
    break;
  case hipify_video_vmin:
    result = lhs < rhs ? lhs : rhs;
    break;
  case hipify_video_vmax:
    result = lhs > rhs ? lhs : rhs;
    break;
  case hipify_video_vavrg:
    result = (lhs + rhs + (lhs + rhs >= 0)) >> 1;
    break;
  case hipify_video_vshl: // The result has 34 bits.
    result = static_cast<long long>((0ull + lhs) << shift << 30) >> 30;
    break;
  case hipify_video_vshr:
    result = lhs >> shift;
    break;
  case hipify_video_vset:
    return holds(Modifiers, lhs, rhs);
  }
  if (!(Modifiers & HIPIFY_PTX_SAT))
    return result;
  const long long lowest = lowest_of<Result>() >> (32 - width);
  const long long highest = highest_of<Result>() >> (32 - width);
  return result < lowest ? lowest : result > highest ? highest : result;
}

HIPIFY_PTX_INLINE unsigned with_field(unsigned word, int index, int width,
                                      unsigned field) {
  const unsigned mask = ~0u >> (32 - width) << index * width;
  return (word & ~mask) | (field << index * width & mask);
}
} // namespace hipify_detail

/// A scalar video instruction. A selector is the operand's suffix in PTX, as in
/// "b0" or "h1", or is empty. The result is combined with `other` if there is a
/// second operation, and merged into it if the result has a selector.
template <hipify_video Operation, class Result, class Left, class Right,
          hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE unsigned
hipify_ptx_video(const char *result_selector, unsigned lhs,
                 const char *lhs_selector, unsigned rhs,
                 const char *rhs_selector, Result other = 0) {
  using namespace hipify_detail;
  const int width = selected_width(result_selector);
  const long long left = selected<Left>(lhs, lhs_selector);
  const long long right = selected<Right>(rhs, rhs_selector);
  const long long exact =
      video_result<Operation, Result, Modifiers & ~HIPIFY_PTX_SAT>(left, right,
                                                                   32);
  Result result = video_result<Operation, Result, Modifiers>(left, right, 32);
  // A field saturates as an unsigned number, and an unsigned sum only at zero.
  const unsigned highest = highest_of<Result>() >> (32 - width);
  if ((Modifiers & HIPIFY_PTX_SAT) && width < 32)
    result = static_cast<unsigned>(exact) < highest ? exact : highest;
  else if (std::is_unsigned<Result>::value && Operation != hipify_video_vshl &&
           exact > 0)
    result = exact;
  if (Modifiers & HIPIFY_PTX_ADD)
    return 0u + result + other;
  if (Modifiers & (HIPIFY_PTX_MIN | HIPIFY_PTX_MAX))
    return (result < other) == !(Modifiers & HIPIFY_PTX_MAX) ? result : other;
  return with_field(other, selected_index(result_selector), width, result);
}

/// `vmad`. A selector starts with a minus sign if its operand is negated.
template <class Left, class Right, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE unsigned
hipify_ptx_vmad(unsigned lhs, const char *lhs_selector, unsigned rhs,
                const char *rhs_selector, unsigned addend,
                const char *addend_selector) {
  using namespace hipify_detail;
  const bool minus_lhs = *lhs_selector == '-', minus_rhs = *rhs_selector == '-';
  const bool minus_addend = *addend_selector == '-';
  const bool is_signed = std::is_signed<Left>::value ||
                         std::is_signed<Right>::value ||
                         minus_lhs != minus_rhs || minus_addend;
  // A whole word counts as signed, whatever its type.
  const long long product =
      1ll * static_cast<int>(selected<Left>(lhs, lhs_selector + minus_lhs)) *
      static_cast<int>(selected<Right>(rhs, rhs_selector + minus_rhs));
  const long long term = static_cast<int>(addend);
  long long sum = (minus_lhs != minus_rhs ? -product : product) +
                  (minus_addend ? -term : term) +
                  ((Modifiers & HIPIFY_PTX_PO) != 0);
  const int scale = Modifiers & HIPIFY_PTX_SHR7    ? 7
                    : Modifiers & HIPIFY_PTX_SHR15 ? 15
                                                   : 0;
  sum =
      is_signed ? sum >> scale : static_cast<long long>((0ull + sum) >> scale);
  if (!(Modifiers & HIPIFY_PTX_SAT))
    return sum;
  const long long lowest = is_signed ? lowest_of<int>() : 0;
  const long long highest = lowest + 0xffffffff;
  return sum < lowest ? lowest : sum > highest ? highest : sum;
}

/// A video instruction on each of Count fields. An operand's selector, such as
/// "b3210", picks from the fields of both operands, and `mask` names the fields
/// of the result that are added to `other` or merged into it.
template <hipify_video Operation, int Count, class Result, class Left,
          class Right, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE unsigned
hipify_ptx_video_simd(const char *mask, unsigned lhs, const char *lhs_selector,
                      unsigned rhs, const char *rhs_selector, unsigned other) {
  using namespace hipify_detail;
  constexpr int width = 32 / Count;
  const unsigned long long both = (0ull + rhs) << 32 | lhs;
  const auto source = [](const char *selector, int at, int usual) {
    return selector[0] == 0 ? usual : selector[Count - at] - '0';
  };
  unsigned wanted = mask[0] == 0 ? ~0u : 0;
#pragma unroll
  for (int at = 1; at <= Count; ++at) {
    if (mask[at - 1] == 0 || mask[at] == 0)
      break;
    wanted |= 1u << (mask[at] - '0');
  }
#pragma unroll
  for (int at = 0; at < Count; ++at) {
    const unsigned result = video_result<Operation, Result, Modifiers>(
        video_field<Left>(both, source(lhs_selector, at, at), width),
        video_field<Right>(both, source(rhs_selector, at, Count + at), width),
        width);
    if (wanted >> at & 1)
      other = Modifiers & HIPIFY_PTX_ADD ? other + result
                                         : with_field(other, at, width, result);
  }
  return other;
}
}
#endif
#endif
