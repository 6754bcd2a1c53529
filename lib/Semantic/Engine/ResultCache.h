//===- ResultCache.h - Keeps the results of parses between runs -*- C++ -*-===//

#ifndef HIPIFY_LIB_SEMANTIC_RESULTCACHE_H
#define HIPIFY_LIB_SEMANTIC_RESULTCACHE_H

#include "Frontend/Parse.h"
#include "llvm/ADT/StringMap.h"

namespace hipify {

/// An entry is found by all that a pass is given: this binary, the tool chain,
/// the flags, and the text of the unit and of the headers that it includes. It
/// is used only if every other file that the pass read is unchanged too. A
/// cache that cannot be read or written is no error.
class ResultCache {
public:
  /// The folder is HIPIFY_CACHE_DIR, else `hipify` in the user's cache folder.
  /// If that variable is empty, nothing is kept.
  explicit ResultCache(const ParseSettings &Setting);

  /// Must be called whenever the workspace has changed.
  void forgetTexts() { FileHashes.clear(); }
  std::optional<ParseResult> find(const Unit &Source, Pass Side);
  void store(const Unit &Source, Pass Side, ParseResult Result);

private:
  std::string pathOf(const Unit &Source, Pass Side);
  uint64_t hashOf(unsigned File);
  uint64_t stampOf(StringRef Path);

  const ParseSettings &Setting;
  std::string Folder;
  /// What all passes of this run share.
  std::string Common;
  llvm::StringMap<unsigned> FileByPath;
  llvm::DenseMap<unsigned, uint64_t> FileHashes;
  llvm::StringMap<uint64_t> Stamps;
};

} // namespace hipify

#endif
