//===- FileList.h - The files of a run --------------------------*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_INPUT_FILELIST_H
#define HIPIFY_LIB_DRIVER_INPUT_FILELIST_H

#include "Files.h"
#include "hipify/Driver/Driver.h"
#include "llvm/ADT/StringMap.h"
#include <deque>

namespace hipify {

inline constexpr StringRef BackupSuffix = ".prehip";

/// A path on the command line, or a context: a tree around such a path, which
/// is read and not written.
struct Root {
  std::string Display;
  /// The folder itself or, for a file, the one that holds it.
  std::string Folder;
  bool IsTree = false;
  bool HasLinks = false;
  bool IsContext = false;
  /// The context that it lies in, if any.
  const Root *Context = nullptr;

  /// The root in which includes are searched for and support files lie.
  const Root &project() const { return Context ? *Context : *this; }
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
  /// It is part of a context, and would be wanted in a run on that tree.
  bool IsContext = false;
  /// A link in another folder points to it. No relative #include of a support
  /// header would work from both folders, so the header is pasted in.
  bool IsLinkedTo = false;
  std::string Failure;
  /// The link that gives it its kind, as `Makefile` does to `build.linux`.
  std::string Alias;

  /// The path whose name tells what kind of file it is.
  StringRef typedPath() const { return Alias.empty() ? Path : Alias; }
  bool isOutput() const { return Under && !Under->IsContext; }
  /// The path below the folder of its root's project.
  StringRef relative() const;
  /// The path as the user would type it.
  std::string display() const;
};

/// Puts a finding about a file as a whole before its other \p Findings.
void addFileFinding(std::vector<Finding> &Findings, FindingId Id,
                    const Twine &Message);

class FileList {
public:
  /// Lists the inputs of \p Call: a folder before its contents, and those by
  /// name. \p Contexts are absolute folders. It fails only for a bad --exclude.
  static Expected<FileList> create(const Invocation &Call,
                                   ArrayRef<std::string> Contexts = {});

  std::deque<Root> Roots;
  std::deque<Entry> Entries;
  /// Half-written files of a run that was killed.
  std::vector<std::string> StaleTemporaries;

  /// The index of the entry at \p Path, or -1.
  int find(StringRef Path) const;
  /// Adds an entry unless there is one at its path, and returns its index. An
  /// input replaces an entry of a context.
  unsigned add(Entry New);

private:
  llvm::StringMap<unsigned> ByPath;
};

} // namespace hipify

#endif
