//===- Selection.h - Picks the row for an instruction -----------*- C++ -*-===//

#ifndef HIPIFY_LIB_PTX_SELECTION_H
#define HIPIFY_LIB_PTX_SELECTION_H

#include "hipify/Ptx/Table.h"

namespace hipify::ptx {

/// An instruction's operand, in the part that a row gives it.
struct BoundOperand {
  const OperandPattern *Pattern;
  const Operand *Given;
  /// The type of its values, or for an address its state space as a word of
  /// `hipify_ptx_shared` and its kin.
  const Type *Wanted;
  StringRef Space;
};

struct Selection {
  const InstructionRow *Row;
  NameMatch Name;
  SmallVector<BoundOperand, 4> Operands;
};

/// The types in which a program's values are kept.
struct Storage {
  const Program &Code;
  ArrayRef<AsmOperand> AsmOperands;

  /// Null for an integer constant, a sink, and what is not known.
  const Type *typeOf(const Value &Given) const;
};

/// The reason given for a global or generic address of 32 bits.
inline constexpr llvm::StringLiteral NarrowAddress =
    "only an address of shared or local memory can have 32 bits";

Expected<Selection> select(const Instruction &Given, const Storage &Values);

} // namespace hipify::ptx

#endif
