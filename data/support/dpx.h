// hipify: off
// CUDA's __vi* functions for dynamic programming: fused minima, maxima and sums
// of 32-bit integers, or of the two 16-bit halves of a word.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_DPX_H
#define HIPIFY_DPX_H
#include "forward.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
namespace hipify_detail {
/// The lesser or the greater of two words, part by part.
template <class Part, bool Greater> struct extreme {
  static constexpr int bits = 8 * sizeof(Part);
  static constexpr unsigned low_part = ~0u >> (32 - bits);

  __host__ __device__ static bool keeps(unsigned lhs, unsigned rhs) {
    const Part left = static_cast<Part>(lhs), right = static_cast<Part>(rhs);
    return Greater ? left >= right : left <= right;
  }
  /// Compares `lhs + addend`, which wraps within each part, with `rhs`.
  __host__ __device__ static unsigned of(unsigned lhs, unsigned rhs,
                                         unsigned addend = 0) {
    unsigned result = 0;
    for (int at = 0; at < 32; at += bits) {
      const unsigned left = (lhs >> at) + (addend >> at), right = rhs >> at;
      result |= ((keeps(left, right) ? left : right) & low_part) << at;
    }
    return result;
  }
  /// The same, and with `relu` zero in place of a negative part.
  __host__ __device__ static unsigned
  clamped(bool relu, unsigned lhs, unsigned rhs, unsigned addend = 0) {
    const unsigned result = of(lhs, rhs, addend);
    return relu ? extreme<Part, true>::of(result, 0) : result;
  }
};
} // namespace hipify_detail

#define HIPIFY_DPX_OF_TWO(name, cuda, Word, Part, greater, relu)               \
  HIPIFY_HOST_DEVICE Word name(Word one, Word two) {                           \
    return hipify_detail::extreme<Part, greater>::clamped(relu, one, two);     \
  }
#define HIPIFY_DPX_OF_THREE(name, cuda, Word, Part, greater, relu)             \
  HIPIFY_HOST_DEVICE Word name(Word one, Word two, Word three) {               \
    using pick = hipify_detail::extreme<Part, greater>;                        \
    return pick::clamped(relu, pick::of(one, two), three);                     \
  }
// Compares `one + two` with `three`.
#define HIPIFY_DPX_OF_SUM(name, cuda, Word, Part, greater, relu)               \
  HIPIFY_HOST_DEVICE Word name(Word one, Word two, Word three) {               \
    return hipify_detail::extreme<Part, greater>::clamped(relu, one, three,    \
                                                          two);                \
  }
// These two also tell, for each part, whether it is the first operand's.
#define HIPIFY_DPX_WHICH(name, cuda, Word, Part, greater)                      \
  HIPIFY_HOST_DEVICE Word name(Word one, Word two, bool *first) {              \
    using pick = hipify_detail::extreme<Part, greater>;                        \
    *first = pick::keeps(one, two);                                            \
    return pick::of(one, two);                                                 \
  }
#define HIPIFY_DPX_WHICH_PAIR(name, cuda, Word, Part, greater)                 \
  HIPIFY_HOST_DEVICE Word name(Word one, Word two, bool *high, bool *low) {    \
    using pick = hipify_detail::extreme<Part, greater>;                        \
    *high = pick::keeps(one >> 16, two >> 16);                                 \
    *low = pick::keeps(one, two);                                              \
    return pick::of(one, two);                                                 \
  }
#else
#define HIPIFY_DPX_OF_TWO HIPIFY_CALL_CUDA_ANYWHERE
#define HIPIFY_DPX_OF_THREE HIPIFY_CALL_CUDA_ANYWHERE
#define HIPIFY_DPX_OF_SUM HIPIFY_CALL_CUDA_ANYWHERE
#define HIPIFY_DPX_WHICH HIPIFY_CALL_CUDA_ANYWHERE
#define HIPIFY_DPX_WHICH_PAIR HIPIFY_CALL_CUDA_ANYWHERE
#endif

