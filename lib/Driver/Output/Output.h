//===- Output.h - Where a run's translations go -----------------*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_OUTPUT_OUTPUT_H
#define HIPIFY_LIB_DRIVER_OUTPUT_OUTPUT_H

#include "Input/ProjectScan.h"
#include "Rerun.h"
#include "SupportFiles.h"

namespace hipify {

/// One for each Mode. Threads may call put() and keep() at once, each for its
/// own entries.
class Output {
public:
  virtual ~Output() = default;

  /// Before any file. After a failure nothing else is called.
  virtual Error begin() { return Error::success(); }
  /// Takes the translation of entry \p Index, and may add findings to it.
  virtual Error put(unsigned Index, const FileData &Source,
                    Translation &Result) = 0;
  /// Takes an entry that is not translated, and may add findings on it.
  virtual Error keep(unsigned /*Index*/, std::vector<Finding> &) {
    return Error::success();
  }
  /// After all files, or after some if isInterrupted().
  virtual Error end() { return Error::success(); }
};

/// What an Output is made from. All of it outlives the Output.
struct RunState {
  const Invocation &Call;
  const FileList &Files;
  const ProjectScan &Scan;
  Ledgers &State;
  RerunCheck &Reruns;
  SupportWriter &Support;
};

std::unique_ptr<Output> makeOutput(const RunState &Run);
std::unique_ptr<Output> makeInPlaceOutput(const RunState &Run);
std::unique_ptr<Output> makeTreeCopy(const RunState &Run);

/// Writes the translation of entry \p Index as \p Name in a translated copy,
/// whose ledger is \p Records. If the file there stays instead, \p Result says
/// so.
Error writeToCopy(const RunState &Run, unsigned Index, Ledger &Records,
                  StringRef Name, const FileData &Source, Translation &Result);

/// Adds to \p Result the support files that \p Text, a form of entry \p Index,
/// already includes.
void addIncludedSupportFiles(const RunState &Run, unsigned Index,
                             StringRef Text, Translation &Result);

} // namespace hipify

#endif
