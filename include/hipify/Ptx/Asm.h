//===- Asm.h - GNU asm statements -------------------------------*- C++ -*-===//

#ifndef HIPIFY_PTX_ASM_H
#define HIPIFY_PTX_ASM_H

#include "hipify/Syntax/Token.h"
#include <optional>

namespace hipify {

inline constexpr StringRef AsmKeywords[] = {"asm", "__asm__", "__asm"};

struct AsmOperand {
  /// The constraint's letter, as the `r` of `"=r"`.
  char Class;
  bool IsOutput;
  /// The `(` around the expression.
  const Token *Open;
};

struct AsmStatement {
  /// From the keyword through the closing parenthesis.
  TokenRange Tokens;
  /// The template's literals, joined, with blanks for `\n` and `\t`, and `%`
  /// for `%%`.
  std::string Text;
  SmallVector<AsmOperand, 6> Operands;
  /// Text and Operands are the whole of it: no macro or directive has a part.
  bool IsComplete = true;
};

/// Reads the statement that starts at \p Keyword.
std::optional<AsmStatement> parseAsm(const Token *Keyword);

} // namespace hipify

#endif
