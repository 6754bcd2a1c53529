//===- Ledger.h - Hashes of the files that hipify wrote ---------*- C++ -*-===//
//
// To tell the user's edits from our own output, a folder that we write to keeps
// a file of hashes. docs/architecture.md gives its format.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_DRIVER_OUTPUT_LEDGER_H
#define HIPIFY_LIB_DRIVER_OUTPUT_LEDGER_H

#include "Files.h"
#include <map>
#include <mutex>
#include <set>

namespace hipify {

inline constexpr StringRef LedgerName = ".hipify-state";

uint64_t contentHash(StringRef Content);

/// Threads may share one, and processes may share its file.
class Ledger {
public:
  struct Record {
    /// Values of Backup: the file is wholly ours, or was translated in place
    /// without a backup by a run that has not ended.
    static constexpr uint64_t Owned = 0, Discarded = ~uint64_t(0);

    /// The hash of the backup that Output was made from.
    uint64_t Backup = Owned;
    uint64_t Output = 0;
  };

  explicit Ledger(StringRef Folder);

  /// The records of \p Name, oldest first. There are several only after a run
  /// that did not finish. It fails if the file cannot be understood.
  Expected<SmallVector<Record, 1>> recordsOf(StringRef Name);

  /// Marks the folder as ours, if it has no ledger yet. \p IsTemporary says
  /// that the folder is a new temporary, where nothing can be overwritten.
  Error create(bool IsTemporary);
  /// Whether \p Name is a file of ours, and we once gave it \p Content.
  bool wrote(StringRef Name, StringRef Content);

  /// Puts \p Next on disk beside the older records, before the file is written.
  Error append(StringRef Name, Record Next);
  /// Makes \p Now the only record of \p Name, or leaves it none, once saved.
  void replace(StringRef Name, std::optional<Record> Now);
  Error save();

  enum class Written { Yes, KeptEdit };
  /// Writes a file that is ours: \p Name, below the folder. If the user has
  /// edited it, it stays; that is an error unless \p Content is what we wrote
  /// last time.
  Expected<Written> writeOwned(StringRef Name, StringRef Content,
                               Attributes Keep, StringRef Origin);

private:
  using RecordMap = std::map<std::string, SmallVector<Record, 1>, std::less<>>;

  RecordMap load();

  std::string Folder;
  std::string Path;
  std::mutex Lock;
  std::string Fault;
  RecordMap Records;
  /// The names whose records on disk are not those above.
  std::set<std::string> Changed;
  bool IsInTemporary = false;
};

/// The ledgers of a run, each read once.
class Ledgers {
public:
  Ledger &of(StringRef Folder);
  Error saveAll();

private:
  std::mutex Lock;
  std::map<std::string, Ledger, std::less<>> ByFolder;
};

} // namespace hipify

#endif
