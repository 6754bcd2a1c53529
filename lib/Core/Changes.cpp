//===- Changes.cpp - What the rules make of one file ----------------------===//

#include "hipify/Core/Changes.h"
#include "hipify/Findings/trace.h"

namespace hipify {

/// The start of \p Text, in quotes and on one line.
static std::string quoted(StringRef Text) {
  constexpr size_t MaxLength = 72;
  std::string Quoted = "'";
  for (char C : Text.take_front(MaxLength))
    Quoted += C == '\n' ? "\\n" : C == '\r' ? "\\r" : std::string(1, C);
  return Quoted + (Text.size() > MaxLength ? "...'" : "'");
}

static std::string describe(const Patch &P) {
  if (P.Range.empty())
    return "inserts " + quoted(P.Text);
  if (P.Text.empty())
    return "removes " + quoted(P.Range);
  return "replaces " + quoted(P.Range) + " with " + quoted(P.Text);
}

bool Changes::edit(ArrayRef<Patch> Group) {
  if (!Edits.add(Group))
    return false;
  if (TracedRule.empty())
    return true;
  for (const Patch &P : Group)
    if (P.Range != P.Text)
      Reports.push_back({finding::Trace, size_t(P.Range.begin() - Text.begin()),
                         ("rule '" + TracedRule + "' " + describe(P)).str(),
                         TracedRule.str()});
  return true;
}

void Changes::count(Conversion What, unsigned Times) {
  if (Times)
    Stats.Counts[std::move(What)] += Times;
}

void Changes::report(FindingId Id, StringRef At, const Twine &Message,
                     const Twine &Subject) {
  if (!isSilent(At))
    Reports.push_back(
        {Id, size_t(At.begin() - Text.begin()), Message.str(), Subject.str()});
}

void Changes::reportOnce(FindingId Id, ArrayRef<StringRef> Places,
                         const Twine &Message, const Twine &Subject) {
  std::vector<size_t> Offsets;
  for (StringRef At : Places)
    if (!isSilent(At))
      Offsets.push_back(At.begin() - Text.begin());
  llvm::sort(Offsets);
  if (!Offsets.empty())
    Reports.push_back({Id,
                       Offsets.front(),
                       Message.str(),
                       Subject.str(),
                       {Offsets.begin() + 1, Offsets.end()}});
}

void Changes::needHeader(StringRef Header, StringRef At) {
  if (!isProtected(At))
    Needs.push_back({Header, false, At});
}

void Changes::needSupport(StringRef Header, StringRef At) {
  if (!isProtected(At))
    Needs.push_back({Header, true, At});
}

void Changes::protect(StringRef Range) {
  Edits.protect(Range);
  Protected.insert(Range);
  silence(Range);
}

Translation Changes::finish() && {
  Translation Result{Edits.editsIn(Text), {}, std::move(Stats), {}};
  Result.Stats.Lines = countLines(Text);
  if (Reports.empty())
    return Result;
  LineIndex Lines(Text);
  for (Report &R : Reports) {
    Finding &F = Result.Findings.emplace_back(makeFinding(
        R.Id, Lines, R.Offset, std::move(R.Message), std::move(R.Subject)));
    unsigned Last = F.Where.Line;
    for (size_t Offset : R.OtherOffsets)
      if (unsigned Line = Lines.position(Offset).Line;
          std::exchange(Last, Line) != Line)
        F.OtherLines.push_back(
            {Line, makeFinding(R.Id, Lines, Offset, {}).Excerpt});
  }
  sortFindings(Result.Findings);
  return Result;
}

} // namespace hipify
