//===- WarpQueries.cpp - The warp size among a device's attributes --------===//

#include "Rules/Warps/Warps.h"
#include "hipify/Findings/device.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static constexpr StringRef QueryMacro = "HIPIFY_QUERY_WARP_SIZE";

/// Whether \p Address can be written twice, and needs no translating.
static bool isRepeatable(const RuleContext &In, TokenRange Address) {
  return llvm::none_of(Address, [&](const Token &Tok) {
    return Tok.isOneOf(tok::plusplus, tok::minusminus) ||
           (Tok.isIdentifier() && (&Tok)[1].is(tok::l_paren)) ||
           (In.known(Tok.text()) && !Tok.is("warpSize"));
  });
}

/// The call of \p Getter that has \p Attribute as its second argument.
static std::optional<Call> queryOf(const RuleContext &In,
                                   const Token *Attribute, StringRef Getter) {
  const Token *Open = In.File.enclosing(Attribute);
  std::optional<Call> Query =
      Open && Open[-1].is(Getter) ? parseCall(Open - 1) : std::nullopt;
  if (Query && Query->Arguments.size() == 3 && !Query->Arguments[0].empty() &&
      isRepeatable(In, Query->Arguments[0]))
    return Query;
  return std::nullopt;
}

static void rewriteQueries(const RuleContext &In, StringRef Attribute,
                           StringRef Getter, Changes &Out) {
  for (const Token *Use : In.cudaUses(Attribute)) {
    std::optional<Call> Query = queryOf(In, Use, Getter);
    if (!Query) {
      if (!Use[-1].is("case"))
        Out.report(finding::WarpSizeQuery, Use->text(),
                   "'" + Attribute +
                       "' yields 64 on GPUs whose wavefront holds two warps",
                   Attribute);
      continue;
    }
    const Token *First =
        Query->Name[-1].is(tok::coloncolon) ? Query->Name - 1 : Query->Name;
    StringRef Whole = span(First->text(), Query->Close->text());
    std::string Opening =
        (QueryMacro + "(" + spell(Query->Arguments[0]) + ", ").str();
    if (editWithSupport(In,
                        {insertBefore(Whole, Opening), insertAfter(Whole, ")")},
                        WarpSizeHeader, Attribute, Whole, Out))
      Out.count({Attribute.str(), QueryMacro.str(), "device", "runtime"});
  }
}

void rewriteWarpQueries(const RuleContext &In, Changes &Out) {
  if (In.Opts.NativeWarps)
    return;
  rewriteQueries(In, "cudaDevAttrWarpSize", "cudaDeviceGetAttribute", Out);
  rewriteQueries(In, "CU_DEVICE_ATTRIBUTE_WARP_SIZE", "cuDeviceGetAttribute",
                 Out);
}

} // namespace hipify
