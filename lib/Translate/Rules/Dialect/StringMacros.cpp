//===- StringMacros.cpp - A macro that touches a string literal -----------===//

#include "Rules.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

/// Since C++11, `"%"PRIu64` is a literal with a suffix.
void separateMacroFromString(const RuleContext &In, Changes &Out) {
  for (const Symbol &Name : In.File.symbols())
    if (llvm::isUpper(Name.Name.front()))
      for (const Token *Use : Name.Uses)
        if (Use[-1].isString() && Use[-1].text().end() == Use->text().begin() &&
            !Use[-2].is("operator"))
          Out.edit(insertBefore(Use->text(), " "));
}

} // namespace hipify
