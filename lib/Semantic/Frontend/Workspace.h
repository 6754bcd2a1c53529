//===- Workspace.h - The project's text, as Clang reads it ------*- C++ -*-===//

#ifndef HIPIFY_LIB_SEMANTIC_WORKSPACE_H
#define HIPIFY_LIB_SEMANTIC_WORKSPACE_H

#include "hipify/Semantic/Semantic.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace hipify {

/// Holds each file's text after the token pass and the repairs so far. A file
/// is named by its index, and an offset is in that text unless it is called
/// original.
class Workspace {
public:
  explicit Workspace(ArrayRef<SemanticFile> Files);

  ArrayRef<SemanticFile> files() const { return Files; }
  StringRef text(unsigned File) const { return Texts[File]; }
  size_t toOriginal(unsigned File, size_t Offset) const;

  /// The edits that lead from the token pass's text to text().
  ArrayRef<Edit> repairs(unsigned File) const { return Repairs[File]; }
  void setRepairs(unsigned File, std::vector<Edit> Edits);
  /// Whether a repair wrote the byte at \p Offset.
  bool isRepaired(unsigned File, size_t Offset) const;

  /// The disk, with text() in each file's place and the support headers in
  /// theirs.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> fileSystem() const;
  /// The file that has the identity \p Id in fileSystem().
  std::optional<unsigned> find(llvm::sys::fs::UniqueID Id) const;

private:
  ArrayRef<SemanticFile> Files;
  std::vector<std::string> Texts;
  std::vector<std::vector<Edit>> Repairs;
  /// The disk, under the files that are not on it.
  llvm::IntrusiveRefCntPtr<llvm::vfs::OverlayFileSystem> Originals;
  llvm::DenseMap<llvm::sys::fs::UniqueID, unsigned> FileById;
};

/// The absolute folders from which \p Files include support headers.
std::set<std::string> supportFolders(ArrayRef<SemanticFile> Files);

} // namespace hipify

#endif
