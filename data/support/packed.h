// hipify: off
// CUDA's __v*2 and __v*4 functions, which treat a word as two 16-bit or four
// 8-bit integers.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_PACKED_H
#define HIPIFY_PACKED_H
#include "forward.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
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

#define HIPIFY_PACKED(name, cuda, Part, sum, result)                           \
  HIPIFY_DEVICE unsigned name(unsigned lhs, unsigned rhs = 0) {                \
    return hipify_detail::each_part<Part, sum>(                                \
        lhs, rhs, [](auto in) { return (result); });                           \
  }
#else
#define HIPIFY_PACKED HIPIFY_CALL_CUDA
#endif

// Our name, CUDA's, the type of a part, whether the parts' results are added
// up, and the result for one part.
// clang-format off
HIPIFY_PACKED(hipify_vabs2, __vabs2, short, false, in.distance())
HIPIFY_PACKED(hipify_vabs4, __vabs4, signed char, false, in.distance())
HIPIFY_PACKED(hipify_vabsss2, __vabsss2, short, false, in.saturate(in.distance()))
HIPIFY_PACKED(hipify_vabsss4, __vabsss4, signed char, false, in.saturate(in.distance()))
HIPIFY_PACKED(hipify_vneg2, __vneg2, short, false, -in.lhs)
HIPIFY_PACKED(hipify_vneg4, __vneg4, signed char, false, -in.lhs)
HIPIFY_PACKED(hipify_vnegss2, __vnegss2, short, false, in.saturate(-in.lhs))
HIPIFY_PACKED(hipify_vnegss4, __vnegss4, signed char, false, in.saturate(-in.lhs))
HIPIFY_PACKED(hipify_vadd2, __vadd2, short, false, in.lhs + in.rhs)
HIPIFY_PACKED(hipify_vadd4, __vadd4, signed char, false, in.lhs + in.rhs)
HIPIFY_PACKED(hipify_vaddss2, __vaddss2, short, false, in.saturate(in.lhs + in.rhs))
HIPIFY_PACKED(hipify_vaddss4, __vaddss4, signed char, false, in.saturate(in.lhs + in.rhs))
HIPIFY_PACKED(hipify_vaddus2, __vaddus2, unsigned short, false, in.saturate(in.lhs + in.rhs))
HIPIFY_PACKED(hipify_vaddus4, __vaddus4, unsigned char, false, in.saturate(in.lhs + in.rhs))
HIPIFY_PACKED(hipify_vsub2, __vsub2, short, false, in.lhs - in.rhs)
HIPIFY_PACKED(hipify_vsub4, __vsub4, signed char, false, in.lhs - in.rhs)
HIPIFY_PACKED(hipify_vsubss2, __vsubss2, short, false, in.saturate(in.lhs - in.rhs))
HIPIFY_PACKED(hipify_vsubss4, __vsubss4, signed char, false, in.saturate(in.lhs - in.rhs))
HIPIFY_PACKED(hipify_vsubus2, __vsubus2, unsigned short, false, in.saturate(in.lhs - in.rhs))
HIPIFY_PACKED(hipify_vsubus4, __vsubus4, unsigned char, false, in.saturate(in.lhs - in.rhs))
HIPIFY_PACKED(hipify_vavgs2, __vavgs2, short, false, (in.lhs + in.rhs + (in.lhs + in.rhs >= 0)) >> 1)
HIPIFY_PACKED(hipify_vavgs4, __vavgs4, signed char, false, (in.lhs + in.rhs + (in.lhs + in.rhs >= 0)) >> 1)
HIPIFY_PACKED(hipify_vavgu2, __vavgu2, unsigned short, false, (in.lhs + in.rhs + 1) >> 1)
HIPIFY_PACKED(hipify_vavgu4, __vavgu4, unsigned char, false, (in.lhs + in.rhs + 1) >> 1)
HIPIFY_PACKED(hipify_vhaddu2, __vhaddu2, unsigned short, false, (in.lhs + in.rhs) >> 1)
HIPIFY_PACKED(hipify_vhaddu4, __vhaddu4, unsigned char, false, (in.lhs + in.rhs) >> 1)
HIPIFY_PACKED(hipify_vabsdiffs2, __vabsdiffs2, short, false, in.distance())
HIPIFY_PACKED(hipify_vabsdiffs4, __vabsdiffs4, signed char, false, in.distance())
HIPIFY_PACKED(hipify_vabsdiffu2, __vabsdiffu2, unsigned short, false, in.distance())
HIPIFY_PACKED(hipify_vabsdiffu4, __vabsdiffu4, unsigned char, false, in.distance())
HIPIFY_PACKED(hipify_vsads2, __vsads2, short, true, in.distance())
HIPIFY_PACKED(hipify_vsads4, __vsads4, signed char, true, in.distance())
HIPIFY_PACKED(hipify_vsadu2, __vsadu2, unsigned short, true, in.distance())
HIPIFY_PACKED(hipify_vsadu4, __vsadu4, unsigned char, true, in.distance())
HIPIFY_PACKED(hipify_vmins2, __vmins2, short, false, in.lhs < in.rhs ? in.lhs : in.rhs)
HIPIFY_PACKED(hipify_vmins4, __vmins4, signed char, false, in.lhs < in.rhs ? in.lhs : in.rhs)
HIPIFY_PACKED(hipify_vminu2, __vminu2, unsigned short, false, in.lhs < in.rhs ? in.lhs : in.rhs)
HIPIFY_PACKED(hipify_vminu4, __vminu4, unsigned char, false, in.lhs < in.rhs ? in.lhs : in.rhs)
HIPIFY_PACKED(hipify_vmaxs2, __vmaxs2, short, false, in.lhs > in.rhs ? in.lhs : in.rhs)
HIPIFY_PACKED(hipify_vmaxs4, __vmaxs4, signed char, false, in.lhs > in.rhs ? in.lhs : in.rhs)
HIPIFY_PACKED(hipify_vmaxu2, __vmaxu2, unsigned short, false, in.lhs > in.rhs ? in.lhs : in.rhs)
HIPIFY_PACKED(hipify_vmaxu4, __vmaxu4, unsigned char, false, in.lhs > in.rhs ? in.lhs : in.rhs)

