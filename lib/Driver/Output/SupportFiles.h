//===- SupportFiles.h - Writes hipify_support/ ------------------*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_OUTPUT_SUPPORTFILES_H
#define HIPIFY_LIB_DRIVER_OUTPUT_SUPPORTFILES_H

#include "Ledger.h"
#include "hipify/Core/Changes.h"

namespace hipify {

/// Every support folder has this file beside those that are included.
inline constexpr StringRef SupportReadme = "README.md";

/// Whether \p Text is the support file \p Name as some release wrote it.
/// \p Records is the ledger of its folder.
bool isUneditedSupportFile(StringRef Name, StringRef Text, Ledger &Records);

/// A file that is already translated includes support files that no rule asks
/// for again. Adds those that \p Text includes from \p SupportFolder to
/// \p Result, and reports those that it includes from elsewhere and that are
/// missing. \p Folder is where the file lies.
void addIncludedSupportFiles(StringRef Text, StringRef Folder,
                             StringRef SupportFolder, Translation &Result);

/// Writes each support file once for each tree, before the first file that
/// includes it. Threads may share it.
class SupportWriter {
public:
  explicit SupportWriter(Ledgers &State) : State(State) {}

  /// Writes \p Names, and what they include, to the support folder in \p Tree,
  /// and brings the unedited files that are already there up to date.
  Error write(StringRef Tree, ArrayRef<StringRef> Names);
  /// Makes write() pass over the file at \p Path, which is the user's.
  void leave(std::string Path) { Written.insert(std::move(Path)); }
  /// The files that stayed because the user edited an earlier release's text.
  const std::set<std::string> &outdatedEdits() const { return OutdatedEdits; }

private:
  Error writeOne(StringRef Folder, StringRef Name);

  Ledgers &State;
  std::mutex Lock;
  std::set<std::string> Written, OutdatedEdits;
};

} // namespace hipify

#endif
