// hipify: off
// CUDA's __vi* functions for dynamic programming: fused minima, maxima and sums
// of 32-bit integers, or of the two 16-bit halves of a word.
#ifndef HIPIFY_DPX_H
#define HIPIFY_DPX_H
#include "base.h"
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
};
} // namespace hipify_detail

#define HIPIFY_DPX(name, Word, parameters, ...)                                \
  HIPIFY_HOST_DEVICE Word hipify_##name parameters { return __VA_ARGS__; }
#else
#define HIPIFY_DPX(name, Word, parameters, ...)                                \
  HIPIFY_FORWARD_TO(name, __##name, __host__ __device__)
#endif

#define HIPIFY_DPX_PLAIN(op, greater, type, Word, Part)                        \
  HIPIFY_DPX(vi##op##3_##type, Word, (Word one, Word two, Word three),         \
             hipify_detail::extreme<Part, greater>::of(                        \
                 hipify_detail::extreme<Part, greater>::of(one, two), three))  \
  HIPIFY_DPX(viadd##op##_##type, Word, (Word one, Word two, Word three),       \
             hipify_detail::extreme<Part, greater>::of(one, three, two))

// The _relu forms turn negative results into zero.
#define HIPIFY_DPX_RELU(op, greater, type, Word, Part)                         \
  HIPIFY_DPX_PLAIN(op, greater, type, Word, Part)                              \
  HIPIFY_DPX(vi##op##_##type##_relu, Word, (Word one, Word two),               \
             hipify_detail::extreme<Part, true>::of(                           \
                 hipify_detail::extreme<Part, greater>::of(one, two), 0))      \
  HIPIFY_DPX(vi##op##3_##type##_relu, Word, (Word one, Word two, Word three),  \
             hipify_detail::extreme<Part, true>::of(                           \
                 hipify_vi##op##3_##type(one, two, three), 0))                 \
  HIPIFY_DPX(viadd##op##_##type##_relu, Word,                                  \
             (Word one, Word two, Word three),                                 \
             hipify_detail::extreme<Part, true>::of(                           \
                 hipify_viadd##op##_##type(one, two, three), 0))

// The vib forms also tell, for each part, whether it is the first operand's.
#define HIPIFY_DPX_WHICH(op, greater, sign, Word, Half)                        \
  HIPIFY_DPX(vib##op##_##sign##32, Word, (Word one, Word two, bool *first),    \
             *first = hipify_detail::extreme<Word, greater>::keeps(one, two),  \
             hipify_detail::extreme<Word, greater>::of(one, two))              \
  HIPIFY_DPX(vib##op##_##sign##16x2, unsigned,                                 \
             (unsigned one, unsigned two, bool *high, bool *low),              \
             *high = hipify_detail::extreme<Half, greater>::keeps(one >> 16,   \
                                                                  two >> 16),  \
             *low = hipify_detail::extreme<Half, greater>::keeps(one, two),    \
             hipify_detail::extreme<Half, greater>::of(one, two))

#define HIPIFY_DPX_FAMILY(op, greater)                                         \
  HIPIFY_DPX_RELU(op, greater, s32, int, int)                                  \
  HIPIFY_DPX_RELU(op, greater, s16x2, unsigned, short)                         \
  HIPIFY_DPX_PLAIN(op, greater, u32, unsigned, unsigned)                       \
  HIPIFY_DPX_PLAIN(op, greater, u16x2, unsigned, unsigned short)               \
  HIPIFY_DPX_WHICH(op, greater, s, int, short)                                 \
  HIPIFY_DPX_WHICH(op, greater, u, unsigned, unsigned short)

HIPIFY_DPX_FAMILY(min, false)
HIPIFY_DPX_FAMILY(max, true)
}
#endif
#endif
