//===- GroupShuffles.cpp - A group's shuffle of what is no number ---------===//

#include "CudaEnvironment.h"
#include "Rules.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static constexpr StringRef Header = "cg_shuffle.h";

/// ROCm's members find the header's overloads only for a type in the global
/// namespace. So for a type of the user's, the call goes to a free function.
static void callFreeFunction(const RuleContext &In, const Token *Use,
                             Changes &Out) {
  StringRef Object = span(operandBegin(Use - 2)->text(), Use[-2].text());
  editWithSupport(In,
                  {insertBefore(Object, "hipify_group_" + Use->text() + "("),
                   replace(slice(Object.end(), Use[1].text().end()), ", ")},
                  Header, Use->text(), Object, Out);
}

void rewriteGroupShuffles(const RuleContext &In, Changes &Out) {
  if (!In.Tables.target().Support)
    return;
  for (const StringRef Member : {"shfl", "shfl_up", "shfl_down", "shfl_xor"}) {
    for (const Token *Use : In.File.uses(Member)) {
      const std::optional<Call> Made = parseCall(Use);
      if (!isMemberAccess(Use) || !Made || Made->Arguments.size() != 2)
        continue;
      const ValueType Value = In.Resolver.typeOf(Made->Arguments[0]);
      if (Value.isAlways([](const Type &T) { return T.IsUsers; }) &&
          Use[-1].is(tok::period) &&
          In.Resolver.typeOfOperand(Use - 2).isAlways(isGroup))
        callFreeFunction(In, Use, Out);
      // A template's parameter may be a struct, and an `int` a plain enum.
      else if (!Value.isNumber() ||
               (Value.is("int") && !In.File.uses("enum").empty()))
        Out.needSupport(Header, Use->text());
    }
  }
}

} // namespace hipify
