// hipify: off
// What the headers for translated PTX share: PTX's modifiers, the types that
// C++ lacks, and vectors of registers. These headers have code for AMD alone,
// since a statement that calls them keeps its PTX for NVIDIA.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_PTX_BASE_H
#define HIPIFY_PTX_BASE_H
#include "base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif

// The two forms of a statement where `#ifdef` cannot stand, as in a macro.
#ifdef __HIP_PLATFORM_NVIDIA__
#define HIPIFY_ON_NVIDIA(...) __VA_ARGS__
#define HIPIFY_ON_AMD(...)
#else
#define HIPIFY_ON_NVIDIA(...)
#define HIPIFY_ON_AMD(...) __VA_ARGS__
#endif

#if defined(HIPIFY_GPU) && defined(__HIP__)
extern "C++" {
// An instruction is worth a call only if its constant arguments fold away.
#define HIPIFY_PTX_INLINE __device__ inline __attribute__((always_inline))

/// A set of PTX's modifiers: `.rn.ftz` is `HIPIFY_PTX_RN | HIPIFY_PTX_FTZ`.
using hipify_ptx_modifiers = unsigned long long;
enum : hipify_ptx_modifiers {
  // Comparisons: the outcomes for which each is true.
  HIPIFY_PTX_LT = 1,
  HIPIFY_PTX_EQ = 2,
  HIPIFY_PTX_GT = 4,
  HIPIFY_PTX_NAN = 8,
  HIPIFY_PTX_LE = HIPIFY_PTX_LT | HIPIFY_PTX_EQ,
  HIPIFY_PTX_GE = HIPIFY_PTX_GT | HIPIFY_PTX_EQ,
  HIPIFY_PTX_NE = HIPIFY_PTX_LT | HIPIFY_PTX_GT,
  HIPIFY_PTX_NUM = HIPIFY_PTX_NE | HIPIFY_PTX_EQ,
  HIPIFY_PTX_LO = HIPIFY_PTX_LT,
  HIPIFY_PTX_LS = HIPIFY_PTX_LE,
  HIPIFY_PTX_HI = HIPIFY_PTX_GT,
  HIPIFY_PTX_HS = HIPIFY_PTX_GE,
  HIPIFY_PTX_LTU = HIPIFY_PTX_LT | HIPIFY_PTX_NAN,
  HIPIFY_PTX_EQU = HIPIFY_PTX_EQ | HIPIFY_PTX_NAN,
  HIPIFY_PTX_GTU = HIPIFY_PTX_GT | HIPIFY_PTX_NAN,
  HIPIFY_PTX_LEU = HIPIFY_PTX_LE | HIPIFY_PTX_NAN,
  HIPIFY_PTX_GEU = HIPIFY_PTX_GE | HIPIFY_PTX_NAN,
  HIPIFY_PTX_NEU = HIPIFY_PTX_NE | HIPIFY_PTX_NAN,

  // A second operation, on the result and one more operand.
  HIPIFY_PTX_AND = 1ull << 4,
  HIPIFY_PTX_OR = 1ull << 5,
  HIPIFY_PTX_XOR = 1ull << 6,
  HIPIFY_PTX_ADD = 1ull << 7,
  HIPIFY_PTX_MIN = 1ull << 8,
  HIPIFY_PTX_MAX = 1ull << 9,

  // Rounding. The forms that end in I round to a whole number.
  HIPIFY_PTX_RN = 0,
  HIPIFY_PTX_RZ = 1ull << 10,
  HIPIFY_PTX_RM = 1ull << 11,
  HIPIFY_PTX_RP = 1ull << 12,
  HIPIFY_PTX_RNA = 1ull << 13,
  HIPIFY_PTX_RNI = 1ull << 14,
  HIPIFY_PTX_RZI = HIPIFY_PTX_RNI | HIPIFY_PTX_RZ,
  HIPIFY_PTX_RMI = HIPIFY_PTX_RNI | HIPIFY_PTX_RM,
  HIPIFY_PTX_RPI = HIPIFY_PTX_RNI | HIPIFY_PTX_RP,

  // Changes to operands and results.
  HIPIFY_PTX_FTZ = 1ull << 15,
  HIPIFY_PTX_SAT = 1ull << 16,
  HIPIFY_PTX_SATFINITE = 1ull << 17,
  HIPIFY_PTX_RELU = 1ull << 18,
  HIPIFY_PTX_XORSIGN = 1ull << 19,
  HIPIFY_PTX_WRAP = 0,
  HIPIFY_PTX_CLAMP = 1ull << 20,
  HIPIFY_PTX_PO = 1ull << 21,
  HIPIFY_PTX_SHR7 = 1ull << 22,
  HIPIFY_PTX_SHR15 = 1ull << 23,
  HIPIFY_PTX_TRANS = 1ull << 24,

  // Memory: order, scope and cache operator.
  HIPIFY_PTX_RELAXED = 1ull << 25,
  HIPIFY_PTX_ACQUIRE = 1ull << 26,
  HIPIFY_PTX_RELEASE = 1ull << 27,
  HIPIFY_PTX_ACQ_REL = HIPIFY_PTX_ACQUIRE | HIPIFY_PTX_RELEASE,
  HIPIFY_PTX_VOLATILE = 1ull << 28,
  HIPIFY_PTX_GPU = 0,
  HIPIFY_PTX_CTA = 1ull << 29,
  HIPIFY_PTX_SYS = 1ull << 30,
  HIPIFY_PTX_CS = 1ull << 31,
  HIPIFY_PTX_LU = HIPIFY_PTX_CS,
  // To bypass a cache is also a way to see other blocks' data, as in cache.h.
  HIPIFY_PTX_CG = HIPIFY_PTX_RELAXED,
  HIPIFY_PTX_CV = HIPIFY_PTX_RELAXED | HIPIFY_PTX_SYS,
  HIPIFY_PTX_WT = HIPIFY_PTX_CV,
};

// Names for the types whose values a register holds as plain bits.
struct hipify_f16 {};
struct hipify_f16x2 {};
struct hipify_bf16 {};
struct hipify_bf16x2 {};
struct hipify_tf32 {};
struct hipify_e4m3 {};
struct hipify_e4m3x2 {};
struct hipify_e5m2 {};
struct hipify_e5m2x2 {};
struct hipify_s4 {};
struct hipify_u4 {};

/// The operand `{a, b, ...}`, or the results of one instruction.
template <class Value, int Count> struct hipify_ptx_registers {
  Value at[Count];
  HIPIFY_PTX_INLINE Value operator[](int index) const { return at[index]; }
};

template <class Value, class... Values>
HIPIFY_PTX_INLINE hipify_ptx_registers<Value, sizeof...(Values)>
hipify_ptx_vector(const Values &...values) {
  return {{(Value)values...}};
}

/// `mov.b64 d, {a, b}`: the first part has the lowest bits.
template <class Whole, class Part, int Count>
HIPIFY_PTX_INLINE Whole
hipify_ptx_pack(hipify_ptx_registers<Part, Count> parts) {
  return hipify_detail::bit_cast<Whole>(parts);
}

/// `mov.b64 {a, b}, d`.
template <int Count, class Whole>
HIPIFY_PTX_INLINE hipify_ptx_registers<unsigned, Count>
hipify_ptx_unpack(Whole whole) {
  constexpr int width = 8 * sizeof whole / Count;
  hipify_ptx_registers<unsigned, Count> parts;
#pragma unroll
  for (int at = 0; at < Count; ++at)
    parts.at[at] = whole >> at * width & ~0u >> (32 - width);
  return parts;
}

/// The `x`, `y` or `z` of `threadIdx` or its kin, for a macro that has a
/// parameter of that name.
template <int Axis, class Index>
HIPIFY_PTX_INLINE unsigned hipify_ptx_axis(const Index &index) {
  return Axis == 0 ? +index.x : Axis == 1 ? +index.y : +index.z;
}

/// A `"memory"` clobber: the compiler moves no memory access across it.
HIPIFY_PTX_INLINE void hipify_ptx_clobber_memory() {
  asm volatile("" ::: "memory");
}

namespace hipify_detail {
template <class Integer> constexpr long long lowest_of() {
  return std::is_signed<Integer>::value
             ? static_cast<long long>(~0ull << (8 * sizeof(Integer) - 1))
             : 0;
}
template <class Integer> constexpr unsigned long long highest_of() {
  return ~0ull >> (64 - 8 * sizeof(Integer) + std::is_signed<Integer>::value);
}

/// The value of To that is nearest to the integer `value`.
template <class To, class From> HIPIFY_PTX_INLINE To saturate(From value) {
  if (value > 0)
    return static_cast<unsigned long long>(value) > highest_of<To>()
               ? static_cast<To>(highest_of<To>())
               : static_cast<To>(value);
  return static_cast<long long>(value) < lowest_of<To>()
             ? static_cast<To>(lowest_of<To>())
             : static_cast<To>(value);
}

/// Whether the comparison among `modifiers` holds.
template <class Value>
HIPIFY_PTX_INLINE bool holds(hipify_ptx_modifiers modifiers, Value lhs,
                             Value rhs) {
  return ((modifiers & HIPIFY_PTX_LT) && lhs < rhs) ||
         ((modifiers & HIPIFY_PTX_EQ) && lhs == rhs) ||
         ((modifiers & HIPIFY_PTX_GT) && lhs > rhs) ||
         ((modifiers & HIPIFY_PTX_NAN) && !(lhs <= rhs) && !(lhs > rhs));
}

/// The `word` of `lane`, which counts from the start of the wavefront.
HIPIFY_PTX_INLINE unsigned read_lane(unsigned word __attribute__((maybe_undef)),
                                     unsigned lane) {
  return __builtin_amdgcn_ds_bpermute(lane * 4, word);
}
} // namespace hipify_detail
}
#endif
#endif
