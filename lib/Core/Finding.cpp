//===- Finding.cpp - What the user is told about a line -------------------===//

#include "hipify/Core/Finding.h"
#include "hipify/Core/Data.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ErrorHandling.h"

namespace hipify {

StringRef spelling(Effort E) {
  static constexpr StringRef Names[] = {"none", "review", "blocked"};
  return Names[unsigned(E)];
}

StringRef spelling(Severity S) {
  static constexpr StringRef Names[] = {"note", "warning", "error"};
  return Names[unsigned(S)];
}

static Effort parseEffort(StringRef Text) {
  for (Effort E : {Effort::None, Effort::Review, Effort::Blocked})
    if (Text == spelling(E))
      return E;
  llvm::reportFatalInternalError("data/findings: unknown effort " + Text);
}

static void parseKinds(StringRef Text, std::vector<FindingKind> &Kinds) {
  std::string *Field = nullptr;
  for (StringRef Line : llvm::split(Text, '\n')) {
    if (Line.empty() || Line.front() == '#')
      continue;
    if (Line.consume_front("[")) {
      Kinds.push_back({Line.rtrim(']')});
      Field = nullptr;
    } else if (Line.consume_front("effort: ")) {
      Kinds.back().Work = parseEffort(Line);
    } else if (Line.consume_front("title: ")) {
      *(Field = &Kinds.back().Title) = Line;
    } else if (Line.consume_front("cause: ")) {
      *(Field = &Kinds.back().Cause) = Line;
    } else if (Line.consume_front("fix: ")) {
      *(Field = &Kinds.back().Fix) = Line;
    } else if (Field && Line.front() == ' ') {
      *Field += (" " + Line.ltrim()).str();
    } else {
      llvm::reportFatalInternalError("data/findings: stray line " + Line);
    }
  }
}

ArrayRef<FindingKind> findingKinds() {
  static const std::vector<FindingKind> Kinds = [] {
    std::vector<FindingKind> Result;
    for (const DataFile &File : dataFiles("findings/"))
      parseKinds(File.Text, Result);
    llvm::sort(Result, [](const FindingKind &A, const FindingKind &B) {
      return A.Name < B.Name;
    });
    return Result;
  }();
  return Kinds;
}

const FindingKind *findingKind(StringRef Name) {
  ArrayRef<FindingKind> Kinds = findingKinds();
  const FindingKind *Kind = llvm::partition_point(
      Kinds, [&](const FindingKind &K) { return K.Name < Name; });
  return Kind != Kinds.end() && Kind->Name == Name ? Kind : nullptr;
}

Finding makeFinding(FindingId Id, const LineIndex &Lines, size_t Offset,
                    std::string Message, std::string Subject) {
  const FindingKind *Kind = findingKind(Id.Name);
  if (!Kind)
    llvm::reportFatalInternalError("data/findings does not declare " + Id.Name);

  // A generated file may be one line of megabytes, with thousands of findings.
  constexpr size_t Reach = 200;
  Position Where = Lines.position(Offset);
  size_t Column = Where.Column - 1;
  size_t Start = Column > Reach ? Column - Reach : 0;
  return {Kind,
          Kind->Work == Effort::None ? Severity::Note : Severity::Warning,
          std::move(Message),
          std::move(Subject),
          Where,
          Lines.line(Where.Line).slice(Start, Column + Reach).str(),
          unsigned(Column - Start)};
}

void sortFindings(std::vector<Finding> &Findings) {
  llvm::stable_sort(Findings, [](const Finding &A, const Finding &B) {
    return std::tie(A.Where.Line, A.Where.Column) <
           std::tie(B.Where.Line, B.Where.Column);
  });
}

} // namespace hipify
