//===- Restore.cpp - Undoes a run in place --------------------------------===//

#include "Restore.h"
#include "Interrupts.h"
#include "SupportFiles.h"
#include "hipify/Core/Support.h"
#include "hipify/Findings/files.h"
#include "llvm/Support/Path.h"
#include <fcntl.h>
#include <sys/stat.h>

namespace hipify {

namespace path = llvm::sys::path;

/// Why the backup of \p File is not put back, and what the user can do.
static Error refusal(const Entry &File, History Past) {
  std::string Name = "'" + File.display() + "'";
  std::string Backup = "'" + backupOf(File.display());
  std::string Message =
      Name +
      (Past == History::Edited ? " was edited after it was translated"
       : Past == History::StaleBackup
           ? " was made from a newer original"
           : " is not on record as hipify's output") +
      ", so " + Backup + "' is not put back. ";
  if (unsigned Last = lastNumberedBackup(File))
    return llvm::createStringError(
        Message + "That is the first original, and " + Backup + "." +
        Twine(Last) +
        "' is the text that hipify last replaced. Copy the one that you want "
        "over the file, and delete the backups");
  return llvm::createStringError(
      Message +
      "If the backup is out of date, as after a pull or a branch switch, "
      "delete it. To discard the file instead, delete it and restore again");
}

/// Fails unless \p File may be overwritten without losing text.
static Error makeWayForBackup(const Entry &File, Ledgers &State,
                              FileResult &Result) {
  Expected<History> Past = findHistory(File, State);
  if (!Past)
    return Past.takeError();
  if (!translatesBackup(*Past))
    return refusal(File, *Past);
  if (*Past == History::Untouched)
    return Error::success();
  Expected<FileData> Now = readBytes(File.Path);
  return Now ? keepReplacedOutput(File, *Now, Result.Findings)
             : Now.takeError();
}

static Error restoreFile(const Entry &File, Ledgers &State,
                         FileResult &Result) {
  if (fs::exists(File.Path))
    if (Error Failure = makeWayForBackup(File, State, Result))
      return Failure;
  // With its old time, make would keep the objects built from the translation.
  std::string Backup = backupOf(File.Path);
  utimensat(AT_FDCWD, Backup.c_str(), nullptr, AT_SYMLINK_NOFOLLOW);
  std::error_code Code = fs::rename(Backup, File.Path);
  // rename() leaves both names if they are hard links to one file.
  if (!Code)
    Code = fs::remove(Backup);
  if (Code)
    return fileError("restore it", Code);
  State.of(path::parent_path(File.Path))
      .replace(path::filename(File.Path), std::nullopt);
  return Error::success();
}

/// Whether \p File, which has no backup, is on record as translated with one.
/// If it is the original again, the record is dropped.
static bool hasLostBackup(const Entry &File, Ledgers &State) {
  Ledger &Records = State.of(path::parent_path(File.Path));
  StringRef Name = path::filename(File.Path);
  Ledger::RecordList Known = Records.tagsOf(Ledger::Tag::None, Name);
  if (Known.empty() || Known.back().Backup == Ledger::Record::Owned)
    return false;
  std::optional<FileData> Now = expectedToOptional(readBytes(File.Path));
  if (!Now || contentHash(Now->text()) != Known.back().Backup)
    return true;
  Records.replace(Name, std::nullopt);
  return false;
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

  Ledger &Records = State.of(Support);
  for (const Entry &File : Tree.Entries) {
    if (path::parent_path(File.Path) != Support)
      continue;
    std::optional<FileData> Data = expectedToOptional(readBytes(File.Path));
    if (Data &&
        isUneditedSupportFile(path::filename(File.Path), Data->text(),
                              Records) &&
        !fs::remove(File.Path))
      Records.replace(path::filename(File.Path), std::nullopt);
  }
  consumeError(Records.save());
  (void)fs::remove(Support);
}

static void restoreFiles(const FileList &Files, Ledgers &State,
                         std::vector<FileResult> &Results) {
  auto IsBackup = [](const Entry &E) { return E.What == Entry::Kind::Backup; };
  // `--restore *` names the backups, and files that never had one.
  bool NamesBackups = llvm::any_of(Files.Entries, [&](const Entry &E) {
    return IsBackup(E) && !E.Under->IsTree;
  });
  std::set<std::string> Done;
  for (Entry File : Files.Entries) {
    if (!File.IsWanted || isInterrupted())
      continue;
    Root Named = *File.Under;
    File.Under = &Named;
    if (IsBackup(File)) {
      File.Path.resize(File.Path.size() - BackupSuffix.size());
      if (StringRef Typed = Named.Display;
          !Named.IsTree && Typed.consume_back(BackupSuffix))
        Named.Display = Typed.str();
    }
    if ((File.What > Entry::Kind::Backup && File.Failure.empty()) ||
        !Done.insert(File.Path).second)
      continue;

    FileResult Result{File.display()};
    if (!File.Failure.empty()) {
      Result.Failure = File.Failure;
    } else if (fs::exists(backupOf(File.Path))) {
      Result.Failure = toString(restoreFile(File, State, Result));
      Result.Changed = Result.Failure.empty();
    } else if (!Named.IsTree && !NamesBackups) {
      Result.Failure = "there is no backup '" + backupOf(File.display()) + "'";
    } else if (hasLostBackup(File, State)) {
      addFileFinding(Result.Findings, finding::LostBackup,
                     "its backup '" + backupOf(File.display()) +
                         "' is gone, so it stays translated");
    } else {
      continue;
    }
    Results.push_back(std::move(Result));
  }
}

std::vector<FileResult> restore(const FileList &Files,
                                ArrayRef<std::string> Trees, Ledgers &State) {
  std::vector<FileResult> Results;
  restoreFiles(Files, State, Results);

  std::set<StringRef> Folders(Trees.begin(), Trees.end());
  for (const Root &Input : Files.Roots)
    Folders.insert(Input.Folder);
  for (const Entry &E : Files.Entries) {
    if (path::filename(E.Path) == SupportFolderName)
      Folders.insert(path::parent_path(E.Path));
    if (E.What == Entry::Kind::Folder)
      forgetTreeWithoutBackups(E.Path, State);
  }
  for (StringRef Folder : llvm::reverse(Folders)) {
    forgetTreeWithoutBackups(Folder, State);
    removeSupport(Folder, State);
  }
  return Results;
}

} // namespace hipify
