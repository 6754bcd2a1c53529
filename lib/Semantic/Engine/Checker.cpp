//===- Checker.cpp - Parses many units at once ----------------------------===//

#include "Engine/Checker.h"
#include "Engine/Archive.h"
#include "Engine/Workers.h"

namespace hipify {

void Checker::precompileFor(ArrayRef<const Unit *> Units) {
  // A set costs about as much as two parses, and stays in memory.
  constexpr size_t MinParses = 2, MaxSets = 8;
  for (const Unit *U : Units)
    if (!U->IsC)
      ++Headers[sharedFlags(U->Flags)].Parses;

  std::vector<decltype(Headers)::value_type *> Due;
  for (auto &Entry : Headers)
    if (!Entry.second.IsBuilt && Entry.second.Parses > MinParses)
      Due.push_back(&Entry);
  llvm::stable_sort(Due, [](const auto *A, const auto *B) {
    return A->second.Parses > B->second.Parses;
  });
  Due.resize(std::min(Due.size(), MaxSets - SetsBuilt));
  SetsBuilt += Due.size();

  runInWorkers(
      2 * Due.size(), Setting.Options.Jobs,
      [&](size_t I) {
        return packed(
            precompile(Setting.Tools, Pass(I % 2), Due[I / 2]->first));
      },
      [&](size_t I, const TaskOutcome &Outcome) {
        Shared &Set = Due[I / 2]->second;
        Set.IsBuilt = true;
        if (Outcome.Failure.empty())
          Set.ForPass[I % 2] = unpacked<Layers>(Outcome.Output);
      });
}

static ParseResult crashed(const Unit &U, Pass Side, StringRef Cause) {
  StringRef Which = Side == Pass::Device ? "device" : "host";
  CompileError Error{
      U.File, 0, CompileError::Kind::Crash,
      ("Clang did not finish its " + Which + " pass: " + Cause).str()};
  return {{Error}, {U.File}};
}

/// Adds to \p Into what another pass over the same unit found.
static void merge(ParseResult &Into, ParseResult From) {
  llvm::append_range(Into.Errors, From.Errors);
  llvm::append_range(Into.Fixes, From.Fixes);
  llvm::append_range(Into.Casts, From.Casts);
  llvm::append_range(Into.Warnings, From.Warnings);
  llvm::append_range(Into.FilesRead, From.FilesRead);
  llvm::sort(Into.FilesRead);
  Into.FilesRead.erase(llvm::unique(Into.FilesRead), Into.FilesRead.end());
}

std::vector<ParseResult> Checker::check(ArrayRef<const Unit *> Units) {
  struct Task {
    size_t Index;
    Pass Side;
    ParseResult Result;
  };
  std::vector<Task> Tasks;
  for (auto [Index, U] : llvm::enumerate(Units)) {
    Tasks.push_back({Index, U->IsC ? Pass::C : Pass::Host});
    if (!U->IsC)
      Tasks.push_back({Index, Pass::Device});
  }
  size_t Total = PassesDone + Tasks.size();
  if (Progress)
    Progress(PassesDone, Total);
  precompileFor(Units);

  runInWorkers(
      Tasks.size(), Setting.Options.Jobs,
      [&](size_t I) {
        const Unit &U = *Units[Tasks[I].Index];
        ArrayRef<PrecompiledHeader> Built;
        if (!U.IsC)
          Built = Headers[sharedFlags(U.Flags)].ForPass[size_t(Tasks[I].Side)];
        return packed(parse(Setting, U, Tasks[I].Side, Built));
      },
      [&](size_t I, const TaskOutcome &Outcome) {
        Task &T = Tasks[I];
        T.Result = Outcome.Failure.empty()
                       ? unpacked<ParseResult>(Outcome.Output)
                       : crashed(*Units[T.Index], T.Side, Outcome.Failure);
        ++PassesDone;
        if (Progress)
          Progress(PassesDone, Total);
      });

  std::vector<ParseResult> Results(Units.size());
  for (Task &T : Tasks)
    merge(Results[T.Index], std::move(T.Result));
  return Results;
}

} // namespace hipify
