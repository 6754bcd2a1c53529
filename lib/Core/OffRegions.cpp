//===- OffRegions.cpp - Text between `hipify: off` and `on` ---------------===//

#include "hipify/Core/OffRegions.h"
#include "hipify/Core/SourceText.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

static constexpr StringRef Marker = "hipify:";

bool mayHaveMarker(StringRef Text) {
  // Colons are rare, and memchr is much faster than a search for the word.
  for (size_t Colon = 0; (Colon = Text.find(':', Colon)) != StringRef::npos;
       ++Colon)
    if (Text.take_front(Colon + 1).ends_with(Marker))
      return true;
  return false;
}

SmallVector<StringRef, 2> offRegions(StringRef Text,
                                     ArrayRef<StringRef> Comments) {
  SmallVector<StringRef, 2> Regions;
  const char *Off = nullptr;
  for (StringRef Comment : Comments) {
    // A comment may open with `///`, `/**` or `##`.
    StringRef Rest = Comment.ltrim("/*#!").ltrim(" \t");
    const char *Begin = Rest.begin();
    if (!Rest.consume_front(Marker))
      continue;
    StringRef Word = Rest.ltrim(" \t").take_while(llvm::isAlpha);
    if (Word == "off" && !Off)
      Off = Begin;
    else if (Word == "on" && Off)
      Regions.push_back(slice(std::exchange(Off, nullptr), Word.end()));
  }
  if (Off)
    Regions.push_back(slice(Off, Text.end()));
  return Regions;
}

} // namespace hipify
