//===- Finding.h - What the user is told about a line -----------*- C++ -*-===//

#ifndef HIPIFY_CORE_FINDING_H
#define HIPIFY_CORE_FINDING_H

#include "hipify/Core/LLVM.h"
#include "hipify/Core/SourceText.h"
#include <string>

namespace hipify {

/// What a finding asks of the user.
enum class Effort {
  None,    ///< Nothing: it records a choice that was made.
  Review,  ///< The line compiles, but may not mean the same.
  Blocked, ///< The line does not work on AMD until someone rewrites it.
};

enum class Severity { Note, Warning, Error };

StringRef spelling(Effort E);
StringRef spelling(Severity S);

/// Names a kind of finding. The build makes a constant for each record of
/// data/findings/: `[unsupported-name]` in names.txt becomes
/// `finding::UnsupportedName` in "hipify/Findings/names.h".
struct FindingId {
  constexpr FindingId(const char *Name) : Name(Name) {}
  explicit constexpr FindingId(StringRef Name) : Name(Name) {}

  StringRef Name;
};

/// One record of data/findings/.
struct FindingKind {
  StringRef Name; ///< Stable across releases.
  Effort Work = Effort::Review;
  std::string Title;
  std::string Cause;
  std::string Fix;

  FindingId id() const { return FindingId(Name); }
  bool is(FindingId Id) const { return Name == Id.Name; }
};

/// Every kind, in name order.
ArrayRef<FindingKind> findingKinds();
const FindingKind *findingKind(StringRef Name);

struct SourceLine {
  unsigned Number = 0;
  std::string Excerpt;
};

struct Finding {
  const FindingKind *Kind = nullptr;
  Severity Level = Severity::Warning;
  std::string Message;
  /// The name, header or library at fault, if there is one. Findings of one
  /// kind and subject have one root cause.
  std::string Subject;
  /// In the user's original text.
  Position Where;
  /// The source line or, of a very long line, the part around the column.
  std::string Excerpt;
  /// The offset in Excerpt of the column.
  unsigned Caret = 0;
  /// Further lines that the finding stands for, in order, such as each use of a
  /// library that ROCm lacks.
  std::vector<SourceLine> OtherLines;
  /// The build's option, off by default, without which the line is not built.
  std::string Option;
};

/// A finding of the kind \p Id at \p Offset in the text
/// of \p Lines. It is a note if the kind asks nothing, and else a warning.
Finding makeFinding(FindingId Id, const LineIndex &Lines, size_t Offset,
                    std::string Message, std::string Subject = {});

/// Puts \p Findings in the order of their positions.
void sortFindings(std::vector<Finding> &Findings);

} // namespace hipify

#endif
