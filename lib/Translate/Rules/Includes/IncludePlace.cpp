//===- IncludePlace.cpp - Where a new #include may stand ------------------===//

#include "Rules/Includes/IncludePlace.h"

namespace hipify {

using Kind = Directive::Kind;

static bool isAtFileScope(const ParsedFile &File, const Directive &Line) {
  const Token *Next = Line.NextCode;
  return Next[-1].isOneOf(tok::eof, tok::semi, tok::r_brace) &&
         !Next->closes() && !Next->is(tok::semi) && !File.enclosing(Next);
}

bool hasCLinkage(const ParsedFile &File, const Directive &Line) {
  const Token *Next = Line.NextCode;
  const Token *Open = Next->closes() ? Next->partner() : File.enclosing(Next);
  return Open && Open[-1].text() == "\"C\"";
}

bool startsAtFileScope(const ParsedFile &File, const Arm &A) {
  return isAtFileScope(File, *A.Head);
}

/// Whether \p Line configures the system's or the toolkit's headers, and so
/// must stay before them.
static bool configuresHeaders(const Directive &Line) {
  if (Line.What == Kind::Pragma)
    return Line.Operands.begin()->is("once");
  StringRef Name = Line.macroName();
  bool GuardsFile = Line.Parent && Line.Parent->Head + 1 == &Line &&
                    llvm::any_of(Line.Parent->Head->Operands,
                                 [&](const Token &T) { return T.is(Name); });
  return Line.What == Kind::Define &&
         (GuardsFile ||
          (Name.starts_with("_") && Line.macroBody().size() < 2) ||
          Name == "NDEBUG" || Name.ends_with("_PER_THREAD_DEFAULT_STREAM") ||
          Name == "NOMINMAX" || Name == "WIN32_LEAN_AND_MEAN");
}

/// The start of the line after the last blank one in \p Gap, which holds only
/// space and comments; else its start. So a comment stays with its code.
static const char *afterLastBlankLine(StringRef Gap) {
  const char *Best = Gap.begin();
  bool IsBlank = true;
  while (!Gap.empty()) {
    if (Gap.starts_with("/*")) {
      Gap = Gap.drop_front(2).split("*/").second;
      IsBlank = false;
    } else if (Gap.starts_with("//")) {
      Gap = Gap.drop_until([](char C) { return C == '\n'; });
      IsBlank = false;
    } else {
      if (Gap.front() == '\n' && std::exchange(IsBlank, true))
        Best = Gap.begin() + 1;
      Gap = Gap.drop_front();
    }
  }
  return Best;
}

static const char *startOf(const RuleContext &In, const Arm *Within,
                           const char *Need, StringRef Header) {
  const ParsedFile &File = In.File;
  ArrayRef<Directive> Lines = File.directives();
  StringRef Body = Within ? Within->Body : File.text();
  if (!Within) // Further down, a byte order mark is part of a token.
    Body.consume_front(ByteOrderMark);
  const Token *Code = Within ? Within->Head->NextCode : File.code().begin();
  const Directive *Line = Within ? Within->Head + 1 : Lines.begin();
  auto IsLeading = [&](const Directive *D) {
    return D != Lines.end() && D->NextCode == Code && D->Parent == Within &&
           D->Text.end() <= Need && D->Text.end() <= Body.end();
  };

  const char *Begin = Body.begin();
  for (; IsLeading(Line) && configuresHeaders(*Line); ++Line)
    Begin = Line->Text.end();

  // Among the leading includes, new ones follow the toolkit's, but for the
  // runtime, which nvcc puts before all. A host compiler may want the project's
  // precompiled or configuration header first.
  const char *AfterToolkit = nullptr;
  bool IsImplicit = Header == RuntimeHeader && In.Context.CompiledAsCuda;
  auto Include = llvm::partition_point(
      In.Includes, [&](const IncludeLine &I) { return I.Line < Line; });
  for (const Directive *Next = Line;
       !IsImplicit && IsLeading(Next) && Next->What == Kind::Include;
       ++Next, ++Include) {
    bool ComesFirst = Next == Lines.begin() && !Next->isAngled() &&
                      !In.Context.CompiledAsCuda;
    if (Include->Row || Next->includedPath().starts_with("hip/") || ComesFirst)
      AfterToolkit = Next->Text.end();
    else if (Include->Context->IsProjectFile || !Next->isAngled())
      break;
  }
  if (AfterToolkit)
    return AfterToolkit;

  bool DirectiveIsNext = Line != Lines.end() && Line->NextCode == Code;
  StringRef Gap =
      slice(Begin, (DirectiveIsNext ? Line->Text : Code->text()).begin());
  if (StringRef Above = Gap.rtrim(" \t");
      DirectiveIsNext && Above.ends_with("\n") &&
      (Line->What == Kind::Include || Line == Lines.begin()) &&
      !Above.contains("hipify:"))
    return Above.end();
  return afterLastBlankLine(Gap.split("hipify:").first);
}

IncludePlace includePlace(const RuleContext &In, const Arm *Within,
                          const char *Need, StringRef Header) {
  const ParsedFile &File = In.File;
  IncludePlace Place{};
  for (; Within && !startsAtFileScope(File, *Within); Within = Within->Parent)
    Place.Repeated.insert(Place.Repeated.begin(), Within);
  if (!Place.Repeated.empty()) {
    // The repeated conditions must see the macros that they saw before.
    const Directive *Stop = Within ? Within->Head : nullptr;
    const Directive *Line = Place.Repeated.front()->First->Head;
    for (; Line != File.directives().begin() && Line - 1 != Stop; --Line)
      if (const Directive &Before = Line[-1]; Before.Parent == Within &&
                                              Before.What >= Kind::Endif &&
                                              isAtFileScope(File, Before)) {
        Place.At = Before.Text.end();
        return Place;
      }
  }
  Place.At = startOf(In, Within, Need, Header);
  return Place;
}

} // namespace hipify
