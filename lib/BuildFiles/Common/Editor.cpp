//===- Editor.cpp - Edits and findings in a build file --------------------===//

#include "Common/Editor.h"
#include "hipify/Core/OffRegions.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

static constexpr llvm::StringLiteral Blanks = " \t";

Editor::Editor(StringRef Text)
    : Text(Text), LineEnd(lineEndAt(Text, Text.begin())), Out(Text) {
  if (!mayHaveMarker(Text))
    return;
  SmallVector<StringRef> Comments;
  for (StringRef Line : llvm::split(Text, '\n')) {
    StringRef Comment = Line.drop_until([](char C) { return C == '#'; });
    bool IsQuoted = Line.drop_back(Comment.size()).count('"') % 2;
    if (!Comment.empty() && !IsQuoted)
      Comments.push_back(Comment.ltrim('#'));
  }
  for (StringRef Region : offRegions(Text, Comments))
    Out.protect(Region);
}

bool Editor::edit(ArrayRef<Patch> Group) {
  if (!Out.edit(Group))
    return false;
  for (const Patch &P : Group)
    Written += P.Text + "\n";
  return true;
}

static bool startsWithLineEnd(StringRef Text) {
  return Text.starts_with("\n") || Text.starts_with("\r\n");
}

void Editor::remove(StringRef Range) {
  StringRef Before = slice(Text.begin(), Range.begin()).rtrim(Blanks);
  StringRef After = slice(Range.end(), Text.end()).ltrim(Blanks);
  bool StartsLine = Before.empty() || Before.ends_with("\n");
  if (Before.consume_back("\n")) {
    Before.consume_back("\r");
    bool Continued = Before.consume_back("\\");
    if (Continued)
      Before = Before.rtrim(Blanks);
    bool EndsLine =
        startsWithLineEnd(After) || (Continued && After.starts_with("\\") &&
                                     startsWithLineEnd(After.drop_front()));
    if (EndsLine && edit(replace(slice(Before.end(), Range.end()), "")))
      return;
  }
  if (StartsLine || Before.end() == Range.begin() ||
      !edit(replace(slice(Before.end(), Range.end()), "")))
    edit(replace(slice(Range.begin(), After.begin()), ""));
}

void Editor::removeStatement(StringRef Statement) {
  StringRef Before = slice(Text.begin(), Statement.begin()).rtrim(Blanks);
  StringRef After = slice(Statement.end(), Text.end()).ltrim(Blanks);
  bool IsAlone =
      startsWithLineEnd(After) &&
      (Before.empty() || Before == ByteOrderMark || Before.ends_with("\n"));
  edit(replace(IsAlone ? slice(Before.end(), After.split('\n').second.begin())
                       : slice(Statement.begin(), After.begin()),
               ""));
}

/// A line end and the blanks that stand before \p Statement.
std::string Editor::lineBreakFor(StringRef Statement) const {
  StringRef Before = slice(Text.begin(), Statement.begin()).rtrim(Blanks);
  return (LineEnd + slice(Before.end(), Statement.begin())).str();
}

void Editor::addLinesBefore(StringRef Statement, const Twine &Lines) {
  edit(insertBefore(
      Statement, withLineEnds((Lines + "\n").str(), lineBreakFor(Statement))));
}

void Editor::addLinesAfter(StringRef Statement, const Twine &Lines) {
  edit(insertAfter(
      Statement, withLineEnds(("\n" + Lines).str(), lineBreakFor(Statement))));
}

void Editor::addPrelude(const char *At, const Twine &Lines) {
  edit(insertAfter(StringRef(At, 0), withLineEnds(Lines.str(), LineEnd)));
}

Translation Editor::finish() && {
  Translation Result = std::move(Out).finish();
  Result.Stats = {};
  return Result;
}

} // namespace hipify
