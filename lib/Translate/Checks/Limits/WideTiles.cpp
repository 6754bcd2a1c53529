//===- WideTiles.cpp - Tiles with more threads than a wavefront -----------===//

#include "Checks/Limits/Values.h"
#include "Rules.h"
#include "hipify/Findings/limits.h"
#include "hipify/Mapping/Limits.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

void reportWideTiles(const RuleContext &In, Changes &Out) {
  for (const Token *Use : In.cudaUses("cooperative_groups::tiled_partition")) {
    const Token *Greater =
        Use[1].is(tok::less) ? templateArgumentsEnd(Use + 1) : nullptr;
    if (!Greater)
      continue;
    int64_t Threads =
        constantValue(In.Resolver, {Use + 2, Greater}).value_or(0);
    std::string Gpus = gpusWhere(In.Opts.Gpus, [&](const GpuFamily &Gpu) {
      return Threads > Gpu.Lanes;
    });
    if (!Gpus.empty())
      Out.report(finding::TileSize, Use->text(),
                 "a tile of " + Twine(Threads) +
                     " threads is larger than a wavefront on " + Gpus,
                 "tiled_partition");
  }
}

} // namespace hipify
