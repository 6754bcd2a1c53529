//===- IncludeSearch.h - Finds the file that an #include names --*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_INPUT_INCLUDESEARCH_H
#define HIPIFY_LIB_DRIVER_INPUT_INCLUDESEARCH_H

#include "FileList.h"
#include "hipify/Project/FileContext.h"
#include "llvm/ADT/StringSet.h"
#include <mutex>

namespace hipify {

struct FoundInclude {
  std::string Path; ///< Absolute; empty if it is none of the project's files.
  /// The folder that a compiler must search, unless it is the includer's own.
  std::string Folder;
  bool IsGuess = false;
  /// How Linux spells the path, if only Windows would find it as it stands. It
  /// has the same length.
  std::string Respelled;
  /// Respelled differs in letter case, and another header may be meant.
  bool IsDoubtful = false;
};

/// Searches as a compiler does and then, as the project's flags are unknown,
/// takes the nearest file of the tree whose path ends in the right way. Threads
/// may share it while the file list does not change.
class IncludeSearch {
public:
  IncludeSearch(const FileList &Files, const Invocation &Call,
                const Mapping &Tables);

  FoundInclude find(const Entry &Includer, const IncludeFact &Include) const;

private:
  std::string fileIn(StringRef Folder, StringRef Spelling,
                     const Root *Tree) const;
  FoundInclude nearest(const Entry &Includer, StringRef Spelling) const;
  FoundInclude findExact(const Entry &Includer, StringRef Spelling,
                         bool IsAngled) const;
  FoundInclude findInAnyCase(const Entry &Includer, StringRef Spelling,
                             bool IsAngled) const;
  bool isSystemHeader(StringRef Spelling) const;
  StringRef toolkitHeaderInAnyCase(StringRef Spelling) const;

  const FileList &Files;
  const Mapping &Tables;
  bool IsInPlace;
  std::vector<std::string> Folders;
  llvm::StringSet<> SystemHeaders;
  /// The paths of the trees' files by their last part, sorted.
  llvm::StringMap<std::vector<StringRef>> ByName;
  /// The keys of ByName, by their spelling in lower case.
  llvm::StringMap<SmallVector<StringRef, 1>> NamesByLowerCase;
  mutable std::once_flag HasToolkitHeaders;
  mutable llvm::StringMap<StringRef> ToolkitHeadersByLowerCase;
};

} // namespace hipify

#endif
