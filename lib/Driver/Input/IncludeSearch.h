//===- IncludeSearch.h - Finds the file that an #include names --*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_INPUT_INCLUDESEARCH_H
#define HIPIFY_LIB_DRIVER_INPUT_INCLUDESEARCH_H

#include "FileList.h"
#include "hipify/Project/FileContext.h"
#include "llvm/ADT/StringSet.h"

namespace hipify {

struct FoundInclude {
  std::string Path; ///< Absolute; empty if it is none of the project's files.
  /// The folder that a compiler must search, unless it is the includer's own.
  std::string Folder;
  bool IsGuess = false;
};

/// Searches as a compiler does and then, as the project's flags are unknown,
/// takes the nearest file of the tree whose path ends in the right way. Threads
/// may share it while the file list does not change.
class IncludeSearch {
public:
  IncludeSearch(const FileList &Files, ArrayRef<std::string> IncludeFolders,
                const Mapping &Tables);

  FoundInclude find(const Entry &Includer, const IncludeFact &Include) const;

private:
  std::string fileIn(StringRef Folder, StringRef Spelling,
                     const Root *Tree) const;
  FoundInclude nearest(const Entry &Includer, StringRef Spelling) const;

  const FileList &Files;
  const Mapping &Tables;
  std::vector<std::string> Folders;
  llvm::StringSet<> SystemHeaders;
  /// The paths of the trees' files by their last part, sorted.
  llvm::StringMap<std::vector<StringRef>> ByName;
};

} // namespace hipify

#endif
