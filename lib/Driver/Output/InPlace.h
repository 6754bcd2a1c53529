//===- InPlace.h - Translates in place, with backups ------------*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_OUTPUT_INPLACE_H
#define HIPIFY_LIB_DRIVER_OUTPUT_INPLACE_H

#include "Input/FileList.h"
#include "Ledger.h"

namespace hipify {

/// What has happened to a file since an in-place run. From Untouched on, it has
/// a backup.
enum class History {
  Fresh,       ///< It has no backup.
  NoBackup,    ///< It is our output, and has no backup.
  Untouched,   ///< It is as we left it, so the backup is the source.
  OtherBackup, ///< It is our output, but perhaps not of this backup's text.
  StaleBackup, ///< It is our output of a newer original than the backup.
  Edited,      ///< The user changed it and not the backup, so it is the source.
  Unknown,     ///< It differs from a backup of which there is no record.
};

inline bool translatesBackup(History Past) {
  return Past == History::Untouched || Past == History::OtherBackup;
}

/// Fails, naming both, if the user has edited the file and its backup.
Expected<History> findHistory(const Entry &File, Ledgers &State);

/// Gives \p File the content \p Output, which was made from \p Source, and adds
/// to \p Findings what the user must know of its backups. It fails if the user
/// has saved the file since it was read.
Error writeInPlace(const Entry &File, History Past, const FileData &Source,
                   StringRef Output, bool KeepBackup, Ledgers &State,
                   std::vector<Finding> &Findings);

std::string backupOf(StringRef Path);
/// The highest N for which FILE.prehip.N exists, or zero.
unsigned lastNumberedBackup(const Entry &File);

/// Keeps \p Now, the text of a file whose history is OtherBackup, as a numbered
/// backup, and says so in \p Findings.
Error keepReplacedOutput(const Entry &File, const FileData &Now,
                         std::vector<Finding> &Findings);

/// Forgets that \p File was translated without a backup, once the run has
/// ended.
void finishInPlace(const Entry &File, Ledgers &State);

/// Removes the list of folders from the ledger of \p Tree, if none of them has
/// a backup on record.
void forgetTreeWithoutBackups(StringRef Tree, Ledgers &State);

} // namespace hipify

#endif
