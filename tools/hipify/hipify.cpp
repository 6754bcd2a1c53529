//===- hipify.cpp - The translator's entry point --------------------------===//

#include "hipify/Driver/CommandLine.h"
#include <csignal>

int main(int Count, const char **Arguments) {
  // Past a limit on file size, a write is to fail like one to a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  return hipify::runCommandLine({Arguments + 1, Arguments + Count});
}
