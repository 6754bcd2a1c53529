//===- Files.cpp - Reads files, and writes them whole or not at all -------===//

#include "Files.h"
#include "Interrupts.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace hipify {

namespace path = llvm::sys::path;

Error fileError(const Twine &Action, std::error_code Code) {
  return llvm::createStringError("cannot " + Action + ": " + Code.message());
}

static Error tooLarge() {
  return llvm::createStringError("it is larger than the limit of " +
                                 Twine(MaxTextSize >> 20) + " MiB");
}

/// Reads a pipe or device to its end, or until it passes MaxTextSize.
static llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
readStream(int Descriptor) {
  std::string Text;
  std::array<char, 1 << 16> Chunk;
  while (true) {
    Expected<size_t> Size = fs::readNativeFile(Descriptor, Chunk);
    if (!Size)
      return llvm::errorToErrorCode(Size.takeError());
    if (*Size == 0)
      return llvm::MemoryBuffer::getMemBufferCopy(Text);
    if (Text.size() + *Size > MaxTextSize)
      return std::make_error_code(std::errc::file_too_large);
    Text.append(Chunk.data(), *Size);
  }
}

static Expected<FileData> readFile(StringRef Path, bool AsText) {
  int Descriptor = 0;
  if (Path != "-")
    if (std::error_code Code = fs::openFileForRead(Path, Descriptor))
      return fileError("read it", Code);
  llvm::scope_exit Close([&] {
    if (Path != "-")
      close(Descriptor);
  });

  FileData Data;
  if (std::error_code Code = fs::status(Descriptor, Data.Status))
    return fileError("read it", Code);
  uint64_t Size = Data.Status.getSize();
  if (AsText && Size > MaxTextSize)
    return tooLarge();
  // Mapping a small file costs more than reading it, and a text that is mapped
  // would change under us.
  bool MustRead = AsText || Size < (1 << 20);
  auto Buffer =
      Path == "-" || !fs::is_regular_file(Data.Status)
          ? readStream(Descriptor)
          : llvm::MemoryBuffer::getOpenFile(Descriptor, Path, Size,
                                            /*RequiresNullTerminator=*/MustRead,
                                            /*IsVolatile=*/MustRead);
  if (Buffer.getError() == std::errc::file_too_large)
    return tooLarge();
  if (!Buffer)
    return fileError("read it", Buffer.getError());
  Data.Buffer = std::move(*Buffer);
  return Data;
}

Expected<FileData> readText(StringRef Path) { return readFile(Path, true); }
Expected<FileData> readBytes(StringRef Path) { return readFile(Path, false); }

/// A time is stamped if, counted in units of StampPeriod, it leaves this rest.
static constexpr std::chrono::nanoseconds Stamp(42'400), StampPeriod(100'000);

bool isStamped(const fs::file_status &Status) {
  return Status.getLastModificationTime().time_since_epoch() % StampPeriod ==
         Stamp;
}

static void stamp(int Descriptor) {
  fs::file_status Status;
  if (fs::status(Descriptor, Status))
    return;
  llvm::sys::TimePoint<> Time = Status.getLastModificationTime();
  (void)fs::setLastAccessAndModificationTime(
      Descriptor, Time - (Time.time_since_epoch() - Stamp) % StampPeriod);
}

/// Writes \p Content and closes \p Descriptor.
static std::error_code fill(int Descriptor, StringRef Content,
                            Attributes Keep) {
  // raw_fd_ostream would add four system calls to each file's few.
  std::error_code Code;
  while (!Content.empty() && !Code) {
    ssize_t Count = llvm::sys::RetryAfterSignal(-1, write, Descriptor,
                                                Content.data(), Content.size());
    if (Count < 0)
      Code = llvm::errnoAsErrorCode();
    else
      Content = Content.drop_front(Count);
  }
  // Only root may give a file away, and some file systems have no modes.
  if (Keep.KeepOwner)
    (void)fs::changeFileOwnership(Descriptor, Keep.Like->getUser(),
                                  Keep.Like->getGroup());
  // Asking for the mode costs less than setting it.
  if (fs::file_status Now;
      Keep.Like && (fs::status(Descriptor, Now) ||
                    Now.permissions() != Keep.Like->permissions()))
    (void)fs::setPermissions(Descriptor, Keep.Like->permissions());
  if (Keep.KeepTime)
    (void)fs::setLastAccessAndModificationTime(
        Descriptor, Keep.Like->getLastModificationTime());
  if (Keep.Stamp)
    stamp(Descriptor);
  if (close(Descriptor) && !Code && errno != EINTR)
    Code = llvm::errnoAsErrorCode();
  return Code;
}

