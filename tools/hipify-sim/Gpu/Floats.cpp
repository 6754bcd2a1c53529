//===- Floats.cpp - Floating-point arithmetic -----------------------------===//
//
// Instructions that AMD defines only to within an error, such as v_rcp_f32 and
// v_sin_f32, give the host's result here.
//
//===----------------------------------------------------------------------===//

#include "Decoder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include <cmath>
#include <numbers>

using namespace llvm;

namespace hipify::sim {
namespace {

/// A NaN loses to a number, and -0 is less than +0.
template <class F> F lesser(F A, F B) {
  return B != B || A < B || (A == B && std::signbit(A)) ? A : B;
}
template <class F> F greater(F A, F B) { return -lesser(-A, -B); }

/// The first bits of the fraction of 2/pi, by Machin's formula.
constexpr unsigned TwoOverPiBits = 1201;
APInt twoOverPi() {
  constexpr unsigned Scale = TwoOverPiBits + 64, Width = 2 * Scale + 8;
  const auto ArcCotangent = [](uint64_t X) {
    APInt Sum(Width, 0), Power = APInt::getOneBitSet(Width, Scale).udiv(X);
    for (uint64_t N = 1; !Power.isZero(); N += 2, Power = Power.udiv(X * X))
      Sum += N % 4 == 1 ? Power.udiv(N) : -Power.udiv(N);
    return Sum;
  };
  return APInt::getOneBitSet(Width, Scale + TwoOverPiBits + 1)
      .udiv(ArcCotangent(5) * 16 - ArcCotangent(239) * 4)
      .trunc(TwoOverPiBits);
}

/// v_trig_preop_f64: the 53 bits of 2/pi that reduce the argument \p X.
double trigPreop(double X, uint32_t Segment) {
  static const APInt Fraction = twoOverPi();
  const int Exponent = std::bit_cast<uint64_t>(X) >> 52 & 0x7ff;
  const int Skipped = (Segment & 31) * 53 + std::max(Exponent - 1077, 0);
  const APInt Rest = Fraction.shl(std::min<unsigned>(Skipped, TwoOverPiBits));
  return std::ldexp(Rest.extractBitsAsZExtValue(53, TwoOverPiBits - 53),
                    (Exponent >= 1968 ? 128 : 0) - 53 - Skipped);
}

/// Decodes one element whose operands are of type F.
template <class F> struct Float {
  Decoder &D;
  const Registers &In;

  template <class Lambda> Register unary(Lambda Of) const {
    return D.map(Of, In[0]);
  }
  template <class Lambda> Register binary(Lambda Of) const {
    return D.map(Of, In[0], In[1]);
  }
  template <class Lambda> Register ternary(Lambda Of) const {
    return D.map(Of, In[0], In[1], In[2]);
  }

  Element intrinsic(Intrinsic::ID Which) const {
    constexpr double Turn = 2 * std::numbers::pi;
    switch (Which) {
    case Intrinsic::fma:
    case Intrinsic::fmuladd:
      return ternary([](F A, F B, F C) { return std::fma(A, B, C); });
    case Intrinsic::minnum:
    case Intrinsic::minimumnum:
      return binary([](F A, F B) { return lesser(A, B); });
    case Intrinsic::maxnum:
    case Intrinsic::maximumnum:
      return binary([](F A, F B) { return greater(A, B); });
    case Intrinsic::amdgcn_fmed3:
      return ternary([](F A, F B, F C) {
        return A != A || B != B || C != C
                   ? lesser(lesser(A, B), C)
                   : greater(lesser(A, B), lesser(greater(A, B), C));
      });
    case Intrinsic::canonicalize:
      return unary([](F A) { return A != A ? A + A : A; });
    case Intrinsic::floor:
      return unary([](F A) { return std::floor(A); });
    case Intrinsic::ceil:
      return unary([](F A) { return std::ceil(A); });
    case Intrinsic::trunc:
      return unary([](F A) { return std::trunc(A); });
    case Intrinsic::round:
      return unary([](F A) { return std::round(A); });
    case Intrinsic::rint:
    case Intrinsic::nearbyint:
    case Intrinsic::roundeven:
      return unary([](F A) { return std::rint(A); });
    case Intrinsic::amdgcn_fract:
      return unary([](F A) {
        return std::min(A - std::floor(A), std::nextafter(F{1}, F{0}));
      });
    case Intrinsic::sqrt:
    case Intrinsic::amdgcn_sqrt:
      return unary([](F A) { return std::sqrt(A); });
    case Intrinsic::amdgcn_rcp:
      return unary([](F A) { return 1 / A; });
    case Intrinsic::amdgcn_rsq:
      return unary([](F A) -> F { return 1 / std::sqrt(double{A}); });
    case Intrinsic::exp:
      return unary([](F A) { return std::exp(A); });
    case Intrinsic::exp2:
    case Intrinsic::amdgcn_exp2:
      return unary([](F A) { return std::exp2(A); });
    case Intrinsic::exp10:
      return unary([](F A) -> F { return std::pow(10.0, A); });
    case Intrinsic::log:
      return unary([](F A) { return std::log(A); });
    case Intrinsic::log2:
    case Intrinsic::amdgcn_log:
      return unary([](F A) { return std::log2(A); });
    case Intrinsic::log10:
      return unary([](F A) { return std::log10(A); });
    case Intrinsic::pow:
      return binary([](F A, F B) { return std::pow(A, B); });
    case Intrinsic::powi:
      return binary([](F A, int32_t B) -> F { return std::pow(A, B); });
    case Intrinsic::sin:
      return unary([](F A) { return std::sin(A); });
    case Intrinsic::cos:
      return unary([](F A) { return std::cos(A); });
    case Intrinsic::amdgcn_sin:
      return unary([](F A) -> F { return std::sin(A * Turn); });
    case Intrinsic::amdgcn_cos:
      return unary([](F A) -> F { return std::cos(A * Turn); });
    case Intrinsic::ldexp:
      return binary([](F A, int32_t By) { return std::ldexp(A, By); });
    case Intrinsic::amdgcn_frexp_mant:
      return unary([](F A) {
        int Exponent = 0;
        return std::frexp(A, &Exponent);
      });
    case Intrinsic::amdgcn_frexp_exp:
      return unary([](F A) {
        return std::isfinite(A) && A != 0 ? std::ilogb(A) + 1 : 0;
      });
    case Intrinsic::amdgcn_trig_preop:
      return binary([](F A, uint32_t Part) -> F { return trigPreop(A, Part); });
    default:
      return std::nullopt;
    }
  }

  Element decode(const Instruction &I) const {
    switch (I.getOpcode()) {
    case Instruction::FAdd:
      return binary([](F A, F B) { return A + B; });
    case Instruction::FSub:
      return binary([](F A, F B) { return A - B; });
    case Instruction::FMul:
      return binary([](F A, F B) { return A * B; });
    case Instruction::FDiv:
      return binary([](F A, F B) { return A / B; });
    case Instruction::FRem:
      return binary([](F A, F B) { return std::fmod(A, B); });
    case Instruction::FCmp:
      // A predicate has one bit for each of equal, greater, less and unordered.
      return D.map(
          [](F A, F B, uint32_t Test) {
            return (Test & (A == B ? 1 : A > B ? 2 : A < B ? 4 : 8)) != 0;
          },
          In[0], In[1], D.constant(cast<FCmpInst>(I).getPredicate()));
    default:
      return intrinsic(intrinsicOf(I));
    }
  }
};

/// Operations that look only at the bits, which registers of type U hold.
template <class U>
Element decodeOnBits(Decoder &D, const Instruction &I, const Registers &In) {
  const fltSemantics &Format =
      I.getOperand(0)->getType()->getScalarType()->getFltSemantics();
  const auto Bits = [&](const APFloat &Of) {
    return D.constant(Of.bitcastToAPInt().getZExtValue(), sizeof(U) == 8);
  };
  const Register Sign = Bits(APFloat::getZero(Format, true));
  if (I.getOpcode() == Instruction::FNeg)
    return D.map([](U A, U Sign) { return A ^ Sign; }, In[0], Sign);
  switch (intrinsicOf(I)) {
  case Intrinsic::fabs:
    return D.map([](U A, U Sign) { return A & ~Sign; }, In[0], Sign);
  case Intrinsic::copysign:
    return D.map([](U A, U B, U Sign) { return (A & ~Sign) | (B & Sign); },
                 In[0], In[1], Sign);
  case Intrinsic::is_fpclass:
  case Intrinsic::amdgcn_class:
    return D.map(
        [](U A, uint32_t Classes, U Sign, U Infinity) {
          const U Size = A & ~Sign, Normal = Infinity & -Infinity;
          const unsigned Step =
              (Size > 0) + (Size >= Normal) + (Size == Infinity);
          const uint32_t Class = Size > Infinity
                                     ? (Size & Normal / 2 ? fcQNan : fcSNan)
                                 : A & Sign ? unsigned{fcNegZero} >> Step
                                            : unsigned{fcPosZero} << Step;
          return (Classes & Class) != 0;
        },
        In[0], In[1], Sign, Bits(APFloat::getInf(Format)));
  default:
    return std::nullopt;
  }
}

/// Arithmetic under the wavefront's rounding mode, which the device library
/// sets for functions such as __fadd_rz. The immediate is the intrinsic.
void runRounded(const Op &O, Wave &W) {
  constexpr RoundingMode Modes[] = {
      RoundingMode::NearestTiesToEven, RoundingMode::TowardPositive,
      RoundingMode::TowardNegative, RoundingMode::TowardZero};
  const fltSemantics &Format = O.Origin->getType()->getFltSemantics();
  const RoundingMode Mode =
      Modes[W.RoundingModes >> (O.Origin->getType()->isFloatTy() ? 0 : 2) & 3];
  for (const unsigned Lane : lanesOf(W.Mask)) {
    const auto In = [&](unsigned Index) {
      return APFloat(Format, APInt(APFloat::getSizeInBits(Format),
                                   W.read(O.In[Index], Lane)));
    };
    APFloat Result = In(0);
    if (O.Immediate == Intrinsic::experimental_constrained_fadd)
      Result.add(In(1), Mode);
    else if (O.Immediate == Intrinsic::experimental_constrained_fsub)
      Result.subtract(In(1), Mode);
    else if (O.Immediate == Intrinsic::experimental_constrained_fmul)
      Result.multiply(In(1), Mode);
    else
      Result.fusedMultiplyAdd(In(1), In(2), Mode);
    W.write(O.Out, Lane, Result.bitcastToAPInt().getZExtValue());
  }
}

/// Whether subnormal floats count as zero in \p I: always for the approximate
/// instructions, and for all under -fgpu-flush-denormals-to-zero.
bool flushesSubnormals(const Instruction &I) {
  return is_contained({Intrinsic::amdgcn_rcp, Intrinsic::amdgcn_rsq,
                       Intrinsic::amdgcn_sqrt, Intrinsic::amdgcn_exp2,
                       Intrinsic::amdgcn_log},
                      intrinsicOf(I)) ||
         I.getFunction()->getDenormalMode(APFloat::IEEEsingle()) !=
             DenormalMode::getIEEE();
}

Register flush(Decoder &D, Register R) {
  return D.map([](uint32_t A) { return A & 0x7f800000 ? A : A & 0x80000000; },
               R);
}

} // namespace

Element decodeFloat(Decoder &D, Instruction &I, const Registers &In) {
  Type *Of = I.getOperand(0)->getType()->getScalarType();
  if (is_contained({Intrinsic::experimental_constrained_fadd,
                    Intrinsic::experimental_constrained_fsub,
                    Intrinsic::experimental_constrained_fmul,
                    Intrinsic::experimental_constrained_fma},
                   intrinsicOf(I)))
    return D.compute(In[0].Wide, runRounded, In, intrinsicOf(I));
  if (Element Result = In[0].Wide ? decodeOnBits<uint64_t>(D, I, In)
                                  : decodeOnBits<uint32_t>(D, I, In))
    return Result;
  if (Of->isDoubleTy())
    return Float<double>{D, In}.decode(I);

  // A float has room for a second rounding of half and bfloat16, except after a
  // fused multiply-add. The hardware does that of bfloat16 in float all the
  // same.
  const bool Flushes = Of->isFloatTy() && flushesSubnormals(I);
  const bool NeedsDouble =
      Of->isHalfTy() &&
      is_contained({Intrinsic::fma, Intrinsic::fmuladd}, intrinsicOf(I));
  Registers Widened = In;
  for (auto [Index, R] : enumerate(Widened)) {
    if (!I.getOperand(Index)->getType()->isFPOrFPVectorTy())
      continue;
    R = Flushes ? flush(D, R) : toFloat(D, R, Of);
    if (NeedsDouble)
      R = D.map([](float A) { return double{A}; }, R);
  }
  const Element Result = NeedsDouble ? Float<double>{D, Widened}.decode(I)
                                     : Float<float>{D, Widened}.decode(I);
  if (!Result || !I.getType()->isFPOrFPVectorTy())
    return Result;
  return Flushes ? flush(D, *Result) : fromFloat(D, *Result, Of);
}

/// frexp has two results, so it is not decoded element by element.
Registers decodeFrexp(Decoder &D, IntrinsicInst &I) {
  Type *Of = I.getOperand(0)->getType()->getScalarType();
  Registers Fractions, Exponents;
  for (const Register R : D.registersOf(I.getOperand(0))) {
    const Registers In = {R.Wide ? R : toFloat(D, R, Of)};
    const auto Part = [&](Intrinsic::ID Which) {
      return *(R.Wide ? Float<double>{D, In}.intrinsic(Which)
                      : Float<float>{D, In}.intrinsic(Which));
    };
    Fractions.push_back(fromFloat(D, Part(Intrinsic::amdgcn_frexp_mant), Of));
    Exponents.push_back(Part(Intrinsic::amdgcn_frexp_exp));
  }
  Fractions.append(Exponents);
  return Fractions;
}

} // namespace hipify::sim
