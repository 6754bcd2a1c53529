//===- SharedNames.h - The variables that threads share ---------*- C++ -*-===//

#ifndef HIPIFY_LIB_TRANSLATE_SHAREDNAMES_H
#define HIPIFY_LIB_TRANSLATE_SHAREDNAMES_H

#include "Rules.h"

namespace hipify {

/// Whether \p Name refers to a variable that is declared with \p Specifier.
inline bool isDeclaredWith(const Resolver &Names, const Token &Name,
                           StringRef Specifier) {
  return !Names.file().uses(Specifier).empty() &&
         llvm::any_of(Names.lookup(&Name), [&](const Declaration &Decl) {
           return Decl.What == Declaration::Kind::Variable && Decl.Name &&
                  hasSpecifier(Names.file(), Decl.Name, Specifier);
         });
}

} // namespace hipify

#endif
