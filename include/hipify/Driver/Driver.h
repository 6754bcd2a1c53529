//===- Driver.h - One run, from paths to results ----------------*- C++ -*-===//

#ifndef HIPIFY_DRIVER_DRIVER_H
#define HIPIFY_DRIVER_DRIVER_H

#include "hipify/Mapping/Mapping.h"
#include "hipify/Report/FileResult.h"
#include "hipify/Semantic/Semantic.h"
#include "hipify/Translate/Options.h"

namespace hipify {

enum ExitCode { ExitDone = 0, ExitFailed = 1, ExitUsage = 2 };

/// Where the translations go. Print and WriteFiles have no folder for support
/// headers, so they paste those into each file.
enum class Mode {
  Print,      ///< Each file's translation goes to stdout.
  WriteFiles, ///< Each file's translation goes to OutputFor(its path).
  CopyTree,   ///< The one input, a folder, is copied to Output.
  InPlace,
  Restore,
  Diff,
  Examine, ///< Nothing is written.
};

/// What a command line asks for.
struct Invocation {
  Mode Action = Mode::Print;
  std::vector<std::string> Inputs; ///< Files, folders, or `-`.
  std::string Output;
  std::function<std::string(StringRef InputPath)> OutputFor;
  bool Backup = true;

  std::vector<std::string> Excludes; ///< Globs.
  /// If set, a file that is found in a folder is translated only if it passes.
  std::function<bool(StringRef Path)> Filter;
  bool BuildFiles = true;
  std::vector<std::string> IncludeFolders;

  TranslateOptions Translate;
  Target For;
  UserMap Map;
  /// Whether to parse the output as HIP, and how.
  std::optional<SemanticOptions> Semantic;

  bool PrintStats = false;
  bool PrintSummary = true; ///< After a run over a folder.
  bool QuietWarnings = false;
  bool WarningsAreErrors = false;
  std::vector<std::string> Reports;
  unsigned Jobs = 0; ///< Zero is one for each core.
};

struct RunResult {
  ExitCode Code = ExitDone;
  std::vector<FileResult> Files; ///< In path order.
};

/// Does what \p Call asks, and says on stderr what went wrong.
RunResult run(const Invocation &Call);

/// Prints `hipify: error: ` and \p Message on stderr.
void printError(const Twine &Message);
void printNote(const Twine &Message);

} // namespace hipify

#endif
