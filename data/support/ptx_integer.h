// hipify: off
// PTX's integer and bit instructions that are more than an operator of C++.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_PTX_INTEGER_H
#define HIPIFY_PTX_INTEGER_H
#include "ptx.h"
#include "ptx_base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#if defined(HIPIFY_GPU) && defined(__HIP__)
extern "C++" {
/// The carry flag, where one asm statement leaves it to the next. The two may
/// be in different functions, and AMD has no thread_local, so each thread has a
/// byte of shared memory. Within a chain, the compiler keeps it in a register.
HIPIFY_PTX_INLINE bool &hipify_ptx_carry() {
  __shared__ bool flags[1024];
  return flags[threadIdx.x +
               blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)];
}

/// `add.cc` and `addc.cc`. NVIDIA's GPUs subtract by adding the complement, so
/// `sub.cc` calls this too, and leaves the flag set when it did not borrow.
template <class Bits>
HIPIFY_PTX_INLINE Bits hipify_ptx_add_cc(Bits lhs,
                                         hipify_detail::same<Bits> rhs,
                                         bool carry_in, bool &carry_out) {
  Bits sum;
  const bool first = __builtin_add_overflow(lhs, rhs, &sum);
  const bool second = __builtin_add_overflow(sum, Bits{carry_in}, &sum);
  carry_out = first | second;
  return sum;
}

/// The upper half of the product, as bits.
template <class Integer>
HIPIFY_PTX_INLINE typename std::make_unsigned<Integer>::type
hipify_ptx_mul_hi(Integer lhs, Integer rhs) {
  using Wide =
      typename std::conditional<sizeof(Integer) == 8, unsigned __int128,
                                unsigned long long>::type;
  return static_cast<Wide>(lhs) * static_cast<Wide>(rhs) >> 8 * sizeof(Integer);
}

/// The 48-bit product of the operands' lowest 24 bits.
template <class Integer>
HIPIFY_PTX_INLINE long long hipify_ptx_mul24(unsigned lhs, unsigned rhs) {
  return static_cast<long long>(static_cast<Integer>(lhs << 8) >> 8) *
         (static_cast<Integer>(rhs << 8) >> 8);
}

HIPIFY_PTX_INLINE int hipify_ptx_add_sat(long long lhs, long long rhs) {
  return hipify_detail::saturate<int>(lhs + rhs);
}

/// Unlike C++, PTX goes on after a division by zero or an overflow.
template <class Integer>
HIPIFY_PTX_INLINE Integer hipify_ptx_div(Integer lhs, Integer rhs) {
  if (std::is_signed<Integer>::value && rhs == static_cast<Integer>(-1))
    return 0ull - lhs;
  return rhs == 0 ? static_cast<Integer>(-1) : lhs / rhs;
}
template <class Integer>
HIPIFY_PTX_INLINE Integer hipify_ptx_rem(Integer lhs, Integer rhs) {
  if (std::is_signed<Integer>::value && rhs == static_cast<Integer>(-1))
    return 0;
  return rhs == 0 ? static_cast<Integer>(-1) : lhs % rhs;
}

/// The distance between the first two operands, added to the third.
template <class Integer>
HIPIFY_PTX_INLINE Integer hipify_ptx_sad(Integer lhs, Integer rhs,
                                         Integer addend) {
  using Bits = typename std::make_unsigned<Integer>::type;
  const Bits difference = static_cast<Bits>(lhs) - static_cast<Bits>(rhs);
  return static_cast<Bits>(addend) + (lhs < rhs ? -difference : difference);
}

/// `dp4a`, with Count 4, and `dp2a`: the parts of `lhs` times the lowest bytes
/// of `rhs`. Left and Right say which are signed.
template <int Count, class Left, class Right>
HIPIFY_PTX_INLINE unsigned hipify_ptx_dot(unsigned lhs, unsigned rhs,
                                          unsigned total) {
  for (int at = 0; at < Count; ++at)
    total += hipify_detail::extract<Left>(lhs, at * 32 / Count, 32 / Count) *
             hipify_detail::extract<Right>(rhs, at * 8, 8);
  return total;
}

/// The left shift that makes the bit at `position` the top one of an Integer.
template <class Integer>
HIPIFY_PTX_INLINE unsigned hipify_ptx_shiftamt(unsigned position) {
  return position == ~0u ? position : 8 * sizeof(Integer) - 1 - position;
}

/// The position of the `offset`th set bit from `base`, or all ones.
HIPIFY_PTX_INLINE unsigned hipify_ptx_fns(unsigned mask, unsigned base,
                                          int offset) {
  if (offset == 0)
    return base < 32 && (mask >> base & 1) ? base : ~0u;
  const int step = offset > 0 ? 1 : -1;
  for (unsigned at = base; at < 32; at += step)
    if ((mask >> at & 1) && (offset -= step) == 0)
      return at;
  return ~0u;
}

template <hipify_ptx_modifiers Modifiers>
HIPIFY_PTX_INLINE unsigned hipify_ptx_bmsk(unsigned start, unsigned length) {
  if (!(Modifiers & HIPIFY_PTX_CLAMP))
    return hipify_detail::field_mask<unsigned>(start & 31, length & 31);
  return hipify_detail::field_mask<unsigned>(start < 32 ? start : 32,
                                             length < 32 ? length : 32);
}

template <class Integer, hipify_ptx_modifiers Modifiers>
HIPIFY_PTX_INLINE Integer hipify_ptx_szext(Integer word, unsigned length) {
  return (Modifiers & HIPIFY_PTX_CLAMP) && length >= 32
             ? word
             : hipify_detail::extract(word, 0, length & 31);
}

/// A mode of `prmt`. `modes` has its four selectors, 16 bits each.
HIPIFY_PTX_INLINE unsigned hipify_ptx_prmt_mode(unsigned low, unsigned high,
                                                unsigned choice,
                                                unsigned long long modes) {
  return hipify_prmt(low, high, modes >> 16 * (choice & 3));
}

/// `cvt.pack.sat`: two saturated fields of Width bits, below what is `kept`.
template <int Width, bool Signed>
HIPIFY_PTX_INLINE unsigned hipify_ptx_cvt_pack(int high, int low,
                                               unsigned kept = 0) {
  const auto field = [](int value) -> unsigned {
    const int lowest = Signed ? -(1 << (Width - 1)) : 0;
    const int highest = lowest + (1 << Width) - 1;
    return (value < lowest    ? lowest
            : value > highest ? highest
                              : value) &
           ((1 << Width) - 1);
  };
  return (kept << Width | field(high)) << Width | field(low);
}
}
#endif
#endif
