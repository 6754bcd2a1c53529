//===- Report.h - A run's results as a file ---------------------*- C++ -*-===//

#ifndef HIPIFY_REPORT_REPORT_H
#define HIPIFY_REPORT_REPORT_H

#include "hipify/Report/FileResult.h"
#include <optional>

namespace hipify {

enum class ReportFormat { Json, Sarif, Csv, Html };

/// The format that the extension of \p Path asks for.
std::optional<ReportFormat> reportFormat(StringRef Path);

/// \p Files are in path order. For Html, they must have their Diff.
void writeReport(raw_ostream &OS, ReportFormat Format,
                 ArrayRef<FileResult> Files);

} // namespace hipify

#endif
