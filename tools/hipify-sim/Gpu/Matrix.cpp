//===- Matrix.cpp - The matrix instructions -------------------------------===//
//
// MFMA of CDNA 2 and 3, and WMMA of RDNA 3 at 32 lanes, with the layouts of
// AMD's ISA guides. Both compute D = A * B + C. They ignore the execution mask,
// so an inactive lane supplies whatever its registers hold: here, a pattern.
// A sum of floats is kept in double and rounded once, which is at least as
// exact as the hardware.
//
//===----------------------------------------------------------------------===//

#include "Decoder.h"
#include "llvm/Support/Regex.h"
#include <cmath>

using namespace llvm;

namespace hipify::sim {
namespace {

enum class Number : uint8_t {
  F64,
  F32,
  Xf32,
  F16,
  Bf16,
  I32,
  I8,
  U8,
  Fp8,
  Bf8
};

/// Small enough to be an operation's immediate.
struct Product {
  uint8_t Size, Depth; ///< M, which equals N, and K.
  Number A, B, Sum;
  bool IsWmma, UpperHalves, Clamps;
};

unsigned bitsIn(Number Format) {
  constexpr unsigned Bits[] = {64, 32, 32, 16, 16, 32, 8, 8, 8, 8};
  return Bits[static_cast<unsigned>(Format)];
}

double valueIn(Number Format, uint64_t Bits) {
  switch (Format) {
  case Number::F64:
    return std::bit_cast<double>(Bits);
  case Number::F32:
    return std::bit_cast<float>(Lo_32(Bits));
  case Number::Xf32:
    return std::bit_cast<float>(Lo_32(Bits) & ~0x1fffU);
  case Number::F16:
    return std::bit_cast<_Float16>(static_cast<uint16_t>(Bits));
  case Number::Bf16:
    return std::bit_cast<float>(Lo_32(Bits) << 16);
  case Number::I32:
  case Number::I8:
    return SignExtend64(Bits, bitsIn(Format));
  case Number::U8:
    return Bits & 255;
  case Number::Fp8:
    return valueOf(APFloat::Float8E4M3FNUZ(), Bits & 255);
  case Number::Bf8:
    return valueOf(APFloat::Float8E5M2FNUZ(), Bits & 255);
  }
  llvm_unreachable("every format has a case");
}

uint64_t rounded(const Product &Shape, double Sum) {
  switch (Shape.Sum) {
  case Number::F64:
    return std::bit_cast<uint64_t>(Sum);
  case Number::F32:
    return std::bit_cast<uint32_t>(static_cast<float>(Sum));
  case Number::I32:
    return Lo_32(static_cast<int64_t>(
        Shape.Clamps ? std::clamp<double>(Sum, INT32_MIN, INT32_MAX) : Sum));
  default:
    return bitsOf(Shape.Sum == Number::F16 ? APFloat::IEEEhalf()
                                           : APFloat::BFloat(),
                  Sum);
  }
}

/// The inputs are the elements of A, of B and of C, one to a register.
void runProduct(const Op &O, Wave &W) {
  const auto Shape = std::bit_cast<Product>(O.Immediate);
  const unsigned Size = Shape.Size, Lanes = W.Launched.For.Lanes,
                 Sums = O.Outputs.size(),
                 PerLane = (O.Inputs.size() - Sums) / 2;
  const auto Read = [&](Number Format, unsigned Input, unsigned Lane) {
    return valueIn(Format, W.isActive(Lane) ? W.read(O.Inputs[Input], Lane)
                                            : FreshBits);
  };

  // An MFMA may hold several independent blocks. A lane has a run of one row of
  // A, and of one column of B; WMMA wants each twice, 16 lanes apart.
  const unsigned Blocks = Shape.IsWmma ? 1 : Sums * Lanes / (Size * Size);
  double A[MaxLanes][32], B[MaxLanes][32];
  for (unsigned Lane = 0; Lane < Lanes; ++Lane) {
    const unsigned Line = Lane % (Size * Blocks);
    const unsigned First = Shape.IsWmma ? 0 : Lane / (Size * Blocks) * PerLane;
    for (unsigned Item = 0; Item < PerLane; ++Item) {
      A[Line][First + Item] = Read(Shape.A, Item, Lane);
      B[Line][First + Item] = Read(Shape.B, PerLane + Item, Lane);
      for (const Register R : {O.Inputs[Item], O.Inputs[PerLane + Item]})
        if (Shape.IsWmma && (W.isActive(Lane) != W.isActive(Line) ||
                             W.read(R, Lane) != W.read(R, Line)))
          W.fail(O.Origin, Lane,
                 "WMMA's operands differ between lanes 0 to 15 "
                 "and lanes 16 to 31");
    }
  }

  // A lane has one column of D, in runs of `Run` rows.
  const unsigned Run = Shape.IsWmma || Shape.Sum == Number::F64 ? 1 : 4;
  const unsigned Stride = Shape.IsWmma && bitsIn(Shape.Sum) == 16 ? 2 : 1;
  for (unsigned Lane = 0; Lane < Lanes; ++Lane) {
    for (unsigned Output = 0; Output < Sums; ++Output) {
      const unsigned Addend = 2 * PerLane + Output, Item = Output / Stride;
      if (Output % Stride != Shape.UpperHalves) {
        W.write(O.Outputs[Output], Lane, FreshBits & 0xffff);
        continue;
      }
      const unsigned Row =
          (Item / Run * (Lanes / Size) + Lane / Size) * Run + Item % Run;
      const unsigned Column = Row / Size * Size + Lane % Size;
      double Sum = Read(Shape.Sum, Addend, Lane);
      for (unsigned K = 0; K < Shape.Depth; ++K)
        Sum = std::fma(A[Row][K], B[Column][K], Sum);
      W.write(O.Outputs[Output], Lane, rounded(Shape, Sum));
    }
  }
}

std::optional<Number> numberNamed(StringRef Name) {
  const StringRef Names[] = {"f64", "f32", "xf32", "f16", "bf16",
                             "i32", "i8",  "iu8",  "fp8", "bf8"};
  const auto *Found = find(Names, Name);
  return Found == std::end(Names) ? std::nullopt
                                  : std::optional(Number(Found - Names));
}

} // namespace

std::optional<Registers> decodeMatrix(Decoder &D, IntrinsicInst &I) {
  // Such as llvm.amdgcn.mfma.f32.16x16x32.fp8.bf8.
  static const Regex Pattern(
      "^llvm\\.amdgcn\\.(mfma|wmma)\\.([a-z0-9]+)\\.([0-9]+)x[0-9]+x([0-9]+)"
      "\\.?([a-z]+[0-9]+)(\\.(fp8|bf8)|\\.1k)?$");
  SmallVector<StringRef> Parts;
  if (!Pattern.match(Intrinsic::getBaseName(I.getIntrinsicID()), &Parts))
    return std::nullopt;
  const auto Sum = numberNamed(Parts[2]), A = numberNamed(Parts[5]),
             B = Parts[7].empty() ? A : numberNamed(Parts[7]);
  Product Shape = {};
  if (!Sum || !A || !B || Parts[3].getAsInteger(10, Shape.Size) ||
      Parts[4].getAsInteger(10, Shape.Depth) ||
      (Sum == Number::F64 && Shape.Size == 4))
    return std::nullopt;
  Shape = {Shape.Size, Shape.Depth, *A, *B, *Sum, Parts[1] == "wmma"};

  std::array<unsigned, 3> Operands = {0, 1, 2};
  if (!Shape.IsWmma) {
    // The three modifiers that broadcast lanes and blocks are not modelled.
    if (D.immediate(3) || D.immediate(4) || D.immediate(5))
      return std::nullopt;
  } else if (A == Number::U8) {
    Operands = {1, 3, 4};
    Shape.A = D.immediate(0) ? Number::I8 : Number::U8;
    Shape.B = D.immediate(2) ? Number::I8 : Number::U8;
    Shape.Clamps = D.immediate(5);
  } else if (bitsIn(*Sum) == 16) {
    Shape.UpperHalves = D.immediate(3);
  }

  std::vector<Register> Inputs;
  for (auto [Index, Format] : zip(Operands, std::array{*A, *B, *Sum})) {
    const Value *Matrix = I.getOperand(Index);
    const unsigned Bits = bitsIn(Format);
    append_range(
        Inputs,
        D.repack(D.registersOf(Matrix), Matrix->getType(),
                 FixedVectorType::get(
                     Type::getIntNTy(I.getContext(), Bits),
                     Matrix->getType()->getPrimitiveSizeInBits() / Bits)));
  }
  return D.computeAll(runProduct, std::move(Inputs),
                      std::bit_cast<uint64_t>(Shape));
}

} // namespace hipify::sim
