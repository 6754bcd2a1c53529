//===- Diff.h - Edits as lines ----------------------------------*- C++ -*-===//

#ifndef HIPIFY_REPORT_DIFF_H
#define HIPIFY_REPORT_DIFF_H

#include "hipify/Core/Edit.h"

namespace hipify {

struct DiffLine {
  char Sign;        ///< ' ', '-' or '+'.
  std::string Text; ///< With its line end, if it has one.
};

struct Hunk {
  unsigned OldLine = 0; ///< Where it starts, from 1.
  unsigned NewLine = 0;
  /// Each run of old lines is followed by the new lines that it became.
  std::vector<DiffLine> Lines;
};

/// The lines that \p Edits change, with three lines of context. The lines at
/// the offsets \p AlsoShown get such context even if they do not change.
std::vector<Hunk> makeHunks(StringRef Original, ArrayRef<Edit> Edits,
                            ArrayRef<size_t> AlsoShown = {});

struct PatchStyle {
  bool HasGitHeader = true; ///< The line `diff --git`.
  bool IsNewFile = false;
};

/// Prints one file's part of a patch that `git apply` takes.
void printPatch(raw_ostream &OS, StringRef Path, ArrayRef<Hunk> Hunks,
                PatchStyle Style = {});

} // namespace hipify

#endif
