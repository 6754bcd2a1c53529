//===- SourceText.h - Slices, lines and columns of a text -------*- C++ -*-===//
//
// A place in a file is a StringRef that points into the file's text: a slice.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_CORE_SOURCETEXT_H
#define HIPIFY_CORE_SOURCETEXT_H

#include "hipify/Core/LLVM.h"
#include <cassert>
#include <vector>

namespace hipify {

inline constexpr llvm::StringLiteral ByteOrderMark = "\xEF\xBB\xBF";

inline StringRef slice(const char *Begin, const char *End) {
  assert(Begin <= End && "the slice runs backwards");
  return StringRef(Begin, End - Begin);
}

/// The slice from the start of \p First to the end of \p Last.
inline StringRef span(StringRef First, StringRef Last) {
  return slice(First.begin(), Last.end());
}

/// Whether the slice \p Inner starts inside the slice \p Outer.
inline bool startsWithin(StringRef Inner, StringRef Outer) {
  return Outer.begin() <= Inner.begin() && Inner.begin() < Outer.end();
}

/// The character that ends the lines of \p Text: CR if it has that and no LF.
char lineBreakOf(StringRef Text);

/// The line end that \p Text uses at \p At: that of the line there, else of
/// the last line that has one, else "\n".
StringRef lineEndAt(StringRef Text, const char *At);

/// \p Text with each "\n" replaced by \p LineEnd.
std::string withLineEnds(StringRef Text, StringRef LineEnd);

/// The number of lines, counting a last one that has no line end.
unsigned countLines(StringRef Text);

/// Lines and columns count from 1. A column counts bytes, after any BOM.
struct Position {
  unsigned Line = 0;
  unsigned Column = 0;
};

/// Maps between offsets and lines.
class LineIndex {
public:
  explicit LineIndex(StringRef Text);

  Position position(size_t Offset) const;
  /// The text of line \p Number, without its line end or a BOM.
  StringRef line(unsigned Number) const;

private:
  StringRef Text;
  std::vector<size_t> Starts;
};

} // namespace hipify

#endif
