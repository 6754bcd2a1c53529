//===- Parallel.h - Runs a step for each file, and shows progress -*- C++ -*-=//

#ifndef HIPIFY_LIB_DRIVER_PARALLEL_H
#define HIPIFY_LIB_DRIVER_PARALLEL_H

#include "hipify/Core/LLVM.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <chrono>

namespace hipify {

/// One line on stderr that counts up, if that is a terminal and the step takes
/// long enough to be noticed. It is gone when the step ends.
class Progress {
public:
  explicit Progress(StringRef Step) : Step(Step) {}
  ~Progress();

  void show(size_t Done, size_t Total);

private:
  using Clock = std::chrono::steady_clock;

  StringRef Step;
  Clock::time_point Due = Clock::now() + std::chrono::milliseconds(250);
  bool IsShown = false;
};

/// \p Jobs, or for zero the number of cores.
unsigned threadCount(unsigned Jobs);

/// Calls \p Body for each index below \p Count. It stops early if
/// isInterrupted(). Unlike llvm::parallelFor, it leaves no thread behind, which
/// lets the semantic pass fork, and it goes on with fewer threads if the system
/// refuses one.
void forEachIndex(StringRef Step, size_t Count, unsigned Jobs,
                  llvm::function_ref<void(size_t)> Body);

} // namespace hipify

#endif
