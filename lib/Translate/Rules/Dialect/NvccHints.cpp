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
  for (const KnownName &Name : In.Names)
    if (isDroppedQualifier(Name.Row.Cuda) && !Name.HasStandIn)
      for (const Token *Use : Name.Uses)
        if (removeWord(Use, Out))
          Out.count({Name.Row.Cuda.str(), "(removed)", Name.Row.Category,
                     Name.Row.Library});
}

} // namespace hipify
