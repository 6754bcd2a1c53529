//===- hipify.cpp - The translator's entry point --------------------------===//

#include "hipify/Driver/CommandLine.h"
#include "hipify/Driver/DropIn.h"
#include <csignal>
#ifdef __GLIBC__
#include <malloc.h>
#endif

int main(int Count, const char **Arguments) {
  // Past a limit on file size, a write is to fail like one to a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
  // Each file's arrays reuse the last one's pages, rather than fault new ones
  // in.
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
  llvm::ArrayRef<const char *> Rest(Arguments + 1, Arguments + Count);
  if (std::optional<int> Code = hipify::runDropIn(Arguments[0], Rest))
    return *Code;
  return hipify::runCommandLine(Rest);
}
