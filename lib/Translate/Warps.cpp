//===- Warps.cpp - The width of a warp ------------------------------------===//
//
// The warp functions are rows of the tables. What is left is every other way
// to learn a warp's size: warpSize, the device's properties and attributes, and
// the defaults of templates.
//
//===----------------------------------------------------------------------===//

#include "Warps.h"
#include "hipify/Core/Data.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static constexpr StringRef SizeHeader = "warp_size.h";
static constexpr StringRef SizeMacro = "HIPIFY_WARP_SIZE";
static constexpr StringRef PropertyMacro = "HIPIFY_WARP_SIZE_OF";
static constexpr StringRef QueryMacro = "HIPIFY_QUERY_WARP_SIZE";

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

/// The first token of the postfix expression that ends at \p Last, or null.
static const Token *postfixBegin(const Token *Last) {
  while (true) {
    if (Last->isOneOf(tok::r_paren, tok::r_square) && Last->partner()) {
      const Token *Before = Last->previousSibling();
      bool IsSuffix =
          (Before->isIdentifier() && !isExpressionKeyword(*Before)) ||
          (Last->is(tok::r_square) &&
           Before->isOneOf(tok::r_paren, tok::r_square));
      if (!IsSuffix)
        return closedAngles(*Before) ? nullptr : Last->partner();
      Last = Before;
    } else if (!Last->isIdentifier()) {
      return nullptr;
    } else if (isMemberAccess(Last) || isQualified(Last)) {
      Last -= 2;
    } else {
      return Last[-1].is(tok::coloncolon) ? Last - 1 : Last;
    }
  }
}

/// Whether the file declares \p Object as a device's properties, or a pointer
/// or reference to them.
static bool isDeviceProperties(const Source &In, const Token &Object) {
  return llvm::any_of(In.cudaUses("cudaDeviceProp"), [&](const Token *Type) {
    const Token *Name = Type + 1;
    while (Name->isOneOf(tok::star, tok::amp, "const"))
      ++Name;
    return Name->is(Object.text());
  });
}

static bool isRead(const Token *First, const Token *Last) {
  bool IsAddress = First[-1].is(tok::amp) &&
                   First[-2].isOneOf(tok::l_paren, tok::comma, tok::equal);
  return !IsAddress && !Last[1].isOneOf(tok::equal, tok::l_paren);
}

static void rewriteProperties(const Source &In, Changes &Out) {
  auto Own = In.Context.Own.find("warpSize");
  bool MayBeUsers =
      (Own != In.Context.Own.end() && (Own->second & OwnMember)) ||
      (In.Names.empty() && !In.Context.CompiledAsCuda);
  for (const Token *Use : In.File.uses("warpSize")) {
    const Token *First = isMemberAccess(Use) ? postfixBegin(Use) : nullptr;
    if (!First || !isRead(First, Use) ||
        (First[-1].is(tok::l_paren) && First[-2].is(PropertyMacro)))
      continue;
    const Token *Object =
        Use[-2].is(tok::r_square) ? Use[-2].previousSibling() : Use - 2;
    if (MayBeUsers && !isDeviceProperties(In, *Object))
      continue;
    StringRef Read = span(First->text(), Use->text());
    if (editWithSupport(
            In,
            {insertBefore(Read, PropertyMacro + "("), insertAfter(Read, ")")},
            SizeHeader, "warpSize", Read, Out))
      Out.count({".warpSize", PropertyMacro.str(), "device", "runtime"});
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
      tableRows(dataFile("warp-templates.tsv"));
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