// Our name, CUDA's, the types of the word and of a part, whether it is the
// maximum, and whether negative results become zero.
// clang-format off
HIPIFY_DPX_OF_THREE(hipify_vimin3_s32, __vimin3_s32, int, int, false, false)
HIPIFY_DPX_OF_SUM(hipify_viaddmin_s32, __viaddmin_s32, int, int, false, false)
HIPIFY_DPX_OF_THREE(hipify_vimin3_s32_relu, __vimin3_s32_relu, int, int, false, true)
HIPIFY_DPX_OF_SUM(hipify_viaddmin_s32_relu, __viaddmin_s32_relu, int, int, false, true)
HIPIFY_DPX_OF_TWO(hipify_vimin_s32_relu, __vimin_s32_relu, int, int, false, true)
HIPIFY_DPX_WHICH(hipify_vibmin_s32, __vibmin_s32, int, int, false)
HIPIFY_DPX_OF_THREE(hipify_vimin3_s16x2, __vimin3_s16x2, unsigned, short, false, false)
HIPIFY_DPX_OF_SUM(hipify_viaddmin_s16x2, __viaddmin_s16x2, unsigned, short, false, false)
HIPIFY_DPX_OF_THREE(hipify_vimin3_s16x2_relu, __vimin3_s16x2_relu, unsigned, short, false, true)
HIPIFY_DPX_OF_SUM(hipify_viaddmin_s16x2_relu, __viaddmin_s16x2_relu, unsigned, short, false, true)
HIPIFY_DPX_OF_TWO(hipify_vimin_s16x2_relu, __vimin_s16x2_relu, unsigned, short, false, true)
HIPIFY_DPX_WHICH_PAIR(hipify_vibmin_s16x2, __vibmin_s16x2, unsigned, short, false)
HIPIFY_DPX_OF_THREE(hipify_vimin3_u32, __vimin3_u32, unsigned, unsigned, false, false)
HIPIFY_DPX_OF_SUM(hipify_viaddmin_u32, __viaddmin_u32, unsigned, unsigned, false, false)
HIPIFY_DPX_WHICH(hipify_vibmin_u32, __vibmin_u32, unsigned, unsigned, false)
HIPIFY_DPX_OF_THREE(hipify_vimin3_u16x2, __vimin3_u16x2, unsigned, unsigned short, false, false)
HIPIFY_DPX_OF_SUM(hipify_viaddmin_u16x2, __viaddmin_u16x2, unsigned, unsigned short, false, false)
HIPIFY_DPX_WHICH_PAIR(hipify_vibmin_u16x2, __vibmin_u16x2, unsigned, unsigned short, false)
HIPIFY_DPX_OF_THREE(hipify_vimax3_s32, __vimax3_s32, int, int, true, false)
HIPIFY_DPX_OF_SUM(hipify_viaddmax_s32, __viaddmax_s32, int, int, true, false)
HIPIFY_DPX_OF_THREE(hipify_vimax3_s32_relu, __vimax3_s32_relu, int, int, true, true)
HIPIFY_DPX_OF_SUM(hipify_viaddmax_s32_relu, __viaddmax_s32_relu, int, int, true, true)
HIPIFY_DPX_OF_TWO(hipify_vimax_s32_relu, __vimax_s32_relu, int, int, true, true)
HIPIFY_DPX_WHICH(hipify_vibmax_s32, __vibmax_s32, int, int, true)
HIPIFY_DPX_OF_THREE(hipify_vimax3_s16x2, __vimax3_s16x2, unsigned, short, true, false)
HIPIFY_DPX_OF_SUM(hipify_viaddmax_s16x2, __viaddmax_s16x2, unsigned, short, true, false)
HIPIFY_DPX_OF_THREE(hipify_vimax3_s16x2_relu, __vimax3_s16x2_relu, unsigned, short, true, true)
HIPIFY_DPX_OF_SUM(hipify_viaddmax_s16x2_relu, __viaddmax_s16x2_relu, unsigned, short, true, true)
HIPIFY_DPX_OF_TWO(hipify_vimax_s16x2_relu, __vimax_s16x2_relu, unsigned, short, true, true)
HIPIFY_DPX_WHICH_PAIR(hipify_vibmax_s16x2, __vibmax_s16x2, unsigned, short, true)
HIPIFY_DPX_OF_THREE(hipify_vimax3_u32, __vimax3_u32, unsigned, unsigned, true, false)
HIPIFY_DPX_OF_SUM(hipify_viaddmax_u32, __viaddmax_u32, unsigned, unsigned, true, false)
HIPIFY_DPX_WHICH(hipify_vibmax_u32, __vibmax_u32, unsigned, unsigned, true)
HIPIFY_DPX_OF_THREE(hipify_vimax3_u16x2, __vimax3_u16x2, unsigned, unsigned short, true, false)
HIPIFY_DPX_OF_SUM(hipify_viaddmax_u16x2, __viaddmax_u16x2, unsigned, unsigned short, true, false)
HIPIFY_DPX_WHICH_PAIR(hipify_vibmax_u16x2, __vibmax_u16x2, unsigned, unsigned short, true)
// clang-format on
}
#endif
#endif
