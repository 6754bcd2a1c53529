//===- Conclusion.h - What a run says when its files are done ---*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_CONCLUSION_H
#define HIPIFY_LIB_DRIVER_CONCLUSION_H

#include "hipify/Driver/Driver.h"
#include "llvm/Support/Error.h"

namespace hipify {

struct Outcome {
  std::vector<FileResult> Files;
  SemanticOutcome Semantic;
  bool HasTree = false;
};

/// Prints findings, statistics and summaries, writes the reports, and picks the
/// exit code. \p Failure holds what went wrong beyond single files.
RunResult conclude(const Invocation &Call, Outcome Done, Error Failure);

} // namespace hipify

#endif
