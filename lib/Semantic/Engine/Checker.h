//===- Checker.h - Parses many units at once --------------------*- C++ -*-===//

#ifndef HIPIFY_LIB_SEMANTIC_CHECKER_H
#define HIPIFY_LIB_SEMANTIC_CHECKER_H

#include "Engine/ResultCache.h"
#include "Frontend/HostCompiler.h"

namespace hipify {

class Checker {
public:
  Checker(const ParseSettings &Setting, const ProgressCallback &Progress)
      : Setting(Setting), Progress(Progress), Cache(Setting),
        OnDisk(Setting.Project) {}

  /// The result of all passes over each of \p Units, on the workspace as it
  /// now stands. It does not depend on the number of jobs.
  std::vector<ParseResult> check(ArrayRef<const Unit *> Units);

private:
  struct Shared {
    size_t Parses = 0; ///< Of units with these flags, so far.
    bool IsBuilt = false;
    Layers ForPass[2];
  };

  void precompileFor(ArrayRef<const Unit *> Units);

  const ParseSettings &Setting;
  const ProgressCallback &Progress;
  ResultCache Cache;
  Mirror OnDisk;
  /// By sharedFlags().
  std::map<std::vector<std::string>, Shared> Headers;
  size_t SetsBuilt = 0;
  size_t PassesDone = 0;
};

} // namespace hipify

#endif
