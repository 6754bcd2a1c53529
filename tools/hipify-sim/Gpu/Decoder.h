//===- Decoder.h - From LLVM instructions to operations ---------*- C++ -*-===//

#ifndef HIPIFY_SIM_GPU_DECODER_H
#define HIPIFY_SIM_GPU_DECODER_H

#include "CodeObject.h"
#include "Wave.h"
#include "llvm/IR/IntrinsicInst.h"
#include <optional>

namespace hipify::sim {

/// The registers of one value, in the order of piecesOf().
using Registers = llvm::SmallVector<Register, 2>;

namespace detail {
/// Makes a handler of a lambda that computes one lane. The lambda's parameter
/// and result types say how the registers are read.
template <class Lambda, class Signature = decltype(&Lambda::operator())>
struct Lanewise;
template <class Lambda, class Result, class... Inputs>
struct Lanewise<Lambda, Result (Lambda::*)(Inputs...) const> {
  using Stored =
      std::conditional_t<std::is_same_v<Result, bool>, uint32_t, Result>;
  static_assert(sizeof(Stored) >= 4 && ((sizeof(Inputs) >= 4) && ...));
  static constexpr bool Wide = sizeof(Stored) == 8;

  static void apply(Stored *__restrict Out, const Inputs *__restrict... In) {
    for (unsigned Lane = 0; Lane < MaxLanes; ++Lane)
      Out[Lane] = Lambda{}(In[Lane]...);
  }
  static void run(const Op &O, Wave &W) {
    [&]<size_t... Index>(std::index_sequence<Index...>) {
      apply(W.lanes<Stored>(O.Out), W.lanes<Inputs>(O.In[Index])...);
    }(std::index_sequence_for<Inputs...>{});
  }
};
} // namespace detail

/// Builds the Routine of one function. Each kind of instruction has a decode
/// function, declared below, which appends operations through this class.
class Decoder {
public:
  Decoder(KernelCode &Code, llvm::Function &Function);
  Routine run();

  Registers registersOf(const llvm::Value *Value);
  /// The only register of a scalar operand of the current instruction.
  Register operand(unsigned Index) {
    return registersOf(Current->getOperand(Index)).front();
  }
  /// An operand of the current instruction that is a constant integer.
  uint64_t immediate(unsigned Index) const {
    return llvm::cast<llvm::ConstantInt>(Current->getOperand(Index))
        ->getZExtValue();
  }
  Register constant(uint64_t Bits, bool Wide = false) {
    return Code.Object.constant(Wide ? Bits : uint32_t(Bits), Wide);
  }
  llvm::SmallVector<Piece> pieces(llvm::Type *Type) const {
    return piecesOf(Type, Layout);
  }
  Register newRegister(bool Wide);
  Registers newRegisters(llvm::Type *Type);

  /// Appends an operation with no result. The reference lasts until the next.
  Op &append(Handler Run, llvm::ArrayRef<Register> In = {},
             uint64_t Immediate = 0);
  /// Appends an operation, and returns the new register that it writes.
  Register compute(bool Wide, Handler Run, llvm::ArrayRef<Register> In = {},
                   uint64_t Immediate = 0);
  /// The same for an operation that writes the current instruction's whole
  /// result, through Op::Inputs and Op::Outputs.
  Registers computeAll(Handler Run, std::vector<Register> Inputs,
                       uint64_t Immediate = 0);
  /// The same for a lambda that computes one lane:
  ///   map([](float A, float B) { return A + B; }, X, Y)
  template <class Lambda, class... Inputs> Register map(Lambda, Inputs... In) {
    using Mapped = detail::Lanewise<Lambda>;
    return compute(Mapped::Wide, Mapped::run, {In...});
  }

