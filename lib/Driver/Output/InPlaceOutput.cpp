//===- InPlaceOutput.cpp - The output of --inplace ------------------------===//

#include "Interrupts.h"
#include "Output.h"
#include "llvm/Support/Path.h"

namespace hipify {

namespace path = llvm::sys::path;

namespace {

class InPlaceOutput : public Output {
public:
  explicit InPlaceOutput(const RunState &Run) : Run(Run) {}

private:
  Error put(unsigned Index, const FileData &Source,
            Translation &Result) override {
    Error Failure = write(Index, Source, Result);
    if (Failure)
      IsFinished = false;
    return Failure;
  }

  Error write(unsigned Index, const FileData &Source, Translation &Result) {
    const Entry &File = Run.Files.Entries[Index];
    History Past = Run.Scan.historyOf(Index);
    Ledger &Records = Run.State.of(path::parent_path(File.Path));
    StringRef Name = path::filename(File.Path);
    std::string Text = applyEdits(Source.text(), Result.Edits);

    std::optional<FileData> Old;
    if (translatesBackup(Past))
      Old = expectedToOptional(readBytes(File.Path));
    bool IsChange = Old && Old->text() != Text && Old->text() != Source.text();
    bool Stays = IsChange && Run.Reruns.keepsRepairs(Index, Records, Name, Text,
                                                     Result.Findings);
    if (Stays) {
      Text = Old->text();
      addIncludedSupportFiles(Run, Index, Text, Result);
    } else if (IsChange &&
               llvm::is_contained(Records.tagsOf(Ledger::Tag::None, Name),
                                  Ledger::Record{contentHash(Source.text()),
                                                 contentHash(Old->text())})) {
      Run.Reruns.countChange();
    }

    if (Error Failure = Run.Support.write(Run.Scan.supportHomeOf(Index),
                                          Result.SupportHeaders))
      return Failure;
    if (Error Failure = writeInPlace(File, Past, Source, Text, Run.Call.Backup,
                                     Run.State, Result.Findings))
      return Failure;
    if (!Stays &&
        (translatesBackup(Past) || (Past == History::Fresh && Run.Call.Backup)))
      Run.Reruns.record(Index, Records, Name, Text);
    return Error::success();
  }

  /// Lists each tree's folders in its top ledger, for
  /// findTreesTranslatedInPlace.
  void recordTrees() {
    std::map<const Root *, std::set<std::string>> Folders, Peers;
    for (auto [Index, File] : llvm::enumerate(Run.Files.Entries)) {
      if (!File.IsWanted || !File.Under->IsTree || File.Under->Context ||
          File.What == Entry::Kind::Other || File.What >= Entry::Kind::Backup)
        continue;
      const Root *Own = File.Under;
      Folders[Own].insert(
          relativePath(path::parent_path(File.Path), Own->Folder));
      for (const IncludeTarget &Target : Run.Scan.project().targetsOf(Index))
        if (const Root *Other = Target.File < 0
                                    ? nullptr
                                    : Run.Files.Entries[Target.File].Under;
            Other && Other != Own && Other->IsTree) {
          Peers[Own].insert(relativePath(Other->Folder, Own->Folder));
          Peers[Other].insert(relativePath(Own->Folder, Other->Folder));
        }
    }
    for (const auto &[Tree, Names] : Folders) {
      Ledger &Top = Run.State.of(Tree->Folder);
      Top.setNames(Ledger::Tag::Folder, Names);
      Top.setNames(Ledger::Tag::Peer, Peers[Tree]);
      forgetTreeWithoutBackups(Tree->Folder, Run.State);
    }
  }

  Error end() override {
    for (auto [Index, File] : llvm::enumerate(Run.Files.Entries))
      if (IsFinished && !isInterrupted() && File.IsWanted &&
          File.What < Entry::Kind::Backup &&
          (!Run.Call.Backup || Run.Scan.historyOf(Index) == History::NoBackup))
        finishInPlace(File, Run.State);
    recordTrees();
    return Error::success();
  }

  RunState Run;
  std::atomic<bool> IsFinished = true;
};

} // namespace

std::unique_ptr<Output> makeInPlaceOutput(const RunState &Run) {
  return std::make_unique<InPlaceOutput>(Run);
}

} // namespace hipify
