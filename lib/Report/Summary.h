//===- Summary.h - How hard a port is ---------------------------*- C++ -*-===//

#ifndef HIPIFY_LIB_REPORT_SUMMARY_H
#define HIPIFY_LIB_REPORT_SUMMARY_H

#include "hipify/Report/FileResult.h"
#include <array>
#include <functional>

namespace hipify {

/// What is left to do in a file, from most to least.
enum class FileStatus {
  Failed,    ///< It could not be read, translated or written.
  Blocked,   ///< A line does not work on AMD until someone rewrites it.
  Review,    ///< A line may not mean the same.
  Ready,     ///< It was translated, and no finding asks for anything.
  Unchanged, ///< It needs neither translation nor work.
};

inline constexpr FileStatus FileStatuses[] = {
    FileStatus::Failed, FileStatus::Blocked, FileStatus::Review,
    FileStatus::Ready, FileStatus::Unchanged};

StringRef spelling(FileStatus Status);
FileStatus statusOf(const FileResult &File);

/// The number of findings in \p File that are not notes.
unsigned countWarnings(const FileResult &File);

/// Which builds a finding concerns, from the most urgent.
enum class Scope {
  Default,          ///< The default build, as far as hipify can tell.
  MissingHeader,    ///< The machine lacks a third party's header.
  Option,           ///< Only a build with an option that is off by default.
  OtherBuildSystem, ///< A build system beside the one that was translated.
};

StringRef spelling(Scope Where);

/// Tells the Scope of the findings of one run.
class ScopeClassifier {
public:
  explicit ScopeClassifier(ArrayRef<FileResult> Files);
  Scope operator()(const FileResult &File, const Finding &F) const;

private:
  bool HasTranslatedBuild;
};

/// The findings of one kind and subject: one decision settles them all.
struct RootCause {
  const Finding *First = nullptr;
  unsigned Findings = 0;
  unsigned Files = 0;
  /// The findings and their OtherLines.
  unsigned Places = 0;
  /// The most urgent of its findings'. First is the first one with that scope.
  Scope Where = Scope::Default;
};

/// Points into the results that it was made from.
struct Summary {
  std::array<unsigned, std::size(FileStatuses)> FilesByStatus = {};
  unsigned Conversions = 0;
  unsigned Warnings = 0;
  unsigned ChangedFiles = 0;
  /// The ready files that --verify accepted.
  unsigned VerifiedFiles = 0;
  /// The ready files that --verify could check: all but build files.
  unsigned ReadySources = 0;
  /// The blocked files in which nothing blocks the default build.
  unsigned BlockedElsewhere = 0;
  /// Those that ask for work, by scope; then what blocks, and then what is in
  /// most files.
  std::vector<RootCause> Causes;

  unsigned files(FileStatus Status) const {
    return FilesByStatus[unsigned(Status)];
  }
};

Summary summarize(ArrayRef<FileResult> Files);

/// The kinds that \p Files have findings of, in name order.
std::vector<const FindingKind *> kindsFound(ArrayRef<FileResult> Files);

using ConversionKey = std::function<StringRef(const Conversion &)>;

struct Tally {
  StringRef Key;
  unsigned Count = 0;
};

Statistics totalStatistics(ArrayRef<FileResult> Files);

/// The conversions of \p Stats for each value of \p KeyOf, by falling count.
std::vector<Tally> tally(const Statistics &Stats, const ConversionKey &KeyOf);

} // namespace hipify

#endif
