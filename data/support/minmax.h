// hipify: off
// CUDA's min and max. HIP has them for int alone on the host, where a float
// loses its fraction, and in device code it makes a double of mixed integers.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_MINMAX_H
#define HIPIFY_MINMAX_H
#include "base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

namespace hipify_detail {
/// The type in which two numbers are compared; no type for anything else.
template <class Left, class Right>
using compared = typename std::enable_if<
    (std::is_arithmetic<Left>::value || std::is_enum<Left>::value) &&
        (std::is_arithmetic<Right>::value || std::is_enum<Right>::value) &&
        sizeof(Left() + Right()) <= sizeof(long long),
    decltype(Left() + Right())>::type;
} // namespace hipify_detail

#define HIPIFY_MIN_MAX(Number, lesser, greater)                                \
  HIPIFY_HOST_DEVICE Number min(Number lhs, Number rhs) { return (lesser); }   \
  HIPIFY_HOST_DEVICE Number max(Number lhs, Number rhs) { return (greater); }
#define HIPIFY_INTEGER_MIN_MAX(Number)                                         \
  HIPIFY_MIN_MAX(Number, lhs<rhs ? lhs : rhs, lhs> rhs ? lhs : rhs)

HIPIFY_INTEGER_MIN_MAX(unsigned)
HIPIFY_INTEGER_MIN_MAX(long)
HIPIFY_INTEGER_MIN_MAX(unsigned long)
HIPIFY_INTEGER_MIN_MAX(long long)
HIPIFY_INTEGER_MIN_MAX(unsigned long long)
HIPIFY_MIN_MAX(float, __builtin_fminf(lhs, rhs), __builtin_fmaxf(lhs, rhs))
HIPIFY_MIN_MAX(double, __builtin_fmin(lhs, rhs), __builtin_fmax(lhs, rhs))

// Mixed types. The attribute makes these win the tie with HIP's templates.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgcc-compat"
template <class Left, class Right,
          class Number = hipify_detail::compared<Left, Right>>
__attribute__((enable_if(true, ""))) __host__ __device__ inline Number
min(Left lhs, Right rhs) {
  return ::min(static_cast<Number>(lhs), static_cast<Number>(rhs));
}
template <class Left, class Right,
          class Number = hipify_detail::compared<Left, Right>>
__attribute__((enable_if(true, ""))) __host__ __device__ inline Number
max(Left lhs, Right rhs) {
  return ::max(static_cast<Number>(lhs), static_cast<Number>(rhs));
}
#pragma clang diagnostic pop

// The brackets keep a macro of the same name from expanding.
#define HIPIFY_NAMED_MIN_MAX(lesser, greater, Number)                          \
  HIPIFY_HOST_DEVICE Number(lesser)(Number lhs, Number rhs) {                  \
    return ::min(lhs, rhs);                                                    \
  }                                                                            \
  HIPIFY_HOST_DEVICE Number(greater)(Number lhs, Number rhs) {                 \
    return ::max(lhs, rhs);                                                    \
  }
HIPIFY_NAMED_MIN_MAX(umin, umax, unsigned)
HIPIFY_NAMED_MIN_MAX(llmin, llmax, long long)
HIPIFY_NAMED_MIN_MAX(ullmin, ullmax, unsigned long long)

#pragma pop_macro("min")
#pragma pop_macro("max")
#endif
}
#endif
#endif
