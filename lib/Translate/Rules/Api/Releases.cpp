//===- Releases.cpp - Names that only some of ROCm's releases have --------===//

#include "Releases.h"
#include "hipify/Findings/names.h"

namespace hipify {

void reportReleases(StringRef Cuda, StringRef Range, const Target &For,
                    StringRef At, Changes &Out) {
  Availability Has = availability(Range, For.Rocm);
  if (Has == Availability::OnlyNewer)
    Out.report(finding::RocmVersion, At,
               "'" + Cuda + "' needs ROCm " + Range.split('.').first + ": " +
                   describeRange(Range),
               Cuda);
  else if (Has == Availability::OnlyOlder)
    Out.report(finding::NameCaveat, At,
               "'" + Cuda + "' was removed from HIP: " + describeRange(Range),
               Cuda);
}

std::string whyMissing(StringRef Range, StringRef Advice) {
  std::string Text = Range.empty() ? "" : " (" + describeRange(Range) + ")";
  return Advice.empty() ? Text : Text + ": " + Advice.str();
}

} // namespace hipify
