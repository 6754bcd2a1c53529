//===- Workers.h - Runs tasks in processes of their own ---------*- C++ -*-===//
//
// Clang recurses without bound, leaks by design and sometimes crashes. In a
// child process none of that reaches the run or the user's files.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_SEMANTIC_WORKERS_H
#define HIPIFY_LIB_SEMANTIC_WORKERS_H

#include "hipify/Core/LLVM.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <string>

namespace hipify {

struct TaskOutcome {
  std::string Output;
  /// Why the task did not return, if it did not.
  std::string Failure;
};

/// Calls \p Task with each number below \p Count in a copy of this process, at
/// most \p Jobs at a time, and \p Done in this one as each ends. No other
/// thread may be running.
void runInWorkers(size_t Count, unsigned Jobs,
                  llvm::function_ref<std::string(size_t)> Task,
                  llvm::function_ref<void(size_t, TaskOutcome)> Done);

} // namespace hipify

#endif
