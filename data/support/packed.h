// hipify: off
// CUDA's __v*2 and __v*4 functions, which treat a word as two 16-bit or four
// 8-bit integers.
#ifndef HIPIFY_PACKED_H
#define HIPIFY_PACKED_H
#include "base.h"
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
namespace hipify_detail {
/// One integer of a packed word, with its counterpart in the other operand.
template <class Part> struct parts {
  static constexpr int bits = 8 * sizeof(Part);
  static constexpr int low = std::is_signed<Part>::value ? -(1 << bits) / 2 : 0;
  static constexpr int high = low + (1 << bits) - 1;
  int lhs, rhs;

  __device__ int distance() const { return lhs < rhs ? rhs - lhs : lhs - rhs; }
  __device__ static int saturate(int value) {
    return value < low ? +low : value > high ? +high : value;
  }
};

/// Packs the results of `apply` for each part, or adds them up.
template <class Part, bool Sum, class Apply>
__device__ unsigned each_part(unsigned lhs, unsigned rhs, Apply apply) {
  constexpr int bits = parts<Part>::bits;
  unsigned result = 0;
  for (int at = 0; at < 32; at += bits) {
    const unsigned part = apply(parts<Part>{static_cast<Part>(lhs >> at),
                                            static_cast<Part>(rhs >> at)});
    result += Sum ? part : (part & ((1u << bits) - 1)) << at;
  }
  return result;
}
} // namespace hipify_detail

#define HIPIFY_PACKED_AS(name, Part, sum, result)                              \
  HIPIFY_DEVICE unsigned hipify_##name(unsigned lhs, unsigned rhs = 0) {       \
    return hipify_detail::each_part<Part, sum>(                                \
        lhs, rhs, [](auto in) { return (result); });                           \
  }
#else
#define HIPIFY_PACKED_AS(name, Part, sum, result) HIPIFY_FORWARD(name)
#endif

// Each of these defines hipify_NAME2 and hipify_NAME4.
#define HIPIFY_SIGNED(name, sum, result)                                       \
  HIPIFY_PACKED_AS(name##2, short, sum, result)                                \
  HIPIFY_PACKED_AS(name##4, signed char, sum, result)
#define HIPIFY_UNSIGNED(name, sum, result)                                     \
  HIPIFY_PACKED_AS(name##2, unsigned short, sum, result)                       \
  HIPIFY_PACKED_AS(name##4, unsigned char, sum, result)

HIPIFY_SIGNED(vabs, false, in.distance())
HIPIFY_SIGNED(vabsss, false, in.saturate(in.distance()))
HIPIFY_SIGNED(vneg, false, -in.lhs)
HIPIFY_SIGNED(vnegss, false, in.saturate(-in.lhs))
HIPIFY_SIGNED(vadd, false, in.lhs + in.rhs)
HIPIFY_SIGNED(vaddss, false, in.saturate(in.lhs + in.rhs))
HIPIFY_UNSIGNED(vaddus, false, in.saturate(in.lhs + in.rhs))
HIPIFY_SIGNED(vsub, false, in.lhs - in.rhs)
HIPIFY_SIGNED(vsubss, false, in.saturate(in.lhs - in.rhs))
HIPIFY_UNSIGNED(vsubus, false, in.saturate(in.lhs - in.rhs))
HIPIFY_SIGNED(vavgs, false, (in.lhs + in.rhs + (in.lhs + in.rhs >= 0)) >> 1)
HIPIFY_UNSIGNED(vavgu, false, (in.lhs + in.rhs + 1) >> 1)
HIPIFY_UNSIGNED(vhaddu, false, (in.lhs + in.rhs) >> 1)

// Defines the signed NAMEs2 and NAMEs4, and the unsigned NAMEu2 and NAMEu4.
#define HIPIFY_EITHER_SIGN(name, sum, result)                                  \
  HIPIFY_SIGNED(name##s, sum, result) HIPIFY_UNSIGNED(name##u, sum, result)

HIPIFY_EITHER_SIGN(vabsdiff, false, in.distance())
HIPIFY_EITHER_SIGN(vsad, true, in.distance())
HIPIFY_EITHER_SIGN(vmin, false, in.lhs < in.rhs ? in.lhs : in.rhs)
HIPIFY_EITHER_SIGN(vmax, false, in.lhs > in.rhs ? in.lhs : in.rhs)

// Where a relation holds, vcmp sets all bits of the part and vset the lowest.
#define HIPIFY_COMPARE(Family, relation, holds)                                \
  Family(vcmp##relation, false, (holds) ? -1 : 0)                              \
      Family(vset##relation, false, (holds) ? 1 : 0)

HIPIFY_COMPARE(HIPIFY_UNSIGNED, eq, in.lhs == in.rhs)
HIPIFY_COMPARE(HIPIFY_UNSIGNED, ne, in.lhs != in.rhs)
HIPIFY_COMPARE(HIPIFY_EITHER_SIGN, lt, in.lhs < in.rhs)
HIPIFY_COMPARE(HIPIFY_EITHER_SIGN, le, in.lhs <= in.rhs)
HIPIFY_COMPARE(HIPIFY_EITHER_SIGN, gt, in.lhs > in.rhs)
HIPIFY_COMPARE(HIPIFY_EITHER_SIGN, ge, in.lhs >= in.rhs)
}
#endif
#endif
