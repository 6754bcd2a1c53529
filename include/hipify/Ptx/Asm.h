//===- Asm.h - GNU asm statements -------------------------------*- C++ -*-===//

#ifndef HIPIFY_PTX_ASM_H
#define HIPIFY_PTX_ASM_H

#include "hipify/Ptx/Program.h"
#include "hipify/Syntax/ParsedFile.h"

namespace hipify::ptx {

struct AsmStatement {
  /// From the keyword through the closing parenthesis.
  TokenRange Tokens;
  const Token *Open;
  bool IsVolatile;

  /// The contents of the template's own literals, joined, with `%` for `%%`.
  std::string literalText() const;
  /// Whether the template is made of literals alone.
  bool isLiteral() const;
};

/// Reads the statement that starts at \p Keyword.
std::optional<AsmStatement> readAsm(const Token *Keyword);

/// The statements of \p File in the order of the text, with those that start
/// with a macro for the keyword.
std::vector<AsmStatement> findAsmStatements(const ParsedFile &File);

/// One thing that the preprocessor may make of a statement.
struct Variant {
  std::string Text;
  std::vector<AsmOperand> Operands;
  bool ClobbersMemory = false;
  /// C++ for a string that is made of the statement's macros and macro
  /// parameters, and the literal that it equals in this variant.
  std::string Key, KeyValue;
  /// The key may have values that this file does not show.
  bool IsOpenEnded = false;
  /// The arm that it takes of a conditional inside the statement.
  const Arm *Taken = nullptr;
};

/// Gives a slice of the file with the edits that other rules have made to it.
using EditedText = llvm::function_ref<std::string(StringRef)>;

/// What to make of `#name`, where the file does not fix the text of `name`.
enum class Stringized {
  /// It is a number, and becomes a constant operand.
  AsNumber,
  /// Each use of the macro gives a variant.
  ByUse,
};

/// Expands the macros of \p File in \p Asm, but not in its operands' C++. There
/// is a variant for each of a macro's definitions, and for each arm.
Expected<std::vector<Variant>> variantsOf(const ParsedFile &File,
                                          const AsmStatement &Asm,
                                          Stringized Mode, EditedText Edited);

/// The parameters of the macro whose body holds \p Tok, if one does.
SmallVector<StringRef, 8> macroParametersAt(const ParsedFile &File,
                                            const Token *Tok);

} // namespace hipify::ptx

#endif
