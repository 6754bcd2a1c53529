//===- Expressions.h - Calls, arguments and statements ----------*- C++ -*-===//
//
// With no types at hand, `<` starts template arguments if it follows a name
// and a fitting `>` ends something that reads like them.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_SYNTAX_EXPRESSIONS_H
#define HIPIFY_SYNTAX_EXPRESSIONS_H

#include "hipify/Syntax/ParsedFile.h"
#include <optional>

namespace hipify {

/// Whether \p Tok is a keyword after which an expression starts, as `return`.
bool isExpressionKeyword(const Token &Tok);

inline bool isComparison(const Token &Tok) {
  return Tok.isOneOf(tok::less, tok::lessequal, tok::greater, tok::greaterequal,
                     tok::equalequal, tok::exclaimequal);
}

/// Whether \p Tok is `=`, `+=` or the like.
inline bool isAssignment(const Token &Tok) {
  return Tok.text().ends_with("=") && !isComparison(Tok);
}

/// How many angle brackets \p Tok closes: 0 to 3.
unsigned closedAngles(const Token &Tok);

/// The token that closes the template arguments that \p Less opens, or null if
/// \p Less does not open any. It may be a `>>` that closes an outer list too.
const Token *templateArgumentsEnd(const Token *Less);

/// The `<` of the outermost template arguments that \p Greater closes, or null.
const Token *templateArgumentsBegin(const Token *Greater);

/// Splits \p Range at the commas outside brackets and template arguments. An
/// empty range has no parts; a part may be empty.
SmallVector<TokenRange, 8> splitArguments(TokenRange Range);

/// The tokens between the bracket \p Open, which has a partner, and it.
inline TokenRange contents(const Token *Open) {
  return TokenRange(Open + 1, Open->partner());
}

/// Whether some conditional has \p A in one arm and \p B in another.
bool areAlternatives(const ParsedFile &File, StringRef A, StringRef B);

/// Whether a directive stands among the tokens of \p Range.
bool holdsDirective(TokenRange Range);

struct Call {
  const Token *Name;
  const Token *Open;
  const Token *Close;
  SmallVector<TokenRange, 8> Arguments;
};

/// Reads `name(...)` or `name<...>(...)`, which may be a declaration too.
std::optional<Call> parseCall(const Token *Name);

/// Whether \p Name follows `.` or `->`.
inline bool isMemberAccess(const Token *Name) {
  return Name[-1].isOneOf(tok::period, tok::arrow);
}

/// Whether a namespace or class qualifies \p Name. A bare `::` is neither.
bool isQualified(const Token *Name);

/// The first token of the statement or declaration that holds \p Tok, within
/// the innermost bracket around it. The search gives up after a few hundred
/// tokens, and returns where it stopped.
const Token *statementBegin(const Token *Tok);

/// The token before the template arguments that end at \p Last, or \p Last.
const Token *skipTemplateArguments(const Token *Last);

/// The first token of the name, call, member or element that ends at \p Last,
/// such as `a.b[1]->c`. It is null if there is none.
const Token *operandBegin(const Token *Last);

/// The tokens from \p First up to the next comma, semicolon or closing bracket.
TokenRange expressionFrom(const Token *First);

/// The characters between a string literal's quotes, with escapes as written.
StringRef stringContents(const Token &Literal);

} // namespace hipify

#endif
