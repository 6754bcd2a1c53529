//===- NvccHints.cpp - Removes qualifiers that only guide nvcc ------------===//

#include "Rules.h"

namespace hipify {

bool isDroppedQualifier(StringRef Name) {
  return llvm::is_contained({"__grid_constant__", "__inline_hint__",
                             "__nv_pure__", "__device_builtin__",
                             "__cudart_builtin__"},
                            Name);
}

void removeHints(const RuleContext &In, Changes &Out) {
  // Thrust's macro for `#pragma nv_exec_check_disable`, which rocThrust lacks.
  for (const Token *Use : In.File.uses("__thrust_exec_check_disable__"))
    if (!startsDirective(Use) && In.Resolver.lookup(Use).empty() &&
        (!Use->inDirective() ||
         In.File.directiveAt(Use->text())->What == Directive::Kind::Define))
      removeWord(Use, Out);
  for (const KnownName &Name : In.Names)
    if (isDroppedQualifier(Name.Row.Cuda) && !Name.HasStandIn)
      for (const Token *Use : Name.Uses)
        if (removeWord(Use, Out))
          Out.count({Name.Row.Cuda.str(), "(removed)", Name.Row.Category,
                     Name.Row.Library});
}

/// nvcc accepts `const __restrict__ int *p`, where the word qualifies no
/// pointer and so promises nothing.
void removeMisplacedRestrict(const RuleContext &In, Changes &Out) {
  for (StringRef Name : {"__restrict__", "__restrict"})
    for (const Token *Use : In.File.uses(Name)) {
      const Token *Before = Use - 1, *After = Use + 1;
      while (Before->isOneOf("const", "volatile"))
        --Before;
      while (After->isIdentifier() || After->is(tok::coloncolon))
        ++After;
      if (After->is(tok::star) && !Before->is(tok::star) &&
          !startsDirective(Use))
        removeWord(Use, Out);
    }
}

} // namespace hipify
