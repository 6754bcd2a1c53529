//===- WarpSize.cpp - The built-in variable warpSize ----------------------===//

#include "Rules/Warps/Warps.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static constexpr StringRef SizeMacro = "HIPIFY_WARP_SIZE";

void rewriteWarpSize(const RuleContext &In, Changes &Out) {
  const KnownName *Name = In.known("warpSize");
  if (In.Opts.NativeWarps || !Name || Name->HasStandIn)
    return;
  for (const Token *Use : Name->Uses) {
    if (isMemberAccess(Use) || isQualified(Use))
      continue;
    const Token *First = Use[-1].is(tok::coloncolon) ? Use - 1 : Use;
    if (editWithSupport(In,
                        replace(span(First->text(), Use->text()), SizeMacro),
                        WarpSizeHeader, "warpSize", Use->text(), Out))
      Out.count(
          {"warpSize", SizeMacro.str(), Name->Row.Category, Name->Row.Library});
  }
}

} // namespace hipify
