//===- GroupMembers.cpp - Members that ROCm's cooperative groups lack -----===//

#include "CudaEnvironment.h"
#include "Rules.h"
#include "hipify/Mapping/RuleTables.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

void rewriteGroupMembers(const RuleContext &In, Changes &Out) {
  for (const GroupMember &Row : groupMembers())
    for (const Token *Use : In.File.uses(Row.Name)) {
      if (!Use[-1].is(tok::period) || !Use[1].is(tok::l_paren) ||
          !In.Resolver.typeOfOperand(Use - 2).isAlways(isGroup))
        continue;
      StringRef Object = span(operandBegin(Use - 2)->text(), Use[-2].text());
      StringRef Separator = Use[2].is(tok::r_paren) ? "" : ", ";
      if (editWithSupport(
              In,
              {insertBefore(Object, Row.Function + "("),
               replace(slice(Object.end(), Use[1].text().end()), Separator)},
              Row.Header, Row.Name, Object, Out))
        Out.count(
            {Row.Name.str(), Row.Function.str(), "device_function", "groups"});
    }
}

} // namespace hipify
