//===- Casts.cpp - Conversions between numbers and between pointers -------===//

#include "Decoder.h"
#include "Rounding.h"
#include <cmath>
#include <limits>

using namespace llvm;

namespace hipify::sim {
namespace {

/// v_cvt_i32_f32 and its kin saturate, and give zero for a NaN.
template <class Int> Int saturate(double Value) {
  using Limits = std::numeric_limits<Int>;
  return Value != Value ? 0
                        : static_cast<Int>(std::clamp<double>(
                              Value, Limits::min(), Limits::max()));
}

/// No instruction gives 64 bits. The back end converts each half by itself, so
/// a value out of range comes out as this does.
template <class F, bool Signed> uint64_t toLong(F Value) {
  constexpr bool ByMagnitude = Signed && sizeof(F) == 4;
  const F Whole = std::trunc(ByMagnitude ? std::fabs(Value) : Value);
  const F High = std::floor(Whole * F{0x1p-32});
  const uint64_t Bits =
      Make_64(Signed && !ByMagnitude ? saturate<int32_t>(High)
                                     : saturate<uint32_t>(High),
              saturate<uint32_t>(std::fma(High, F{-0x1p32}, Whole)));
  return ByMagnitude && std::signbit(Value) ? -Bits : Bits;
}

template <class F>
Register toInteger(Decoder &D, Register R, bool Signed, bool Wide) {
  if (Wide)
    return Signed ? D.map([](F A) { return toLong<F, true>(A); }, R)
                  : D.map([](F A) { return toLong<F, false>(A); }, R);
  return Signed ? D.map([](F A) { return saturate<int32_t>(A); }, R)
                : D.map([](F A) { return saturate<uint32_t>(A); }, R);
}

template <class F> Register fromInteger(Decoder &D, Register R, bool Signed) {
  if (R.Wide)
    return Signed ? D.map([](int64_t A) -> F { return A; }, R)
                  : D.map([](uint64_t A) -> F { return A; }, R);
  return Signed ? D.map([](int32_t A) -> F { return A; }, R)
                : D.map([](uint32_t A) -> F { return A; }, R);
}

Register castAddressSpace(Decoder &D, const AddrSpaceCastInst &I, Register R) {
  const uint64_t From = apertureOf(I.getSrcAddressSpace());
  if (apertureOf(I.getDestAddressSpace()))
    return D.map([](uint64_t A) -> uint32_t { return A ? A : NullOffset; }, R);
  if (!From)
    return R;
  return D.map(
      [](uint32_t A, uint64_t Aperture) {
        return A == NullOffset ? 0 : Aperture | A;
      },
      R, D.constant(From, true));
}

} // namespace

double valueOf(const fltSemantics &Format, uint64_t Bits) {
  return APFloat(Format, APInt(APFloat::getSizeInBits(Format), Bits))
      .convertToDouble();
}

uint64_t bitsOf(const fltSemantics &Format, double Value, RoundingMode Mode) {
  APFloat Result(Value);
  bool Inexact = false;
  Result.convert(Format, Mode, &Inexact);
  return Result.bitcastToAPInt().getZExtValue();
}

Register toFloat(Decoder &D, Register R, Type *From) {
  if (From->isBFloatTy())
    return D.map([](uint32_t Bits) { return Bits << 16; }, R);
  if (!From->isHalfTy())
    return R;
  return D.map(
      [](uint32_t Bits) -> float {
        return std::bit_cast<_Float16>(static_cast<uint16_t>(Bits));
      },
      R);
}

Register fromFloat(Decoder &D, Register R, Type *To) {
  if (To->isDoubleTy())
    return R;
  if (R.Wide)
    R = To->isFloatTy() ? D.map([](double A) -> float { return A; }, R)
                        : D.map([](double A) { return roundToOdd(A); }, R);
  if (To->isHalfTy())
    return D.map(
        [](float A) -> uint32_t {
          return std::bit_cast<uint16_t>(static_cast<_Float16>(A));
        },
        R);
  if (!To->isBFloatTy())
    return R;
  return D.map([](float A) -> uint32_t { return toBfloat16(A); }, R);
}

Element decodeCast(Decoder &D, CastInst &I, Register In) {
  Type *From = I.getSrcTy()->getScalarType();
  Type *To = I.getDestTy()->getScalarType();
  const unsigned FromBits = D.Layout.getTypeSizeInBits(From),
                 ToBits = D.Layout.getTypeSizeInBits(To);
  const bool Signed = isa<SExtInst, FPToSIInst, SIToFPInst>(I);
  switch (I.getOpcode()) {
  case Instruction::AddrSpaceCast:
    return castAddressSpace(D, cast<AddrSpaceCastInst>(I), In);
  case Instruction::FPTrunc:
    return fromFloat(D, In, To);
  case Instruction::FPExt:
    In = toFloat(D, In, From);
    return To->isDoubleTy() ? D.map([](float A) { return double{A}; }, In) : In;
  case Instruction::FPToSI:
  case Instruction::FPToUI:
    return D.truncate(In.Wide ? toInteger<double>(D, In, Signed, ToBits > 32)
                              : toInteger<float>(D, toFloat(D, In, From),
                                                 Signed, ToBits > 32),
                      ToBits);
  case Instruction::SIToFP:
  case Instruction::UIToFP:
    In = D.extend(In, FromBits, Signed, In.Wide);
    return To->isDoubleTy()
               ? fromInteger<double>(D, In, Signed)
               : fromFloat(D, fromInteger<float>(D, In, Signed), To);
  default:
    In = D.extend(In, FromBits, Signed, ToBits > 32);
    return Signed || ToBits < FromBits ? D.truncate(In, ToBits) : In;
  }
}

} // namespace hipify::sim
