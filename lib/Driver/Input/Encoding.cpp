//===- Encoding.cpp - Text that the lexer would misread -------------------===//

#include "Encoding.h"
#include "hipify/Findings/files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

namespace hipify {

static bool isUtf32(StringRef Bytes) {
  return Bytes.starts_with(StringRef("\xFF\xFE\0\0", 4)) ||
         Bytes.starts_with(StringRef("\0\0\xFE\xFF", 4));
}

static bool isUtf16(StringRef Bytes) {
  bool AlternatesWithNul = Bytes.size() >= 4 && !Bytes[0] != !Bytes[1] &&
                           !Bytes[0] == !Bytes[2] && !Bytes[1] == !Bytes[3];
  return Bytes.starts_with("\xFF\xFE") || Bytes.starts_with("\xFE\xFF") ||
         AlternatesWithNul;
}

StringRef encodingFault(StringRef Bytes) {
  if (isUtf32(Bytes))
    return "it is encoded as UTF-32; convert it to UTF-8";
  if (isUtf16(Bytes))
    return "it is encoded as UTF-16; convert it to UTF-8";
  return Bytes.take_front(8000).contains('\0')
             ? "it is a binary file, not source text"
             : "";
}

std::optional<std::string> asciiOfWideText(StringRef Bytes) {
  if (!isUtf16(Bytes) && !isUtf32(Bytes))
    return std::nullopt;
  std::string Ascii = Bytes.str();
  llvm::erase_if(Ascii, [](char C) { return !C || !llvm::isASCII(C); });
  return Ascii;
}

bool hasOnlyCarriageReturns(StringRef Text) {
  return lineBreakOf(Text) == '\r' && Text.rtrim('\r').contains('\r');
}

/// What the backslash between \p Before and \p After, the rest of its line,
/// does to the lexer; empty if it is harmless.
static StringRef effectOfBackslash(StringRef Before, StringRef After) {
  if (After.ltrim(" \t").empty() && Before.contains("//"))
    return "the next line is read as a comment";
  if (After.ltrim('\\').starts_with("\"") && Before.contains('"') &&
      !Before.ltrim().starts_with("//"))
    return "the end of the string is misread";
  return {};
}

std::vector<Finding> findBackslashTrailBytes(StringRef Text) {
  std::vector<Finding> Found;
  std::optional<LineIndex> Lines;
  size_t Begin = 0, End = 0;
  bool SkipsLine = false;
  for (size_t At = 0; (At = Text.find('\\', At + 1)) != StringRef::npos;) {
    if (llvm::isASCII(Text[At - 1]))
      continue;
    if (At > End) {
      Begin = Text.find_last_of("\r\n", At) + 1;
      End = Text.find_first_of("\r\n", At);
      SkipsLine = llvm::json::isUTF8(Text.slice(Begin, End));
    }
    StringRef Effect = SkipsLine ? ""
                                 : effectOfBackslash(Text.slice(Begin, At),
                                                     Text.slice(At + 1, End));
    if (Effect.empty())
      continue;
    if (!Lines)
      Lines.emplace(Text);
    Found.push_back(makeFinding(
        finding::MultibyteBackslash, *Lines, At,
        ("this character ends in the byte of a backslash, as in Shift-JIS, GBK "
         "or Big5, so " +
         Effect + "; convert the file to UTF-8")
            .str()));
    SkipsLine = true;
  }
  return Found;
}

} // namespace hipify
