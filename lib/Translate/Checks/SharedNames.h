//===- SharedNames.h - The variables that threads share ---------*- C++ -*-===//

#ifndef HIPIFY_LIB_TRANSLATE_SHAREDNAMES_H
#define HIPIFY_LIB_TRANSLATE_SHAREDNAMES_H

#include "Rules.h"
#include "llvm/ADT/StringSet.h"

namespace hipify {

/// The names that the declarations with \p Qualifier declare.
inline llvm::StringSet<> namesDeclared(const ParsedFile &File,
                                       StringRef Qualifier) {
  llvm::StringSet<> Names;
  for (const Token *Tok : File.uses(Qualifier)) {
    if (Tok[-1].isOneOf("asm", "__asm__"))
      continue;
    while (Tok[1].isOneOf(tok::raw_identifier, tok::star, tok::amp,
                          tok::coloncolon) &&
           !Tok[1].is(Qualifier))
      ++Tok;
    if (Tok->isIdentifier() &&
        Tok[-1].isOneOf(tok::raw_identifier, tok::star, tok::amp))
      Names.insert(Tok->text());
  }
  return Names;
}

} // namespace hipify

#endif
