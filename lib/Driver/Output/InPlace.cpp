//===- InPlace.cpp - Translates in place, with backups --------------------===//
//
// A file changes in three steps, each of them atomic: the ledger learns of the
// new content, the backup appears, the content is replaced. After any of them,
// findHistory still knows which file is the source.
//
//===----------------------------------------------------------------------===//

#include "InPlace.h"
#include "hipify/Core/Support.h"
#include "llvm/Support/Path.h"

namespace hipify {

namespace path = llvm::sys::path;

static std::string backupOf(StringRef Path) {
  return (Path + BackupSuffix).str();
}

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
    return IsOurs ? History::Unfinished : History::Fresh;

  Expected<uint64_t> Backup =
      hashOf(backupOf(File.Path), backupOf(File.display()));
  if (!Backup)
    return Backup.takeError();
  if (IsOurs || *Now == *Backup)
    return History::Untouched;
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

static Error makeBackup(StringRef Path, StringRef Backup,
                        const FileData &Original) {
  // A hard link takes no room, and keeps the original's times.
  if (!fs::create_hard_link(Path, Backup))
    return Error::success();
  return writeWhole(Backup, Original.text(), {&Original.Status, true, true});
}

/// Where the present text of \p File is to be kept, if anywhere. An edited file
/// may be a newer original, and its first backup must stay.
static std::string nextBackup(const Entry &File, History Past) {
  std::string Backup = backupOf(File.Path);
  if (Past <= History::Untouched)
    return Past == History::Untouched ? "" : Backup;
  unsigned Number = 1;
  while (fs::exists(Backup + "." + Twine(Number)))
    ++Number;
  return Backup + "." + std::to_string(Number);
}

Error writeInPlace(const Entry &File, History Past, const FileData &Source,
                   StringRef Output, bool KeepBackup, Ledgers &State) {
  if (Past != History::Untouched && Output == Source.text())
    return Error::success();
  Ledger &FolderLedger = ledgerOf(File.Path, State);
  StringRef Name = path::filename(File.Path);
  Ledger::Record New{Past >= History::Untouched || KeepBackup
                         ? contentHash(Source.text())
                         : Ledger::Record::Discarded,
                     contentHash(Output)};

  Expected<FileData> Now = readBytes(File.Path);
  if (!Now)
    return Now.takeError();
  if (Past == History::Untouched && Output == Now->text()) {
    FolderLedger.replace(Name, New);
    return Error::success();
  }
  // Minutes may have passed since the file was read.
  if (Past == History::Untouched
          ? expectedToOptional(findHistory(File, State)) != Past
          : Now->text() != Source.text())
    return llvm::createStringError(
        "it was edited during the run, and stays as it is; run again");

  // A file with the user's edits gets no record: a record would let the next
  // run regenerate it from the backup, and so lose the edits.
  bool IsRecorded = Past <= History::Untouched;
  if (IsRecorded)
    if (Error Failure = FolderLedger.append(Name, New))
      return Failure;
  std::string Backup = KeepBackup ? nextBackup(File, Past) : "";
  if (!Backup.empty())
    if (Error Failure = makeBackup(File.Path, Backup, *Now))
      return Failure;
  if (Error Failure =
          writeWhole(File.Path, Output, {&Now->Status, /*KeepOwner=*/true})) {
    // The backup is a hard link to the file, so a later edit of one would
    // change both.
    if (!Backup.empty())
      (void)fs::remove(Backup);
    return Failure;
  }
  if (IsRecorded)
    FolderLedger.replace(Name, New);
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

static Error restoreFile(const Entry &File, Ledgers &State) {
  std::string Backup = backupOf(File.Path);
  if (fs::exists(File.Path)) {
    Expected<History> Past = findHistory(File, State);
    if (!Past)
      return Past.takeError();
    if (*Past != History::Untouched)
      return llvm::createStringError(
          "'" + File.display() +
          (*Past == History::Edited ? "' was edited after it was translated"
                                    : "' is not on record as hipify's output") +
          ", so '" + backupOf(File.display()) +
          "' is not put back. To discard it, delete it and restore again");
  }
  std::error_code Code = fs::rename(Backup, File.Path);
  // rename() leaves both names if they are hard links to one file.
  if (!Code)
    Code = fs::remove(Backup);
  if (Code)
    return fileError("restore it", Code);
  ledgerOf(File.Path, State).replace(path::filename(File.Path), std::nullopt);
  return Error::success();
}

static bool mentionsSupport(const Entry &File) {
  if (File.What > Entry::Kind::BuildFile ||
      path::parent_path(File.Path).ends_with(SupportFolderName))
    return false;
  Expected<FileData> Data = readBytes(File.Path);
  if (Data)
    return Data->text().contains(SupportFolderName);
  consumeError(Data.takeError());
  return true;
}

/// Removes our unedited support files, if nothing below \p Folder uses any.
static void removeSupport(StringRef Folder, Ledgers &State) {
  std::string Support = joinPath(Folder, SupportFolderName);
  if (!fs::is_directory(Support))
    return;
  Invocation Listing;
  Listing.Inputs = {Folder.str()};
  FileList Tree = llvm::cantFail(FileList::create(Listing));
  if (llvm::any_of(Tree.Entries, mentionsSupport))
    return;

  Ledger &FolderLedger = State.of(Support);
  for (const Entry &File : Tree.Entries) {
    if (path::parent_path(File.Path) != Support)
      continue;
    std::optional<FileData> Data = expectedToOptional(readBytes(File.Path));
    if (Data && FolderLedger.wrote(path::filename(File.Path), Data->text()) &&
        !fs::remove(File.Path))
      FolderLedger.replace(path::filename(File.Path), std::nullopt);
  }
  consumeError(FolderLedger.save());
  (void)fs::remove(Support);
}

std::vector<FileResult> restore(const FileList &Files, Ledgers &State) {
  std::vector<FileResult> Results;
  for (Entry File : Files.Entries) {
    Root Named = *File.Under;
    File.Under = &Named;
    bool IsBackup = File.What == Entry::Kind::Backup;
    if (!File.IsWanted || (Named.IsTree && !IsBackup && File.Failure.empty()))
      continue;
    if (IsBackup) {
      File.Path.resize(File.Path.size() - BackupSuffix.size());
      if (StringRef Typed = Named.Display; Typed.consume_back(BackupSuffix))
        Named.Display = Typed.str();
    }
    FileResult &Result = Results.emplace_back(FileResult{File.display()});
    if (!File.Failure.empty())
      Result.Failure = File.Failure;
    else if (!fs::exists(backupOf(File.Path)))
      Result.Failure = "there is no backup '" + backupOf(File.display()) + "'";
    else if (Error Failure = restoreFile(File, State))
      Result.Failure = toString(std::move(Failure));
    Result.Changed = Result.Failure.empty();
  }

  std::set<StringRef> Folders;
  for (const Root &Input : Files.Roots)
    Folders.insert(Input.Folder);
  for (const Entry &E : Files.Entries)
    if (path::filename(E.Path) == SupportFolderName)
      Folders.insert(path::parent_path(E.Path));
  for (StringRef Folder : llvm::reverse(Folders))
    removeSupport(Folder, State);
  return Results;
}

} // namespace hipify
