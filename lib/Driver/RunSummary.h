//===- RunSummary.h - Prints and reports the results of a run ---*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_RUNSUMMARY_H
#define HIPIFY_LIB_DRIVER_RUNSUMMARY_H

#include "hipify/Driver/Driver.h"
#include "llvm/Support/Error.h"

namespace hipify {

struct RunSummary {
  std::vector<FileResult> Files;
  SemanticOutcome Semantic;
  /// What concerns the run as a whole.
  std::vector<std::string> Notes;
  bool HasTree = false;
};

/// Prints findings, statistics and summaries, writes the reports, and picks the
/// exit code. \p Failure holds what went wrong beyond single files.
RunResult finishRun(const Invocation &Call, RunSummary Done, Error Failure);

} // namespace hipify

#endif
