//===- Packed.cpp - Dot products, and conversions of packed numbers -------===//

#include "Decoder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace hipify::sim {
namespace {

enum DotFlags : uint32_t { SignedA = 1, SignedB = 2, Clamps = 4 };

/// The flags have the bits of one element above them.
uint32_t dot(uint32_t A, uint32_t B, uint32_t Addend, uint32_t Flags) {
  const unsigned Bits = Flags >> 8;
  const auto Part = [&](uint32_t Word, unsigned At, bool Signed) -> int64_t {
    return Signed ? SignExtend64(Word >> At, Bits)
                  : Word >> At & maxUIntN(Bits);
  };
  const bool Signed = Flags & (SignedA | SignedB);
  int64_t Sum = Signed ? SignExtend64<32>(Addend) : Addend;
  for (unsigned At = 0; At < 32; At += Bits)
    Sum += Part(A, At, Flags & SignedA) * Part(B, At, Flags & SignedB);
  if (!(Flags & Clamps))
    return Sum;
  return std::clamp<int64_t>(Sum, Signed ? INT32_MIN : 0,
                             Signed ? INT32_MAX : UINT32_MAX);
}

/// gfx942's 8-bit floats are the FNUZ formats, not NVIDIA's.
const fltSemantics &eightBitFormat(bool FiveExponentBits) {
  return FiveExponentBits ? APFloat::Float8E5M2FNUZ()
                          : APFloat::Float8E4M3FNUZ();
}

} // namespace

std::optional<Registers> decodePacked(Decoder &D, IntrinsicInst &I) {
  const auto Word = [&](unsigned Index) {
    const Value *Operand = I.getOperand(Index);
    return D.repack(D.registersOf(Operand), Operand->getType(),
                    Type::getInt32Ty(I.getContext()))[0];
  };
  const auto Dot = [&](unsigned A, unsigned B, unsigned Bits, uint32_t Signs) {
    return Registers{
        D.map([](uint32_t A, uint32_t B, uint32_t Addend,
                 uint32_t Flags) { return dot(A, B, Addend, Flags); },
              Word(A), Word(B), D.operand(B + 1),
              D.constant(Bits << 8 | Signs | D.immediate(B + 2) * Clamps))};
  };
  const Intrinsic::ID Which = I.getIntrinsicID();
  const Register IsBf8 =
      D.constant(I.getCalledFunction()->getName().contains("bf8"));
  const auto FromByte = [&](unsigned Index) {
    return D.map(
        [](uint32_t Bytes, uint32_t Index, uint32_t IsBf8) -> float {
          return valueOf(eightBitFormat(IsBf8), Bytes >> 8 * Index & 255);
        },
        D.operand(0), D.constant(Index), IsBf8);
  };
  const auto TowardZero = [&](unsigned Index) {
    return D.map(
        [](float A) -> uint32_t {
          return bitsOf(APFloat::IEEEhalf(), A, RoundingMode::TowardZero);
        },
        D.operand(Index));
  };

  switch (Which) {
  case Intrinsic::amdgcn_sdot2:
    return Dot(0, 1, 16, SignedA | SignedB);
  case Intrinsic::amdgcn_udot2:
    return Dot(0, 1, 16, 0);
  case Intrinsic::amdgcn_sdot4:
    return Dot(0, 1, 8, SignedA | SignedB);
  case Intrinsic::amdgcn_udot4:
    return Dot(0, 1, 8, 0);
  case Intrinsic::amdgcn_sdot8:
    return Dot(0, 1, 4, SignedA | SignedB);
  case Intrinsic::amdgcn_udot8:
    return Dot(0, 1, 4, 0);
  case Intrinsic::amdgcn_sudot4:
  case Intrinsic::amdgcn_sudot8:
    return Dot(1, 3, Which == Intrinsic::amdgcn_sudot4 ? 8 : 4,
               D.immediate(0) * SignedA | D.immediate(2) * SignedB);
  case Intrinsic::amdgcn_fdot2:
    if (D.immediate(3))
      return std::nullopt;
    return Registers{D.map(
        [](uint32_t A, uint32_t B, float Addend) -> float {
          const auto Half = [](uint16_t Bits) -> double {
            return std::bit_cast<_Float16>(Bits);
          };
          return Half(A) * Half(B) + Half(A >> 16) * Half(B >> 16) + Addend;
        },
        Word(0), Word(1), D.operand(2))};
  case Intrinsic::amdgcn_cvt_pkrtz:
    return Registers{TowardZero(0), TowardZero(1)};
  case Intrinsic::amdgcn_cvt_f32_fp8:
  case Intrinsic::amdgcn_cvt_f32_bf8:
    return Registers{FromByte(D.immediate(1))};
  case Intrinsic::amdgcn_cvt_pk_f32_fp8:
  case Intrinsic::amdgcn_cvt_pk_f32_bf8:
    return Registers{FromByte(2 * D.immediate(1)),
                     FromByte(2 * D.immediate(1) + 1)};
  case Intrinsic::amdgcn_cvt_pk_fp8_f32:
  case Intrinsic::amdgcn_cvt_pk_bf8_f32:
    return Registers{D.map(
        [](uint32_t Pair, uint32_t Old, uint32_t Upper) {
          return Upper ? Pair << 16 | (Old & 0xffff) : (Old & ~0xffffU) | Pair;
        },
        D.map(
            [](float Low, float High, uint32_t IsBf8) -> uint32_t {
              const fltSemantics &Format = eightBitFormat(IsBf8);
              return bitsOf(Format, Low) | bitsOf(Format, High) << 8;
            },
            D.operand(0), D.operand(1), IsBf8),
        D.operand(2), D.operand(3))};
  default:
    return std::nullopt;
  }
}

} // namespace hipify::sim
