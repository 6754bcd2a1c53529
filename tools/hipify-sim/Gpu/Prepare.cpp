//===- Prepare.cpp - What AMD's back end does to a function first ---------===//

#include "CodeObject.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Analysis/CycleAnalysis.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/FixIrreducible.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

namespace hipify::sim {
namespace {

/// `a * b + c` becomes one fused operation where both parts allow it.
Value *fused(Instruction &Sum) {
  const bool Subtracts = Sum.getOpcode() == Instruction::FSub;
  if ((!Subtracts && Sum.getOpcode() != Instruction::FAdd) ||
      !Sum.hasAllowContract() || Sum.getType()->getScalarType()->isBFloatTy())
    return nullptr;
  const auto ProductAt = [&](unsigned Index) -> Instruction * {
    auto *Product = dyn_cast<Instruction>(Sum.getOperand(Index));
    return Product && Product->getOpcode() == Instruction::FMul &&
                   Product->hasAllowContract() &&
                   Product->getParent() == Sum.getParent()
               ? Product
               : nullptr;
  };
  const unsigned Side =
      !ProductAt(0) ||
      (ProductAt(1) && ProductAt(1)->getNumUses() < ProductAt(0)->getNumUses());
  const Instruction *Product = ProductAt(Side);
  if (!Product)
    return nullptr;
  IRBuilder<> Builder(&Sum);
  Value *Factor = Product->getOperand(0), *Addend = Sum.getOperand(1 - Side);
  if (Subtracts) {
    Value *&Negated = Side ? Factor : Addend;
    Negated = Builder.CreateFNeg(Negated);
  }
  return Builder.CreateFMA(Factor, Product->getOperand(1), Addend);
}

/// A reduction of a vector becomes a chain of operations on its elements.
Value *unrolledReduction(Instruction &I) {
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Call ||
      !Call->getCalledFunction()->getName().starts_with("llvm.vector.reduce."))
    return nullptr;
  IRBuilder<> Builder(&I);
  const Intrinsic::ID Which = Call->getIntrinsicID();
  const bool IsExtreme = getMinMaxReductionRecurKind(Which) != RecurKind::None;
  if (is_contained({Intrinsic::vector_reduce_fminimum,
                    Intrinsic::vector_reduce_fmaximum},
                   Which))
    return nullptr;
  Value *Vector = Call->getArgOperand(Call->arg_size() - 1);
  Value *Total = Call->arg_size() == 2 ? Call->getArgOperand(0) : nullptr;
  for (uint64_t Index = 0;
       Index < cast<FixedVectorType>(Vector->getType())->getNumElements();
       ++Index) {
    Value *Next = Builder.CreateExtractElement(Vector, Index);
    Total = !Total ? Next
            : IsExtreme
                ? Builder.CreateBinaryIntrinsic(
                      getMinMaxReductionIntrinsicOp(Which), Total, Next)
                : Builder.CreateNAryOp(getArithmeticReductionInstruction(Which),
                                       {Total, Next});
  }
  return Total;
}

/// Replaces the assembly that ROCm's own headers hold, which is one load or
/// store and waits, and empty statements. Anything else stays, and stops a run
/// that reaches it.
void lowerAssembly(CallInst &Call) {
  const auto &Assembly = *cast<InlineAsm>(Call.getCalledOperand());
  SmallVector<StringRef> Lines, Mnemonics;
  Assembly.getAsmString().split(Lines, '\n');
  for (const StringRef Line : Lines) {
    const StringRef Word = getToken(Line).first;
    if (!Word.empty() && !Word.starts_with(";") && !Word.starts_with("//") &&
        !Word.starts_with("s_waitcnt") && Word != "s_nop")
      Mnemonics.push_back(Word);
  }

  IRBuilder<> Builder(&Call);
  Type *ResultType = Call.getType();
  Value *Result =
      ResultType->isVoidTy() ? nullptr : UndefValue::get(ResultType);
  if (Mnemonics.empty()) {
    // An output keeps the value of the input that is tied to it.
    unsigned Input = 0;
    for (const auto &Constraint : Assembly.ParseConstraints()) {
      unsigned Output = 0;
      if (!Constraint.hasArg())
        continue;
      Value *Tied = Call.getArgOperand(Input++);
      if (!StringRef(Constraint.Codes.front()).getAsInteger(10, Output) &&
          Result)
        Result = ResultType->isStructTy()
                     ? Builder.CreateInsertValue(Result, Tied, Output)
                     : Tied;
    }
  } else {
    const auto [Space, Rest] = Mnemonics.front().split('_');
    const auto [Access, Width] = Rest.split('_');
    const unsigned Bits = StringSwitch<unsigned>(Width)
                              .Cases({"byte", "ubyte", "sbyte"}, 8)
                              .Cases({"short", "ushort", "sshort"}, 16)
                              .Cases({"dword", "b32"}, 32)
                              .Cases({"dwordx2", "b64"}, 64)
                              .Cases({"dwordx4", "b128"}, 128)
                              .Default(0);
    if (Mnemonics.size() > 1 || !Bits || Call.arg_empty() ||
        !is_contained({"flat", "global", "ds"}, Space) ||
        Assembly.getAsmString().contains("offset") ||
        !Call.getArgOperand(0)->getType()->isPointerTy())
      return;
    Value *Address = Call.getArgOperand(0);
    const auto AsInteger = [&](Type *Of) {
      return Builder.getIntNTy(Of->getPrimitiveSizeInBits());
    };
    if (Access == "load" || Access == "read") {
      Value *Loaded =
          Builder.CreateLoad(Builder.getIntNTy(Bits), Address, true);
      Result = Builder.CreateBitCast(
          Builder.CreateIntCast(Loaded, AsInteger(ResultType), Width[0] == 's'),
          ResultType);
    } else if (Access == "store" || Access == "write") {
      Value *Stored = Call.getArgOperand(1);
      Stored = Builder.CreateBitCast(Stored, AsInteger(Stored->getType()));
      Builder.CreateStore(Builder.CreateTrunc(Stored, Builder.getIntNTy(Bits)),
                          Address, true);
    } else {
      return;
    }
  }
  if (Result)
    Call.replaceAllUsesWith(Result);
  Call.eraseFromParent();
}

void rewriteInstructions(Function &F) {
  SmallVector<WeakTrackingVH> Dead;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (auto *Call = dyn_cast<CallInst>(&I); Call && Call->isInlineAsm()) {
      lowerAssembly(*Call);
    } else if (isa<AssumeInst>(I)) {
      Dead.push_back(I.getOperand(0));
      I.eraseFromParent();
    } else if (Value *Fused = fused(I)) {
      I.replaceAllUsesWith(Fused);
      Dead.push_back(&I);
    } else if (Value *Unrolled = unrolledReduction(I)) {
      I.replaceAllUsesWith(Unrolled);
      Dead.push_back(&I);
    }
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Dead);
}

