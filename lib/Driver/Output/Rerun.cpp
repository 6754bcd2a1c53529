//===- Rerun.cpp - What a second run does to earlier output ---------------===//

#include "Rerun.h"
#include "hipify/Findings/files.h"
#include "hipify/Report/Text.h"

namespace hipify {

RerunCheck::RerunCheck(const Invocation &Call, const FileList &Files)
    : Repairs(Call.Semantic && Call.Semantic->Repair),
      IsPartial(
          llvm::any_of(Files.Roots, [](const Root &R) { return R.Context; })),
      Unrepaired(Files.Entries.size()) {}

bool RerunCheck::keepsRepairs(unsigned Index, Ledger &Records, StringRef Name,
                              StringRef Output,
                              std::vector<Finding> &Findings) const {
  Ledger::RecordList Earlier = Records.tagsOf(Ledger::Tag::Repaired, Name);
  if (Earlier.empty() || Unrepaired[Index] || (Repairs && !IsPartial) ||
      llvm::none_of(
          Records.tagsOf(Ledger::Tag::None, Name),
          [&](Ledger::Record R) { return R.Output == Earlier.back().Output; }))
    return false;
  bool Stays = Earlier.back().Backup == contentHash(Output);
  addFileFinding(Findings,
                 Stays ? finding::KeptRepairs : finding::DroppedRepairs,
                 Stays ? "its output stays as --repair left it; findings and "
                         "--verify speak of the text without repairs"
                       : "its translation has changed, so the earlier repairs "
                         "are gone; run again with --repair");
  return Stays;
}

void RerunCheck::record(unsigned Index, Ledger &Records, StringRef Name,
                        StringRef Output) const {
  Ledger::RecordList Tags;
  if (Unrepaired[Index])
    Tags.push_back({*Unrepaired[Index], contentHash(Output)});
  Records.setTags(Ledger::Tag::Repaired, Name, Tags);
}

std::string RerunCheck::note() const {
  if (!Changes || Repairs)
    return {};
  return "the translation of " + counted(Changes, "unedited file") +
         " differs from the last run's, since a header, an option or hipify's "
         "release does. "
         "If that run had options such as --repair or --warp, pass them again";
}

} // namespace hipify
