//===- UserMap.cpp - The user's own renames and keep-list -----------------===//

#include "hipify/Mapping/UserMap.h"
#include "hipify/Core/SourceText.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"

namespace hipify {

bool UserMap::keeps(StringRef Spelling) const {
  return Kept.contains(Spelling) ||
         llvm::any_of(KeptPrefixes, [&](const std::string &Prefix) {
           return Spelling.starts_with(Prefix);
         });
}

static bool isIdentifier(StringRef Word) {
  return !Word.empty() && !llvm::isDigit(Word.front()) &&
         llvm::all_of(Word,
                      [](char C) { return llvm::isAlnum(C) || C == '_'; });
}

static bool isQualifiedName(StringRef Word) {
  Word.consume_front("::");
  return llvm::all_of(llvm::split(Word, "::"), isIdentifier);
}

/// Returns what is wrong with the row, or nothing.
static std::string addRow(ArrayRef<StringRef> Words, UserMap &Map) {
  StringRef Verb = Words.consume_front();
  if (Verb == "keep") {
    if (Words.empty())
      return "'keep' takes one or more names or headers";
    for (StringRef Word : Words) {
      if (Word.consume_back("*"))
        Map.KeptPrefixes.push_back(Word.str());
      else
        Map.Kept.insert(Word);
    }
    return {};
  }

  bool IsName = Verb == "name";
  if (!IsName && Verb != "header")
    return ("a row starts with 'name', 'header' or 'keep', not '" + Verb + "'")
        .str();
  if (Words.size() != 2)
    return ("'" + Verb + "' takes two words: the CUDA spelling and the HIP one")
        .str();
  if (IsName && !isIdentifier(Words[0]))
    return ("'" + Words[0] + "' is not an identifier").str();
  if (IsName && !isQualifiedName(Words[1]))
    return ("'" + Words[1] + "' is not a name").str();
  if (!IsName && llvm::any_of(Words, [](StringRef Word) {
        return Word.find_first_of("<>\"") != StringRef::npos;
      }))
    return "write headers without quotes or angle brackets";

  auto [Row, IsNew] =
      (IsName ? Map.Names : Map.Headers).try_emplace(Words[0], Words[1]);
  if (!IsNew && Row->second != Words[1])
    return ("'" + Words[0] + "' is already mapped to '" + Row->second + "'")
        .str();
  return {};
}

Error readUserMap(StringRef Path, StringRef Text, UserMap &Map) {
  if (Text.contains('\0'))
    return llvm::createStringError(Path +
                                   ": a map file is plain text in UTF-8");
  Text.consume_front(ByteOrderMark);

  std::string Faults;
  unsigned Number = 0;
  for (StringRef Line : llvm::split(Text, lineBreakOf(Text))) {
    ++Number;
    SmallVector<StringRef, 4> Words;
    llvm::SplitString(Line.split('#').first, Words);
    if (std::string Fault = Words.empty() ? "" : addRow(Words, Map);
        !Fault.empty())
      Faults += (Path + ":" + Twine(Number) + ": " + Fault + "\n").str();
  }
  if (Faults.empty())
    return Error::success();
  return llvm::createStringError(StringRef(Faults).drop_back());
}

} // namespace hipify
