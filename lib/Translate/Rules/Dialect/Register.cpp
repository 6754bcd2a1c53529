//===- Register.cpp - Removes the `register` keyword ----------------------===//

#include "Rules.h"

namespace hipify {

/// C++17 has no `register`, but for a variable that is tied to one with asm.
void removeRegister(const RuleContext &In, Changes &Out) {
  for (const Token *Use : In.File.uses("register")) {
    bool NamesRegister = false;
    for (const Token *Tok = Use;
         Tok - Use < 16 && Tok->isOneOf(tok::raw_identifier, tok::star); ++Tok)
      NamesRegister |= Tok->isOneOf("asm", "__asm__", "__asm");
    if (!NamesRegister && !startsDirective(Use) &&
        (Use[1].isOneOf(tok::raw_identifier, tok::coloncolon, tok::star) ||
         Use[1].isEnd()))
      removeWord(Use, Out);
  }
}

} // namespace hipify
