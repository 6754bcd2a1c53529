//===- Decoder.cpp - Registers, control flow and the shapes of values -----===//

#include "Decoder.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include <cstring>

using namespace llvm;

namespace hipify::sim {
namespace {

/// Fills a register from a kernel's arguments. The immediate holds the offset
/// and, in its low byte, the number of bits.
void loadArgument(const Op &O, Wave &W) {
  uint64_t Bits = 0;
  std::memcpy(&Bits, &W.Launched.What.Arguments[O.Immediate >> 8],
              divideCeil(O.Immediate & 255, 8));
  Bits &= maskTrailingOnes<uint64_t>(O.Immediate & 255);
  if (O.Out.Wide)
    std::fill_n(W.lanes<uint64_t>(O.Out), MaxLanes, Bits);
  else
    std::fill_n(W.lanes<uint32_t>(O.Out), MaxLanes, Bits);
}

/// Hints to the compiler and orderings of memory, of which there is one copy.
bool hasNoEffect(const Instruction &I) {
  switch (intrinsicOf(I)) {
  case Intrinsic::lifetime_start:
  case Intrinsic::lifetime_end:
  case Intrinsic::invariant_end:
  case Intrinsic::experimental_noalias_scope_decl:
  case Intrinsic::donothing:
  case Intrinsic::sideeffect:
  case Intrinsic::prefetch:
  case Intrinsic::amdgcn_wave_barrier:
  case Intrinsic::amdgcn_sched_barrier:
  case Intrinsic::amdgcn_sched_group_barrier:
  case Intrinsic::amdgcn_iglp_opt:
  case Intrinsic::amdgcn_s_nop:
  case Intrinsic::amdgcn_s_setprio:
  case Intrinsic::amdgcn_s_waitcnt:
  case Intrinsic::amdgcn_s_dcache_inv:
  case Intrinsic::amdgcn_buffer_wbinvl1:
  case Intrinsic::amdgcn_buffer_wbinvl1_vol:
    return true;
  default:
    return isa<FenceInst>(I);
  }
}

/// Runs the element decoders over a scalar, or over each element of a vector.
std::optional<Registers> decodeElements(Decoder &D, Instruction &I) {
  Type *Of = I.getType();
  if (!Of->isSingleValueType() || Of->getScalarSizeInBits() > 64)
    return std::nullopt;
  const size_t Count = D.pieces(Of).size();
  SmallVector<Registers, 4> Operands;
  auto *Call = dyn_cast<CallInst>(&I);
  for (const Value *Operand : Call ? Call->args() : I.operands()) {
    Type *OperandType = Operand->getType();
    if (OperandType->isMetadataTy())
      continue;
    Operands.push_back(D.registersOf(Operand));
    if (OperandType->getScalarSizeInBits() > 64 ||
        (Operands.back().size() != Count && Operands.back().size() != 1))
      return std::nullopt;
  }
  if (Operands.empty())
    return std::nullopt;

  Registers Result;
  for (size_t Index = 0; Index < Count; ++Index) {
    Registers In;
    for (const Registers &Operand : Operands)
      In.push_back(Operand[Operand.size() == 1 ? 0 : Index]);
    auto *Cast = dyn_cast<CastInst>(&I);
    const Element Part = Cast ? decodeCast(D, *Cast, In[0])
                         : I.getOperand(0)->getType()->isFPOrFPVectorTy()
                             ? decodeFloat(D, I, In)
                             : decodeInteger(D, I, In);
    if (!Part)
      return std::nullopt;
    Result.push_back(*Part);
  }
  return Result;
}

} // namespace

void failNotModelled(const Op &O, Wave &W) {
  std::string Text;
  raw_string_ostream(Text) << *O.Origin;
  W.fail(O, "not modelled: " + StringRef(Text).ltrim());
}

Decoder::Decoder(KernelCode &Code, llvm::Function &Function)
    : Code(Code), For(Code.Object.For), Layout(Function.getDataLayout()),
      Function(Function) {}

Register Decoder::unusedRegister(bool Wide) {
  const Register New = {Result.FrameBytes + 1, Wide};
  Result.FrameBytes += New.bytes();
  return New;
}

Register Decoder::newRegister(bool Wide) {
  const Register New =
      Free[Wide].empty() ? unusedRegister(Wide) : Free[Wide].pop_back_val();
  Holders[New.Place] = 1;
  Temporaries.push_back(New);
  return New;
}

Registers Decoder::newRegisters(Type *Of) {
  return map_to_vector<2>(pieces(Of),
                          [&](Piece P) { return newRegister(P.wide()); });
}

void Decoder::release(Register R) {
  if (R.inFrame() && --Holders[R.Place] == 0)
    Free[R.Wide].push_back(R);
}

void Decoder::define(const Value &Defined, Registers Parts) {
  for (const Register R : Parts)
    if (R.inFrame())
      ++Holders[R.Place];
  Values[&Defined] = std::move(Parts);
  const auto *I = dyn_cast<Instruction>(&Defined);
  if (I && !isa<PHINode>(I) && !I->isUsedOutsideOfBlock(I->getParent()))
    UsesLeft[I] = I->getNumUses();
}

void Decoder::releaseOperands(const Instruction &I) {
  for (const Value *Operand : I.operands())
    if (auto Left = UsesLeft.find(Operand);
        Left != UsesLeft.end() && --Left->second == 0)
      for (const Register R : Values[Operand])
        release(R);
  while (!Temporaries.empty())
    release(Temporaries.pop_back_val());
}

/// Lanes may wait in a phi while others run earlier blocks again, so its
/// registers are shared with nothing.
const Registers &Decoder::phiRegisters(const PHINode &Phi) {
  if (!Values.contains(&Phi))
    define(Phi, map_to_vector<2>(pieces(Phi.getType()), [&](Piece P) {
             return unusedRegister(P.wide());
           }));
  return Values[&Phi];
}

Registers Decoder::registersOf(const Value *Of) {
  const auto *Fixed = dyn_cast<Constant>(Of);
  if (!Fixed)
    return Values.lookup(Of);
  Type *Shape = Of->getType();
  Registers Parts;
  if (auto *Vector = dyn_cast<FixedVectorType>(Shape);
      Vector && !isa<ConstantExpr>(Fixed)) {
    for (unsigned Index = 0; Index < Vector->getNumElements(); ++Index)
      Parts.append(registersOf(Fixed->getAggregateElement(Index)));
    return Parts;
  }
  SmallVector<char> Bytes(Layout.getTypeStoreSize(Shape) + 8, FreshByte);
  Code.Object.store(*Fixed, Bytes.data(), Code.Shared);
  for (const Piece P : pieces(Shape)) {
    uint64_t Bits = 0;
    std::memcpy(&Bits, &Bytes[P.BitOffset / 8], sizeof Bits);
    Parts.push_back(
        constant(Bits & maskTrailingOnes<uint64_t>(P.Bits), P.wide()));
  }
  return Parts;
}

Op &Decoder::append(Handler Run, ArrayRef<Register> In, uint64_t Immediate) {
  Op &New = Ops->emplace_back();
  New.Run = Run;
  copy(In, New.In.begin());
  New.Immediate = Immediate;
  New.Origin = Current;
  return New;
}

Register Decoder::compute(bool Wide, Handler Run, ArrayRef<Register> In,
                          uint64_t Immediate) {
  return append(Run, In, Immediate).Out = newRegister(Wide);
}

Registers Decoder::computeAll(Handler Run, std::vector<Register> Inputs,
                              uint64_t Immediate) {
  const Registers Outputs = newRegisters(Current->getType());
  Op &New = append(Run, {}, Immediate);
  New.Inputs = std::move(Inputs);
  append_range(New.Outputs, Outputs);
  return Outputs;
}

Block &Decoder::suspend(Block::Exit Kind) {
  Result.Blocks.back().Kind = Kind;
  Result.Blocks.back().Origin = Current;
  Ops = &Result.Blocks.emplace_back().Ops;
  return Result.Blocks.end()[-2];
}

Registers Decoder::repack(const Registers &From, Type *FromType, Type *ToType,
                          int Shift) {
  const auto Sources = pieces(FromType);
  Registers Parts;
  for (const Piece To : pieces(ToType)) {
    std::optional<Register> Part;
    for (auto [Source, R] : zip(Sources, From)) {
      const int Up = static_cast<int>(Source.BitOffset - To.BitOffset) + Shift;
      if (Up >= static_cast<int>(To.Bits) ||
          -Up >= static_cast<int>(Source.Bits))
        continue;
      if (Up == 0 && Source.Bits == To.Bits) {
        Part = R;
        break;
      }
      Part = map([](uint64_t Bits, uint32_t Left, uint32_t Right,
                    uint64_t Rest) { return Bits >> Right << Left | Rest; },
                 extend(R, Source.Bits, false, true), constant(std::max(Up, 0)),
                 constant(std::max(-Up, 0)), Part.value_or(constant(0, true)));
      if (Up + Source.Bits >= To.Bits || &Source == &Sources.back())
        Part = truncate(*Part, To.Bits);
    }
    Parts.push_back(Part.value_or(constant(0, To.wide())));
  }
  return Parts;
}

/// Instructions that only move the parts of values. Most need no operation:
/// the result names its operands' registers.
std::optional<Registers> Decoder::decodeStructural(Instruction &I) {
  const auto Operand = [&](unsigned Index) {
    return registersOf(I.getOperand(Index));
  };
  const auto TypeOf = [&](unsigned Index) {
    return I.getOperand(Index)->getType();
  };
  const auto FirstPiece = [&](ArrayRef<unsigned> Path) {
    size_t Before = 0;
    Type *Within = TypeOf(0);
    for (const unsigned Step : Path) {
      for (unsigned Earlier = 0; Earlier < Step; ++Earlier)
        Before +=
            pieces(ExtractValueInst::getIndexedType(Within, Earlier)).size();
      Within = ExtractValueInst::getIndexedType(Within, Step);
    }
    return Before;
  };
  const auto IsIndex = [&](unsigned Which, size_t Index) {
    return map([](uint32_t A, uint32_t B) { return A == B; },
               truncate(operand(Which), 32), constant(Index));
  };
  const size_t Count = pieces(I.getType()).size();
  const bool IsLong = I.getType()->isIntegerTy() && Count > 1;
  // The registers of one element of a vector.
  const size_t PerElement = pieces(I.getType()->getScalarType()).size();

  switch (I.getOpcode()) {
  case Instruction::Freeze:
    return Operand(0);
  case Instruction::BitCast:
    return repack(Operand(0), TypeOf(0), I.getType());
  case Instruction::Trunc:
  case Instruction::ZExt:
    if (I.getType()->isVectorTy() ||
        (!IsLong && TypeOf(0)->getScalarSizeInBits() <= 64))
      return std::nullopt;
    return repack(Operand(0), TypeOf(0), I.getType());
  case Instruction::Shl:
  case Instruction::LShr: {
    if (!IsLong || !isa<ConstantInt>(I.getOperand(1)))
      return std::nullopt;
    const int By = immediate(1);
    return repack(Operand(0), TypeOf(0), I.getType(),
                  I.getOpcode() == Instruction::Shl ? By : -By);
  }
  case Instruction::Select: {
    const Registers Tests = Operand(0);
    Registers Parts;
    for (auto [At, IfSet, IfClear] : enumerate(Operand(1), Operand(2)))
      Parts.push_back(select(Tests[At * Tests.size() / Count], IfSet, IfClear));
    return Parts;
  }
  case Instruction::ExtractValue:
    return Registers(
        ArrayRef(Operand(0))
            .slice(FirstPiece(cast<ExtractValueInst>(I).getIndices()), Count));
  case Instruction::InsertValue: {
    Registers Parts = Operand(0);
    copy(Operand(1),
         Parts.begin() + FirstPiece(cast<InsertValueInst>(I).getIndices()));
    return Parts;
  }
  case Instruction::ExtractElement: {
    const Registers Parts = Operand(0);
    if (isa<ConstantInt>(I.getOperand(1)))
      return Registers(
          ArrayRef(Parts).slice(immediate(1) * Count % Parts.size(), Count));
    Registers Chosen(Parts.begin(), Parts.begin() + Count);
    for (size_t At = Count; At < Parts.size(); ++At)
      Chosen[At % Count] =
          select(IsIndex(1, At / Count), Parts[At], Chosen[At % Count]);
    return Chosen;
  }
  case Instruction::InsertElement: {
    Registers Parts = Operand(0), New = Operand(1);
    if (isa<ConstantInt>(I.getOperand(2)))
      copy(New, Parts.begin() + immediate(2) * PerElement % Count);
    else
      for (auto [At, Part] : enumerate(Parts))
        Part = select(IsIndex(2, At / PerElement), New[At % PerElement], Part);
    return Parts;
  }
  case Instruction::ShuffleVector: {
    Registers Both = Operand(0), Parts;
    Both.append(Operand(1));
    const Registers Undefined =
        registersOf(UndefValue::get(I.getType()->getScalarType()));
    for (const int Index : cast<ShuffleVectorInst>(I).getShuffleMask())
      append_range(Parts, Index < 0 ? ArrayRef(Undefined)
                                    : ArrayRef(Both).slice(Index * PerElement,
                                                           PerElement));
    return Parts;
  }
  case Instruction::Alloca: {
    const auto &Variable = cast<AllocaInst>(I);
    const std::optional<TypeSize> Size = Variable.getAllocationSize(Layout);
    if (!Size)
      return std::nullopt;
    const unsigned Offset = alignTo(Result.StackBytes, Variable.getAlign());
    Result.StackBytes = Offset + *Size;
    return Registers{compute(
        false,
        [](const Op &O, Wave &W) {
          std::fill_n(W.lanes<uint32_t>(O.Out), MaxLanes,
                      W.stackStart() + O.Immediate);
        },
        {}, Offset)};
  }
  case Instruction::Call: {
    const auto &Call = cast<CallInst>(I);
    if (is_contained({Intrinsic::expect, Intrinsic::launder_invariant_group,
                      Intrinsic::strip_invariant_group, Intrinsic::ssa_copy},
                     intrinsicOf(I)))
      return Operand(0);
    if (intrinsicOf(I) == Intrinsic::invariant_start)
      return Registers{constant(0, true)};
    if (isa<IntrinsicInst>(I) || Call.isInlineAsm() ||
        Call.hasByValArgument() || Call.getFunctionType()->isVarArg())
      return std::nullopt;
    Block &Site = suspend(Block::Exit::Call);
    Site.Selector = registersOf(Call.getCalledOperand()).front();
    for (const Value *Argument : Call.args())
      append_range(Site.Values, registersOf(Argument));
    Registers Returned = newRegisters(I.getType());
    append_range(Site.Results, Returned);
    return Returned;
  }
  default:
    return std::nullopt;
  }
}

void Decoder::decode(Instruction &I) {
  const size_t BlocksBefore = Result.Blocks.size(), OpsBefore = Ops->size();
  unsigned Count = 1;
  std::optional<Registers> Parts = decodeStructural(I);
  if (!Parts)
    Parts = decodeAccess(*this, I);
  if (intrinsicOf(I) == Intrinsic::frexp)
    Parts = decodeFrexp(*this, cast<IntrinsicInst>(I));
  if (auto *Call = dyn_cast<IntrinsicInst>(&I))
    for (auto *Try : {decodeState, decodeCrossLane, decodeMatrix, decodePacked})
      if (!Parts)
        Parts = Try(*this, *Call);
  if (!Parts) {
    Parts = decodeElements(*this, I);
    if (Parts)
      Count = divideCeil(Parts->size(),
                         I.getType()->getScalarSizeInBits() == 16 ? 2 : 1);
  }
  if (!Parts)
    Parts = decodeByFolding(*this, I);
  if (!Parts) {
    append(failNotModelled);
    Parts = newRegisters(I.getType());
  }
  if (!isa<BitCastInst>(I) &&
      (Result.Blocks.size() != BlocksBefore || Ops->size() != OpsBefore))
    Result.Blocks.back().InstructionCount += Count;
  define(I, std::move(*Parts));
}

Edge Decoder::edgeTo(BasicBlock *Target, uint64_t Case) {
  Edge New = {Case, BlockNumbers.lookup(Target)};
  Registers From, To;
  for (const PHINode &Phi : Target->phis()) {
    To.append(phiRegisters(Phi));
    From.append(
        registersOf(Phi.getIncomingValueForBlock(Current->getParent())));
  }
  // The copies happen at once, so a phi that another reads is saved first.
  Ops = &New.Copies;
  for (auto [Source, Destination] : zip(From, To))
    if (Source != Destination && is_contained(To, Source))
      Source = compute(Source.Wide, Wave::copyActive, Source);
  for (auto [Source, Destination] : zip(From, To))
    if (Source != Destination)
      append(Wave::copyActive, Source).Out = Destination;
  return New;
}

void Decoder::decodeTerminator(Instruction &I) {
  Block &Last = Result.Blocks.back();
  Last.Origin = &I;
  ++Last.InstructionCount;
  if (auto *Branch = dyn_cast<BranchInst>(&I)) {
    if (Branch->isConditional())
      Last.Selector = registersOf(Branch->getCondition()).front();
    for (unsigned Index = 0; Index < Branch->getNumSuccessors(); ++Index)
      Last.Edges.push_back(edgeTo(Branch->getSuccessor(Index), 1));
  } else if (auto *Switch = dyn_cast<SwitchInst>(&I)) {
    Last.Selector = operand(0);
    for (const auto &Case : Switch->cases())
      Last.Edges.push_back(
          edgeTo(Case.getCaseSuccessor(), Case.getCaseValue()->getZExtValue()));
    Last.Edges.push_back(edgeTo(Switch->getDefaultDest()));
  } else if (isa<ReturnInst>(I)) {
    Last.Kind = Block::Exit::Return;
    if (I.getNumOperands())
      append_range(Last.Values, registersOf(I.getOperand(0)));
  } else if (isa<UnreachableInst>(I)) {
    append([](const Op &O, Wave &W) {
      W.fail(O,
             "reached code that the compiler removed as undefined behaviour");
    });
  } else {
    append(failNotModelled);
  }
}

void Decoder::decodeParameters() {
  for (const Argument &Parameter : Function.args()) {
    Registers Parts;
    if (&Function != &Code.Entry) {
      Parts = newRegisters(Parameter.getType());
      append_range(Result.Parameters, Parts);
      define(Parameter, Parts);
      continue;
    }
    const size_t Offset = Code.Object.kernel(Function.getName().str())
                              ->Parameters[Parameter.getArgNo()]
                              .Offset;
    if (Parameter.hasByRefAttr())
      Parts = {compute(
          true,
          [](const Op &O, Wave &W) {
            std::fill_n(W.lanes<uint64_t>(O.Out), MaxLanes,
                        W.Launched.Arguments + O.Immediate);
          },
          {}, Offset)};
    else
      for (const Piece P : pieces(Parameter.getType()))
        Parts.push_back(compute(P.wide(), loadArgument, {},
                                (Offset + P.BitOffset / 8) << 8 | P.Bits));
    define(Parameter, Parts);
  }
}

Routine Decoder::run() {
  const std::vector<BasicBlock *> Order = prepare(Function);
  for (auto [Number, Each] : enumerate(Order))
    BlockNumbers[Each] = Number;

  std::vector<unsigned> FirstBlocks;
  for (BasicBlock *Each : Order) {
    FirstBlocks.push_back(Result.Blocks.size());
    Ops = &Result.Blocks.emplace_back().Ops;
    if (Each->isEntryBlock())
      decodeParameters();
    for (Instruction &I : *Each) {
      Current = &I;
      if (isa<PHINode>(I))
        continue;
      if (I.isTerminator())
        decodeTerminator(I);
      else if (!hasNoEffect(I))
        decode(I);
      releaseOperands(I);
    }
  }
  for (Block &Each : Result.Blocks)
    for (Edge &Out : Each.Edges)
      Out.Target = FirstBlocks[Out.Target];
  Result.StackBytes = alignTo(Result.StackBytes, 64);
  return std::move(Result);
}

const Routine &KernelCode::routine(llvm::Function &Function) {
  std::unique_ptr<Routine> &Decoded = Routines[&Function];
  if (!Decoded)
    Decoded = std::make_unique<Routine>(Decoder(*this, Function).run());
  return *Decoded;
}

} // namespace hipify::sim
