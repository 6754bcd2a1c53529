//===- Changes.cpp - What the rules make of one file ----------------------===//

#include "hipify/Core/Changes.h"

namespace hipify {

void Changes::count(Conversion What, unsigned Times) {
  if (Times)
    Stats.Counts[std::move(What)] += Times;
}

void Changes::report(StringRef Name, StringRef At, const Twine &Message,
                     const Twine &Subject) {
  if (!isSilent(At))
    Reports.push_back({Name, size_t(At.begin() - Text.begin()), Message.str(),
                       Subject.str()});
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
  for (Report &R : Reports)
    Result.Findings.push_back(makeFinding(
        R.Name, Lines, R.Offset, std::move(R.Message), std::move(R.Subject)));
  sortFindings(Result.Findings);
  return Result;
}

} // namespace hipify
