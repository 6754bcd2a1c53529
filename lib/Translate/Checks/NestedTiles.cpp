//===- NestedTiles.cpp - Tiles that are split from tiles ------------------===//

#include "Rules.h"
#include "hipify/Findings/calls.h"
#include "hipify/Syntax/Expressions.h"
#include "hipify/Syntax/Variables.h"

namespace hipify {

/// Whether the last declaration before \p Name shows a tile of fixed size.
static bool isTile(const ParsedFile &File, const Token *Name) {
  const Token *Declared = lastDeclaration(File, Name);
  if (!Declared || Declared->inDirective())
    return false;
  if (const Token *Type = Declared - 1 - Declared[-1].is(tok::amp);
      closedAngles(*Type)) {
    const Token *Less = templateArgumentsBegin(Type);
    return Less && Less[-1].is("thread_block_tile");
  }
  return llvm::any_of(TokenRange(Declared, Name).take_front(5),
                      [](const Token &T) {
                        return T.is("tiled_partition") && (&T)[1].is(tok::less);
                      });
}

void reportNestedTiles(const RuleContext &In, Changes &Out) {
  for (const Token *Use : In.cudaUses("cooperative_groups::tiled_partition"))
    if (std::optional<Call> Made = parseCall(Use);
        Made && Use[1].is(tok::less) && Made->Close == Made->Open + 2 &&
        !Use->inDirective() && isTile(In.File, Made->Open + 1))
      Out.report(
          finding::UnsupportedCall, Use->text(),
          "ROCm 6.4 cannot split a tile into tiles of a fixed size; split "
          "the block, which gives the same tiles with other meta ranks",
          "tiled_partition");
}

} // namespace hipify
