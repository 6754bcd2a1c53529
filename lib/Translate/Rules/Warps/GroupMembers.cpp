//===- GroupMembers.cpp - Members that ROCm's cooperative groups lack -----===//

#include "CudaEnvironment.h"
#include "Rules/Warps/Warps.h"
#include "hipify/Mapping/RuleTables.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

bool isCalledOnGroup(const RuleContext &In, const Token *Member) {
  return Member[-1].is(tok::period) && Member[1].is(tok::l_paren) &&
         In.Resolver.typeOfOperand(Member - 2).isAlways(isGroup);
}

bool callAsFreeFunction(const RuleContext &In, const Token *Member,
                        const Twine &Function, StringRef Header, Changes &Out) {
  StringRef Object = span(operandBegin(Member - 2)->text(), Member[-2].text());
  StringRef Separator = Member[2].is(tok::r_paren) ? "" : ", ";
  return editWithSupport(
      In,
      {insertBefore(Object, Function + "("),
       replace(slice(Object.end(), Member[1].text().end()), Separator)},
      Header, Member->text(), Object, Out);
}

void rewriteGroupMembers(const RuleContext &In, Changes &Out) {
  for (const GroupMember &Row : groupMembers())
    for (const Token *Use : In.File.uses(Row.Name))
      if (isCalledOnGroup(In, Use) &&
          callAsFreeFunction(In, Use, Row.Function, Row.Header, Out))
        Out.count(
            {Row.Name.str(), Row.Function.str(), "device_function", "groups"});
}

} // namespace hipify
