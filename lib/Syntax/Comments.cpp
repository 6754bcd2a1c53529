//===- Comments.cpp - The comments of a file ------------------------------===//

#include "hipify/Syntax/Comments.h"
#include "hipify/Core/OffRegions.h"

namespace hipify {

/// Adds the comments of \p Gap, which holds no token but a directive's name.
static void addComments(StringRef Gap, std::vector<StringRef> &Comments) {
  while (!(Gap = Gap.drop_until([](char C) { return C == '/'; })).empty()) {
    if (Gap.consume_front("//"))
      Comments.push_back(Gap.take_front(Gap.find_first_of("\r\n")));
    else if (Gap.consume_front("/*"))
      Comments.push_back(Gap.split("*/").first);
    else
      return;
    Gap = Gap.drop_front(Comments.back().size());
    Gap.consume_front("*/");
  }
}

SmallVector<StringRef, 2> switchedOffRegions(const ParsedFile &File) {
  StringRef Text = File.text();
  if (!mayHaveMarker(Text))
    return {};
  std::vector<StringRef> Comments;
  const char *Done = Text.begin();
  auto SkipTokens = [&](TokenRange Run) {
    for (const Token &Tok : Run) {
      addComments(slice(Done, Tok.text().begin()), Comments);
      Done = Tok.text().end();
    }
  };
  const Token *Code = File.code().begin();
  for (const Directive &Line : File.directives()) {
    SkipTokens({std::exchange(Code, Line.NextCode), Line.NextCode});
    SkipTokens(Line.Operands);
  }
  SkipTokens({Code, File.code().end()});
  addComments(slice(Done, Text.end()), Comments);
  return offRegions(Text, Comments);
}

} // namespace hipify
