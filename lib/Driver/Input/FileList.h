//===- FileList.h - The files of a run --------------------------*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_INPUT_FILELIST_H
#define HIPIFY_LIB_DRIVER_INPUT_FILELIST_H

#include "Files.h"
#include "hipify/Driver/Driver.h"
#include "llvm/ADT/StringMap.h"
#include <deque>

namespace hipify {

inline constexpr StringRef BackupSuffix = ".prehip";

/// A path on the command line.
struct Root {
  std::string Display;
  /// The folder itself or, for a file, the one that holds it.
  std::string Folder;
  bool IsTree = false;
  bool HasLinks = false;
};

struct Entry {
  /// Those before Backup are files with content, and from Source to Fortran
  /// they are translated.
  enum class Kind {
    Other,
    Source,
    BuildFile,
    Fortran,
    Backup,
    Folder,
    Link,
    Special
  };

  std::string Path; ///< Absolute, or `-`.
  Kind What = Kind::Other;
  /// Null for a header that lies outside the inputs, which is only read.
  const Root *Under = nullptr;
  /// It is part of the output, and no option leaves it untranslated.
  bool IsWanted = false;
  /// A link in another folder points to it. No relative #include of a support
  /// header would work from both folders, so the header is pasted in.
  bool IsLinkedTo = false;
  std::string Failure;

  /// The path below its root's folder.
  StringRef relative() const;
  /// The path as the user would type it.
  std::string display() const;
};

class FileList {
public:
  /// Lists the inputs of \p Call: a folder before its contents, and those by
  /// name. It fails only for a bad --exclude.
  static Expected<FileList> create(const Invocation &Call);

  std::deque<Root> Roots;
  std::deque<Entry> Entries;
  /// Half-written files of a run that was killed.
  std::vector<std::string> StaleTemporaries;

  /// The index of the entry at \p Path, or -1.
  int find(StringRef Path) const;
  /// Adds an entry unless there is one at its path, and returns its index.
  unsigned add(Entry New);

private:
  llvm::StringMap<unsigned> ByPath;
};

} // namespace hipify

#endif
