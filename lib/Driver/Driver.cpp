//===- Driver.cpp - One run, from paths to results ------------------------===//

#include "hipify/Driver/Driver.h"
#include "Input/EarlierRun.h"
#include "Interrupts.h"
#include "Output/Restore.h"
#include "RunLock.h"
#include "Translator.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/Path.h"

namespace hipify {

static bool changesInputs(const Invocation &Call) {
  return Call.Action == Mode::InPlace || Call.Action == Mode::Restore;
}

/// Whether \p Path is a standard stream, a pipe or a device.
static bool isStream(StringRef Path) {
  fs::file_status Status;
  return Path == "-" || (!fs::status(Path, Status) && fs::is_other(Status));
}

static std::vector<RunLock::Claim> claimsOf(const Invocation &Call,
                                            ArrayRef<std::string> Contexts) {
  std::vector<RunLock::Claim> Claims;
  for (const std::string &Tree : Contexts)
    Claims.push_back({Tree, changesInputs(Call)});
  llvm::SmallString<256> Real;
  for (StringRef Input : Call.Inputs) {
    // In place, a file's run also touches the ledger and the headers beside it.
    if (!isStream(Input) && !fs::real_path(Input, Real))
      Claims.push_back({changesInputs(Call) && !fs::is_directory(Real)
                            ? llvm::sys::path::parent_path(Real).str()
                            : std::string(Real),
                        changesInputs(Call)});
    if (Call.Action == Mode::WriteFiles)
      if (std::string Target = Call.OutputFor(Input == "-" ? "<stdin>" : Input);
          !isStream(Target))
        Claims.push_back({absolutePath(Target), /*Writes=*/true});
  }
  if (Call.Action == Mode::CopyTree)
    Claims.push_back({absolutePath(Call.Output), /*Writes=*/true});
  return Claims;
}

static Error translate(const Invocation &Call, FileList &Files, RunLock &Lock,
                       bool IsLocked, RunSummary &Out) {
  Mapping Tables(Call.For, Call.Map);
  Ledgers State;
  auto Scan = std::make_unique<ProjectScan>(Call, Files, Tables, State);
  if (!IsLocked)
    Lock.acquire();
  RerunCheck Reruns(Call, Files);
  SupportWriter Support(State);
  // A pager may keep the output waiting for long.
  Error Failure = translateAll({Call, Files, *Scan, State, Reruns, Support},
                               Tables, Out, [&] { Lock.release(); });
  // The process is about to end, and freeing the graph takes a while.
  llvm::BuryPointer(std::move(Scan));

  if (std::string Note = Reruns.note(); !Note.empty())
    Out.Notes.push_back(Note);
  for (StringRef Path : Support.outdatedEdits())
    Out.Notes.push_back(
        "'" + relativePath(absolutePath(Path), absolutePath(".")) +
        "' has your edits and stays, but may not fit this release's other "
        "support files. To get the new one, move it away and run again");
  return Failure;
}

/// \p Contexts are trees that hold inputs, and were translated as a whole.
static RunResult runWithin(const Invocation &Call,
                           ArrayRef<std::string> Contexts) {
  // A stream may come from a run that needs the lock first.
  RunLock Lock(claimsOf(Call, Contexts));
  bool IsLocked = !llvm::all_of(Call.Inputs, isStream);
  if (IsLocked)
    Lock.acquire();

  bool Restores = Call.Action == Mode::Restore;
  Expected<FileList> Files =
      FileList::create(Call, Restores ? ArrayRef<std::string>() : Contexts);
  if (!Files) {
    printError(toString(Files.takeError()));
    return {ExitUsage, {}};
  }
  if (changesInputs(Call))
    llvm::for_each(Files->StaleTemporaries, removeTemporary);

  RunSummary Out;
  Out.HasTree = llvm::any_of(
      Files->Roots, [](const Root &R) { return R.IsTree && !R.IsContext; });
  auto Restore = [&] {
    DeferInterrupts WhileWriting;
    Ledgers State;
    Out.Files = restore(*Files, Contexts, State);
    return State.saveAll();
  };
  Error Failure =
      Restores ? Restore() : translate(Call, *Files, Lock, IsLocked, Out);
  Lock.release();
  return finishRun(Call, std::move(Out), std::move(Failure));
}

RunResult run(const Invocation &Call) {
  if (changesInputs(Call))
    return runWithin(Call, findTreesTranslatedInPlace(Call.Inputs));
  if (Call.Inputs.size() != 1 ||
      (Call.Action != Mode::WriteFiles && Call.Action != Mode::CopyTree))
    return runWithin(Call, {});

  StringRef Input = Call.Inputs.front();
  std::optional<EarlierCopy> Copy = findEarlierCopy(
      Input,
      Call.Action == Mode::CopyTree ? Call.Output : Call.OutputFor(Input));
  if (!Copy)
    return runWithin(Call, {});
  Invocation Part = Call;
  Part.Action = Mode::CopyTree;
  Part.Output = Copy->Output;
  return runWithin(Part, Copy->Input);
}

} // namespace hipify
