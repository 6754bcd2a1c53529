//===- PlainTokens.h - The tokens that need no lexer ------------*- C++ -*-===//
//
// Nine tokens in ten are a plain word, a plain number or one character of
// punctuation. Clang's lexer, which must be ready for anything, takes several
// times as long for each. All that is in any doubt is left to it.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_SYNTAX_PLAINTOKENS_H
#define HIPIFY_LIB_SYNTAX_PLAINTOKENS_H

#include "hipify/Syntax/Token.h"
#include <array>

namespace hipify {

/// What a character can be in a plain token.
struct CharacterRole {
  /// Of the token that it starts; unknown if that is never plain.
  tok::TokenKind Starts = tok::unknown;
  bool InWord = false;
  /// It cannot go on with a word or a number.
  bool EndsWord = false;
  /// It cannot go on with an operator.
  bool EndsOperator = false;
  /// It is a whole token, whatever follows.
  bool StandsAlone = false;
  bool IsSpace = false;
};

inline constexpr std::array<CharacterRole, 256> CharacterRoles = [] {
  std::array<CharacterRole, 256> Roles{};
  for (int C = 0; C < 128; ++C)
    if (C >= '0' && C <= '9')
      Roles[C] = {tok::numeric_constant, true, false, true};
    else if (((C | 32) >= 'a' && (C | 32) <= 'z') || C == '_')
      Roles[C] = {tok::raw_identifier, true, false, true};
  for (char C : {' ', '\t', '\n', '\r'})
    Roles[C] = {tok::unknown, false, true, true, false, true};

  using Mark = std::pair<char, tok::TokenKind>;
  for (auto [C, Kind] :
       {Mark('(', tok::l_paren), Mark(')', tok::r_paren),
        Mark('[', tok::l_square), Mark(']', tok::r_square),
        Mark('{', tok::l_brace), Mark('}', tok::r_brace), Mark(',', tok::comma),
        Mark(';', tok::semi), Mark('?', tok::question), Mark('~', tok::tilde)})
    Roles[C] = {Kind, false, true, true, true};
  for (auto [C, Kind] :
       {Mark('=', tok::equal), Mark('+', tok::plus), Mark('-', tok::minus),
        Mark('*', tok::star), Mark('/', tok::slash), Mark('%', tok::percent),
        Mark('&', tok::amp), Mark('|', tok::pipe), Mark('^', tok::caret),
        Mark('!', tok::exclaim), Mark('>', tok::greater), Mark(':', tok::colon),
        Mark('.', tok::period)})
    Roles[C] = {Kind, false, true};
  Roles['<'].EndsWord = true;
  return Roles;
}();

inline const CharacterRole &roleOf(char C) {
  return CharacterRoles[static_cast<unsigned char>(C)];
}

/// The length of the plain token at \p Begin, in a text that ends with a NUL,
/// or 0 if there is none. Its kind is what its first character starts, which
/// must not stand alone.
inline size_t plainTokenLength(const char *Begin) {
  const CharacterRole &First = roleOf(*Begin);
  const char *End = Begin + 1;
  switch (First.Starts) {
  case tok::unknown:
    return 0;
  case tok::raw_identifier:
    while (roleOf(*End).InWord)
      ++End;
    return roleOf(*End).EndsWord ? End - Begin : 0;
  case tok::numeric_constant:
    while (roleOf(*End).InWord || *End == '.')
      ++End;
    // A sign may belong to an exponent.
    return roleOf(*End).EndsWord && *End != '+' && *End != '-' ? End - Begin
                                                               : 0;
  case tok::period:
    return roleOf(*End).Starts == tok::raw_identifier;
  default:
    return roleOf(*End).EndsOperator;
  }
}

} // namespace hipify

#endif
