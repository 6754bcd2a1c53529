//===- Ledger.h - Hashes of the files that hipify wrote ---------*- C++ -*-===//
//
// To tell the user's edits from our own output, a folder that we write to keeps
// a file of hashes. docs/reruns.md gives its format.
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

    bool operator==(Record Other) const {
      return Backup == Other.Backup && Output == Other.Output;
    }
  };
  using RecordList = SmallVector<Record, 1>;

  /// Further facts about a name, on lines that release 1.0 skips.
  enum class Tag {
    None,
    /// Output has repairs. Backup is the hash of the text before them.
    Repaired,
    /// A record that a newer original has replaced.
    Former,
    /// The ledger is at the top of a tree that was translated in place, and the
    /// name is a folder with sources.
    Folder,
    /// The name is another tree of that run, with includes between the two.
    Peer,
  };

  explicit Ledger(StringRef Folder);

  /// The records of \p Name, oldest first. There are several only after a run
  /// that did not finish. It fails if the file cannot be understood.
  Expected<RecordList> recordsOf(StringRef Name);
  RecordList tagsOf(Tag Kind, StringRef Name);
  void setTags(Tag Kind, StringRef Name, const RecordList &List);
  /// The names that have lines of \p Kind, in order.
  std::vector<std::string> names(Tag Kind);
  void setNames(Tag Kind, const std::set<std::string> &Names);
  /// Whether it lists a file that was translated in place with a backup.
  bool hasBackups();
  std::string pathOf(StringRef Name) const { return joinPath(Folder, Name); }
  bool isInTemporary() const { return IsInTemporary; }

  /// Marks the folder as ours, if it has no ledger yet. \p IsTemporary says
  /// that the folder is a new temporary, where nothing can be overwritten.
  Error create(bool IsTemporary);
  /// Whether \p Name is a file of ours, and we once gave it \p Content.
  bool wrote(StringRef Name, StringRef Content);

  /// Puts \p Next on disk beside the older records, before the file is written.
  Error append(StringRef Name, Record Next);
  /// Makes \p Now the only record of \p Name, or removes its records and tags,
  /// once saved.
  void replace(StringRef Name, std::optional<Record> Now);
  Error save();

  enum class Written { Yes, Replaced, KeptEdit };
  /// Writes a file that is ours: \p Name, below the folder. If the user has
  /// edited it, it stays; that is an error unless \p Content is what we wrote
  /// last time.
  Expected<Written> writeOwned(StringRef Name, StringRef Content,
                               Attributes Keep, StringRef Origin);

private:
  using Key = std::pair<Tag, std::string>;
  using RecordMap = std::map<Key, RecordList>;

  RecordMap load();

  std::string Folder;
  std::string Path;
  std::mutex Lock;
  std::string Fault;
  RecordMap Records;
  /// The names whose records on disk are not those above.
  std::set<Key> Changed;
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
