//===- Launch.cpp - Kernel launches ---------------------------------------===//

#include "hipify/Syntax/Launch.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

/// The chevrons that start at \p Tok: `<<<`, `<< <`, `< <<` or `< < <`.
static TokenRange openChevrons(const Token *Tok) {
  unsigned Count = 0;
  const Token *End = Tok;
  for (; Count < 3 && End->isOneOf(tok::less, tok::lessless, tok::lesslessless);
       ++End)
    Count += End->is(tok::less) ? 1 : End->is(tok::lessless) ? 2 : 3;
  if (Count != 3 || Tok[-1].is("operator"))
    return {};
  return TokenRange(Tok, End);
}

/// The last three `>` of the first stretch of them that ends the configuration.
/// Template arguments may end just before, as in `sizeof_v<T>>>>`.
static TokenRange closeChevrons(const Token *Begin) {
  unsigned Depth = 0;
  TokenRange Fallback;
  for (const Token *Tok = Begin; !Tok->isOneOf(tok::eof, tok::semi) &&
                                 !Tok->closes() && openChevrons(Tok).empty();) {
    if (!closedAngles(*Tok)) {
      Depth += templateArgumentsEnd(Tok) != nullptr;
      Tok = Tok->nextSibling();
      continue;
    }
    const Token *First = Tok;
    unsigned Count = 0;
    for (; closedAngles(*Tok); ++Tok)
      Count += closedAngles(*Tok);
    if (Count >= 3) {
      // A comparison may have passed for an angle bracket, so the last stretch
      // that could be chevrons is kept.
      Fallback = TokenRange(First, Tok);
      if (Count >= Depth + 3)
        return Fallback;
    }
    Depth -= std::min(Depth, Count);
  }
  return Fallback;
}

static bool startsStatement(const Token &Keyword) {
  return Keyword.isOneOf("if", "while", "for", "switch", "constexpr") ||
         isExpressionKeyword(Keyword);
}

/// The start of the postfix expression that ends with \p Last, or null.
static const Token *kernelBegin(const Token *Last, const Token *RunBegin) {
  const Token *Begin = nullptr;
  for (const Token *Tok = Last; Tok >= RunBegin;) {
    if (closedAngles(*Tok)) {
      const Token *Less = templateArgumentsBegin(Tok);
      if (!Less)
        return Begin && Begin->is(tok::coloncolon) ? Begin : nullptr;
      Tok = Less - 1;
    } else if (Tok->isOneOf(tok::r_paren, tok::r_square) && Tok->partner()) {
      const Token *Before = Tok->previousSibling();
      // The parentheses of `if (c) ::k<<<`, or of `if (c) (*k)<<<`.
      if (Begin && (Begin->is(tok::coloncolon) || startsStatement(*Before) ||
                    (Begin->is(tok::l_paren) && Tok->is(tok::r_paren))))
        break;
      Begin = Tok->partner();
      Tok = Before;
    } else if (Tok->isIdentifier() && !startsStatement(*Tok)) {
      if (Begin && Begin->is(tok::coloncolon) && !isQualified(Begin + 1))
        break;
      Begin = Tok--;
      if (Tok->is("template"))
        --Tok;
      if (Tok < RunBegin || !Tok->isOneOf(tok::coloncolon, tok::period,
                                          tok::arrow, tok::hashhash))
        break;
      Begin = Tok--;
    } else {
      break;
    }
  }
  return Begin && !Begin->isOneOf(tok::period, tok::arrow, tok::hashhash,
                                  tok::l_square)
             ? Begin
             : nullptr;
}

unsigned surplusAngles(const Launch &L) {
  unsigned Count = 0;
  for (const Token &Tok : L.CloseChevrons)
    Count += closedAngles(Tok);
  return Count - 3;
}

/// Adds the launch whose chevrons start at \p Tok, if there is one. Returns the
/// next token at which another could start.
static const Token *readLaunch(const Token *Tok, const Token *RunBegin,
                               std::vector<Launch> &Launches) {
  TokenRange Open = openChevrons(Tok);
  // A merge conflict's marker is no launch.
  if (Open.empty() || Open.end()->text().starts_with("<")) {
    while (Tok[1].text().starts_with("<"))
      ++Tok;
    return Tok + 1;
  }
  Launch &L = Launches.emplace_back();
  L.OpenChevrons = Open;
  if (const Token *Begin = kernelBegin(Tok - 1, RunBegin))
    L.Kernel = TokenRange(Begin, Tok);
  L.CloseChevrons = closeChevrons(Open.end());
  if (L.CloseChevrons.empty())
    return Open.end();

  // Only surplus `>` can close template arguments of the last parameter.
  size_t Shared = surplusAngles(L) ? L.CloseChevrons.size() : 0;
  llvm::append_range(
      L.Configuration,
      splitArguments(TokenRange(Open.end(), L.CloseChevrons.begin() + Shared)));
  if (Shared)
    L.Configuration.back() = L.Configuration.back().drop_back(Shared);
  if (const Token *After = L.CloseChevrons.end();
      After->is(tok::l_paren) && After->partner())
    L.Arguments = After;
  return Open.end();
}

std::vector<Launch> findLaunches(const ParsedFile &File) {
  std::vector<Launch> Launches;
  const Token *Next = File.code().begin();
  for (const Token *Less : File.lessSigns())
    if (Less >= Next)
      Next = readLaunch(Less, File.code().begin(), Launches);
  for (const Directive &Line : File.directives()) {
    TokenRange Body = Line.macroBody();
    for (const Token *Tok = Body.begin(); Tok < Body.end();)
      Tok = Tok->isOneOf(tok::less, tok::lessless, tok::lesslessless)
                ? readLaunch(Tok, Body.begin(), Launches)
                : Tok + 1;
  }
  return Launches;
}

} // namespace hipify
