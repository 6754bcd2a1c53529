//===- OperatorSpaces.cpp - __device__ after an operator's name -----------===//

#include "Rules.h"

namespace hipify {

/// `int operator() __device__(int)` becomes `int __device__ operator()(int)`.
void moveOperatorSpaces(const RuleContext &In, Changes &Out) {
  for (const Token *Keyword : In.File.uses("operator")) {
    if (Keyword[1].isEnd())
      continue;
    const Token *First = Keyword[1].nextSibling(), *End = First;
    while (End->isOneOf("__host__", "__device__"))
      ++End;
    if (End == First || !End->is(tok::l_paren))
      continue;
    // A qualified name stays in one piece.
    const Token *Name = Keyword;
    while (Name[-1].is(tok::coloncolon) && Name[-2].isIdentifier())
      Name -= 2;
    Out.edit({insertBefore(Name->text(), spell({First, End}) + " "),
              replace(slice(First[-1].text().end(), End->text().begin()), "")});
  }
}

} // namespace hipify
