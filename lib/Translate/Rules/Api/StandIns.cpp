//===- StandIns.cpp - Calls that ROCm refuses for some arguments ----------===//
//
// Applies data/rules/stand-ins.tsv. A stand-in passes other values on to ROCm,
// so it is right wherever the argument is not known.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "hipify/Mapping/Limits.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static bool isAffected(const StandIn &Row, const KnownName &Value) {
  return llvm::any_of(Row.Values, [&](StringRef Prefix) {
    return Value.Row.Hip.starts_with(Prefix);
  });
}

static bool needsStandIn(const RuleContext &In, const StandIn &Row,
                         const Token *Use) {
  std::optional<Call> Site = parseCall(Use);
  if (Site && Site->Arguments.size() >= Row.Argument) {
    TokenRange Argument = Site->Arguments[Row.Argument - 1];
    const KnownName *Value =
        Argument.size() == 1 ? In.known(Argument[0].text()) : nullptr;
    if (Value)
      return isAffected(Row, *Value);
    // Without support headers, a value that may well be harmless is no finding.
    if (In.Tables.target().Support)
      return !declarationAt(In.File, Use);
  }
  // As in `#define gpuSetLimit cudaDeviceSetLimit`.
  return llvm::any_of(
      In.Names, [&](const KnownName &Value) { return isAffected(Row, Value); });
}

void useStandIns(const RuleContext &In, Changes &Out) {
  if (In.Names.empty())
    return;
  for (const StandIn &Row : standIns())
    for (StringRef Function : Row.Functions) {
      const KnownName *Name = In.known(Function);
      if (!Name || Name->HasStandIn || Name->Row.Library == "user")
        continue;
      for (const Token *Use : Name->Uses)
        if (!In.Device.around(Use) && needsStandIn(In, Row, Use) &&
            editWithSupport(In, replace(Use->text(), Row.Name), Row.Header,
                            Function, Use->text(), Out))
          Out.count({Function.str(), Row.Name.str(), Name->Row.Category,
                     Name->Row.Library});
    }
}

} // namespace hipify
