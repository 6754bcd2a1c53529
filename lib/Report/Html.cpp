//===- Html.cpp - The HTML report -----------------------------------------===//
//
// The page is data/report/page.html, with its style, its script and the results
// as JSON in place of its {{fields}}. Users' text is only ever in that JSON.
//
//===----------------------------------------------------------------------===//

#include "Formats.h"
#include "hipify/Core/Data.h"
#include "hipify/Report/Text.h"
#include "llvm/Support/JSON.h"

namespace hipify {

using llvm::json::OStream;

/// A line's sign and text. A line too long to read is cut.
static std::string shownLine(const DiffLine &Line) {
  constexpr size_t Longest = 1000;
  StringRef Text = StringRef(Line.Text).rtrim("\r\n");
  Text.consume_front(ByteOrderMark);
  return Line.Sign + validUtf8(Text.take_front(Longest)) +
         (Text.size() > Longest ? " \xE2\x80\xA6" : "");
}

static void writeHunk(OStream &J, const Hunk &H) {
  J.attribute("oldLine", H.OldLine);
  J.attribute("newLine", H.NewLine);
  J.attributeArray("lines", [&] {
    for (const DiffLine &Line : H.Lines)
      J.value(shownLine(Line));
  });
}

/// Writes what \p Write makes as JSON that cannot end a <script> element.
static void writeScriptData(raw_ostream &OS,
                            llvm::function_ref<void(OStream &)> Write) {
  std::string Json;
  llvm::raw_string_ostream Stream(Json);
  OStream J(Stream);
  Write(J);
  for (char C : Json) {
    if (C == '<')
      OS << "\\u003c";
    else
      OS << C;
  }
}

/// One line for each file, so that the page parses only the diffs it shows.
static void writeDiffs(raw_ostream &OS, ArrayRef<FileResult> Files) {
  for (const FileResult &File : Files) {
    writeScriptData(OS, [&](OStream &J) {
      J.array([&] {
        for (const Hunk &H : File.Diff)
          J.object([&] { writeHunk(J, H); });
      });
    });
    OS << '\n';
  }
}

static void writeField(raw_ostream &OS, StringRef Name,
                       ArrayRef<FileResult> Files) {
  if (Name == "report")
    writeScriptData(
        OS, [&](OStream &J) { J.object([&] { writeJsonMembers(J, Files); }); });
  else if (Name == "diffs")
    writeDiffs(OS, Files);
  else
    OS << dataFile(("report/" + Name).str());
}

void writeHtml(raw_ostream &OS, ArrayRef<FileResult> Files) {
  for (StringRef Rest = dataFile("report/page.html"); !Rest.empty();) {
    auto [Text, Field] = Rest.split("{{");
    OS << Text;
    std::tie(Field, Rest) = Field.split("}}");
    if (!Field.empty())
      writeField(OS, Field, Files);
  }
}

} // namespace hipify
