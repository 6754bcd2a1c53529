//===- Prologue.cpp - Where a new #include goes ---------------------------===//

#include "hipify/Syntax/Prologue.h"

namespace hipify {

using Kind = Directive::Kind;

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

const char *
placeInPrologue(const ParsedFile &File, const Arm *Within, const char *Need,
                llvm::function_ref<IncludeOrder(const Directive &)> OrderOf) {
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

  const char *AfterInclude = nullptr;
  for (const Directive *Next = Line;
       IsLeading(Next) && Next->What == Kind::Include; ++Next) {
    IncludeOrder Order = OrderOf(*Next);
    if (Order == IncludeOrder::Before)
      break;
    if (Order == IncludeOrder::After)
      AfterInclude = Next->Text.end();
  }
  if (AfterInclude)
    return AfterInclude;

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

} // namespace hipify
