//===- RunLock.cpp - Keeps concurrent runs off the same files -------------===//
//
// This is the multiple-granularity locking of databases. To write /a/b, a run
// locks /a/b in the mode Write, and /a and / in the mode IntendWrite.
//
// A lock is a byte-range lock on a directory, one byte for each name and mode.
// A directory takes only shared locks, so each run first sets its own bytes and
// then asks whether another run holds a conflicting one. If so it lets go of
// all and tries again later, so no deadlock is possible.
//
//===----------------------------------------------------------------------===//

#include "RunLock.h"
#include "Files.h"
#include "hipify/Driver/Driver.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"
#include <fcntl.h>
#include <thread>
#include <unistd.h>

namespace hipify {

namespace path = llvm::sys::path;

namespace {

enum LockMode { IntendRead, IntendWrite, Read, Write, ModeCount };

constexpr bool Conflicts[ModeCount][ModeCount] = {{false, false, false, true},
                                                  {false, false, true, true},
                                                  {false, true, false, true},
                                                  {true, true, true, true}};

/// The bytes of a directory that stand for one of its entries, or for itself.
struct Slot {
  int Directory;
  off_t Start;
  LockMode Mode;
};

} // namespace

static off_t slotStart(StringRef Name) {
  return off_t(llvm::xxh3_64bits(Name) >> 8) * ModeCount;
}

static struct flock oneByte(short Type, off_t Offset) {
  struct flock Range = {};
  Range.l_type = Type;
  Range.l_whence = SEEK_SET;
  Range.l_start = Offset;
  Range.l_len = 1;
  return Range;
}

static bool isContested(const Slot &Own) {
  for (int Other = 0; Other < ModeCount; ++Other) {
    struct flock Probe = oneByte(F_WRLCK, Own.Start + Other);
    if (Conflicts[Own.Mode][Other] &&
        !fcntl(Own.Directory, F_OFD_GETLK, &Probe) && Probe.l_type != F_UNLCK)
      return true;
  }
  return false;
}

RunLock::RunLock(std::vector<Claim> Wanted) : Claims(std::move(Wanted)) {
  // Each claim holds a few descriptors, so many give way to one that covers
  // them all.
  constexpr size_t MostClaims = 32;
  if (Claims.size() <= MostClaims)
    return;
  Claim All = Claims.front();
  for (const Claim &One : Claims) {
    All.Writes |= One.Writes;
    while (!isWithin(One.Path, All.Path))
      All.Path = path::parent_path(All.Path).str();
  }
  Claims = {All};
}

int RunLock::open(StringRef Folder) {
  auto [Entry, IsNew] = Descriptors.try_emplace(Folder.str());
  if (IsNew)
    Entry->second =
        ::open(Entry->first.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  return Entry->second;
}

bool RunLock::tryAcquire() {
  std::vector<Slot> Slots;
  for (const Claim &One : Claims) {
    LockMode Mode = One.Writes ? Write : Read;
    for (StringRef Path = One.Path; !Path.empty();
         Path = path::parent_path(Path)) {
      // The parent's slot serves a path that does not exist yet. The folder's
      // own serves one that two runs reach through different mounts.
      Slots.push_back({open(Path), slotStart("."), Mode});
      Slots.push_back({open(path::parent_path(Path)),
                       slotStart(path::filename(Path)), Mode});
      Mode = One.Writes ? IntendWrite : IntendRead;
    }
  }
  llvm::erase_if(Slots, [](const Slot &Own) { return Own.Directory < 0; });
  for (const Slot &Own : Slots) {
    struct flock Range = oneByte(F_RDLCK, Own.Start + Own.Mode);
    fcntl(Own.Directory, F_OFD_SETLK, &Range);
  }
  if (llvm::none_of(Slots, isContested))
    return true;
  release();
  return false;
}

void RunLock::acquire() {
  using namespace std::chrono_literals;
  auto NoteAt = std::chrono::steady_clock::now() + 2s;
  for (unsigned Try = 1; !tryAcquire(); ++Try) {
    if (std::chrono::steady_clock::now() > NoteAt) {
      printNote(
          "waiting for another run of hipify that works on the same files");
      NoteAt = std::chrono::steady_clock::time_point::max();
    }
    // Two runs that collide must not come back at the same moment.
    uint64_t Jitter = llvm::hash_combine(getpid(), Try);
    std::this_thread::sleep_for(1us * (Jitter % (2000 * std::min(Try, 50u))));
  }
}

void RunLock::release() {
  for (int Descriptor : llvm::make_second_range(Descriptors))
    if (Descriptor >= 0)
      close(Descriptor);
  Descriptors.clear();
}

Error writeLockedOutput(StringRef Path, StringRef Content) {
  RunLock Lock({{absolutePath(Path), /*Writes=*/true}});
  Lock.acquire();
  return writeNamedOutput(Path, Content);
}

} // namespace hipify
