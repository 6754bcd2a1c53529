//===- WarpSize.cpp - The built-in variable warpSize ----------------------===//

#include "Rules/Warps/Warps.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/DenseSet.h"

namespace hipify {

static constexpr StringRef SizeMacro = "HIPIFY_WARP_SIZE";

/// Whether \p Use ends up in host code or in the size of a shared array, once
/// the macros that hold it are expanded. \p Macros are those already followed.
static bool needsRocm6(const RuleContext &In, const Token *Use,
                       llvm::DenseSet<StringRef> &Macros) {
  if (!Use->inDirective()) {
    const Token *Open = In.File.enclosing(Use);
    return Open &&
           (!In.Device.around(Use) || (Open->is(tok::l_square) &&
                                       statementBegin(Open)->is("__shared__")));
  }
  constexpr size_t MaxMacros = 32;
  StringRef Macro = In.File.directiveAt(Use->text())->macroName();
  return !startsDirective(Use) && !Macro.empty() && Macros.size() < MaxMacros &&
         Macros.insert(Macro).second &&
         llvm::any_of(
             In.File.uses(Macro),
             [&](const Token *Next) { return needsRocm6(In, Next, Macros); });
}

/// In ROCm 6, `warpSize` was a constant that host code could read too.
static void updateArmForRocm6(const RuleContext &In, Changes &Out) {
  for (const Token *Use : In.File.uses("warpSize")) {
    llvm::DenseSet<StringRef> Macros;
    if (!isMemberAccess(Use) && !isQualified(Use) &&
        !declarationAt(In.File, Use) && In.Resolver.lookup(Use).empty() &&
        needsRocm6(In, Use, Macros))
      editWithSupport(In, replace(Use->text(), "hipify_wavefront_size()"),
                      "wavefront_size.h", "warpSize", Use->text(), Out);
  }
}

void rewriteWarpSize(const RuleContext &In, Changes &Out) {
  if (In.IsWrittenForWavefronts)
    updateArmForRocm6(In, Out);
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
