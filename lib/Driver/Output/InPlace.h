//===- InPlace.h - Translates in place, with backups ------------*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_OUTPUT_INPLACE_H
#define HIPIFY_LIB_DRIVER_OUTPUT_INPLACE_H

#include "Input/FileList.h"
#include "Ledger.h"

namespace hipify {

/// What has happened to a file since an in-place run. From Untouched on, it has
/// a backup.
enum class History {
  Fresh,      ///< It has no backup.
  Unfinished, ///< It has no backup, and a run that did not end translated it.
  Untouched,  ///< It is as we left it, so the backup is the source.
  Edited,     ///< The user changed it and not the backup, so it is the source.
  Unknown,    ///< It differs from a backup of which there is no record.
};

/// Fails, naming both, if the user has edited the file and its backup.
Expected<History> findHistory(const Entry &File, Ledgers &State);

/// Gives \p File the content \p Output, which was made from \p Source. It fails
/// if the user has saved the file since.
Error writeInPlace(const Entry &File, History Past, const FileData &Source,
                   StringRef Output, bool KeepBackup, Ledgers &State);

/// Forgets that \p File was translated without a backup, once the run has
/// ended.
void finishInPlace(const Entry &File, Ledgers &State);

/// Puts back each backup among \p Files, and removes the support files that
/// nothing includes any more.
std::vector<FileResult> restore(const FileList &Files, Ledgers &State);

} // namespace hipify

#endif
