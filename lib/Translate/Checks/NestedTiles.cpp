//===- NestedTiles.cpp - Tiles that are split from tiles ------------------===//

#include "Rules.h"
#include "hipify/Findings/calls.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

void reportNestedTiles(const RuleContext &In, Changes &Out) {
  for (const Token *Use : In.cudaUses("cooperative_groups::tiled_partition"))
    if (std::optional<Call> Made = parseCall(Use);
        Made && Use[1].is(tok::less) &&
        In.Resolver.typeOf(contents(Made->Open)).is("thread_block_tile"))
      Out.report(
          finding::UnsupportedCall, Use->text(),
          "ROCm 6.4 cannot split a tile into tiles of a fixed size; split "
          "the block, which gives the same tiles with other meta ranks",
          "tiled_partition");
}

} // namespace hipify
