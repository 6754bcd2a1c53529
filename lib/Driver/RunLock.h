//===- RunLock.h - Keeps concurrent runs off the same files -----*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_RUNLOCK_H
#define HIPIFY_LIB_DRIVER_RUNLOCK_H

#include "hipify/Core/LLVM.h"
#include <map>
#include <string>
#include <vector>

namespace hipify {

/// A reader-writer lock on paths, between the hipify processes of one machine.
/// A lock on a folder covers all that lies below it. It needs no lock file and
/// no right to write, and it ends with the process, however that ends.
class RunLock {
public:
  struct Claim {
    std::string Path; ///< Absolute. It need not exist.
    bool Writes = false;
  };

  explicit RunLock(std::vector<Claim> Claims);
  RunLock(const RunLock &) = delete;
  ~RunLock() { release(); }

  /// Takes all claims or, if another run holds one, none. Where the file system
  /// has no locks, it succeeds.
  bool tryAcquire();
  /// Waits until tryAcquire() succeeds, and says so if that takes long.
  void acquire();
  void release();

private:
  int open(StringRef Folder);

  std::vector<Claim> Claims;
  std::map<std::string, int, std::less<>> Descriptors;
};

/// writeNamedOutput under a lock on \p Path. The caller must hold no lock.
Error writeLockedOutput(StringRef Path, StringRef Content);

} // namespace hipify

#endif
