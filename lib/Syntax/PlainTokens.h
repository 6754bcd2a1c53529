//===- PlainTokens.h - The tokens that need no lexer ------------*- C++ -*-===//
//
// Most tokens are a plain word, a plain number, or one or two characters of
// punctuation. Clang's lexer, which must be ready for anything, takes several
// times as long for each. All that is in any doubt is left to it.
//
// The processor cannot predict which kind comes next, or how long it is. So
// both are found by masks and tables, with no branch.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_SYNTAX_PLAINTOKENS_H
#define HIPIFY_LIB_SYNTAX_PLAINTOKENS_H

#include "hipify/Syntax/Token.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Endian.h"
#include <array>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace hipify {

constexpr uint8_t bracketFlag(tok::TokenKind Kind) {
  if (Kind == tok::l_paren || Kind == tok::l_square || Kind == tok::l_brace)
    return Token::Opens;
  if (Kind == tok::r_paren || Kind == tok::r_square || Kind == tok::r_brace)
    return Token::Closes;
  return 0;
}

/// What a character can be in a plain token, or after one.
struct alignas(8) CharacterRole {
  enum Class : uint8_t {
    Word = 1,
    Number = 2,
    Operator = 4,
    Period = 8,
    /// A whole token, whatever follows.
    Single = 16,
  };

  /// Of the token that it starts. The class is 0 if that is never plain.
  tok::TokenKind Kind = tok::unknown;
  uint8_t Starts = 0;
  uint8_t Flags = 0;
  /// The classes of tokens that are sure to end before it.
  uint8_t Ends = Single;
};

inline constexpr std::array<CharacterRole, 256> CharacterRoles = [] {
  using Role = CharacterRole;
  constexpr uint8_t EndsWords = Role::Single | Role::Word | Role::Number;
  constexpr uint8_t EndsOperators = Role::Single | Role::Operator;
  std::array<Role, 256> Roles{};
  for (int C = 0; C < 128; ++C)
    if (C >= '0' && C <= '9')
      Roles[C] = {tok::numeric_constant, Role::Number, 0, EndsOperators};
    else if (((C | 32) >= 'a' && (C | 32) <= 'z') || C == '_')
      Roles[C] = {tok::raw_identifier, Role::Word, 0,
                  EndsOperators | Role::Period};
  for (char C : {' ', '\t', '\n', '\r'})
    Roles[C].Ends = EndsWords | EndsOperators;

  using Mark = std::pair<char, tok::TokenKind>;
  for (auto [C, Kind] :
       {Mark('(', tok::l_paren), Mark(')', tok::r_paren),
        Mark('[', tok::l_square), Mark(']', tok::r_square),
        Mark('{', tok::l_brace), Mark('}', tok::r_brace), Mark(',', tok::comma),
        Mark(';', tok::semi), Mark('?', tok::question), Mark('~', tok::tilde)})
    Roles[C] = {Kind, Role::Single, bracketFlag(Kind),
                EndsWords | EndsOperators};
  for (auto [C, Kind] :
       {Mark('=', tok::equal), Mark('+', tok::plus), Mark('-', tok::minus),
        Mark('*', tok::star), Mark('/', tok::slash), Mark('%', tok::percent),
        Mark('&', tok::amp), Mark('|', tok::pipe), Mark('^', tok::caret),
        Mark('!', tok::exclaim), Mark('<', tok::less), Mark('>', tok::greater),
        Mark(':', tok::colon)})
    Roles[C] = {Kind, Role::Operator, 0, EndsWords};
  Roles['.'] = {tok::period, Role::Period, 0, EndsWords};
  // A number may go on with a fraction, or with the sign of its exponent.
  for (char C : {'.', '+', '-'})
    Roles[C].Ends &= ~Role::Number;
  return Roles;
}();

inline const CharacterRole &roleOf(char C) {
  return CharacterRoles[static_cast<unsigned char>(C)];
}

/// The kind of the common operator at \p Text that has two characters, or
/// unknown.
inline tok::TokenKind pairKind(const char *Text) {
  if (!(roleOf(Text[2]).Ends & CharacterRole::Operator))
    return tok::unknown;
  return llvm::StringSwitch<tok::TokenKind>(StringRef(Text, 2))
      .Case("->", tok::arrow)
      .Case("::", tok::coloncolon)
      .Case("++", tok::plusplus)
      .Case("+=", tok::plusequal)
      .Case("==", tok::equalequal)
      .Case("!=", tok::exclaimequal)
      .Case("<=", tok::lessequal)
      .Case(">=", tok::greaterequal)
      .Case("<<", tok::lessless)
      .Case("&&", tok::ampamp)
      .Case("||", tok::pipepipe)
      .Default(tok::unknown);
}

/// Where tokens may start and end in 64 characters. Bit I is for character I.
struct TokenBounds {
  static constexpr size_t Width = 64;

  /// A token that reaches the end of the characters has no bit in Ends.
  explicit TokenBounds(const char *Text) {
    using Bytes = uint8_t __attribute__((vector_size(16)));
    uint64_t Words = 0, Spaces = 0;
    for (size_t At = 0; At < Width; At += sizeof(Bytes)) {
      Bytes C;
      memcpy(&C, Text + At, sizeof C);
      Words |= bitsOf(((C | 32) - 'a' < 26) | (C - '0' < 10) | (C == '_'))
               << At;
      Spaces |= bitsOf((C == ' ') | (C == '\n') | (C == '\t') | (C == '\r'))
                << At;
    }
    uint64_t GoesOn = Words & Words << 1;
    Starts = ~Spaces & ~GoesOn;
    Ends = ~Spaces << 1 & ~GoesOn;
  }

  /// Drops the first token.
  void next() {
    Starts &= Starts - 1;
    Ends &= Ends - 1;
  }

  /// The first character of each token, and the one after its last.
  uint64_t Starts, Ends;

private:
  /// One bit for each byte of a comparison's result.
  template <class Vector> static uint64_t bitsOf(Vector Matches) {
#ifdef __SSE2__
    return _mm_movemask_epi8(llvm::bit_cast<__m128i>(Matches));
#else
    auto Gather = [](const char *Eight) {
      return (llvm::support::endian::read64le(Eight) & 0x8040201008040201) *
                 0x0101010101010101 >>
             56;
    };
    const char *Bytes = reinterpret_cast<const char *>(&Matches);
    return Gather(Bytes) | Gather(Bytes + 8) << 8;
#endif
  }
};

} // namespace hipify

#endif
