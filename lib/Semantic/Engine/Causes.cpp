//===- Causes.cpp - Tells the user of the errors that remain --------------===//

#include "Engine/Causes.h"
#include "hipify/Findings/semantic.h"
#include "llvm/Support/raw_ostream.h"
#include <set>

namespace hipify {

using Kind = CompileError::Kind;

namespace {

/// An error, and the units that it stops.
struct Occurrence {
  const CompileError *Error = nullptr;
  unsigned Line = 0;
  std::set<size_t> Units;
};

/// Errors that one change is likely to end.
struct Cause {
  std::string Title;
  std::vector<const Occurrence *> Errors;
  std::set<size_t> Units;
};

} // namespace

/// By file, original offset and message.
using Occurrences =
    std::map<std::tuple<unsigned, size_t, StringRef>, Occurrence>;

static std::string counted(size_t Count, StringRef Noun) {
  return (Twine(Count) + " " + Noun + (Count == 1 ? "" : "s")).str();
}

static FindingId findingFor(Kind What) {
  if (What == Kind::Crash)
    return finding::ParserCrash;
  return What == Kind::MissingHeader ? finding::MissingHeader
                                     : finding::CompileError;
}

static void addFindings(Occurrences &All, std::vector<SemanticFile> &Files) {
  // Later errors of a file mostly follow from the first.
  constexpr unsigned MaxPerFile = 20;
  for (auto It = All.begin(); It != All.end();) {
    unsigned Index = It->second.Error->File;
    SemanticFile &File = Files[Index];
    LineIndex Lines(File.Original);
    for (unsigned Count = 0; It != All.end() && It->second.Error->File == Index;
         ++It, ++Count) {
      const CompileError &Error = *It->second.Error;
      It->second.Line = Lines.position(Error.OriginalOffset).Line;
      if (Count >= MaxPerFile && Error.What != Kind::MissingHeader)
        continue;
      File.Result.Findings.push_back(makeFinding(findingFor(Error.What), Lines,
                                                 Error.OriginalOffset,
                                                 Error.Message, Error.Subject));
      File.Result.Findings.back().Level = Severity::Error;
    }
    sortFindings(File.Result.Findings);
  }
}

/// A header that is missing, or a name that several files lack, is one cause
/// wherever it shows. Any other error counts with the rest of its file.
static std::vector<Cause> groupByCause(const Occurrences &All,
                                       ArrayRef<SemanticFile> Files) {
  std::map<StringRef, std::set<unsigned>> FilesLacking;
  for (const Occurrence &O : llvm::make_second_range(All))
    if (O.Error->What == Kind::UnknownName)
      FilesLacking[O.Error->Subject].insert(O.Error->File);

  std::map<std::string, Cause> ByTitle;
  for (const Occurrence &O : llvm::make_second_range(All)) {
    const CompileError &Error = *O.Error;
    std::string Title = Files[Error.File].DisplayPath;
    if (Error.What == Kind::MissingHeader)
      Title = "the missing header '" + Error.Subject + "'";
    else if (Error.What == Kind::UnknownName &&
             FilesLacking[Error.Subject].size() > 1)
      Title = "the unknown name '" + Error.Subject + "'";
    Cause &C = ByTitle.try_emplace(Title, Cause{Title}).first->second;
    C.Errors.push_back(&O);
    C.Units.insert(O.Units.begin(), O.Units.end());
  }

  std::vector<Cause> Causes;
  Causes.reserve(ByTitle.size());
  for (Cause &C : llvm::make_second_range(ByTitle))
    Causes.push_back(std::move(C));
  llvm::stable_sort(Causes, [](const Cause &A, const Cause &B) {
    return A.Units.size() > B.Units.size();
  });
  return Causes;
}

static void printCauses(raw_ostream &OS, ArrayRef<Cause> Causes,
                        ArrayRef<SemanticFile> Files) {
  constexpr size_t MaxCauses = 20, MaxErrors = 3;
  OS << "Errors by root cause, most blocking first:\n";
  for (auto [Index, C] : llvm::enumerate(Causes.take_front(MaxCauses))) {
    OS << "  " << Index + 1 << ". " << C.Title << ": "
       << counted(C.Errors.size(), "error") << ", stopping "
       << counted(C.Units.size(), "file") << "\n";
    for (const Occurrence *O : ArrayRef(C.Errors).take_front(MaxErrors))
      OS << "       " << Files[O->Error->File].DisplayPath << ":" << O->Line
         << ": " << O->Error->Message << "\n";
    if (C.Errors.size() > MaxErrors)
      OS << "       and " << C.Errors.size() - MaxErrors << " more\n";
  }
  if (Causes.size() > MaxCauses)
    OS << "  and " << counted(Causes.size() - MaxCauses, "more cause") << "\n";
}

/// The output that has CUDA or HIP in it and that no parse has read.
static std::vector<StringRef> unchecked(ArrayRef<ParseResult> Results,
                                        ArrayRef<SemanticFile> Files) {
  std::vector<bool> IsRead(Files.size());
  for (const ParseResult &V : Results)
    for (unsigned File : V.FilesRead)
      IsRead[File] = true;
  std::vector<StringRef> Paths;
  for (auto [Index, File] : llvm::enumerate(Files))
    if (File.IsOutput && File.UsesHip && !IsRead[Index])
      Paths.push_back(File.DisplayPath);
  return Paths;
}

std::string reportErrors(ArrayRef<ParseResult> Results, const Toolchain &Tools,
                         std::vector<SemanticFile> &Files) {
  Occurrences All;
  size_t Accepted = 0;
  for (auto [Index, V] : llvm::enumerate(Results)) {
    Accepted += V.Errors.empty();
    for (unsigned File : V.FilesRead)
      Files[File].IsAccepted |= V.Errors.empty();
    for (const CompileError &Error : V.Errors) {
      Occurrence &O = All[{Error.File, Error.OriginalOffset, Error.Message}];
      O.Error = &Error;
      O.Units.insert(Index);
    }
  }
  addFindings(All, Files);

  std::string Summary;
  llvm::raw_string_ostream OS(Summary);
  if (!All.empty())
    printCauses(OS, groupByCause(All, Files), Files);
  OS << "Clang accepts " << Accepted << " of "
     << counted(Results.size(), "file") << ", for the host and " << Tools.Gpu
     << ", against the ROCm in " << Tools.Rocm << ".\n";
  if (std::vector<StringRef> Paths = unchecked(Results, Files); !Paths.empty())
    OS << "Not checked, since no parse included them: "
       << counted(Paths.size(), "file") << ", such as " << Paths.front()
       << ".\n";
  OS << "This checks syntax and types only: nothing was built or run.\n";
  return Summary;
}

} // namespace hipify
