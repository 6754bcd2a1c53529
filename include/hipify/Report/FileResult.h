//===- FileResult.h - What a run keeps of each file -------------*- C++ -*-===//

#ifndef HIPIFY_REPORT_FILERESULT_H
#define HIPIFY_REPORT_FILERESULT_H

#include "hipify/Core/Finding.h"
#include "hipify/Core/Statistics.h"
#include "hipify/Report/Diff.h"

namespace hipify {

struct FileResult {
  /// As the user would type it from the current folder.
  std::string Path;
  bool IsBuildFile = false;
  bool Changed = false;
  /// Why it could not be read, translated or written; empty if it was.
  std::string Failure;
  std::vector<Finding> Findings;
  Statistics Stats;
  /// --verify parsed it as part of a unit that has no error.
  bool IsVerified = false;
  /// Filled only for a report that needs it.
  std::vector<Hunk> Diff;
};

} // namespace hipify

#endif
