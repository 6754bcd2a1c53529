//===- GroupShuffles.cpp - A group's shuffle of a struct ------------------===//

#include "Rules.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

void includeGroupShuffles(const RuleContext &In, Changes &Out) {
  if (!In.Tables.target().Support)
    return;
  for (const StringRef Member : {"shfl", "shfl_up", "shfl_down", "shfl_xor"}) {
    for (const Token *Use : In.File.uses(Member)) {
      const std::optional<Call> Made = parseCall(Use);
      if (!isMemberAccess(Use) || !Made || Made->Arguments.size() != 2)
        continue;
      // A template's parameter may be a struct too.
      if (!In.Resolver.typeOf(Made->Arguments[0]).isNumber())
        Out.needSupport("cg_shuffle.h", Use->text());
    }
  }
}

} // namespace hipify
