//===- Files.h - Reads files, and writes them whole or not at all -*- C++ -*-=//

#ifndef HIPIFY_LIB_DRIVER_FILES_H
#define HIPIFY_LIB_DRIVER_FILES_H

#include "hipify/Core/LLVM.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

namespace hipify {

namespace fs = llvm::sys::fs;

/// Larger files are copied, but not translated.
inline constexpr uint64_t MaxTextSize = uint64_t(256) << 20;

/// The start of the name of a file that is still being written.
inline constexpr StringRef TemporaryPrefix = ".hipify-tmp-";

struct FileData {
  std::unique_ptr<llvm::MemoryBuffer> Buffer;
  fs::file_status Status;

  StringRef text() const { return Buffer->getBuffer(); }
};

/// "cannot \p Action: " and the system's words for \p Code.
Error fileError(const Twine &Action, std::error_code Code);

/// Reads a file of at most MaxTextSize; the text is followed by a NUL. `-` is
/// standard input.
Expected<FileData> readText(StringRef Path);
/// Reads, or maps, a file of any size.
Expected<FileData> readBytes(StringRef Path);

/// The mode, owner and time that a new file copies from an existing one.
struct Attributes {
  const fs::file_status *Like = nullptr; ///< Its mode; null is the default.
  bool KeepOwner = false;
  bool KeepTime = false;
  bool Stamp = false; ///< See isStamped().
};

/// Whether the file was last written by hipify, and not by a checkout or a copy
/// that gave it the same content. The stamp is a fixed value in the digits of
/// the modification time below 0.1 ms. A file system with coarser times loses
/// it, so only its presence says anything.
bool isStamped(const fs::file_status &Status);

/// The hidden name beside \p Path under which it is made. It follows from
/// \p Path, so that a rerun clears what a killed run left.
std::string temporaryFor(StringRef Path);

/// Removes a temporary file or folder, if there is one at \p Path.
void removeTemporary(StringRef Path);

/// Creates a file and its parent folders. It is not atomic, so it is only for
/// files inside a temporary folder.
Error writeNew(StringRef Path, StringRef Content, Attributes Keep);

/// Replaces \p Path in one step, so that it is whole, old or new, whenever the
/// process dies or the disk fills. A link at \p Path is replaced, not followed.
Error writeWhole(StringRef Path, StringRef Content, Attributes Keep = {});

/// Writes the file that the user named as an output: through a link, or to a
/// device or pipe, and otherwise as writeWhole does.
Error writeNamedOutput(StringRef Path, StringRef Content);

/// Keeps other hipify processes, and other threads, out of a folder's
/// bookkeeping. Where the file system has no locks, it does nothing.
class FolderLock {
public:
  explicit FolderLock(StringRef Folder);
  FolderLock(const FolderLock &) = delete;
  ~FolderLock();

private:
  int Descriptor = -1;
};

/// Reports a full disk or a closed pipe behind llvm::outs().
Error flushStandardOutput();

/// \p Path from the root, with the links among its folders resolved as far as
/// they exist, and no dots.
std::string absolutePath(StringRef Path);
/// The same for a path that is relative to \p Folder.
std::string absolutePath(StringRef Path, StringRef Folder);
/// Whether the absolute \p Path is \p Folder or lies below it.
bool isWithin(StringRef Path, StringRef Folder);
/// The relative path from the absolute \p Folder to the absolute \p Path.
std::string relativePath(StringRef Path, StringRef Folder);
std::string joinPath(StringRef Folder, StringRef Name);

} // namespace hipify

#endif
