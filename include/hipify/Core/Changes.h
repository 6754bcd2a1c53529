//===- Changes.h - What the rules make of one file --------------*- C++ -*-===//

#ifndef HIPIFY_CORE_CHANGES_H
#define HIPIFY_CORE_CHANGES_H

#include "hipify/Core/Edit.h"
#include "hipify/Core/Finding.h"
#include "hipify/Core/Statistics.h"

namespace hipify {

/// The finished result for one text.
struct Translation {
  std::vector<Edit> Edits;
  std::vector<Finding> Findings; ///< In the order of the text.
  Statistics Stats;
  /// The files of data/support/ that the output includes by path.
  std::vector<StringRef> SupportHeaders;
  /// Its warps have the hardware's width.
  bool NativeWarps = false;
};

/// A header that must be included before a place in the text.
struct HeaderNeed {
  StringRef Header; ///< `hip/hip_runtime.h`, or `warp.h` for one of ours.
  bool IsSupport = false;
  StringRef At;
};

/// Receives the edits, findings and counts of the rules. Every StringRef named
/// At or Range is a slice of the text.
class Changes {
public:
  explicit Changes(StringRef Text) : Text(Text) {}

  /// Makes all of \p Group's patches, or none if one collides with an earlier
  /// patch or with protected text. So the rule that runs first wins.
  bool edit(ArrayRef<Patch> Group);
  /// From now on, each edit gets a note that says that \p Rule made it.
  void traceAs(StringRef Rule) { TracedRule = Rule; }
  bool hasEdits() const { return !Edits.empty(); }
  /// \p Range with the edits so far. It looks at every one of them.
  std::string edited(StringRef Range) const {
    return applyEdits(Range, Edits.editsIn(Range));
  }

  /// Records \p Times conversions. Count only what edit() accepted.
  void count(Conversion What, unsigned Times = 1);

  /// Adds a finding. \p Subject is the name, header or library at fault.
  void report(FindingId Id, StringRef At, const Twine &Message,
              const Twine &Subject = "");

  /// Adds one finding at the first of \p Places, which lists the others' lines.
  void reportOnce(FindingId Id, ArrayRef<StringRef> Places,
                  const Twine &Message, const Twine &Subject);

  /// Asks for one of ROCm's headers, or of our support headers, before \p At.
  /// \p Header must outlive this object.
  void needHeader(StringRef Header, StringRef At);
  void needSupport(StringRef Header, StringRef At);
  ArrayRef<HeaderNeed> needs() const { return Needs; }

  /// Settles \p Range as it is: later edits, findings and needs there are
  /// dropped.
  void protect(StringRef Range);
  /// Drops later findings in \p Range, which no AMD build compiles.
  void silence(StringRef Range) { Silent.insert(Range); }
  /// Whether an earlier rule replaced or protected any of \p Range.
  bool isTaken(StringRef Range) const { return Edits.isTaken(Range); }
  bool isProtected(StringRef Range) const {
    return Protected.overlaps(Range.take_front());
  }

  bool isSilent(StringRef At) const {
    return Silent.overlaps(slice(At.begin(), At.begin() + 1));
  }

  Translation finish() &&;

private:
  struct Report {
    FindingId Id;
    size_t Offset;
    std::string Message;
    std::string Subject;
    std::vector<size_t> OtherOffsets;
  };

  StringRef Text;
  StringRef TracedRule;
  EditSet Edits;
  Statistics Stats;
  std::vector<Report> Reports;
  std::vector<HeaderNeed> Needs;
  SliceSet Protected;
  SliceSet Silent;
};

} // namespace hipify

#endif
