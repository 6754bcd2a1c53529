//===- Semantic.cpp - Parses the output as HIP, and repairs it ------------===//

#include "hipify/Semantic/Semantic.h"
#include "Engine/Causes.h"
#include "Engine/RepairLoop.h"
#include "llvm/Support/Error.h"

namespace hipify {

Expected<SemanticOutcome> checkProject(std::vector<SemanticFile> &Files,
                                       const Mapping &Tables,
                                       const SemanticOptions &Options,
                                       const ProgressCallback &Progress) {
  Expected<Toolchain> Tools = findToolchain(Options);
  if (!Tools)
    return Tools.takeError();
  Workspace Project(Files);
  Expected<std::vector<Unit>> Units = findUnits(Project, Options);
  if (!Units)
    return Units.takeError();

  ParseSetting Setting{*Tools, Project, Tables, Options};
  Checker Clang(Setting, Progress);
  std::vector<Verdict> Verdicts = Clang.check(
      llvm::to_vector_of<const Unit *>(llvm::make_pointer_range(*Units)));
  if (Options.Repair)
    commitRepairs(Project, repairUnits(*Units, Clang, Project, Verdicts),
                  Files);

  SemanticOutcome Outcome;
  Outcome.Summary = reportErrors(Verdicts, *Tools, Files);
  Outcome.HasErrors = llvm::any_of(
      Verdicts, [](const Verdict &V) { return !V.Errors.empty(); });
  return Outcome;
}

} // namespace hipify
