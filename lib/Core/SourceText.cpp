//===- SourceText.cpp - Slices, lines and columns of a text ---------------===//

#include "hipify/Core/SourceText.h"

namespace hipify {

char lineBreakOf(StringRef Text) {
  return !Text.contains('\n') && Text.contains('\r') ? '\r' : '\n';
}

StringRef lineEndAt(StringRef Text, const char *At) {
  size_t Feed = Text.find('\n', At - Text.begin());
  if (Feed == StringRef::npos)
    Feed = Text.rfind('\n');
  if (Feed == StringRef::npos)
    return Text.contains('\r') ? "\r" : "\n";
  return Text.take_front(Feed).ends_with("\r") ? "\r\n" : "\n";
}

std::string withLineEnds(StringRef Text, StringRef LineEnd) {
  std::string Result;
  for (char C : Text) {
    if (C == '\n')
      Result += LineEnd;
    else
      Result += C;
  }
  return Result;
}

unsigned countLines(StringRef Text) {
  char Break = lineBreakOf(Text);
  unsigned Count = !Text.empty() && Text.back() != Break;
  // Counting in bytes lets the compiler use whole vector registers.
  constexpr size_t Block = 128;
  for (; Text.size() >= Block; Text = Text.drop_front(Block)) {
    uint8_t InBlock = 0;
    for (size_t I = 0; I < Block; ++I)
      InBlock += Text[I] == Break;
    Count += InBlock;
  }
  Count += Text.count(Break);
  return Count;
}

LineIndex::LineIndex(StringRef Text) : Text(Text) {
  Starts.push_back(Text.starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0);
  char Break = lineBreakOf(Text);
  for (size_t I = 0; (I = Text.find(Break, I)) != StringRef::npos;)
    Starts.push_back(++I);
}

Position LineIndex::position(size_t Offset) const {
  Offset = std::max(Offset, Starts.front());
  unsigned Line = llvm::upper_bound(Starts, Offset) - Starts.begin();
  return {Line, unsigned(Offset - Starts[Line - 1] + 1)};
}

StringRef LineIndex::line(unsigned Number) const {
  size_t End = Number < Starts.size() ? Starts[Number] - 1 : Text.size();
  StringRef Line = Text.slice(Starts[Number - 1], End);
  Line.consume_back("\r");
  return Line;
}

} // namespace hipify
