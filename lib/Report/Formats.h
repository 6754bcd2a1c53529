//===- Formats.h - The writer of each report format -------------*- C++ -*-===//
//
// docs/reports.md describes what they write.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_REPORT_FORMATS_H
#define HIPIFY_LIB_REPORT_FORMATS_H

#include "hipify/Report/FileResult.h"

namespace llvm::json {
class OStream;
} // namespace llvm::json

namespace hipify {

void writeCsv(raw_ostream &OS, ArrayRef<FileResult> Files);
void writeHtml(raw_ostream &OS, ArrayRef<FileResult> Files);
void writeJson(raw_ostream &OS, ArrayRef<FileResult> Files);
void writeSarif(raw_ostream &OS, ArrayRef<FileResult> Files);

/// Writes the members of the JSON report, which the HTML page shows too.
void writeJsonMembers(llvm::json::OStream &J, ArrayRef<FileResult> Files);

} // namespace hipify

#endif
