//===- Terminal.h - Findings and statistics as text -------------*- C++ -*-===//

#ifndef HIPIFY_REPORT_TERMINAL_H
#define HIPIFY_REPORT_TERMINAL_H

#include "hipify/Report/FileResult.h"

namespace hipify {

/// `file:line:col: warning: text [name]`, the source line and a caret, in
/// colour if \p OS has colours enabled.
void printFinding(raw_ostream &OS, StringRef Path, const Finding &F);

/// The statistics of each file that has conversions or warnings, then a total
/// if there are several files. A lone file's are printed whatever they are.
void printStatistics(raw_ostream &OS, ArrayRef<FileResult> Files);

/// The few lines that end a run over a tree: how hard the port is, and what to
/// do next. \p Next is the driver's own advice.
void printSummary(raw_ostream &OS, ArrayRef<FileResult> Files, StringRef Next);

} // namespace hipify

#endif
