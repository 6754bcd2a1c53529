//===- ShiftOperator.cpp - operator<< with template arguments -------------===//

#include "Rules.h"

namespace hipify {

/// In HIP, Clang reads the brackets of `operator<<<T>` as chevrons.
void separateShiftFromArguments(const RuleContext &In, Changes &Out) {
  for (const Token *Use : In.File.uses("operator"))
    if (Use[1].is(tok::lesslessless))
      Out.edit(insertBefore(Use[1].text().take_back(), " "));
}

} // namespace hipify