// Where a relation holds, vcmp sets all bits of the part and vset the lowest.
HIPIFY_PACKED(hipify_vcmpeq2, __vcmpeq2, unsigned short, false, -(in.lhs == in.rhs))
HIPIFY_PACKED(hipify_vcmpeq4, __vcmpeq4, unsigned char, false, -(in.lhs == in.rhs))
HIPIFY_PACKED(hipify_vseteq2, __vseteq2, unsigned short, false, in.lhs == in.rhs)
HIPIFY_PACKED(hipify_vseteq4, __vseteq4, unsigned char, false, in.lhs == in.rhs)
HIPIFY_PACKED(hipify_vcmpne2, __vcmpne2, unsigned short, false, -(in.lhs != in.rhs))
HIPIFY_PACKED(hipify_vcmpne4, __vcmpne4, unsigned char, false, -(in.lhs != in.rhs))
HIPIFY_PACKED(hipify_vsetne2, __vsetne2, unsigned short, false, in.lhs != in.rhs)
HIPIFY_PACKED(hipify_vsetne4, __vsetne4, unsigned char, false, in.lhs != in.rhs)
HIPIFY_PACKED(hipify_vcmplts2, __vcmplts2, short, false, -(in.lhs < in.rhs))
HIPIFY_PACKED(hipify_vcmplts4, __vcmplts4, signed char, false, -(in.lhs < in.rhs))
HIPIFY_PACKED(hipify_vcmpltu2, __vcmpltu2, unsigned short, false, -(in.lhs < in.rhs))
HIPIFY_PACKED(hipify_vcmpltu4, __vcmpltu4, unsigned char, false, -(in.lhs < in.rhs))
HIPIFY_PACKED(hipify_vsetlts2, __vsetlts2, short, false, in.lhs < in.rhs)
HIPIFY_PACKED(hipify_vsetlts4, __vsetlts4, signed char, false, in.lhs < in.rhs)
HIPIFY_PACKED(hipify_vsetltu2, __vsetltu2, unsigned short, false, in.lhs < in.rhs)
HIPIFY_PACKED(hipify_vsetltu4, __vsetltu4, unsigned char, false, in.lhs < in.rhs)
HIPIFY_PACKED(hipify_vcmples2, __vcmples2, short, false, -(in.lhs <= in.rhs))
HIPIFY_PACKED(hipify_vcmples4, __vcmples4, signed char, false, -(in.lhs <= in.rhs))
HIPIFY_PACKED(hipify_vcmpleu2, __vcmpleu2, unsigned short, false, -(in.lhs <= in.rhs))
HIPIFY_PACKED(hipify_vcmpleu4, __vcmpleu4, unsigned char, false, -(in.lhs <= in.rhs))
HIPIFY_PACKED(hipify_vsetles2, __vsetles2, short, false, in.lhs <= in.rhs)
HIPIFY_PACKED(hipify_vsetles4, __vsetles4, signed char, false, in.lhs <= in.rhs)
HIPIFY_PACKED(hipify_vsetleu2, __vsetleu2, unsigned short, false, in.lhs <= in.rhs)
HIPIFY_PACKED(hipify_vsetleu4, __vsetleu4, unsigned char, false, in.lhs <= in.rhs)
HIPIFY_PACKED(hipify_vcmpgts2, __vcmpgts2, short, false, -(in.lhs > in.rhs))
HIPIFY_PACKED(hipify_vcmpgts4, __vcmpgts4, signed char, false, -(in.lhs > in.rhs))
HIPIFY_PACKED(hipify_vcmpgtu2, __vcmpgtu2, unsigned short, false, -(in.lhs > in.rhs))
HIPIFY_PACKED(hipify_vcmpgtu4, __vcmpgtu4, unsigned char, false, -(in.lhs > in.rhs))
HIPIFY_PACKED(hipify_vsetgts2, __vsetgts2, short, false, in.lhs > in.rhs)
HIPIFY_PACKED(hipify_vsetgts4, __vsetgts4, signed char, false, in.lhs > in.rhs)
HIPIFY_PACKED(hipify_vsetgtu2, __vsetgtu2, unsigned short, false, in.lhs > in.rhs)
HIPIFY_PACKED(hipify_vsetgtu4, __vsetgtu4, unsigned char, false, in.lhs > in.rhs)
HIPIFY_PACKED(hipify_vcmpges2, __vcmpges2, short, false, -(in.lhs >= in.rhs))
HIPIFY_PACKED(hipify_vcmpges4, __vcmpges4, signed char, false, -(in.lhs >= in.rhs))
HIPIFY_PACKED(hipify_vcmpgeu2, __vcmpgeu2, unsigned short, false, -(in.lhs >= in.rhs))
HIPIFY_PACKED(hipify_vcmpgeu4, __vcmpgeu4, unsigned char, false, -(in.lhs >= in.rhs))
HIPIFY_PACKED(hipify_vsetges2, __vsetges2, short, false, in.lhs >= in.rhs)
HIPIFY_PACKED(hipify_vsetges4, __vsetges4, signed char, false, in.lhs >= in.rhs)
HIPIFY_PACKED(hipify_vsetgeu2, __vsetgeu2, unsigned short, false, in.lhs >= in.rhs)
HIPIFY_PACKED(hipify_vsetgeu4, __vsetgeu4, unsigned char, false, in.lhs >= in.rhs)
// clang-format on
}
#endif
#endif
