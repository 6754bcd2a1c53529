//===- RunSummary.cpp - Prints and reports the results of a run -----------===//

#include "RunSummary.h"
#include "Files.h"
#include "RunLock.h"
#include "hipify/Report/Report.h"
#include "hipify/Report/Terminal.h"
#include "hipify/Report/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace hipify {

static raw_ostream &diagnostics() {
  raw_ostream &OS = llvm::errs();
  const char *NoColor = std::getenv("NO_COLOR");
  OS.enable_colors(OS.has_colors() && !(NoColor && *NoColor));
  return OS;
}

static void printFailure(raw_ostream &OS, StringRef Subject,
                         StringRef Message) {
  for (StringRef Line : llvm::split(Message, '\n')) {
    OS << printable(Subject) << ": ";
    OS.changeColor(raw_ostream::RED, /*Bold=*/true) << "error: ";
    OS.resetColor() << printable(Line) << '\n';
  }
}

void printError(const Twine &Message) {
  printFailure(diagnostics(), "hipify", Message.str());
}

void printNote(const Twine &Message) {
  raw_ostream &OS = diagnostics() << "hipify: ";
  OS.changeColor(raw_ostream::CYAN, /*Bold=*/true) << "note: ";
  OS.resetColor() << printable(Message.str()) << '\n';
}

/// Prints the findings and the failure of \p File. Returns whether they make
/// the run fail.
static bool printFile(raw_ostream &OS, const Invocation &Call,
                      const FileResult &File) {
  bool HasFailed = !File.Failure.empty();
  for (const Finding &F : File.Findings) {
    bool IsRaised = Call.WarningsAreErrors && F.Level == Severity::Warning;
    HasFailed |= IsRaised;
    if (IsRaised) {
      Finding Raised = F;
      Raised.Level = Severity::Error;
      printFinding(OS, File.Path, Raised);
    } else if (F.Level == Severity::Error || !Call.QuietWarnings) {
      printFinding(OS, File.Path, F);
    }
  }
  if (!File.Failure.empty())
    printFailure(OS, File.Path, File.Failure);
  return HasFailed;
}

static StringRef nextStep(const Invocation &Call, ArrayRef<FileResult> Files) {
  if (llvm::any_of(Files,
                   [](const FileResult &F) { return !F.Failure.empty(); }))
    return "See to the files that failed, and run again.";
  if (Call.Action == Mode::Examine || Call.Action == Mode::Diff)
    return "Translate with -o FOLDER or --inplace.";
  return Call.Semantic ? "Build it with ROCm."
                       : "Build it with ROCm, or check it first with --verify.";
}

static Error writeReports(const Invocation &Call, ArrayRef<FileResult> Files) {
  Error Failures = Error::success();
  for (StringRef Path : Call.Reports) {
    std::string Text;
    llvm::raw_string_ostream OS(Text);
    writeReport(OS, *reportFormat(Path), Files);
    Failures = joinErrors(std::move(Failures), writeLockedOutput(Path, Text));
  }
  return Failures;
}

RunResult finishRun(const Invocation &Call, RunSummary Done, Error Failure) {
  auto ByPath = [](const FileResult &A, const FileResult &B) {
    return A.Path < B.Path;
  };
  llvm::sort(Done.Files, ByPath);
  bool WasStopped = Failure && Done.Files.empty();
  if (!WasStopped)
    Failure = joinErrors(std::move(Failure), writeReports(Call, Done.Files));

  raw_ostream &OS = diagnostics();
  OS.SetBuffered();
  bool HasFailed = Done.Semantic.HasErrors;
  for (const FileResult &File : Done.Files)
    HasFailed |= printFile(OS, Call, File);

  if (!Call.QuietWarnings)
    for (StringRef Note : Done.Notes)
      printNote(Note);

  if (Call.Action == Mode::Restore) {
    OS << "Restored "
       << counted(llvm::count_if(Done.Files, [](auto &F) { return F.Changed; }),
                  "file")
       << ".\n";
  } else if (!WasStopped) {
    if (Call.PrintStats)
      printStatistics(OS, Done.Files);
    OS << Done.Semantic.Summary;
    if (Call.PrintSummary && Done.HasTree)
      printSummary(OS, Done.Files, nextStep(Call, Done.Files));
  }
  if (Failure) {
    printError(toString(std::move(Failure)));
    HasFailed = true;
  }
  OS.SetUnbuffered();
  return {HasFailed ? ExitFailed : ExitDone, std::move(Done.Files)};
}

} // namespace hipify
