//===- FaultInjector.cpp - Makes the Nth change to the disk fail ----------===//
//
// A library for LD_PRELOAD. FAULT=kill ends the process with SIGKILL at call
// number FAULT_AT_CALL, halfway through if it is a write. FAULT=interrupt sends
// SIGTERM there. FAULT=full makes each call from there on fail if it needs
// room. FAULT=count prints how many calls there were.
//
//===----------------------------------------------------------------------===//

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static std::atomic<long> Calls;

static bool isFault(const char *Name) {
  const char *Chosen = std::getenv("FAULT");
  return Chosen && std::strcmp(Chosen, Name) == 0;
}

/// Counts a call, and tells whether the fault has come.
static bool isDue() {
  const char *Number = std::getenv("FAULT_AT_CALL");
  bool HasCome = ++Calls >= std::strtol(Number ? Number : "0", nullptr, 10);
  if (HasCome && isFault("interrupt"))
    kill(getpid(), SIGTERM);
  return HasCome && (isFault("kill") || isFault("full"));
}

/// Returns whether the call is to fail.
static bool strike(bool NeedsRoom) {
  if (isFault("kill"))
    kill(getpid(), SIGKILL);
  errno = ENOSPC;
  return NeedsRoom;
}

__attribute__((destructor)) static void printCount() {
  if (isFault("count"))
    std::fprintf(stderr, "%ld\n", Calls.load());
}

extern "C" {

ssize_t write(int File, const void *Data, size_t Size) {
  if (File <= STDERR_FILENO || !isDue())
    return syscall(SYS_write, File, Data, Size);
  syscall(SYS_write, File, Data, Size / 2);
  strike(true);
  return -1;
}

int rename(const char *From, const char *To) noexcept {
  return isDue() && strike(false) ? -1 : renameat(AT_FDCWD, From, AT_FDCWD, To);
}

int link(const char *From, const char *To) noexcept {
  return isDue() && strike(true) ? -1 : linkat(AT_FDCWD, From, AT_FDCWD, To, 0);
}

int mkdir(const char *Path, mode_t Mode) noexcept {
  return isDue() && strike(true) ? -1 : mkdirat(AT_FDCWD, Path, Mode);
}

int remove(const char *Path) noexcept {
  if (isDue())
    strike(false);
  return unlink(Path) == 0 ? 0 : rmdir(Path);
}

} // extern "C"
