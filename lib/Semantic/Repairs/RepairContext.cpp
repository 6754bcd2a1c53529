//===- RepairContext.cpp - What the repairs share -------------------------===//

#include "Repairs/Repairs.h"
#include "hipify/Syntax/Comments.h"
#include "hipify/Syntax/Expressions.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/Support/Error.h"

namespace hipify {

const RepairContext::ParsedText &RepairContext::parsed(unsigned File) {
  auto [Entry, IsNew] = Parsed.try_emplace(File);
  ParsedText &Text = Entry->second;
  if (IsNew)
    if (std::optional<ParsedFile> Tokens = llvm::expectedToOptional(
            ParsedFile::parse(Setting.Project.text(File)))) {
      Text.Tokens.emplace(std::move(*Tokens));
      Text.SwitchedOff = switchedOffRegions(*Text.Tokens);
    }
  return Text;
}

bool RepairContext::mayChange(Place Where) {
  const Workspace &Project = Setting.Project;
  const SemanticFile &File = Project.files()[Where.File];
  auto IsIn = [](StringRef At, ArrayRef<StringRef> Regions) {
    return llvm::any_of(
        Regions, [&](StringRef Region) { return startsWithin(At, Region); });
  };
  // Support headers that were pasted in are switched off too.
  return File.IsOutput &&
         !IsIn(File.Original.drop_front(
                   Project.toOriginal(Where.File, Where.Offset)),
               File.Protected) &&
         !IsIn(Project.text(Where.File).drop_front(Where.Offset),
               parsed(Where.File).SwitchedOff);
}

void RepairContext::propose(const Proposal &P) {
  std::optional<Place> At = Map.place(P.At);
  if (!Setting.Options.Repair || !At || !mayChange(*At))
    return;
  Fix Result{P.Finding.Name.str(), P.Message, At->File,
             Setting.Project.toOriginal(At->File, At->Offset)};
  for (const Patch &Change : P.Changes) {
    std::optional<Place> Where = Map.place(Change.Range);
    if (!Where || !mayChange(*Where))
      return;
    Result.Patches.push_back({Where->File, Where->Offset, Change.Range.size(),
                              Change.What, Change.Text});
  }
  Result.Support = P.Support;
  Result.Clears = P.Clears ? P.Clears->Name : "";
  if (Setting.Options.Trace && !P.Changes.empty())
    Result.Message += (" (rule '" + Rule + "')").str();
  if (P.Cures)
    Result.Cures.push_back(Out.Errors[P.Cures - Errors.begin()]);
  Out.Fixes.push_back(std::move(Result));
}

void RepairContext::warn(FindingId Finding, StringRef At,
                         const Twine &Message) {
  if (std::optional<Place> Where = Map.place(At); Where && mayChange(*Where))
    Out.Warnings.push_back(
        {Finding.Name.str(), Message.str(), Where->File,
         Setting.Project.toOriginal(Where->File, Where->Offset)});
}

const ParsedFile *RepairContext::fileAt(clang::SourceLocation Loc) {
  std::optional<Place> Where = Map.spelled(Loc);
  if (!Where)
    return nullptr;
  const std::optional<ParsedFile> &Tokens = parsed(Where->File).Tokens;
  return Tokens ? &*Tokens : nullptr;
}

const Token *RepairContext::token(clang::SourceLocation Loc) {
  const ParsedFile *File = fileAt(Loc);
  if (!File)
    return nullptr;
  StringRef At = File->text().substr(Map.spelled(Loc)->Offset, 1);
  const Directive *Line = File->directiveAt(At);
  TokenRange Run = Line ? Line->Operands : File->code();
  const Token *Tok = llvm::partition_point(
      Run, [&](const Token &T) { return T.text().begin() < At.begin(); });
  return Tok != Run.end() && Tok->text().begin() == At.begin() ? Tok : nullptr;
}

StringRef RepairContext::original(StringRef Slice) const {
  std::optional<Place> Where = Map.place(Slice);
  if (!Where)
    return {};
  const Workspace &Project = Setting.Project;
  return Project.files()[Where->File].Original.slice(
      Project.toOriginal(Where->File, Where->Offset),
      Project.toOriginal(Where->File, Where->Offset + Slice.size()));
}

bool RepairContext::hasNativeWarps(StringRef Slice) const {
  std::optional<Place> Where = Map.place(Slice);
  return Where && Setting.Project.files()[Where->File].Result.NativeWarps;
}

bool RepairContext::wasCuda(StringRef Slice) const {
  std::optional<Place> Where = Map.place(Slice);
  return Where && !Setting.Project.files()[Where->File].IsHip;
}

bool RepairContext::mentions(StringRef Word) const {
  return llvm::any_of(Out.FilesRead, [&](unsigned File) {
    return Setting.Project.text(File).contains(Word);
  });
}

Patches RepairContext::enclose(StringRef Range, const Twine &If) const {
  std::optional<Place> Where = Map.place(Range);
  if (!Where)
    return wrap({}, "", "");
  StringRef Text = Setting.Project.text(Where->File);
  StringRef LineEnd = lineEndAt(Text, Range.begin());
  StringRef Before = Text.take_front(Where->Offset).rtrim(" \t");
  StringRef After = Text.drop_front(Where->Offset + Range.size());
  StringRef Rest = After.take_front(After.find_first_of("\r\n"));
  bool StartsLine = Before.empty() || Before.back() == '\n';
  bool EndsLine = Rest.ltrim().empty() || Rest.ltrim().starts_with("//");
  return wrap(slice(StartsLine ? Before.end() : Range.begin(),
                    EndsLine ? Rest.end() : Range.end()),
              Twine(StartsLine ? "" : LineEnd) + If + LineEnd,
              LineEnd + "#endif" + (EndsLine ? "" : LineEnd));
}

Patches wrap(StringRef Range, const Twine &Before, const Twine &After) {
  return {insertBefore(Range, Before), insertAfter(Range, After)};
}

/// Whether no operator that binds less than a cast stands outside brackets.
static bool isPostfixExpression(StringRef Text) {
  int Depth = 0;
  while (!Text.empty()) {
    if (Text.consume_front("->"))
      continue;
    char C = Text.front();
    Text = Text.drop_front();
    if (C == '(' || C == '[')
      ++Depth;
    else if (C == ')' || C == ']')
      --Depth;
    else if (Depth == 0 && C != '.' && !clang::isAsciiIdentifierContinue(C))
      return false;
  }
  return true;
}

Patches castTo(const Twine &Type, StringRef Operand) {
  if (isPostfixExpression(Operand.ltrim("*&")))
    return {insertBefore(Operand, "(" + Type + ")")};
  return wrap(Operand, "(" + Type + ")(", ")");
}

bool isPlainPath(StringRef Text) {
  while (Text.starts_with("(") && Text.ends_with(")"))
    Text = Text.drop_front().drop_back();
  return !Text.empty() && isPostfixExpression(Text) &&
         Text.find_first_of("(=") == StringRef::npos && !Text.contains("++") &&
         !Text.contains("--");
}

} // namespace hipify
