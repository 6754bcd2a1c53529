//===- Asm.cpp - GNU asm statements ---------------------------------------===//

#include "hipify/Ptx/Asm.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

static void appendUnescaped(StringRef Literal, std::string &Text) {
  while (!Literal.empty()) {
    if (Literal.consume_front("\\n") || Literal.consume_front("\\t")) {
      Text += ' ';
    } else if (!Literal.consume_front("\\\n") &&
               !Literal.consume_front("\\\r\n")) {
      Text += Literal.front();
      Literal = Literal.drop_front(Literal.starts_with("%%") ? 2 : 1);
    }
  }
}

/// Reads the outputs and inputs, from the `:` at \p Tok.
static void parseOperands(const Token *Tok, AsmStatement &Asm) {
  enum { Outputs = 1, Clobbers = 3 };
  int Section = 0;
  for (; Tok < &Asm.Tokens.back() && Section < Clobbers;
       Tok = Tok->nextSibling()) {
    if (Tok->isOneOf(tok::colon, tok::coloncolon)) {
      Section += Tok->text().size();
    } else if (Tok->isString() && Tok[1].is(tok::l_paren) &&
               Tok[1].partner() > Tok + 2) {
      StringRef Class = stringContents(*Tok).ltrim("=+&");
      Asm.IsComplete &= Class.size() == 1 && llvm::isAlpha(Class[0]);
      Asm.Operands.push_back(
          {Class.empty() ? '\0' : Class[0], Section == Outputs, ++Tok});
    } else if (!Tok->is(tok::comma)) {
      Asm.IsComplete = false;
    }
  }
}

std::optional<AsmStatement> parseAsm(const Token *Keyword) {
  const Token *Open = Keyword + 1;
  while (Open->isOneOf("volatile", "__volatile__", "__volatile", "inline"))
    ++Open;
  if (!Open->is(tok::l_paren) || !Open->partner())
    return std::nullopt;

  AsmStatement Asm;
  Asm.Tokens = TokenRange(Keyword, Open->partner() + 1);
  Asm.IsComplete = !holdsDirective(Asm.Tokens.drop_front());
  const Token *Tok = Open + 1;
  for (; Tok < Open->partner() && !Tok->isOneOf(tok::colon, tok::coloncolon);
       ++Tok) {
    if (Tok->isString())
      appendUnescaped(stringContents(*Tok), Asm.Text);
    else
      Asm.IsComplete = false;
  }
  parseOperands(Tok, Asm);
  return Asm;
}

} // namespace hipify