void appendBlocks(const Loop *Within, ArrayRef<BasicBlock *> Sorted,
                  const LoopInfo &Loops, std::vector<BasicBlock *> &Order) {
  for (auto [Index, Each] : enumerate(Sorted)) {
    const Loop *Owner = Loops.getLoopFor(Each);
    if (Owner == Within)
      Order.push_back(Each);
    else if (Loops.isLoopHeader(Each) && Owner->getParentLoop() == Within)
      appendBlocks(Owner, Sorted.drop_front(Index), Loops, Order);
  }
}

} // namespace

std::vector<BasicBlock *> prepare(Function &F) {
  EliminateUnreachableBlocks(F);
  rewriteInstructions(F);

  FunctionAnalysisManager Analyses;
  Analyses.registerPass([] { return PassInstrumentationAnalysis(); });
  Analyses.registerPass([] { return CycleAnalysis(); });
  Analyses.registerPass([] { return DominatorTreeAnalysis(); });
  Analyses.registerPass([] { return LoopAnalysis(); });
  FixIrreduciblePass().run(F, Analyses);

  // With one latch, the lanes of a loop start each iteration together.
  DominatorTree Dominators(F);
  LoopInfo Loops(Dominators);
  for (Loop *Each : to_vector(Loops))
    simplifyLoop(Each, &Dominators, &Loops, nullptr, nullptr, nullptr, false);
  for (Loop *Each : Loops)
    formLCSSARecursively(*Each, Dominators, &Loops, nullptr);

  std::vector<BasicBlock *> Order;
  appendBlocks(nullptr, to_vector(ReversePostOrderTraversal(&F)), Loops, Order);
  return Order;
}

} // namespace hipify::sim
