//===- Includes.cpp - Maps the paths of CUDA's headers --------------------===//

#include "Rules.h"
#include "Rules/Api/Releases.h"
#include "Rules/Guards/GuardMacros.h"
#include "Rules/Includes/IncludePlace.h"
#include "hipify/Findings/names.h"

namespace hipify {

/// Writes \p Headers in place of the path of \p Line, one #include for each.
static bool replacePath(const RuleContext &In, const Directive &Line,
                        ArrayRef<StringRef> Headers, Changes &Out) {
  StringRef Path = Line.Operands.front().text();
  StringRef Open = Path.take_front(), Close = Path.take_back();
  std::string Text;
  for (StringRef Header : Headers) {
    if (!Text.empty())
      Text += (lineEndAt(In.File.text(), Path.end()) + "#include ").str();
    Text += (Open + Header + Close).str();
  }
  return Out.edit(replace(Path, Text));
}

/// The ROCm headers that the output has included so far, by arm.
using Included = std::set<std::pair<const Arm *, StringRef>>;

/// Whether \p Line has its line to itself, with no comment.
static bool standsAlone(const RuleContext &In, const Directive &Line) {
  StringRef Before = slice(In.File.text().begin(), Line.Text.begin());
  return Before.ends_with("\n") &&
         slice(Line.Operands.front().text().end(), Line.Text.end())
             .trim()
             .empty();
}

static void rewriteInclude(const RuleContext &In, const Directive &Line,
                           const HeaderRow &Row, Included &Seen, Changes &Out) {
  StringRef Path = Line.includedPath();
  if (Out.isTaken(Path))
    return;
  reportReleases(Path, Row.Releases, In.Tables.target(), Path, Out);
  if (!Row.Withheld.empty())
    Out.report(finding::NeedsSupport, Path,
               "'" + Path + "' needs the support header " + Row.Withheld, Path);
  else if (Row.State == Status::Missing)
    Out.report(finding::UnsupportedHeader, Path,
               "'" + Path + "' has no HIP counterpart" +
                   whyMissing(Row.Releases, Row.Note),
               Path);
  else if (Row.State == Status::Caveat)
    Out.report(finding::NameCaveat, Path,
               "'" + Path + "' differs in HIP: " + Row.Note, Path);

  SmallVector<StringRef, 2> Rocm;
  for (StringRef Header : Row.Hip) {
    if (isSupportHeader(Row, Header))
      Out.needSupport(Header, Line.Text);
    else
      Rocm.push_back(Header);
  }
  // The support header goes where it is needed first, and this line stays one.
  if (Rocm.empty() && Row.State == Status::Support)
    Rocm.push_back(RuntimeHeader);
  if (Rocm.empty() || Row.State == Status::Same ||
      ArrayRef(Rocm) == ArrayRef(Path))
    return;

  // A fragment's includers add what it needs, but cannot repeat its conditions.
  // So such an include stays, and steps out of their `extern "C"`.
  if (In.Context.IsFragment &&
      nearestOptionalArm(Line.Parent, In.File.includeGuard())) {
    StringRef LineEnd = lineEndAt(In.File.text(), Line.Text.begin());
    Out.edit(
        {insertBefore(
             Line.Text,
             withLineEnds("#ifdef __cplusplus\nextern \"C++\" {\n#endif\n",
                          LineEnd)),
         insertAfter(Line.Text, withLineEnds("#ifdef __cplusplus\n}\n#endif\n",
                                             LineEnd))});
  } else if (In.Context.IsFragment || hasCLinkage(In.File, Line)) {
    for (StringRef Header : Rocm)
      Out.needHeader(Header, Line.Text);
  }

  // Many of CUDA's headers become the same one, which is included once.
  StringRef Main = Rocm.back();
  llvm::erase_if(Rocm, [&](StringRef Header) {
    return !Seen.emplace(Line.Parent, Header).second;
  });
  if (Rocm.empty() && standsAlone(In, Line)
          ? Out.edit(replace(Line.Text, ""))
          : replacePath(In, Line, Rocm.empty() ? ArrayRef(Main) : Rocm, Out))
    Out.count({Path.str(), Main.str(), Row.Category, "headers"});
}

/// `__has_include(<cuda_fp16.h>)` must agree with the #include that it guards.
static void rewriteProbe(const RuleContext &In, const Token *Use,
                         Changes &Out) {
  if (!Use[1].is(tok::l_paren) || !Use[1].partner())
    return;
  StringRef Path = slice(Use[1].text().end(), Use[1].partner()->text().begin())
                       .trim(" \t<>\"");
  auto Guarded = llvm::find_if(In.Includes, [&](const IncludeLine &Include) {
    return Include.Line->includedPath() == Path;
  });
  std::optional<HeaderRow> Row =
      Guarded == In.Includes.end() ? In.Tables.header(Path) : Guarded->Row;
  if (!Row || Row->State == Status::Same || Row->Hip.empty())
    return;
  StringRef Hip = Row->Hip.front();
  if (isSupportHeader(*Row, Hip))
    Hip = RuntimeHeader;
  if (Hip != Path && Out.edit(replace(Path, Hip)))
    Out.count({Path.str(), Hip.str(), "include", "headers"});
}

void rewriteIncludes(const RuleContext &In, Changes &Out) {
  Included Seen;
  for (const IncludeLine &Include : In.Includes)
    if (Include.Row)
      rewriteInclude(In, *Include.Line, *Include.Row, Seen, Out);
  for (const Token *Use : In.File.uses("__has_include"))
    rewriteProbe(In, Use, Out);
}

} // namespace hipify
