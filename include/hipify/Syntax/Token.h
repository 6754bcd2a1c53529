//===- Token.h - One raw token ----------------------------------*- C++ -*-===//
//
// Tokens lie in arrays, and a `const Token *` is the handle that rules pass
// around. The code outside directives is one run of tokens, and each directive
// is a run of its own. An end marker stands before and after every run, so a
// step in either direction from a real token is always safe.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_SYNTAX_TOKEN_H
#define HIPIFY_SYNTAX_TOKEN_H

#include "hipify/Core/SourceText.h"
#include "clang/Basic/TokenKinds.h"

namespace hipify {

namespace tok = clang::tok;

class Token {
public:
  enum Flag : uint16_t {
    InDirective = 1,
    /// A directive stands between this token of code and the one before.
    AfterDirective = 2,
    Opens = 4,
    Closes = 8,
  };

  /// Leaves it unset, for an array that is filled later.
  Token() = default;
  Token(tok::TokenKind Kind, StringRef Text, unsigned Flags)
      : Data(Text.data()), Extent(Flags & (Opens | Closes) ? 0 : Text.size()),
        Kind(Kind), Flags(Flags) {}

  /// A slice of the file's text. An end marker's is empty.
  StringRef text() const { return {Data, isBracket() ? 1 : size_t(Extent)}; }

  tok::TokenKind kind() const { return Kind; }
  bool is(tok::TokenKind K) const { return Kind == K; }
  /// Whether this is the identifier or keyword \p Word.
  bool is(StringRef Word) const { return isIdentifier() && text() == Word; }
  /// The same for a literal, whose length the compiler then knows.
  template <size_t N> bool is(const char (&Word)[N]) const {
    return isIdentifier() && Extent == N - 1 && !memcmp(Data, Word, N - 1);
  }
  /// Inlined, it compares with the literals' own bytes, and loads none.
  template <class... Ts>
  LLVM_ATTRIBUTE_ALWAYS_INLINE bool isOneOf(const Ts &...Choices) const {
    return (is(Choices) || ...);
  }
  /// Keywords are identifiers too.
  bool isIdentifier() const { return is(tok::raw_identifier); }
  bool isString() const { return tok::isStringLiteral(Kind); }
  bool isEnd() const { return is(tok::eof); }

  bool inDirective() const { return Flags & InDirective; }
  bool followsDirective() const { return Flags & AfterDirective; }
  void setFollowsDirective() { Flags |= AfterDirective; }

  /// Round, square and curly ones: angle brackets are not paired.
  bool isBracket() const { return Flags & (Opens | Closes); }
  bool opens() const { return Flags & Opens; }
  bool closes() const { return Flags & Closes; }
  /// The matching bracket, or null. Where the arms of a conditional each close
  /// one bracket, its partner is the first.
  const Token *partner() const {
    return isBracket() && Extent ? this + Extent : nullptr;
  }
  void setPartner(const Token *Other) { Extent = Other - this; }

  /// The token after this one or, if this opens a pair, after the pair.
  const Token *nextSibling() const {
    return (opens() && Extent ? this + Extent : this) + 1;
  }
  /// The token before this one or, if this closes a pair, before the pair.
  const Token *previousSibling() const {
    return (closes() && Extent ? this + Extent : this) - 1;
  }

private:
  const char *Data;
  int32_t Extent; ///< The length, or a bracket's distance to its partner.
  tok::TokenKind Kind;
  uint16_t Flags;
};

using TokenRange = ArrayRef<Token>;

/// Whether \p Tok is a directive's first operand, as the name that #define
/// defines is.
inline bool startsDirective(const Token *Tok) {
  return Tok->inDirective() && Tok[-1].isEnd();
}

/// The text from the first token of \p Range, which has some, to its last.
inline StringRef textOf(TokenRange Range) {
  return span(Range.front().text(), Range.back().text());
}

/// The tokens of \p Range as one line, without comments.
std::string spell(TokenRange Range);

} // namespace hipify

#endif
