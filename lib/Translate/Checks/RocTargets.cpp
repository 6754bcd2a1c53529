//===- RocTargets.cpp - Names that --roc cannot translate -----------------===//

#include "Rules.h"
#include "hipify/Findings/calls.h"
#include "hipify/Mapping/Differences.h"

namespace hipify {

void reportRocObstacles(const RuleContext &In, Changes &Out) {
  if (!In.Tables.target().Roc)
    return;
  for (const KnownName &Name : In.Names) {
    StringRef Obstacle = rocObstacle(Name.Row);
    if (Obstacle.empty())
      continue;
    for (const Token *Use : Name.Uses)
      // A label that has no target is set aside, with a finding of its own.
      if (!Use[-1].is("case"))
        Out.report(finding::NoRocTarget, Use->text(),
                   "'" + Name.Row.Cuda + "' becomes '" + Name.Row.Hip +
                       "' even under --roc: " + Obstacle,
                   Name.Row.Cuda);
  }
}

} // namespace hipify
