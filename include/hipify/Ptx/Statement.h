//===- Statement.h - Translates the asm statements of a file ----*- C++ -*-===//

#ifndef HIPIFY_PTX_STATEMENT_H
#define HIPIFY_PTX_STATEMENT_H

#include "hipify/Ptx/Asm.h"
#include "hipify/Ptx/Lowering.h"

namespace hipify::ptx {

/// What only the caller knows of the file.
struct FileHooks {
  EditedText Edited;
  /// Whether `return` at this token would leave a kernel.
  llvm::function_ref<bool(const Token *)> IsInKernel;
};

struct Statement {
  AsmStatement Asm;
  /// Its lines are one C++ statement, after any declarations. If there is no
  /// code, Reason says why.
  std::optional<Lowered> Code;
  std::string Reason;
  /// The instruction that was refused, or else the first. It may be empty.
  std::string Instruction;
};

/// Translates \p Statements as PTX, whatever they are. They are in the order of
/// the text, since one may leave registers and a carry flag to the next.
std::vector<Statement> translate(const ParsedFile &File,
                                 ArrayRef<AsmStatement> Statements,
                                 const FileHooks &Hooks);

} // namespace hipify::ptx

#endif
