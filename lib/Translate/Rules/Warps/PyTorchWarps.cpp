//===- PyTorchWarps.cpp - PyTorch's own names for a warp ------------------===//
//
// Under ROCm they stand for a whole wavefront, which would disagree with the
// 32-lane warps of the rest of the translation.
//
//===----------------------------------------------------------------------===//

#include "Rules/Warps/Warps.h"
#include "hipify/Findings/names.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

/// The uses of \p Name in code that refer to nothing of the user's.
static SmallVector<const Token *> libraryUses(const RuleContext &In,
                                              StringRef Name) {
  SmallVector<const Token *> Uses;
  for (const Token *Use : In.File.uses(Name))
    if (!startsDirective(Use) && !Use[-1].is("defined") &&
        !Use[-2].is("defined") && !isMemberAccess(Use) &&
        In.Resolver.lookup(Use).empty())
      Uses.push_back(Use);
  return Uses;
}

static void rewriteSizes(const RuleContext &In, Changes &Out) {
  for (const Token *Use : libraryUses(In, "C10_WARP_SIZE"))
    editWithSupport(In, replace(Use->text(), "HIPIFY_WARP_SIZE"),
                    WarpSizeHeader, Use->text(), Use->text(), Out);
  for (const Token *Use : In.File.uses("warp_size")) {
    if (!Use[-1].is(tok::coloncolon) || !Use[-2].is("cuda") ||
        !Use[-3].is(tok::coloncolon) || !Use[-4].is("at") ||
        !Use[1].is(tok::l_paren) || !Use[2].is(tok::r_paren))
      continue;
    const Token *First = Use[-5].is(tok::coloncolon) ? Use - 5 : Use - 4;
    editWithSupport(
        In, replace(span(First->text(), Use[2].text()), "HIPIFY_WARP_SIZE"),
        WarpSizeHeader, "at::cuda::warp_size", Use->text(), Out);
  }
}

static void rewriteFunctions(const RuleContext &In, Changes &Out) {
  for (StringRef Name :
       {"WARP_SHFL", "WARP_SHFL_UP", "WARP_SHFL_DOWN", "WARP_SHFL_XOR"})
    for (const Token *Use : libraryUses(In, Name))
      if (std::optional<Call> Made = parseCall(Use);
          Made && Made->Arguments.size() == 2)
        editWithSupport(In,
                        insertBefore(Made->Close->text(), ", HIPIFY_WARP_SIZE"),
                        WarpSizeHeader, Name, Use->text(), Out);
  for (StringRef Name : {"WARP_BALLOT", "ACTIVE_MASK", "WarpReduce",
                         "WarpReduceSum", "WarpReduceMax"})
    for (const Token *Use : libraryUses(In, Name))
      if (parseCall(Use) && (Name.contains('_') || Use[-2].is("cuda_utils")))
        Out.report(finding::NameCaveat, Use->text(),
                   "PyTorch's '" + Name +
                       "' spans up to 64 lanes under ROCm, and this file's "
                       "warps have 32; "
                       "call CUDA's own warp function, or translate with "
                       "--warp=native",
                   Name);
}

void rewritePyTorchWarps(const RuleContext &In, Changes &Out) {
  if (In.Opts.NativeWarps)
    return;
  rewriteSizes(In, Out);
  // Other projects have macros of these names, in headers that we may not see.
  if (llvm::any_of(In.Includes, [](const IncludeLine &Include) {
        return Include.Line->includedPath().starts_with("ATen/");
      }))
    rewriteFunctions(In, Out);
}

} // namespace hipify
