//===- Names.cpp - Renames what the tables know ---------------------------===//

#include "hipify/Findings/names.h"
#include "Rules.h"
#include "Rules/Api/Releases.h"
#include "Rules/Guards/GuardMacros.h"

namespace hipify {

static StringRef lastPart(StringRef Name) {
  return Name.drop_front(Name.find_last_of(':') + 1);
}

/// The header to ask for at a use of \p Name, if any. Libraries' own headers
/// are never implicit, but CUDA's include those of half, complex and the like
/// where ROCm's may not.
static StringRef impliedHeader(const RuleContext &In, const KnownName &Name) {
  const NameRow &Row = Name.Row;
  if (Name.HasStandIn || Row.Kind == NameKind::Member)
    return {};
  // The release that lacks the name may lack its header too.
  if (Row.State == Status::Missing && !Row.Releases.empty())
    return {};
  // `struct CUstream_st` declares itself, and is written to spare the header.
  if (Row.Hip.starts_with("ihip") && Name.Uses.front()[-1].is("struct"))
    return {};
  if (Row.Header == RuntimeHeader && Row.State == Status::Same)
    return In.Context.CompiledAsCuda ? RuntimeHeader : StringRef();
  if (Row.Header == RuntimeHeader)
    return Row.Category == "device_function" ? RuntimeHeader : RuntimeApiHeader;
  bool IsDistinct = Row.State != Status::Same || Row.Cuda.starts_with("__");
  return IsDistinct && Row.Header.starts_with("hip/") &&
                 Row.Kind != NameKind::Namespace && !Row.Cuda.contains("::")
             ? Row.Header
             : StringRef();
}

static void reportUse(const RuleContext &In, const KnownName &Name,
                      StringRef At, Changes &Out) {
  const NameRow &Row = Name.Row;
  if (Row.Withheld.empty() && !Name.HasStandIn)
    reportReleases(Row.Cuda, Row.Releases, In.Tables.target(), At, Out);
  if (!Row.Withheld.empty())
    Out.report(finding::NeedsSupport, At,
               "'" + Row.Cuda + "' needs the support header " + Row.Withheld +
                   " to behave as in CUDA",
               Row.Cuda);
  else if (Row.State == Status::Missing && !Name.HasStandIn)
    Out.report(finding::UnsupportedName, At,
               "'" + Row.Cuda + "' has no HIP counterpart" +
                   whyMissing(Row.Releases, Row.Note),
               Row.Cuda);
  else if (Row.State == Status::Caveat)
    Out.report(finding::NameCaveat, At,
               "'" + Row.Cuda + "' differs in HIP: " + Row.Note, Row.Cuda);
}

/// In `#ifdef cudaFoo`, a name that HIP lacks is rightly undefined.
static bool isOnlyTested(const RuleContext &In, const Token *Use) {
  return Use->inDirective() &&
         In.File.directiveAt(Use->text())->What != Directive::Kind::Define;
}

/// Whether the local variable that the query \p Use fills, as in
/// `query(&version)`, is only printed.
static bool isOnlyPrinted(const Resolver &Names, const Token *Use) {
  if (!Use[1].is(tok::l_paren) || Use[1].partner() != Use + 4 ||
      !Use[2].is(tok::amp))
    return false;
  Resolver::Candidates Found = Names.lookup(Use + 3);
  if (Found.size() != 1 || Found[0].Scope != ScopeKind::Block)
    return false;
  return llvm::all_of(Names.usesOf(Use + 3), [&](const Token *Read) {
    if (Read == Use + 3 || Read == Found[0].Name || Read[-1].is(tok::lessless))
      return true;
    const Token *Open = Names.file().enclosing(Read);
    while (Open && Open->is(tok::l_paren) && !Open[-1].isIdentifier())
      Open = Names.file().enclosing(Open);
    return Open && Open[-1].text().ends_with("printf");
  });
}

static void rewriteName(const RuleContext &In, const KnownName &Name,
                        Changes &Out) {
  const NameRow &Row = Name.Row;
  StringRef Hip = Row.Cuda.contains("::") ? lastPart(Row.Hip) : Row.Hip;
  bool IsRenamed = !Hip.empty() && Hip != lastPart(Row.Cuda);
  StringRef Header = impliedHeader(In, Name);
  // One finding for a caveat; each use of a missing name is an error to mend.
  bool IsReported = false;
  unsigned Count = 0;
  for (const Token *Use : Name.Uses) {
    StringRef At = Use->text();
    bool IsOurs = !Out.isTaken(At);
    if (IsOurs && IsRenamed)
      Count += Out.edit(replace(At, Hip));
    bool IsHarmless = Row.State == Status::Caveat &&
                      Row.Category == "version" &&
                      isOnlyPrinted(In.Resolver, Use);
    if (IsOurs && !IsReported && !IsHarmless && !isOnlyTested(In, Use) &&
        !Out.isSilent(At)) {
      reportUse(In, Name, At, Out);
      IsReported = Row.State != Status::Missing;
    }
    if (IsOurs && Row.State == Status::Support)
      Out.needSupport(Row.Header, At);
    else if (!Header.empty() && Row.State != Status::Support)
      Out.needHeader(Header, At);
  }
  Out.count({Row.Cuda.str(), Row.Hip.str(), Row.Category, Row.Library}, Count);
}

void rewriteNames(const RuleContext &In, Changes &Out) {
  for (const KnownName &Name : In.Names) {
    const NameRow &Row = Name.Row;
    bool IsForWarpRule = (In.Opts.NativeWarps &&
                          (Row.Header == "warp.h" || Row.Withheld == "warp.h"));
    if (IsForWarpRule)
      Out.needHeader(RuntimeHeader, Name.Uses.front()->text());
    else if (!guardMacro(Row.Cuda))
      rewriteName(In, Name, Out);
  }
}

} // namespace hipify
