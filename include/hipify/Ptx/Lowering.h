//===- Lowering.h - Turns parsed PTX into C++ -------------------*- C++ -*-===//

#ifndef HIPIFY_PTX_LOWERING_H
#define HIPIFY_PTX_LOWERING_H

#include "hipify/Ptx/Table.h"
#include <set>

namespace hipify::ptx {

/// What the C++ around a statement asks and allows.
struct Surroundings {
  bool IsVolatile = false;
  bool ClobbersMemory = false;
  /// It stands in a kernel's own body, where `exit` is `return`.
  bool MayReturn = false;
  /// A declaration may stand before it, for later statements to use.
  bool MayDeclare = false;
  /// Another statement may read a carry flag that this one has already read.
  bool CarryIsReadElsewhere = false;
  /// The parameters of the macro that holds it, which no other name may spell.
  SmallVector<StringRef, 8> MacroParameters;
  /// The variables of earlier statements that a new one must not redeclare.
  std::set<std::string> TakenNames;
};

struct Lowered {
  /// Statements, indented relative to each other.
  std::vector<std::string> Lines;
  /// The variables of registers that outlive the statement.
  std::vector<std::string> Declarations;
  Scope After;
  std::vector<const Row *> Rows;
  std::set<StringRef> Headers;
  /// It reads the carry flag that an earlier statement left.
  bool ImportsCarry = false;
  /// It is one expression, which nvcc compiles to the same effect.
  bool IsPortable = false;
};

/// Each of \p Operands is evaluated once, and the inputs before any output is
/// written.
Expected<Lowered> lower(const Program &Code, ArrayRef<AsmOperand> Operands,
                        const Surroundings &Around);

} // namespace hipify::ptx

#endif