std::string temporaryFor(StringRef Path) {
  return joinPath(path::parent_path(Path),
                  (TemporaryPrefix +
                   llvm::utohexstr(llvm::xxh3_64bits(path::filename(Path))))
                      .str());
}

void removeTemporary(StringRef Path) {
  if (fs::remove(Path))
    (void)fs::remove_directories(Path);
}

/// Leaves nothing at \p Path if it fails, unless something was there.
static std::error_code create(StringRef Path, StringRef Content,
                              Attributes Keep) {
  int Descriptor = -1;
  // Until it has its owner, a file is private.
  unsigned Mode = Keep.KeepOwner ? 0600
                  : Keep.Like    ? Keep.Like->permissions() & fs::all_all
                                 : 0666;
  std::error_code Code = fs::openFileForWrite(
      Path, Descriptor, fs::CD_CreateNew, fs::OF_None, Mode);
  if (Code)
    return Code;
  Code = fill(Descriptor, Content, Keep);
  if (Code)
    (void)fs::remove(Path);
  return Code;
}

Error writeNew(StringRef Path, StringRef Content, Attributes Keep) {
  std::error_code Code = create(Path, Content, Keep);
  if (Code == std::errc::no_such_file_or_directory &&
      !fs::create_directories(path::parent_path(Path), true, fs::owner_all))
    Code = create(Path, Content, Keep);
  return Code ? fileError("write '" + Path + "'", Code) : Error::success();
}

Error writeWhole(StringRef Path, StringRef Content, Attributes Keep) {
  DeferInterrupts UntilRenamed;
  std::string Temporary = temporaryFor(Path);
  std::error_code Code = create(Temporary, Content, Keep);
  if (Code == std::errc::file_exists && !fs::remove(Temporary))
    Code = create(Temporary, Content, Keep);
  if (!Code)
    Code = fs::rename(Temporary, Path);
  if (!Code)
    return Error::success();
  (void)fs::remove(Temporary);
  return fileError("write '" + Path + "'", Code);
}

Error writeNamedOutput(StringRef Path, StringRef Content) {
  fs::file_status Old;
  if (fs::status(Path, Old))
    return writeWhole(Path, Content);
  llvm::SmallString<256> Real;
  if (fs::is_regular_file(Old) && !Path.starts_with("/dev/") &&
      !fs::real_path(Path, Real))
    return writeWhole(Real, Content, {&Old, /*KeepOwner=*/true});

  int Descriptor = -1;
  std::error_code Code = fs::openFileForWrite(
      Path, Descriptor, fs::CD_OpenExisting, fs::OF_Append);
  if (!Code)
    Code = fill(Descriptor, Content, {});
  return Code ? fileError("write '" + Path + "'", Code) : Error::success();
}

Error flushStandardOutput() {
  llvm::raw_fd_ostream &OS = llvm::outs();
  OS.flush();
  std::error_code Code = OS.error();
  OS.clear_error();
  return Code ? fileError("write to standard output", Code) : Error::success();
}

FolderLock::FolderLock(StringRef Folder) {
  // Unlike LLVM's lockFile, flock needs no right to write.
  Descriptor = open(Folder.str().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (Descriptor >= 0)
    flock(Descriptor, LOCK_EX);
}

FolderLock::~FolderLock() {
  if (Descriptor >= 0)
    close(Descriptor);
}

std::string absolutePath(StringRef Path) {
  llvm::SmallString<256> Whole(Path), Real;
  (void)fs::make_absolute(Whole);
  StringRef Existing = Whole;
  if (!fs::is_directory(Existing))
    Existing = path::parent_path(Existing);
  while (!Existing.empty() && fs::real_path(Existing, Real))
    Existing = path::parent_path(Existing);
  path::append(Real, Whole.substr(Existing.size()));
  path::remove_dots(Real, /*remove_dot_dot=*/true);
  return std::string(Real);
}

std::string absolutePath(StringRef Path, StringRef Folder) {
  return absolutePath(path::is_absolute(Path) ? Path.str()
                                              : joinPath(Folder, Path));
}

bool isWithin(StringRef Path, StringRef Folder) {
  return Path.consume_front(Folder) &&
         (Path.empty() || Path.front() == '/' || Folder.ends_with("/"));
}

std::string relativePath(StringRef Path, StringRef Folder) {
  std::string Result;
  for (; !isWithin(Path, Folder); Folder = path::parent_path(Folder))
    Result += "../";
  Result += Path.drop_front(Folder.size()).ltrim('/');
  return Result.empty() ? "." : Result;
}

std::string joinPath(StringRef Folder, StringRef Name) {
  return (Folder + (Folder.empty() || Folder.ends_with("/") ? "" : "/") + Name)
      .str();
}

} // namespace hipify
