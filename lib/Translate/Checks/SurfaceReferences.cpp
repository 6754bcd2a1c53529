//===- SurfaceReferences.cpp - surface<void, N>, which HIP lacks ----------===//

#include "Rules.h"
#include "hipify/Findings/names.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

/// The tables have no row for `surface`, which is a common word.
void reportSurfaceReferences(const RuleContext &In, Changes &Out) {
  for (const Token *Use : In.File.uses("surface"))
    if (Use[1].is(tok::less) && Use[2].is("void") && Use[3].is(tok::comma) &&
        !isQualified(Use))
      Out.report(finding::UnsupportedName, Use->text(),
                 "'surface' has no HIP counterpart: use a surface object from "
                 "hipCreateSurfaceObject",
                 "surface");
}

} // namespace hipify
