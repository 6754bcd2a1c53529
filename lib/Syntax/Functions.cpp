//===- Functions.cpp - Compares functions by their tokens -----------------===//

#include "hipify/Syntax/Functions.h"
#include "hipify/Syntax/Expressions.h"
#include "hipify/Syntax/ValueType.h"
#include "llvm/ADT/StringMap.h"

namespace hipify {

SmallVector<TokenRange, 8> parameterTypes(const Token *Open) {
  SmallVector<TokenRange, 8> Types = splitArguments(contents(Open));
  for (TokenRange &Type : Types) {
    Type = Type.take_until([](const Token &T) { return T.is(tok::equal); });
    bool HasTypeBefore =
        Type.size() > 2 || (Type.size() == 2 && !Type[0].is("const"));
    if (HasTypeBefore && Type.back().isIdentifier() &&
        !Type.end()[-2].isOneOf("struct", tok::coloncolon) &&
        !isNumberKeyword(Type.back().text()))
      Type = Type.drop_back();
  }
  return Types;
}

bool readAlike(TokenRange A, TokenRange B,
               llvm::function_ref<StringRef(const Token &)> Spelling) {
  if (A.size() != B.size())
    return false;
  llvm::StringMap<StringRef> NameInB;
  bool InHead = true;
  for (auto [X, Y] : llvm::zip_equal(A, B)) {
    InHead &= !X.isOneOf(tok::l_brace, tok::colon);
    if (InHead && X.isIdentifier() &&
        (&X)[1].isOneOf(tok::comma, tok::r_paren, tok::equal)) {
      NameInB[X.text()] = Y.text();
      continue;
    }
    auto Renamed = isMemberAccess(&X) ? NameInB.end() : NameInB.find(X.text());
    if (Renamed == NameInB.end() ? Spelling(X) != Spelling(Y)
                                 : Renamed->second != Y.text())
      return false;
  }
  return true;
}

} // namespace hipify
