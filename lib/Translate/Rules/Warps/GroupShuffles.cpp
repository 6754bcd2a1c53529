//===- GroupShuffles.cpp - A group's shuffle of what is no number ---------===//

#include "Rules/Warps/Warps.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static constexpr StringRef Header = "cg_shuffle.h";

void rewriteGroupShuffles(const RuleContext &In, Changes &Out) {
  if (!In.Tables.target().Support)
    return;
  for (const StringRef Member : {"shfl", "shfl_up", "shfl_down", "shfl_xor"}) {
    for (const Token *Use : In.File.uses(Member)) {
      const std::optional<Call> Made = parseCall(Use);
      if (!isMemberAccess(Use) || !Made || Made->Arguments.size() != 2)
        continue;
      const ValueType Value = In.Resolver.typeOf(Made->Arguments[0]);
      // ROCm's members find the header's overloads only for a type in the
      // global namespace, so a type of the user's goes to a free function.
      if (Value.isAlways([](const Type &T) { return T.IsUsers; }) &&
          isCalledOnGroup(In, Use))
        callAsFreeFunction(In, Use, "hipify_group_" + Member, Header, Out);
      // A template's parameter may be a struct, and an `int` a plain enum.
      else if (!Value.isNumber() ||
               (Value.is("int") && !In.File.uses("enum").empty()))
        Out.needSupport(Header, Use->text());
    }
  }
}

} // namespace hipify
