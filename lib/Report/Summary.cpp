//===- Summary.cpp - How hard a port is -----------------------------------===//

#include "Summary.h"
#include "hipify/Findings/build.h"
#include "hipify/Findings/semantic.h"

namespace hipify {

StringRef spelling(FileStatus Status) {
  static constexpr StringRef Names[] = {"failed", "blocked", "review", "ready",
                                        "unchanged"};
  return Names[unsigned(Status)];
}

FileStatus statusOf(const FileResult &File) {
  auto Asks = [&](Effort Work) {
    return llvm::any_of(File.Findings,
                        [&](const Finding &F) { return F.Kind->Work == Work; });
  };
  if (!File.Failure.empty())
    return FileStatus::Failed;
  if (Asks(Effort::Blocked))
    return FileStatus::Blocked;
  if (Asks(Effort::Review))
    return FileStatus::Review;
  return File.Changed ? FileStatus::Ready : FileStatus::Unchanged;
}

unsigned countWarnings(const FileResult &File) {
  return llvm::count_if(File.Findings, [](const Finding &F) {
    return F.Level != Severity::Note;
  });
}

StringRef spelling(Scope Where) {
  static constexpr StringRef Names[] = {"default", "missing-header", "option",
                                        "other-build-system"};
  return Names[unsigned(Where)];
}

ScopeClassifier::ScopeClassifier(ArrayRef<FileResult> Files)
    : HasTranslatedBuild(llvm::any_of(Files, [](const FileResult &File) {
        return File.IsBuildFile && File.Changed;
      })) {}

Scope ScopeClassifier::operator()(const FileResult &File,
                                  const Finding &F) const {
  if (!F.Option.empty())
    return Scope::Option;
  if (F.Kind->is(finding::BuildSystem) && HasTranslatedBuild)
    return Scope::OtherBuildSystem;
  // One of CUDA's own headers has a second finding on its line.
  if (F.Kind->is(finding::MissingHeader) &&
      llvm::none_of(File.Findings, [&](const Finding &Other) {
        return Other.Where.Line == F.Where.Line && Other.Kind != F.Kind &&
               Other.Kind->Work == Effort::Blocked;
      }))
    return Scope::MissingHeader;
  return Scope::Default;
}

static std::vector<RootCause> findCauses(ArrayRef<FileResult> Files,
                                         const ScopeClassifier &ScopeOf) {
  struct Group {
    RootCause Cause;
    const FileResult *LastFile = nullptr;
  };
  std::map<std::pair<StringRef, StringRef>, Group> Groups;
  for (const FileResult &File : Files) {
    for (const Finding &F : File.Findings) {
      if (F.Kind->Work == Effort::None)
        continue;
      auto &[Cause, LastFile] = Groups[{F.Kind->Name, F.Subject}];
      if (Scope Where = ScopeOf(File, F); !Cause.First || Where < Cause.Where) {
        Cause.First = &F;
        Cause.Where = Where;
      }
      Cause.Places += 1 + F.OtherLines.size();
      ++Cause.Findings;
      Cause.Files += std::exchange(LastFile, &File) != &File;
    }
  }

  std::vector<RootCause> Causes;
  for (const Group &G : llvm::make_second_range(Groups))
    Causes.push_back(G.Cause);
  llvm::stable_sort(Causes, [](const RootCause &A, const RootCause &B) {
    return std::tie(B.Where, A.First->Kind->Work, A.Files, A.Places) >
           std::tie(A.Where, B.First->Kind->Work, B.Files, B.Places);
  });
  return Causes;
}

Summary summarize(ArrayRef<FileResult> Files) {
  Summary Result;
  ScopeClassifier ScopeOf(Files);
  for (const FileResult &File : Files) {
    FileStatus Status = statusOf(File);
    ++Result.FilesByStatus[unsigned(Status)];
    Result.ChangedFiles += File.Changed;
    Result.ReadySources += Status == FileStatus::Ready && !File.IsBuildFile;
    Result.VerifiedFiles += Status == FileStatus::Ready && File.IsVerified;
    Result.BlockedElsewhere +=
        Status == FileStatus::Blocked &&
        llvm::none_of(File.Findings, [&](const Finding &F) {
          return F.Kind->Work == Effort::Blocked &&
                 ScopeOf(File, F) == Scope::Default;
        });
    Result.Conversions += File.Stats.total();
    Result.Warnings += countWarnings(File);
  }
  Result.Causes = findCauses(Files, ScopeOf);
  return Result;
}

std::vector<const FindingKind *> kindsFound(ArrayRef<FileResult> Files) {
  std::map<StringRef, const FindingKind *> Kinds;
  for (const FileResult &File : Files)
    for (const Finding &F : File.Findings)
      Kinds[F.Kind->Name] = F.Kind;
  auto InOrder = llvm::make_second_range(Kinds);
  return {InOrder.begin(), InOrder.end()};
}

Statistics totalStatistics(ArrayRef<FileResult> Files) {
  Statistics Total;
  for (const FileResult &File : Files)
    Total += File.Stats;
  return Total;
}

std::vector<Tally> tally(const Statistics &Stats, const ConversionKey &KeyOf) {
  std::map<StringRef, unsigned> Sums;
  for (const auto &[What, Count] : Stats.Counts)
    Sums[KeyOf(What)] += Count;

  std::vector<Tally> Result;
  Result.reserve(Sums.size());
  for (const auto &[Key, Count] : Sums)
    Result.push_back({Key, Count});
  llvm::stable_sort(
      Result, [](const Tally &A, const Tally &B) { return A.Count > B.Count; });
  return Result;
}

} // namespace hipify
