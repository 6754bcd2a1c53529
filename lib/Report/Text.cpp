//===- Text.cpp - Users' bytes as harmless text ---------------------------===//

#include "hipify/Report/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Unicode.h"

namespace hipify {

/// \p Bytes with stray bytes, and the characters that \p Keep refuses, spelled
/// as escapes.
template <class Predicate>
static std::string escape(StringRef Bytes, Predicate Keep) {
  std::string Result;
  Result.reserve(Bytes.size());
  while (!Bytes.empty()) {
    llvm::UTF32 Code = Bytes.bytes_begin()[0];
    const llvm::UTF8 *Next = Bytes.bytes_begin();
    bool IsValid =
        Code < 0x80 ||
        llvm::convertUTF8Sequence(&Next, Bytes.bytes_end(), &Code,
                                  llvm::strictConversion) == llvm::conversionOK;
    size_t Size = IsValid && Code >= 0x80 ? Next - Bytes.bytes_begin() : 1;
    if (IsValid && Keep(Code))
      Result += Bytes.take_front(Size);
    else if (Size == 1)
      Result += "\\x" + llvm::toHex(Bytes.take_front());
    else
      Result += "\\u{" + llvm::utohexstr(Code) + "}";
    Bytes = Bytes.drop_front(Size);
  }
  return Result;
}

std::string validUtf8(StringRef Bytes) {
  return escape(Bytes, [](llvm::UTF32) { return true; });
}

std::string printable(StringRef Bytes) {
  return escape(Bytes, [](llvm::UTF32 Code) {
    return Code < 0x80 ? Code == '\t' || llvm::isPrint(char(Code))
                       : llvm::sys::unicode::isPrintable(int(Code));
  });
}

std::string counted(size_t Count, StringRef Noun) {
  return (Twine(Count) + " " + Noun + (Count == 1 ? "" : "s")).str();
}

} // namespace hipify
