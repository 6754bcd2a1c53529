//===- Csv.cpp - The CSV report -------------------------------------------===//

#include "Formats.h"
#include "Summary.h"
#include "hipify/Report/Text.h"
#include "llvm/Support/raw_ostream.h"

namespace hipify {

namespace {
/// One line of the table. A record leaves empty what does not apply to it.
struct Record {
  StringRef Type;
  std::optional<Position> Where;
  StringRef Status;
  StringRef Kind;
  StringRef Library;
  StringRef Subject;
  StringRef Text;
  unsigned Count = 1;
};
} // namespace

/// \p Text as a field that a spreadsheet shows and does not evaluate.
static std::string field(StringRef Text) {
  constexpr StringRef FormulaStarts = "=+-@";
  // A spreadsheet may split at any of these, whatever the quotes say.
  constexpr StringRef Separators = ",;\t";

  std::string Safe = printable(Text);
  std::string Field;
  bool MayStartCell = true;
  for (char C : Safe) {
    if (MayStartCell && FormulaStarts.contains(C))
      Field += '\'';
    if (C == '"')
      Field += '"';
    else if (C != ' ')
      MayStartCell = Separators.contains(C);
    Field += C;
  }
  return Safe.find_first_of("\",;\t") == std::string::npos ? Field
                                                           : '"' + Field + '"';
}

static void writeRecord(raw_ostream &OS, StringRef Path, const Record &R) {
  OS << R.Type << ',' << field(Path) << ',';
  if (R.Where)
    OS << R.Where->Line << ',' << R.Where->Column;
  else
    OS << ',';
  for (StringRef Text : {R.Status, R.Kind, R.Library, R.Subject, R.Text})
    OS << ',' << field(Text);
  OS << ',' << R.Count << "\r\n";
}

void writeCsv(raw_ostream &OS, ArrayRef<FileResult> Files) {
  OS << "record,path,line,column,status,kind,library,subject,text,count\r\n";
  for (const FileResult &File : Files) {
    writeRecord(OS, File.Path,
                {"file", std::nullopt, spelling(statusOf(File)),
                 File.IsBuildFile ? "build" : "source", "", "", File.Failure,
                 File.Stats.Lines});
    for (const auto &[What, Count] : File.Stats.Counts)
      writeRecord(OS, File.Path,
                  {"conversion", std::nullopt, "", What.Category, What.Library,
                   What.From, What.To, Count});
    for (const Finding &F : File.Findings)
      writeRecord(OS, File.Path,
                  {"finding", F.Where, spelling(F.Kind->Work), F.Kind->Name, "",
                   F.Subject, F.Message});
  }
}

} // namespace hipify
