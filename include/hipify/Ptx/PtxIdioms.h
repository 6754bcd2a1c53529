//===- PtxIdioms.h - Matches PTX against data/rules/ptx.tsv -----*- C++ -*-===//

#ifndef HIPIFY_PTX_PTXIDIOMS_H
#define HIPIFY_PTX_PTXIDIOMS_H

#include "hipify/Ptx/Asm.h"

namespace hipify {

/// Text, followed by an operand's expression if there is one.
struct StatementPiece {
  std::string Text;
  const AsmOperand *Operand = nullptr;
};

/// The C++ that does what one PTX instruction does.
struct PtxIdiom {
  std::string Instruction;
  /// The last one has no operand.
  SmallVector<StatementPiece, 6> Pieces;
  SmallVector<StringRef, 2> Headers;
  StringRef Note;
};

/// The translation of \p Asm, if it is one instruction that the table has.
std::optional<PtxIdiom> matchPtxIdiom(const AsmStatement &Asm);

} // namespace hipify

#endif
