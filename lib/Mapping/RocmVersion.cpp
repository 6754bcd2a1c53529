//===- RocmVersion.cpp - Which releases of ROCm have a name ---------------===//

#include "hipify/Mapping/RocmVersion.h"
#include "hipify/Core/Data.h"
#include "llvm/ADT/StringExtras.h"
#include <vector>

namespace hipify {

/// An empty or malformed \p Text gives an empty version.
static RocmVersion toVersion(StringRef Text) {
  RocmVersion Version;
  return Version.tryParse(Text) ? RocmVersion() : Version;
}

/// The releases that the tables were derived from, oldest first.
static ArrayRef<RocmVersion> knownReleases() {
  static const std::vector<RocmVersion> Releases = [] {
    std::vector<RocmVersion> All;
    for (const TableRow &Row : tableRows(dataFile("generated/releases.tsv")))
      All.push_back(toVersion(Row[0]));
    return All;
  }();
  return Releases;
}

std::optional<RocmVersion> parseRocmVersion(StringRef Text) {
  while (Text.consume_back(".x"))
    ;
  RocmVersion Version = toVersion(Text);
  if (Version.getMinor())
    Version = RocmVersion(Version.getMajor(), *Version.getMinor());
  else
    for (RocmVersion Known : knownReleases())
      if (Known.getMajor() == Version.getMajor())
        Version = Known;
  if (Version < knownReleases().front())
    return std::nullopt;
  return Version;
}

/// The known release before \p First, which a range starts with.
static RocmVersion releaseBefore(RocmVersion First) {
  return llvm::lower_bound(knownReleases(), First)[-1];
}

Availability availability(StringRef Range, RocmVersion For) {
  if (Range.empty())
    return Availability::Always;
  RocmVersion First = toVersion(Range.split("..").first);
  RocmVersion Last = toVersion(Range.split("..").second);
  if (For.empty())
    return Last.empty() ? Availability::OnlyNewer : Availability::OnlyOlder;
  if (!Last.empty() && For > Last)
    return Availability::Never;
  if (For >= First)
    return Availability::Always;
  // A release between two known ones may have it.
  return For > releaseBefore(First) ? Availability::OnlyNewer
                                    : Availability::Never;
}

std::string describeRange(StringRef Range) {
  auto [First, Last] = Range.split("..");
  StringRef Has = Last.empty() ? First : Last;
  RocmVersion Lacks =
      Last.empty() ? releaseBefore(toVersion(First))
                   : *llvm::upper_bound(knownReleases(), toVersion(Last));
  return ("ROCm " + Has + " has it, and " + Lacks.getAsString() + " does not")
      .str();
}

} // namespace hipify
