//===- PerThreadStream.cpp - Calls that lose their overloads --------------===//

#include "Rules.h"

namespace hipify {

/// Under `--default-stream per-thread`, HIP has these calls in their C form
/// only. data/support/per_thread.h adds the rest.
void supplyPerThreadOverloads(const RuleContext &In, Changes &Out) {
  if (!In.Context.HasPerThreadStream)
    return;
  for (StringRef Name :
       {"cudaMemcpyToSymbol", "cudaMemcpyFromSymbol", "cudaMemcpyToSymbolAsync",
        "cudaMemcpyFromSymbolAsync", "cudaLaunchCooperativeKernel"})
    for (const Token *Use : In.cudaUses(Name)) {
      if (In.Tables.target().Support)
        Out.needSupport("per_thread.h", Use->text());
      else
        reportNeedsSupport(Name, "per_thread.h", Use->text(), Out);
    }
}

} // namespace hipify
