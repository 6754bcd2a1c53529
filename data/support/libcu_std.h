// hipify: off
// libcu++'s `cuda::std`, under its own names. It is the standard library, whose
// constexpr functions work in HIP device code, and our own versions of the
// parts that are not constexpr or not there before C++20. Where NVIDIA's
// libcu++ or AMD's libhipcxx is at hand, this header includes that instead.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_LIBCU_STD_H
#define HIPIFY_LIBCU_STD_H
#include "half_types.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#if defined(__cplusplus) && (__cplusplus >= 201402L || defined(HIPIFY_GPU))
extern "C++" {
#ifdef HIPIFY_GPU
#define HIPIFY_LIBCU __host__ __device__
#else
#define HIPIFY_LIBCU
#endif

#if defined(__HIP_PLATFORM_NVIDIA__) ||                                        \
    ((defined(__NVCC__) || defined(__CUDA__)) && !defined(__HIP__)) ||         \
    (__has_include(<hip/std/type_traits>) && __has_include(<cuda/std/type_traits>))
#define HIPIFY_HAS_LIBCU
#include <cuda/std/array>
#include <cuda/std/cassert>
#include <cuda/std/cfloat>
#include <cuda/std/climits>
#include <cuda/std/cmath>
#include <cuda/std/complex>
#include <cuda/std/cstddef>
#include <cuda/std/cstdint>
#include <cuda/std/functional>
#include <cuda/std/limits>
#include <cuda/std/ratio>
#include <cuda/std/tuple>
#include <cuda/std/type_traits>
#include <cuda/std/utility>
// These came with later releases.
#if __has_include(<cuda/functional>)
#include <cuda/functional>
#endif
#if __has_include(<cuda/cmath>)
#include <cuda/cmath>
#endif
#if __has_include(<cuda/std/algorithm>)
#include <cuda/std/algorithm>
#endif
#if __has_include(<cuda/std/bit>)
#include <cuda/std/bit>
#endif
#if __has_include(<cuda/std/cstring>)
#include <cuda/std/cstring>
#endif
#if __has_include(<cuda/std/optional>)
#include <cuda/std/optional>
#endif
#if __has_include(<cuda/std/span>)
#include <cuda/std/span>
#endif
#else
#include <algorithm>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <limits>
#include <ratio>
#include <tuple>
#include <type_traits>
#include <utility>
#if __cplusplus >= 201703L
#include <optional>
#endif

// A name that is declared here hides the standard library's.
namespace cuda {
namespace std {
using namespace ::std;
using ::memcpy;
using ::memset;
using ::std::get;

template <class Type> struct type_identity {
  using type = Type;
};
template <class Type>
using type_identity_t = typename type_identity<Type>::type;
template <class Type> using remove_cvref = remove_cv<remove_reference_t<Type>>;
template <class Type> using remove_cvref_t = typename remove_cvref<Type>::type;

template <class Number>
class numeric_limits : public ::std::numeric_limits<Number> {};

/// Gives a temporary back by value, as rocThrust's transform_iterator needs.
struct identity {
  template <class Value> constexpr Value operator()(Value &&value) const {
    return ::std::forward<Value>(value);
  }
};

template <class Value>
HIPIFY_LIBCU constexpr void swap(Value &one, Value &other) {
  Value kept = ::std::move(one);
  one = ::std::move(other);
  other = ::std::move(kept);
}
template <class Value, class Next = Value>
HIPIFY_LIBCU constexpr Value exchange(Value &target, Next &&next) {
  Value kept = ::std::move(target);
  target = ::std::forward<Next>(next);
  return kept;
}

template <class To, class From> constexpr To bit_cast(const From &from) {
  return __builtin_bit_cast(To, from);
}
template <class Bits> constexpr int popcount(Bits bits) {
  return __builtin_popcountll(bits);
}
template <class Bits> constexpr int bit_width(Bits bits) {
  return bits == 0 ? 0 : 64 - __builtin_clzll(bits);
}
template <class Bits> constexpr int countl_zero(Bits bits) {
  return 8 * sizeof bits - std::bit_width(bits);
}
template <class Bits> constexpr int countr_zero(Bits bits) {
  return bits == 0 ? 8 * sizeof bits : __builtin_ctzll(bits);
}
template <class Bits> constexpr bool has_single_bit(Bits bits) {
  return std::popcount(bits) == 1;
}
template <class Bits> constexpr Bits bit_floor(Bits bits) {
  return bits == 0 ? 0 : Bits{1} << (std::bit_width(bits) - 1);
}
template <class Bits> constexpr Bits bit_ceil(Bits bits) {
  return bits <= 1 ? 1 : Bits{1} << std::bit_width<Bits>(bits - 1);
}
template <class Bits> constexpr Bits rotl(Bits bits, int count) {
  constexpr unsigned last = 8 * sizeof bits - 1;
  return bits << (count & last) | bits >> (-count & last);
}
template <class Bits> constexpr Bits rotr(Bits bits, int count) {
  return std::rotl(bits, -count);
}
} // namespace std

template <class Value = void> struct minimum {
  template <class Left, class Right>
  constexpr auto operator()(const Left &lhs, const Right &rhs) const {
    using Result =
        ::std::conditional_t<::std::is_void<Value>::value,
                             ::std::common_type_t<Left, Right>, Value>;
    return static_cast<Result>(lhs < rhs ? lhs : rhs);
  }
};
template <class Value = void> struct maximum {
  template <class Left, class Right>
  constexpr auto operator()(const Left &lhs, const Right &rhs) const {
    using Result =
        ::std::conditional_t<::std::is_void<Value>::value,
                             ::std::common_type_t<Left, Right>, Value>;
    return static_cast<Result>(lhs < rhs ? rhs : lhs);
  }
};

/// nvcc needs to be told the result of a device lambda, and Clang does not.
template <class Result, class Function>
constexpr Function proclaim_return_type(Function function) {
  return function;
}

// The operands are not negative.
template <class Left, class Right>
constexpr ::std::common_type_t<Left, Right> ceil_div(Left lhs, Right rhs) {
  return lhs / rhs + (lhs % rhs != 0);
}
template <class Left, class Right>
constexpr ::std::common_type_t<Left, Right> round_up(Left lhs, Right rhs) {
  return cuda::ceil_div(lhs, rhs) * rhs;
}
template <class Left, class Right>
constexpr ::std::common_type_t<Left, Right> round_down(Left lhs, Right rhs) {
  return lhs / rhs * rhs;
}
} // namespace cuda

#ifdef __HIP__
namespace hipify_detail {
/// The limits of a 16-bit float with Fraction bits after the point.
template <class Half, int Fraction>
class half_limits : public std::numeric_limits<float> {
  static constexpr int bias = (1 << (14 - Fraction)) - 1;
  static constexpr int all_of_exponent = 0x8000 - (1 << Fraction);
  HIPIFY_LIBCU static Half from(unsigned short bits) {
    return bit_cast<Half>(bits);
  }

public:
  static constexpr bool is_iec559 = Fraction == 10;
  static constexpr int digits = Fraction + 1;
  static constexpr int digits10 = Fraction == 10 ? 3 : 2;
  static constexpr int max_digits10 = digits10 + 2;
  static constexpr int min_exponent = 2 - bias, max_exponent = bias + 1;
  static constexpr int min_exponent10 = Fraction == 10 ? -4 : -37;
  static constexpr int max_exponent10 = Fraction == 10 ? 4 : 38;
  HIPIFY_LIBCU static Half(min)() { return from(1 << Fraction); }
  HIPIFY_LIBCU static Half(max)() { return from(all_of_exponent - 1); }
  HIPIFY_LIBCU static Half lowest() {
    return from(0x8000 | (all_of_exponent - 1));
  }
  HIPIFY_LIBCU static Half epsilon() {
    return from((bias - Fraction) << Fraction);
  }
  HIPIFY_LIBCU static Half round_error() {
    return from((bias - 1) << Fraction);
  }
  HIPIFY_LIBCU static Half infinity() { return from(all_of_exponent); }
  HIPIFY_LIBCU static Half quiet_NaN() {
    return from(all_of_exponent | 1 << (Fraction - 1));
  }
  HIPIFY_LIBCU static Half signaling_NaN() {
    return from(all_of_exponent | 1 << (Fraction - 2));
  }
  HIPIFY_LIBCU static Half denorm_min() { return from(1); }
};
} // namespace hipify_detail
template <>
class cuda::std::numeric_limits<__half>
    : public hipify_detail::half_limits<__half, 10> {};
template <>
class cuda::std::numeric_limits<__hip_bfloat16>
    : public hipify_detail::half_limits<__hip_bfloat16, 7> {};
#endif
#endif
}
#endif
#endif
