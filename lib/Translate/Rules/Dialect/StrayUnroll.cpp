//===- StrayUnroll.cpp - #pragma unroll with no loop after it -------------===//

#include "Rules.h"

namespace hipify {

/// Whether \p Tok is sure to start no loop. A macro may stand for one.
static bool startsOtherStatement(const Token *Tok) {
  if (Tok->isOneOf("for", "while", "do", tok::eof))
    return false;
  return !Tok->isIdentifier() || Tok->isOneOf("if", "switch", "return") ||
         (Tok[1].isIdentifier() && !Tok[1].isOneOf("for", "while", "do")) ||
         Tok[1].isOneOf(tok::equal, tok::l_square, tok::plusequal, tok::period,
                        tok::star);
}

/// nvcc ignores `#pragma unroll` before anything but a loop, and all but the
/// last of several. For Clang they are errors.
void disableStrayUnroll(const RuleContext &In, Changes &Out) {
  for (const Token *Use : In.File.uses("unroll")) {
    const Directive *Line = In.File.directiveAt(Use->text());
    if (!Line || Line->What != Directive::Kind::Pragma ||
        Line->Operands.begin() != Use)
      continue;
    const Directive *Next = Line + 1;
    bool IsFollowed =
        Next != In.File.directives().end() && Next->NextCode == Line->NextCode;
    bool IsStray = IsFollowed ? Next->What == Directive::Kind::Pragma &&
                                    Next->Operands.begin()->is("unroll")
                              : startsOtherStatement(Line->NextCode);
    if (IsStray && Line->Text.rtrim().count('\n') == 0)
      Out.edit(insertBefore(Line->Text, "// "));
  }
}

} // namespace hipify
