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
  SemanticOptions WithGpu = Options;
  if (WithGpu.OffloadArch.empty())
    WithGpu.OffloadArch = gpuOfDatabase(Options.CompileCommands);
  Expected<Toolchain> Tools = findToolchain(WithGpu);
  if (!Tools)
    return Tools.takeError();
  Workspace Project(Files);
  Expected<std::vector<Unit>> Units = findUnits(Project, Options);
  if (!Units)
    return Units.takeError();

  ParseSettings Setting{*Tools, Project, Tables, Options};
  Checker Clang(Setting, Progress);
  std::vector<ParseResult> Results = Clang.check(
      llvm::to_vector_of<const Unit *>(llvm::make_pointer_range(*Units)));
  std::vector<Fix> Kept;
  if (Options.Repair)
    Kept = repairUnits(*Units, Clang, Project, Results);
  for (ParseResult &Result : Results) {
    llvm::append_range(Kept, Result.Warnings);
    llvm::erase_if(Result.Errors, std::mem_fn(&CompileError::IsAdvisory));
  }
  commitRepairs(Project, Kept, Files);

  SemanticOutcome Outcome;
  Outcome.Summary = reportErrors(Results, *Tools, Files);
  if (size_t Count = llvm::count_if(
          *Units, [](const Unit &U) { return !U.HostCompiler.empty(); }))
    Outcome.Summary += "The build's own host compiler checked " +
                       std::to_string(Count) +
                       " of those files, in place of Clang.\n";
  Outcome.HasErrors = llvm::any_of(
      Results, [](const ParseResult &V) { return !V.Errors.empty(); });
  return Outcome;
}

} // namespace hipify
