//===- InPlace.cpp - Translates in place, with backups --------------------===//
//
// A file changes in three steps, each of them atomic: the ledger learns of the
// new content, the backup appears, the content is replaced. After any of them,
// findHistory still knows which file is the source.
//
//===----------------------------------------------------------------------===//

#include "InPlace.h"
#include "hipify/Findings/files.h"
#include "llvm/Support/Path.h"

namespace hipify {

namespace path = llvm::sys::path;

std::string backupOf(StringRef Path) { return (Path + BackupSuffix).str(); }

static Ledger &ledgerOf(StringRef Path, Ledgers &State) {
  return State.of(path::parent_path(Path));
}

static Expected<uint64_t> hashOf(StringRef Path, StringRef Display) {
  Expected<FileData> Data = readBytes(Path);
  if (!Data)
    return llvm::createStringError("'" + Display +
                                   "': " + toString(Data.takeError()));
  return contentHash(Data->text());
}

Expected<History> findHistory(const Entry &File, Ledgers &State) {
  auto Records =
      ledgerOf(File.Path, State).recordsOf(path::filename(File.Path));
  if (!Records)
    return Records.takeError();
  llvm::erase_if(*Records, [](Ledger::Record R) {
    return R.Backup == Ledger::Record::Owned;
  });
  fs::file_status Status;
  bool HasBackup = !fs::status(backupOf(File.Path), Status, /*Follow=*/false);
  if (HasBackup && !fs::is_regular_file(Status))
    return llvm::createStringError("'" + backupOf(File.display()) +
                                   "' is in the way, and is not a plain file");
  if (!HasBackup && Records->empty())
    return History::Fresh;

  Expected<uint64_t> Now = hashOf(File.Path, File.display());
  if (!Now)
    return Now.takeError();
  bool IsOurs = llvm::any_of(
      *Records, [&](Ledger::Record R) { return R.Output == *Now; });
  if (!HasBackup)
    return IsOurs ? History::NoBackup : History::Fresh;

  Expected<uint64_t> Backup =
      hashOf(backupOf(File.Path), backupOf(File.display()));
  if (!Backup)
    return Backup.takeError();
  if (*Now == *Backup ||
      llvm::is_contained(*Records, Ledger::Record{*Backup, *Now}))
    return History::Untouched;
  // The backup differs from its record. Either the user edited it, or a pull
  // brought a new file and ledger and left the backup behind.
  if (fs::file_status Own;
      IsOurs && !fs::status(File.Path, Own) && isStamped(Own) &&
      Status.getLastModificationTime() >= Own.getLastModificationTime())
    return History::Untouched;
  if (llvm::any_of(ledgerOf(File.Path, State)
                       .tagsOf(Ledger::Tag::Former, path::filename(File.Path)),
                   [&](Ledger::Record R) { return R.Backup == *Backup; }))
    return History::StaleBackup;
  if (IsOurs)
    return History::OtherBackup;
  if (Records->empty())
    return History::Unknown;
  if (llvm::any_of(*Records,
                   [&](Ledger::Record R) { return R.Backup == *Backup; }))
    return History::Edited;
  return llvm::createStringError(
      "both '" + File.display() + "' and '" + backupOf(File.display()) +
      "' were edited since the last run, so neither is touched. Carry the "
      "changes into one of them; then delete the backup, or copy it over the "
      "file");
}

static std::string numberedBackup(StringRef Path, unsigned Number) {
  return backupOf(Path) + "." + std::to_string(Number);
}

unsigned lastNumberedBackup(const Entry &File) {
  // The user may have deleted some of them.
  constexpr unsigned WidestGap = 20;
  unsigned Last = 0;
  for (unsigned Number = 1; Number <= Last + WidestGap; ++Number)
    if (fs::exists(numberedBackup(File.Path, Number)))
      Last = Number;
  return Last;
}

static Error makeBackup(StringRef Path, StringRef Backup,
                        const FileData &Original) {
  // A hard link takes no room, and keeps the original's times.
  std::error_code Code = fs::create_hard_link(Path, Backup);
  if (Code == std::errc::file_exists)
    return fileError("create '" + Backup + "'", Code);
  return Code ? writeWhole(Backup, Original.text(),
                           {&Original.Status, true, true})
              : Error::success();
}

/// Copies \p Now to a new numbered backup, unless the last one holds that text.
/// Returns the number.
static Expected<unsigned> makeNumberedBackup(const Entry &File,
                                             const FileData &Now) {
  unsigned Last = lastNumberedBackup(File);
  if (auto Kept =
          expectedToOptional(readBytes(numberedBackup(File.Path, Last)));
      Last && Kept && Kept->text() == Now.text())
    return Last;
  if (Error Failure = writeWhole(numberedBackup(File.Path, Last + 1),
                                 Now.text(), {&Now.Status, true, true}))
    return Failure;
  return Last + 1;
}

Error keepReplacedOutput(const Entry &File, const FileData &Now,
                         std::vector<Finding> &Findings) {
  Expected<unsigned> Number = makeNumberedBackup(File, Now);
  if (!Number)
    return Number.takeError();
  addFileFinding(
      Findings, finding::ChangedBackup,
      "'" + backupOf(File.display()) +
          "' is not the text that this file was made from; the file is "
          "replaced from it, and kept as '" +
          numberedBackup(File.display(), *Number) + "'");
  return Error::success();
}

/// Makes \p New the record of \p Name, and remembers the originals that it
/// supersedes, so that a colleague's copy of one is known to be stale.
static void supersede(Ledger &Records, StringRef Name, Ledger::Record New) {
  constexpr size_t MostRemembered = 16;
  Ledger::RecordList Former = Records.tagsOf(Ledger::Tag::Former, Name);
  llvm::append_range(Former, Records.tagsOf(Ledger::Tag::None, Name));
  llvm::erase_if(Former, [&](Ledger::Record R) {
    return R.Backup == New.Backup || R.Backup == Ledger::Record::Owned ||
           R.Backup == Ledger::Record::Discarded;
  });
  Records.setTags(
      Ledger::Tag::Former, Name,
      Ledger::RecordList(ArrayRef(Former).take_back(MostRemembered)));
  Records.replace(Name, New);
}

/// Replaces a file that is its own source, and already has a backup. It gets no
/// record: that would let the next run regenerate it from the backup, and so
/// lose the user's edits.
static Error writeEdited(const Entry &File, const FileData &Now,
                         StringRef Output, bool KeepBackup) {
  if (KeepBackup)
    if (Error Failure = makeNumberedBackup(File, Now).takeError())
      return Failure;
  return writeWhole(File.Path, Output, {&Now.Status, /*KeepOwner=*/true});
}

static void explainBackup(const Entry &File, History Past,
                          std::vector<Finding> &Findings) {
  if (Past == History::Unknown)
    addFileFinding(Findings, finding::UnknownBackup,
                   "its backup is from another tool or has lost its record, "
                   "so this file is the source and the backup stays");
  if (Past == History::StaleBackup)
    addFileFinding(Findings, finding::StaleBackup,
                   "'" + backupOf(File.display()) +
                       "' is older than the text that this file was made from, "
                       "so it is not used");
}

Error writeInPlace(const Entry &File, History Past, const FileData &Source,
                   StringRef Output, bool KeepBackup, Ledgers &State,
                   std::vector<Finding> &Findings) {
  explainBackup(File, Past, Findings);
  bool IsFromBackup = translatesBackup(Past);
  if (!IsFromBackup && Output == Source.text())
    return Error::success();
  Ledger &Records = ledgerOf(File.Path, State);
  StringRef Name = path::filename(File.Path);
  Ledger::Record New{IsFromBackup || KeepBackup ? contentHash(Source.text())
                                                : Ledger::Record::Discarded,
                     contentHash(Output)};

  Expected<FileData> Now = readBytes(File.Path);
  if (!Now)
    return Now.takeError();
  if (IsFromBackup && Output == Now->text()) {
    supersede(Records, Name, New);
    return Error::success();
  }
  // Minutes may have passed since the file was read.
  if (IsFromBackup ? expectedToOptional(findHistory(File, State)) != Past
                   : Now->text() != Source.text())
    return llvm::createStringError(
        "it was edited during the run, and stays as it is; run again");
  if (Past > History::OtherBackup)
    return writeEdited(File, *Now, Output, KeepBackup);

  if (Past == History::OtherBackup)
    if (Error Failure = keepReplacedOutput(File, *Now, Findings))
      return Failure;
  if (Error Failure = Records.append(Name, New))
    return Failure;
  std::string Backup = backupOf(File.Path);
  bool MakesBackup = KeepBackup && !IsFromBackup;
  if (MakesBackup)
    if (Error Failure = makeBackup(File.Path, Backup, *Now))
      return Failure;
  if (Error Failure = writeWhole(File.Path, Output,
                                 {&Now->Status, /*KeepOwner=*/true,
                                  /*KeepTime=*/false, /*Stamp=*/true})) {
    // While the backup is a hard link to the file, an edit would change both.
    if (MakesBackup && fs::equivalent(File.Path, Backup))
      (void)fs::remove(Backup);
    return Failure;
  }
  supersede(Records, Name, New);
  return Error::success();
}

void finishInPlace(const Entry &File, Ledgers &State) {
  Ledger &FolderLedger = ledgerOf(File.Path, State);
  StringRef Name = path::filename(File.Path);
  auto Records = expectedToOptional(FolderLedger.recordsOf(Name));
  if (Records && !Records->empty() &&
      Records->back().Backup == Ledger::Record::Discarded)
    FolderLedger.replace(Name, std::nullopt);
}

void forgetTreeWithoutBackups(StringRef Tree, Ledgers &State) {
  Ledger &Top = State.of(Tree);
  for (StringRef Name : Top.names(Ledger::Tag::Folder))
    if (State.of(Name == "." ? Tree.str() : joinPath(Tree, Name)).hasBackups())
      return;
  Top.setNames(Ledger::Tag::Folder, {});
  Top.setNames(Ledger::Tag::Peer, {});
}

} // namespace hipify
