//===- Checker.cpp - Parses many units at once ----------------------------===//

#include "Engine/Checker.h"
#include "Engine/Archive.h"
#include "Engine/Workers.h"

namespace hipify {

void Checker::precompileFor(ArrayRef<const Unit *> Units) {
  // A set costs about as much as two parses, and stays in memory.
  constexpr size_t MinParses = 2, MaxSets = 8;
  for (const Unit *U : Units)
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
  std::string What = Side == Pass::External ? U.HostCompiler + " did not finish"
                     : Side == Pass::Device
                         ? "Clang did not finish its device pass"
                         : "Clang did not finish its host pass";
  CompileError Error{U.File, 0, CompileError::Kind::Crash,
                     (What + ": " + Cause).str()};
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

static SmallVector<Pass, 2> passesOf(const Unit &U, bool Repairs) {
  if (!U.IsForHostCompiler && !U.IsC)
    return {Pass::Host, Pass::Device};
  Pass Plain = U.IsC ? Pass::C : Pass::Cxx;
  if (U.HostCompiler.empty())
    return {Plain};
  // Only Clang can propose fixes.
  return Repairs ? SmallVector<Pass, 2>{Pass::External, Plain}
                 : SmallVector<Pass, 2>{Pass::External};
}

static bool isHip(Pass Side) {
  return Side == Pass::Host || Side == Pass::Device;
}

std::vector<ParseResult> Checker::check(ArrayRef<const Unit *> Units) {
  struct Task {
    size_t Index;
    Pass Side;
    std::optional<ParseResult> Result;
  };
  std::vector<Task> Tasks;
  Cache.forgetTexts();
  for (auto [Index, U] : llvm::enumerate(Units))
    for (Pass Side : passesOf(*U, Setting.Options.Repair))
      Tasks.push_back({Index, Side, Cache.find(*U, Side)});

  std::vector<Task *> Due;
  std::vector<const Unit *> DueAsHip;
  for (Task &T : Tasks) {
    if (T.Result)
      continue;
    Due.push_back(&T);
    if (T.Side == Pass::Device)
      DueAsHip.push_back(Units[T.Index]);
  }
  size_t Total = PassesDone + Due.size();
  if (Progress)
    Progress(PassesDone, Total);
  precompileFor(DueAsHip);
  std::string MirrorFailure;
  if (llvm::any_of(Due,
                   [](const Task *T) { return T->Side == Pass::External; }))
    MirrorFailure = toString(OnDisk.update());

  runInWorkers(
      Due.size(), Setting.Options.Jobs,
      [&](size_t I) {
        const Unit &U = *Units[Due[I]->Index];
        Pass Side = Due[I]->Side;
        if (Side == Pass::External)
          return packed(MirrorFailure.empty()
                            ? runHostCompiler(Setting, U, OnDisk.root())
                            : crashed(U, Side, MirrorFailure));
        ArrayRef<PrecompiledHeader> Built;
        if (isHip(Side))
          Built = Headers[sharedFlags(U.Flags)].ForPass[size_t(Side)];
        return packed(parse(Setting, U, Side, Built));
      },
      [&](size_t I, const TaskOutcome &Outcome) {
        Task &T = *Due[I];
        const Unit &U = *Units[T.Index];
        T.Result = Outcome.Failure.empty()
                       ? unpacked<ParseResult>(Outcome.Output)
                       : crashed(U, T.Side, Outcome.Failure);
        for (CompileError &Error : T.Result->Errors)
          Error.IsAdvisory =
              !U.HostCompiler.empty() && T.Side != Pass::External;
        Cache.store(U, T.Side, *T.Result);
        T.Result->ForeignFiles = {};
        ++PassesDone;
        if (Progress)
          Progress(PassesDone, Total);
      });

  std::vector<ParseResult> Results(Units.size());
  for (Task &T : Tasks)
    merge(Results[T.Index], std::move(*T.Result));
  return Results;
}

} // namespace hipify