  /// The value of \p Bits bits in \p R, extended or cut to a register.
  Register extend(Register R, unsigned Bits, bool Signed, bool Wide);
  /// Clears what lies above \p Bits, in a register of the size for that many.
  Register truncate(Register R, unsigned Bits);
  Register select(Register Condition, Register IfSet, Register IfClear);
  /// Cuts the bits of \p From, of type \p FromType and shifted left by
  /// \p Shift, into the pieces of \p ToType.
  Registers repack(const Registers &From, llvm::Type *FromType,
                   llvm::Type *ToType, int Shift = 0);
  /// Ends the block in the middle of the LLVM block, with a call or a wait.
  Block &suspend(Block::Exit Kind);

  KernelCode &Code;
  const Target &For;
  const llvm::DataLayout &Layout;

private:
  void decodeParameters();
  void decode(llvm::Instruction &I);
  std::optional<Registers> decodeStructural(llvm::Instruction &I);
  void decodeTerminator(llvm::Instruction &I);
  Edge edgeTo(llvm::BasicBlock *Target, uint64_t Case = 0);
  Register unusedRegister(bool Wide);
  const Registers &phiRegisters(const llvm::PHINode &Phi);
  void define(const llvm::Value &Value, Registers Parts);
  void releaseOperands(const llvm::Instruction &I);
  void release(Register R);

  llvm::Function &Function;
  Routine Result;
  const llvm::Instruction *Current = nullptr;
  /// Where operations go: a block's, or an edge's.
  std::vector<Op> *Ops = nullptr;
  llvm::DenseMap<const llvm::BasicBlock *, unsigned> BlockNumbers;
  llvm::DenseMap<const llvm::Value *, Registers> Values;

  // A value that only its own block uses gives its registers back at its last
  // use, which keeps frames small.
  llvm::DenseMap<const llvm::Value *, unsigned> UsesLeft;
  llvm::DenseMap<uintptr_t, unsigned> Holders;
  llvm::SmallVector<Register> Temporaries, Free[2];
};

/// The handler of an instruction that has no model.
[[noreturn]] void failNotModelled(const Op &O, Wave &W);

// These return the result's registers, or nothing if the instruction is not of
// their kind.
std::optional<Registers> decodeAccess(Decoder &D, llvm::Instruction &I);
std::optional<Registers> decodeByFolding(Decoder &D, llvm::Instruction &I);
std::optional<Registers> decodeCrossLane(Decoder &D, llvm::IntrinsicInst &I);
std::optional<Registers> decodeMatrix(Decoder &D, llvm::IntrinsicInst &I);
std::optional<Registers> decodePacked(Decoder &D, llvm::IntrinsicInst &I);
std::optional<Registers> decodeState(Decoder &D, llvm::IntrinsicInst &I);
Registers decodeFrexp(Decoder &D, llvm::IntrinsicInst &I);

// These decode one element of an instruction that works element by element.
// \p In has that element of each operand.
using Element = std::optional<Register>;
Element decodeInteger(Decoder &D, llvm::Instruction &I, const Registers &In);
Element decodeFloat(Decoder &D, llvm::Instruction &I, const Registers &In);
Element decodeCast(Decoder &D, llvm::CastInst &I, Register In);

/// A half, bfloat16 or float in \p R as a float, and the way back.
Register toFloat(Decoder &D, Register R, llvm::Type *From);
Register fromFloat(Decoder &D, Register R, llvm::Type *To);
/// The number that \p Bits are in \p Format, and the way back.
double valueOf(const llvm::fltSemantics &Format, uint64_t Bits);
uint64_t
bitsOf(const llvm::fltSemantics &Format, double Value,
       llvm::RoundingMode Mode = llvm::RoundingMode::NearestTiesToEven);

inline llvm::Intrinsic::ID intrinsicOf(const llvm::Instruction &I) {
  const auto *Call = llvm::dyn_cast<llvm::IntrinsicInst>(&I);
  return Call ? Call->getIntrinsicID() : llvm::Intrinsic::not_intrinsic;
}

} // namespace hipify::sim

#endif
