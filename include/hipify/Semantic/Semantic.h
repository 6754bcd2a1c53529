//===- Semantic.h - Parses the output as HIP, and repairs it ----*- C++ -*-===//

#ifndef HIPIFY_SEMANTIC_SEMANTIC_H
#define HIPIFY_SEMANTIC_SEMANTIC_H

#include "hipify/Core/Changes.h"
#include "hipify/Core/RuleInfo.h"
#include "hipify/Mapping/Mapping.h"
#include <functional>

namespace hipify {

struct SemanticOptions {
  bool Repair = false;
  std::string RocmPath;           ///< --rocm-path
  std::string OffloadArch;        ///< --offload-arch
  std::string CompileCommands;    ///< -p: the file or its folder
  std::vector<std::string> Flags; ///< -I, -D and what follows `--`
  unsigned Jobs = 1;
  /// As in TranslateOptions.
  bool Trace = false;
  std::vector<std::string> DisabledRules;
};

/// The rules of --repair, in the order in which they are tried.
ArrayRef<RuleInfo> allRepairs();

/// A source of the project, after the token pass.
struct SemanticFile {
  /// The original's place, absolute and without dots. The translated text is
  /// parsed as if it lay there.
  std::string Path;
  std::string DisplayPath;
  StringRef Original;
  /// Repairs go here, composed with its edits, and so do the findings.
  Translation Result;
  /// It is part of the output. If not, it is a header that such a file
  /// includes: it is parsed as translated, and must not be repaired.
  bool IsOutput = true;
  bool IsUnit = false;
  bool CompiledAsCuda = false;
  /// It or a header that it includes has CUDA or HIP in it.
  bool UsesHip = false;
  /// It was HIP already, so what compiles means what its author meant.
  bool IsHip = false;
  /// A result: it was part of a unit in which Clang found no error.
  bool IsAccepted = false;
  /// The slices of Original that no repair may touch.
  std::vector<StringRef> Protected;
  /// As in FileContext. A header of Result.SupportHeaders lies there.
  std::string SupportFolder;
  /// The files that its #includes name, by index, and the folders beyond its
  /// own in which those were found.
  std::vector<unsigned> Includes;
  std::vector<std::string> IncludeFolders;
};

struct SemanticOutcome {
  /// The errors that remain, by root cause, and what was checked: the text
  /// that ends the run.
  std::string Summary;
  bool HasErrors = false;
};

using ProgressCallback = std::function<void(size_t Done, size_t Total)>;

/// Checks, and with Options.Repair repairs, the units among \p Files. It fails
/// only if it cannot start, as when there is no ROCm. No other thread is
/// running when it is called.
Expected<SemanticOutcome> checkProject(std::vector<SemanticFile> &Files,
                                       const Mapping &Tables,
                                       const SemanticOptions &Options,
                                       const ProgressCallback &Progress);

} // namespace hipify

#endif
