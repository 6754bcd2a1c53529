//===- Output.h - Where a run's translations go -----------------*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_OUTPUT_OUTPUT_H
#define HIPIFY_LIB_DRIVER_OUTPUT_OUTPUT_H

#include "Input/ProjectScan.h"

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
  /// Takes an entry that is not translated.
  virtual Error keep(unsigned /*Index*/) { return Error::success(); }
  /// After all files.
  virtual Error end() { return Error::success(); }
};

/// What an Output is made from. All of it outlives the Output.
struct RunState {
  const Invocation &Call;
  const FileList &Files;
  const ProjectScan &Scan;
  Ledgers &State;
};

std::unique_ptr<Output> makeOutput(const RunState &Run);
std::unique_ptr<Output> makeTreeCopy(const RunState &Run);

/// Writes \p Name in the folder of \p FolderLedger for the input \p File. If
/// the user's edit of it stays instead, \p Result says so.
Error writeTranslation(Ledger &FolderLedger, StringRef Name, const Entry &File,
                       const FileData &Source, Translation &Result);

/// Writes each support file once for each tree, before the first file that
/// includes it.
class SupportWriter {
public:
  explicit SupportWriter(Ledgers &State) : State(State) {}

  /// Writes \p Names, and what they include, to the support folder in \p Tree.
  Error write(StringRef Tree, ArrayRef<StringRef> Names);
  /// Makes write() pass over the file at \p Path, which is the user's.
  void leave(std::string Path) { Written.insert(std::move(Path)); }

private:
  Ledgers &State;
  std::mutex Lock;
  std::set<std::string> Written;
};

} // namespace hipify

#endif
