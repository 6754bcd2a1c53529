//===- hipify.cpp - The translator's entry point --------------------------===//

#include "hipify/Driver/CommandLine.h"
#include "hipify/Driver/DropIn.h"
#include <csignal>

int main(int Count, const char **Arguments) {
  // Past a limit on file size, a write is to fail like one to a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  llvm::ArrayRef<const char *> Rest(Arguments + 1, Arguments + Count);
  if (std::optional<int> Code = hipify::runDropIn(Arguments[0], Rest))
    return *Code;
  return hipify::runCommandLine(Rest);
}
