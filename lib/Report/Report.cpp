//===- Report.cpp - A run's results as a file -----------------------------===//

#include "hipify/Report/Report.h"
#include "Formats.h"
#include "llvm/ADT/StringSwitch.h"

namespace hipify {

std::optional<ReportFormat> reportFormat(StringRef Path) {
  return llvm::StringSwitch<std::optional<ReportFormat>>(Path)
      .EndsWithLower(".sarif", ReportFormat::Sarif)
      .EndsWithLower(".sarif.json", ReportFormat::Sarif)
      .EndsWithLower(".json", ReportFormat::Json)
      .EndsWithLower(".csv", ReportFormat::Csv)
      .EndsWithLower(".html", ReportFormat::Html)
      .EndsWithLower(".htm", ReportFormat::Html)
      .Default(std::nullopt);
}

void writeReport(raw_ostream &OS, ReportFormat Format,
                 ArrayRef<FileResult> Files) {
  switch (Format) {
  case ReportFormat::Json:
    return writeJson(OS, Files);
  case ReportFormat::Sarif:
    return writeSarif(OS, Files);
  case ReportFormat::Csv:
    return writeCsv(OS, Files);
  case ReportFormat::Html:
    return writeHtml(OS, Files);
  }
}

} // namespace hipify
