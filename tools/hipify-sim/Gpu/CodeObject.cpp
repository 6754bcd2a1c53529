//===- CodeObject.cpp - A module's variables and kernels ------------------===//

#include "CodeObject.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"
#include <cstring>

using namespace llvm;

namespace hipify::sim {
namespace {

void addPieces(Type *Of, uint64_t At, const DataLayout &Layout,
               SmallVector<Piece> &Pieces) {
  if (auto *Struct = dyn_cast<StructType>(Of)) {
    for (auto [Index, Member] : enumerate(Struct->elements()))
      addPieces(
          Member,
          At + Layout.getStructLayout(Struct)->getElementOffsetInBits(Index),
          Layout, Pieces);
  } else if (auto *Array = dyn_cast<ArrayType>(Of)) {
    Type *Element = Array->getElementType();
    for (uint64_t I = 0; I < Array->getNumElements(); ++I)
      addPieces(Element, At + I * Layout.getTypeAllocSizeInBits(Element),
                Layout, Pieces);
  } else if (auto *Vector = dyn_cast<FixedVectorType>(Of)) {
    Type *Element = Vector->getElementType();
    for (uint64_t I = 0; I < Vector->getNumElements(); ++I)
      addPieces(Element, At + I * Layout.getTypeSizeInBits(Element), Layout,
                Pieces);
  } else if (Of->isSized()) {
    const unsigned Bits = Layout.getTypeSizeInBits(Of);
    for (unsigned Done = 0; Done < Bits; Done += 64)
      Pieces.push_back(
          {static_cast<unsigned>(At + Done), std::min(64U, Bits - Done)});
  }
}

/// The `__shared__` variables that \p Entry or its callees name. A call through
/// a pointer may reach any function whose address is taken.
std::vector<GlobalVariable *> sharedVariablesOf(Function &Entry) {
  std::vector<GlobalVariable *> Found;
  SetVector<Constant *> Reached;
  Reached.insert(&Entry);
  const auto ReachOperands = [&](User &From) {
    for (Value *Operand : From.operands())
      if (isa<GlobalValue, ConstantExpr, ConstantAggregate>(Operand))
        Reached.insert(cast<Constant>(Operand));
  };
  for (size_t Next = 0; Next < Reached.size(); ++Next) {
    if (auto *Variable = dyn_cast<GlobalVariable>(Reached[Next])) {
      if (Variable->getAddressSpace() == SharedSpace)
        Found.push_back(Variable);
    } else if (auto *Callee = dyn_cast<Function>(Reached[Next])) {
      for (Instruction &I : instructions(Callee)) {
        ReachOperands(I);
        if (auto *Call = dyn_cast<CallInst>(&I); Call && Call->isIndirectCall())
          for (Function &Other : *Entry.getParent())
            if (!Other.hasKernelCallingConv() && Other.hasAddressTaken())
              Reached.insert(&Other);
      }
    } else {
      ReachOperands(*Reached[Next]);
    }
  }
  return Found;
}

/// Variables go by falling alignment. All `extern __shared__` arrays start at
/// one place after them, which is aligned only as those arrays ask.
void layOutShared(KernelCode &Code) {
  const DataLayout &Layout = Code.Entry.getDataLayout();
  const auto AlignOf = [&](const GlobalVariable *Variable) {
    return Layout.getValueOrABITypeAlignment(Variable->getAlign(),
                                             Variable->getValueType());
  };
  std::vector<GlobalVariable *> Variables = sharedVariablesOf(Code.Entry);
  stable_sort(Variables,
              [&](auto *A, auto *B) { return AlignOf(A) > AlignOf(B); });
  unsigned &End = Code.StaticSharedBytes;
  for (GlobalVariable *Variable : Variables) {
    if (Variable->isDeclaration())
      continue;
    End = Code.Shared[Variable] = alignTo(End, AlignOf(Variable));
    End += Layout.getTypeAllocSize(Variable->getValueType());
  }
  for (GlobalVariable *Variable : Variables)
    if (Variable->isDeclaration())
      Code.Shared[Variable] = End = alignTo(End, AlignOf(Variable));
}

} // namespace

SmallVector<Piece> piecesOf(Type *Of, const DataLayout &Layout) {
  SmallVector<Piece> Pieces;
  addPieces(Of, 0, Layout, Pieces);
  return Pieces;
}

CodeObject::CodeObject(StringRef Bitcode, const Target &For) : For(For) {
  auto Parsed = parseBitcodeFile({Bitcode, "device code"}, Context);
  if (!Parsed)
    stop(toString(Parsed.takeError()));
  Module = std::move(*Parsed);

  for (Function &Each : *Module)
    Functions[reinterpret_cast<uint64_t>(&Each)] = &Each;
  for (GlobalVariable &Variable : Module->globals()) {
    if (Variable.getAddressSpace() == SharedSpace ||
        Variable.hasExternalWeakLinkage() ||
        Variable.getName().starts_with("llvm."))
      continue;
    if (Variable.isDeclaration())
      stop("undefined device variable " + demangle(Variable.getName()));
    const uint64_t Size =
        Module->getDataLayout().getTypeAllocSize(Variable.getValueType());
    Allocation *Range = Variables[&Variable] = allocate(
        Size, MemoryKind::Variable,
        std::max<size_t>(256, Variable.getAlign().valueOrOne().value()));
    if (!Range)
      stop("no memory for device variable " + demangle(Variable.getName()));
    std::memset(Range->Start, 0, Size);
  }
  for (auto [Variable, Range] : Variables)
    store(*cast<GlobalVariable>(Variable)->getInitializer(), Range->Start,
          SharedLayout());
}

const Kernel *CodeObject::kernel(const std::string &Name) {
  Function *Entry = Module->getFunction(Name);
  if (!Entry || Entry->isDeclaration())
    return nullptr;
  Kernel &Result = Kernels[Name];
  if (Result.Code)
    return &Result;

  Result.Name = demangle(Name);
  Result.Code = new KernelCode{*this, *Entry};
  layOutShared(*Result.Code);
  Result.StaticSharedBytes = Result.Code->StaticSharedBytes;
  if (Result.StaticSharedBytes > SharedMemoryBytes)
    stop(Result.Name + " has " + std::to_string(Result.StaticSharedBytes) +
         " bytes of shared memory, and AMD's compiler allows 65536");

  const StringRef Bounds =
      Entry->getFnAttribute("amdgpu-flat-work-group-size").getValueAsString();
  unsigned Limit = 0;
  if (!Bounds.split(',').second.getAsInteger(10, Limit))
    Result.MaxThreads = std::min(Limit, MaxBlockThreads);

  const DataLayout &Layout = Module->getDataLayout();
  for (const Argument &Parameter : Entry->args()) {
    const bool ByReference = Parameter.hasByRefAttr();
    Type *Of =
        ByReference ? Parameter.getParamByRefType() : Parameter.getType();
    const Align Alignment = Layout.getValueOrABITypeAlignment(
        ByReference ? Parameter.getParamAlign() : std::nullopt, Of);
    const size_t Offset = alignTo(Result.ArgumentBytes, Alignment);
    Result.Parameters.push_back({Offset, Layout.getTypeAllocSize(Of)});
    Result.ArgumentBytes = Offset + Result.Parameters.back().Size;
  }
  return &Result;
}

Allocation *CodeObject::variable(const std::string &Name) {
  return Variables.lookup(Module->getNamedGlobal(Name));
}

Function *CodeObject::functionAt(uint64_t Address) const {
  // The two largest keys are DenseMap's own.
  return Address >> 63 ? nullptr : Functions.lookup(Address);
}

uint64_t CodeObject::evaluate(const Constant &Value,
                              const SharedLayout &Shared) const {
  if (auto *Alias = dyn_cast<GlobalAlias>(&Value))
    return evaluate(*Alias->getAliasee(), Shared);
  if (isa<Function>(Value))
    return reinterpret_cast<uint64_t>(&Value);
  if (auto *Variable = dyn_cast<GlobalVariable>(&Value)) {
    const Allocation *Range = Variables.lookup(Variable);
    return Range ? reinterpret_cast<uint64_t>(Range->Start)
                 : Shared.lookup(Variable);
  }

  const auto &Expression = cast<ConstantExpr>(Value);
  const auto Operand = [&](unsigned Index) {
    uint64_t Bits = 0;
    store(*Expression.getOperand(Index), reinterpret_cast<char *>(&Bits),
          Shared);
    return Bits;
  };
  switch (Expression.getOpcode()) {
  case Instruction::GetElementPtr: {
    const DataLayout &Layout = Module->getDataLayout();
    APInt Offset(Layout.getIndexTypeSizeInBits(Value.getType()), 0);
    if (!cast<GEPOperator>(Expression)
             .accumulateConstantOffset(
                 Layout, Offset, [&](llvm::Value &Index, APInt &Result) {
                   Result = Offset.getZero(64) +
                            evaluate(cast<Constant>(Index), Shared);
                   return true;
                 }))
      break;
    return Operand(0) + Offset.getSExtValue();
  }
  case Instruction::AddrSpaceCast: {
    const auto &Cast = cast<AddrSpaceCastOperator>(Expression);
    if (apertureOf(Cast.getDestAddressSpace()))
      return Operand(0) == 0 ? NullOffset : Operand(0);
    const uint64_t Aperture = apertureOf(Cast.getSrcAddressSpace());
    return Aperture && Operand(0) == NullOffset ? 0 : Aperture | Operand(0);
  }
  case Instruction::Add:
    return Operand(0) + Operand(1);
  case Instruction::Sub:
    return Operand(0) - Operand(1);
  case Instruction::Xor:
    return Operand(0) ^ Operand(1);
  default:
    if (Expression.isCast())
      return Operand(0);
  }
  stop(std::string("not modelled: the constant expression ") +
       Expression.getOpcodeName());
}

void CodeObject::store(const Constant &Value, char *Bytes,
                       const SharedLayout &Shared) const {
  const DataLayout &Layout = Module->getDataLayout();
  Type *Of = Value.getType();
  const size_t Size = Layout.getTypeStoreSize(Of);
  if (isa<UndefValue>(Value))
    return;
  if (Value.isNullValue()) {
    std::memset(Bytes, 0, Size);
  } else if (auto *Data = dyn_cast<ConstantDataSequential>(&Value)) {
    copy(Data->getRawDataValues(), Bytes);
  } else if (isa<GlobalValue, ConstantExpr>(Value)) {
    const uint64_t Bits = evaluate(Value, Shared);
    std::memcpy(Bytes, &Bits, std::min(Size, sizeof Bits));
  } else if (Of->isIntegerTy()) {
    std::memcpy(Bytes, cast<ConstantInt>(Value).getValue().getRawData(), Size);
  } else if (Of->isFloatingPointTy()) {
    const APInt Bits = cast<ConstantFP>(Value).getValue().bitcastToAPInt();
    std::memcpy(Bytes, Bits.getRawData(), Size);
  } else {
    auto *Struct = dyn_cast<StructType>(Of);
    const uint64_t Count = Struct ? Struct->getNumElements()
                           : Of->isArrayTy()
                               ? Of->getArrayNumElements()
                               : cast<FixedVectorType>(Of)->getNumElements();
    for (unsigned I = 0; I < Count; ++I) {
      const Constant &Element = *Value.getAggregateElement(I);
      store(Element,
            Bytes + (Struct
                         ? Layout.getStructLayout(Struct)->getElementOffset(I)
                         : Layout.getTypeAllocSize(Element.getType()) * I),
            Shared);
    }
  }
}

Register CodeObject::constant(uint64_t Bits, bool Wide) {
  Register &Result = Constants[{Bits, Wide}];
  if (Result.Place)
    return Result;
  Result.Wide = Wide;
  void *Lanes = ConstantMemory.Allocate(Result.bytes(), Align(64));
  if (Wide)
    std::fill_n(static_cast<uint64_t *>(Lanes), MaxLanes, Bits);
  else
    std::fill_n(static_cast<uint32_t *>(Lanes), MaxLanes, Bits);
  Result.Place = reinterpret_cast<uintptr_t>(Lanes);
  return Result;
}

CodeObject &loadCodeObject(const char *Bitcode, size_t Size,
                           const Target &For) {
  return *new CodeObject({Bitcode, Size}, For);
}

const Kernel *findKernel(CodeObject &Object, const std::string &Name) {
  return Object.kernel(Name);
}

Allocation *findVariable(CodeObject &Object, const std::string &Name) {
  return Object.variable(Name);
}

} // namespace hipify::sim
