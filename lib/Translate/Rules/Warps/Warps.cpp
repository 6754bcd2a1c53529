//===- Warps.cpp - The width of a warp ------------------------------------===//
//
// The warp functions are rows of the tables. What is left is every other way
// to learn a warp's size: warpSize, the device's properties and attributes, and
// the defaults of templates.
//
//===----------------------------------------------------------------------===//

#include "Rules/Warps/Warps.h"
#include "hipify/Core/Data.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static constexpr StringRef SizeMacro = "HIPIFY_WARP_SIZE";
static constexpr StringRef QueryMacro = "HIPIFY_QUERY_WARP_SIZE";

bool sees(const Source &In, StringRef Header) {
  return In.Context.Inherited.count(Header) ||
         llvm::any_of(In.Includes, [&](const IncludeLine &Include) {
           return Include.Context->MayProvide.count(Header) ||
                  (Include.Row && llvm::is_contained(Include.Row->Hip, Header));
         });
}

void reportWithheld(StringRef What, StringRef Header, StringRef At,
                    Changes &Out) {
  Out.report("needs-support", At,
             "'" + What + "' needs the support header " + Header +
                 " to behave as in CUDA",
             What);
}

bool editWithSupport(const Source &In, ArrayRef<Patch> Patches,
                     StringRef Header, StringRef What, StringRef At,
                     Changes &Out) {
  if (!In.Tables.target().Support) {
    reportWithheld(What, Header, At, Out);
    return false;
  }
  if (!Out.edit(Patches))
    return false;
  Out.needSupport(Header, At);
  return true;
}

static void rewriteBuiltin(const Source &In, Changes &Out) {
  const KnownName *Name = In.known("warpSize");
  if (!Name || Name->HasStandIn)
    return;
  for (const Token *Use : Name->Uses) {
    if (isMemberAccess(Use) || isQualified(Use))
      continue;
    const Token *First = Use[-1].is(tok::coloncolon) ? Use - 1 : Use;
    if (editWithSupport(In,
                        replace(span(First->text(), Use->text()), SizeMacro),
                        SizeHeader, "warpSize", Use->text(), Out))
      Out.count(
          {"warpSize", SizeMacro.str(), Name->Row.Category, Name->Row.Library});
  }
}

/// Whether \p Address can be written twice, and needs no translating.
static bool isRepeatable(const Source &In, TokenRange Address) {
  return llvm::none_of(Address, [&](const Token &Tok) {
    return Tok.isOneOf(tok::plusplus, tok::minusminus) ||
           (Tok.isIdentifier() && (&Tok)[1].is(tok::l_paren)) ||
           (In.known(Tok.text()) && !Tok.is("warpSize"));
  });
}

/// The call of \p Getter that has \p Attribute as its second argument.
static std::optional<Call> queryOf(const Source &In, const Token *Attribute,
                                   StringRef Getter) {
  const Token *Open = In.File.enclosing(Attribute);
  std::optional<Call> Query =
      Open && Open[-1].is(Getter) ? parseCall(Open - 1) : std::nullopt;
  if (Query && Query->Arguments.size() == 3 && !Query->Arguments[0].empty() &&
      isRepeatable(In, Query->Arguments[0]))
    return Query;
  return std::nullopt;
}

static void rewriteQueries(const Source &In, StringRef Attribute,
                           StringRef Getter, Changes &Out) {
  for (const Token *Use : In.cudaUses(Attribute)) {
    std::optional<Call> Query = queryOf(In, Use, Getter);
    if (!Query) {
      if (!Use[-1].is("case"))
        Out.report("warp-size-query", Use->text(),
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
                        SizeHeader, Attribute, Whole, Out))
      Out.count({Attribute.str(), QueryMacro.str(), "device", "runtime"});
  }
}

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

static void rewriteTemplateDefaults(const Source &In, Changes &Out) {
  static const std::vector<TableRow> Rows =
      tableRows(dataFile("rules/warp-templates.tsv"));
  for (const TableRow &Row : Rows)
    for (const Token *Use : In.cudaUses(Row[0]))
      supplyLanes(Use, Row[1][0] - '0', Row[2], Out);
}

void rewriteWarps(const Source &In, Changes &Out) {
  rewriteGroupMembers(In, Out);
  if (In.Opts.NativeWarps)
    return rewriteNativeWarps(In, Out);
  rewriteProperties(In, Out);
  rewriteQueries(In, "cudaDevAttrWarpSize", "cudaDeviceGetAttribute", Out);
  rewriteQueries(In, "CU_DEVICE_ATTRIBUTE_WARP_SIZE", "cuDeviceGetAttribute",
                 Out);
  rewriteBuiltin(In, Out);
  rewriteTemplateDefaults(In, Out);
}

} // namespace hipify
