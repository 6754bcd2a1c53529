//===- Folding.cpp - Rare instructions, by LLVM's constant folder ---------===//
//
// Slow, but it covers integers of more than 64 bits, arithmetic with overflow
// flags, reductions of vectors and more, with no code of ours for each.
//
//===----------------------------------------------------------------------===//

#include "Decoder.h"
#include "llvm/Analysis/ConstantFolding.h"
#include <cstring>

using namespace llvm;

namespace hipify::sim {
namespace {

Constant *laneAsConstant(Wave &W, unsigned Lane, Type *Of,
                         ArrayRef<Register> &Inputs, const DataLayout &Layout) {
  APInt Bits(Layout.getTypeSizeInBits(Of), 0);
  for (const Piece P : piecesOf(Of, Layout))
    Bits.insertBits(W.read(Inputs.consume_front(), Lane), P.BitOffset, P.Bits);
  return ConstantFoldCastOperand(Instruction::BitCast,
                                 ConstantInt::get(Of->getContext(), Bits), Of,
                                 Layout);
}

void runFolded(const Op &O, Wave &W) {
  const Instruction &I = *O.Origin;
  const DataLayout &Layout = I.getDataLayout();
  const auto Pieces = piecesOf(I.getType(), Layout);
  for (const unsigned Lane : lanesOf(W.Mask)) {
    ArrayRef<Register> Inputs = O.Inputs;
    SmallVector<Constant *> Operands;
    for (Value *Operand : I.operands())
      Operands.push_back(
          isa<Constant>(Operand)
              ? cast<Constant>(Operand)
              : laneAsConstant(W, Lane, Operand->getType(), Inputs, Layout));
    const Constant *Folded = ConstantFoldInstOperands(&I, Operands, Layout);
    if (!Folded)
      failNotModelled(O, W);

    SmallVector<char> Bytes(Layout.getTypeStoreSize(I.getType()) + 8,
                            FreshByte);
    W.Launched.Code.Object.store(*Folded, Bytes.data(), W.Launched.Code.Shared);
    for (auto [P, Out] : zip(Pieces, O.Outputs)) {
      uint64_t Bits = 0;
      std::memcpy(&Bits, &Bytes[P.BitOffset / 8], sizeof Bits);
      W.write(Out, Lane, Bits & maxUIntN(P.Bits));
    }
  }
}

} // namespace

std::optional<Registers> decodeByFolding(Decoder &D, Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  if (I.mayReadOrWriteMemory() || I.getType()->isVoidTy() ||
      (Call && (!Call->getCalledFunction() || Call->isConvergent())) ||
      any_of(D.pieces(I.getType()), [](Piece P) { return P.BitOffset % 8; }))
    return std::nullopt;
  std::vector<Register> Inputs;
  for (const Value *Operand : I.operands()) {
    if (isa<Constant>(Operand))
      continue;
    Type *Scalar = Operand->getType()->getScalarType();
    if (!Scalar->isIntegerTy() && !Scalar->isFloatingPointTy())
      return std::nullopt;
    append_range(Inputs, D.registersOf(Operand));
  }
  return D.computeAll(runFolded, std::move(Inputs));
}

} // namespace hipify::sim
