//===- Json.cpp - The JSON report -----------------------------------------===//
//
// data/install/report.schema.json is its schema.
//
//===----------------------------------------------------------------------===//

#include "llvm/Support/JSON.h"
#include "Formats.h"
#include "Summary.h"
#include "hipify/Core/Version.h"
#include "hipify/Report/Text.h"

namespace hipify {

using llvm::json::OStream;

/// Rises when a member goes or changes its meaning, but not when one is added.
constexpr int SchemaVersion = 1;

static void writeTallies(OStream &J, StringRef Name, ArrayRef<Tally> Tallies) {
  J.attributeObject(Name, [&] {
    for (const auto &[Key, Count] : Tallies)
      J.attribute(Key, Count);
  });
}

static void writeSummary(OStream &J, const Summary &All,
                         const Statistics &Total) {
  J.attributeObject("files", [&] {
    for (FileStatus Status : FileStatuses)
      J.attribute(spelling(Status), All.files(Status));
  });
  J.attribute("lines", Total.Lines);
  J.attribute("warnings", All.Warnings);
  J.attribute("conversions", All.Conversions);
  writeTallies(J, "byCategory", tally(Total, &Conversion::Category));
  writeTallies(J, "byLibrary", tally(Total, &Conversion::Library));
  J.attribute("verified", All.VerifiedFiles);
}

static void writeScope(OStream &J, Scope Where, const Finding &F) {
  J.attribute("scope", spelling(Where));
  if (Where == Scope::Option)
    J.attribute("option", validUtf8(F.Option));
}

static void writeCause(OStream &J, const RootCause &Cause) {
  J.attribute("kind", Cause.First->Kind->Name);
  J.attribute("subject", validUtf8(Cause.First->Subject));
  J.attribute("message", validUtf8(Cause.First->Message));
  J.attribute("findings", Cause.Findings);
  J.attribute("files", Cause.Files);
  J.attribute("places", Cause.Places);
  writeScope(J, Cause.Where, *Cause.First);
}

static void writeKind(OStream &J, const FindingKind &Kind) {
  J.attribute("effort", spelling(Kind.Work));
  J.attribute("title", Kind.Title);
  J.attribute("cause", Kind.Cause);
  J.attribute("fix", Kind.Fix);
}

static void writeConversion(OStream &J, const Conversion &What,
                            unsigned Count) {
  J.attribute("from", validUtf8(What.From));
  J.attribute("to", validUtf8(What.To));
  J.attribute("category", What.Category);
  J.attribute("library", What.Library);
  J.attribute("count", Count);
}

static void writeFinding(OStream &J, const Finding &F, Scope Where) {
  J.attribute("kind", F.Kind->Name);
  J.attribute("severity", spelling(F.Level));
  J.attribute("line", F.Where.Line);
  J.attribute("column", F.Where.Column);
  J.attribute("subject", validUtf8(F.Subject));
  J.attribute("message", validUtf8(F.Message));
  J.attribute("excerpt", validUtf8(F.Excerpt));
  writeScope(J, Where, F);
  if (F.OtherLines.empty())
    return;
  J.attributeArray("otherLines", [&] {
    for (const SourceLine &Line : F.OtherLines)
      J.value(llvm::json::Object{{"line", Line.Number},
                                 {"excerpt", validUtf8(Line.Excerpt)}});
  });
}

static void writeFile(OStream &J, const FileResult &File,
                      const ScopeClassifier &ScopeOf) {
  J.attribute("path", validUtf8(File.Path));
  J.attribute("role", File.IsBuildFile ? "build" : "source");
  J.attribute("status", spelling(statusOf(File)));
  if (!File.Failure.empty())
    J.attribute("failure", validUtf8(File.Failure));
  J.attribute("changed", File.Changed);
  J.attribute("lines", File.Stats.Lines);
  J.attributeArray("conversions", [&] {
    for (const auto &Entry : File.Stats.Counts)
      J.object([&] { writeConversion(J, Entry.first, Entry.second); });
  });
  J.attributeArray("findings", [&] {
    for (const Finding &F : File.Findings)
      J.object([&] { writeFinding(J, F, ScopeOf(File, F)); });
  });
  J.attribute("verified", File.IsVerified);
}

void writeJsonMembers(OStream &J, ArrayRef<FileResult> Files) {
  Summary All = summarize(Files);
  ScopeClassifier ScopeOf(Files);
  J.attribute("schemaVersion", SchemaVersion);
  J.attribute("hipifyVersion", version());
  J.attributeObject("summary",
                    [&] { writeSummary(J, All, totalStatistics(Files)); });
  J.attributeArray("causes", [&] {
    for (const RootCause &Cause : All.Causes)
      J.object([&] { writeCause(J, Cause); });
  });
  J.attributeObject("kinds", [&] {
    for (const FindingKind *Kind : kindsFound(Files))
      J.attributeObject(Kind->Name, [&] { writeKind(J, *Kind); });
  });
  J.attributeArray("files", [&] {
    for (const FileResult &File : Files)
      J.object([&] { writeFile(J, File, ScopeOf); });
  });
}

void writeJson(raw_ostream &OS, ArrayRef<FileResult> Files) {
  OStream J(OS, /*IndentSize=*/2);
  J.object([&] { writeJsonMembers(J, Files); });
  OS << '\n';
}

} // namespace hipify
