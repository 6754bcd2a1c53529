//===- WarpTemplates.cpp - Templates that default to a warp's width -------===//

#include "Rules.h"
#include "hipify/Mapping/RuleTables.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

/// Spells out 32 as argument \p Position of the template \p Name, if its
/// arguments end before that. \p Before is the default of the preceding one.
static void supplyLanes(const Token *Name, unsigned Position, StringRef Before,
                        Changes &Out) {
  const Token *End =
      Name[1].is(tok::less) ? templateArgumentsEnd(Name + 1) : nullptr;
  if (!End)
    return;
  // Inner lists may end in the same token, as in WarpScan<Pair<int>>.
  unsigned Given = 1, Depth = 0;
  for (const Token *Tok = Name + 2; Tok < End; Tok = Tok->nextSibling()) {
    if (Tok->is(tok::less) && templateArgumentsEnd(Tok))
      ++Depth;
    Depth -= std::min(Depth, closedAngles(*Tok));
    Given += Depth == 0 && Tok->is(tok::comma);
  }
  StringRef Last = Depth == 0 ? End[-1].text() : End->text().take_front(Depth);
  if (Given + 1 == Position)
    Out.edit(insertAfter(Last, ", 32"));
  else if (Given + 2 == Position && !Before.empty())
    Out.edit(insertAfter(Last, ", " + Before + ", 32"));
}

void rewriteWarpTemplates(const RuleContext &In, Changes &Out) {
  if (In.Opts.NativeWarps)
    return;
  for (const WarpTemplate &Row : warpTemplates())
    for (const Token *Use : In.cudaUses(Row.Cuda))
      supplyLanes(Use, Row.Position, Row.DefaultBefore, Out);
}

} // namespace hipify
