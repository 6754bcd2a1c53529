//===- Data.cpp - The files of data/, embedded at build time --------------===//

#include "hipify/Core/Data.h"
#include "llvm/Support/ErrorHandling.h"

namespace hipify {

/// Takes the length from the type, so that start-up never reads the text.
template <size_t N> static constexpr StringRef literal(const char (&Text)[N]) {
  return StringRef(Text, N - 1);
}

static constexpr DataFile Files[] = {
#include "DataFiles.inc"
};

ArrayRef<DataFile> dataFiles(StringRef Prefix) {
  auto Matches = [&](const DataFile &F) { return F.Path.starts_with(Prefix); };
  return ArrayRef(Files).drop_until(Matches).take_while(Matches);
}

StringRef dataFile(StringRef Path) {
  for (const DataFile &File : Files)
    if (File.Path == Path)
      return File.Text;
  llvm::reportFatalInternalError("data/" + Path + " is not embedded");
}

std::vector<TableRow> tableRows(StringRef Text) {
  std::vector<TableRow> Rows;
  while (!Text.empty()) {
    auto [Line, Rest] = Text.split('\n');
    if (!Line.empty() && Line.front() != '#')
      Rows.emplace_back(Line);
    Text = Rest;
  }
  return Rows;
}

} // namespace hipify
