//===- Sarif.cpp - The SARIF 2.1.0 report ---------------------------------===//

#include "Formats.h"
#include "Summary.h"
#include "hipify/Core/Version.h"
#include "hipify/Report/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

namespace hipify {

using llvm::json::Array;
using llvm::json::Object;

/// A relative path stays relative, which is what code review services want.
static std::string uriOf(StringRef Path) {
  std::string Uri = Path.starts_with("/") ? "file://" : "";
  for (char C : llvm::sys::path::remove_leading_dotslash(Path)) {
    if (llvm::isAlnum(C) || StringRef("/-._~").contains(C))
      Uri += C;
    else
      Uri += '%' + llvm::toHex(StringRef(&C, 1));
  }
  return Uri;
}

/// SARIF's columns count characters, where a finding's count bytes.
static unsigned characterColumn(const Finding &F) {
  StringRef Before = StringRef(F.Excerpt).take_front(F.Caret);
  unsigned Column = F.Where.Column;
  while (!Before.empty()) {
    unsigned Size = std::max(
        llvm::getUTF8SequenceSize(Before.bytes_begin(), Before.bytes_end()),
        1U);
    Column -= Size - 1;
    Before = Before.drop_front(Size);
  }
  return Column;
}

/// In a SARIF message, `{0}` is a placeholder and `[text](place)` a link.
static Object message(StringRef Text) {
  std::string Escaped;
  for (char C : validUtf8(Text)) {
    if (C == '{' || C == '}')
      Escaped += C;
    else if (C == '(' && StringRef(Escaped).ends_with("]"))
      Escaped += ' ';
    Escaped += C;
  }
  return Object{{"text", std::move(Escaped)}};
}

static Array locations(StringRef Path, std::optional<Object> Region = {}) {
  Object Place{{"artifactLocation", Object{{"uri", uriOf(Path)}}}};
  if (Region)
    Place["region"] = std::move(*Region);
  return Array{Object{{"physicalLocation", std::move(Place)}}};
}

static Object rule(const FindingKind &Kind) {
  Severity Level =
      Kind.Work == Effort::None ? Severity::Note : Severity::Warning;
  return Object{{"id", Kind.Name},
                {"shortDescription", message(Kind.Title)},
                {"fullDescription", message(Kind.Cause)},
                {"help", message(Kind.Fix)},
                {"defaultConfiguration", Object{{"level", spelling(Level)}}},
                {"properties", Object{{"effort", spelling(Kind.Work)}}}};
}

static Object tool(ArrayRef<FileResult> Files) {
  Array Rules;
  for (const FindingKind *Kind : kindsFound(Files))
    Rules.push_back(rule(*Kind));
  return Object{{"driver", Object{{"name", "hipify"},
                                  {"semanticVersion", version()},
                                  {"rules", std::move(Rules)}}}};
}

/// A file that failed is news about the run, not about the code.
static Object invocation(ArrayRef<FileResult> Files) {
  Array Failures;
  for (const FileResult &File : Files)
    if (!File.Failure.empty())
      Failures.push_back(Object{{"level", "error"},
                                {"message", message(File.Failure)},
                                {"locations", locations(File.Path)}});
  bool Successful = Failures.empty();
  return Object{{"executionSuccessful", Successful},
                {"toolExecutionNotifications", std::move(Failures)}};
}

static Object result(StringRef Path, const Finding &F) {
  Object Region{{"startLine", F.Where.Line},
                {"startColumn", characterColumn(F)}};
  return Object{{"ruleId", F.Kind->Name},
                {"level", spelling(F.Level)},
                {"message", message(F.Message)},
                {"locations", locations(Path, std::move(Region))},
                {"properties", Object{{"subject", validUtf8(F.Subject)}}}};
}

static void writeRun(llvm::json::OStream &J, ArrayRef<FileResult> Files) {
  J.attribute("tool", tool(Files));
  J.attribute("invocations", Array{invocation(Files)});
  J.attribute("columnKind", "unicodeCodePoints");
  J.attributeArray("results", [&] {
    for (const FileResult &File : Files)
      for (const Finding &F : File.Findings)
        J.value(result(File.Path, F));
  });
}

void writeSarif(raw_ostream &OS, ArrayRef<FileResult> Files) {
  llvm::json::OStream J(OS, /*IndentSize=*/2);
  J.object([&] {
    J.attribute("$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/"
                           "errata01/os/schemas/sarif-schema-2.1.0.json");
    J.attribute("version", "2.1.0");
    J.attributeArray("runs", [&] { J.object([&] { writeRun(J, Files); }); });
  });
  OS << '\n';
}

} // namespace hipify
