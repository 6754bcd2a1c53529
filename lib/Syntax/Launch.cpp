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

static void findInRun(TokenRange Run, std::vector<Launch> &Launches) {
  for (const Token *Tok = Run.begin(); Tok < Run.end(); ++Tok) {
    if (!Tok->isOneOf(tok::less, tok::lessless, tok::lesslessless))
      continue;
    Launch L;
    L.OpenChevrons = openChevrons(Tok);
    // A merge conflict's marker is no launch.
    if (L.OpenChevrons.empty() ||
        L.OpenChevrons.end()->text().starts_with("<")) {
      while (Tok[1].text().starts_with("<") && Tok[1].kind() != tok::eof)
        ++Tok;
      continue;
    }
    if (const Token *Begin = kernelBegin(Tok - 1, Run.begin()))
      L.Kernel = TokenRange(Begin, Tok);
    L.CloseChevrons = closeChevrons(L.OpenChevrons.end());
    if (!L.CloseChevrons.empty()) {
      // Only surplus `>` can close template arguments of the last parameter.
      size_t Shared = surplusAngles(L) ? L.CloseChevrons.size() : 0;
      llvm::append_range(
          L.Configuration,
          splitArguments(TokenRange(L.OpenChevrons.end(),
                                    L.CloseChevrons.begin() + Shared)));
      if (Shared)
        L.Configuration.back() = L.Configuration.back().drop_back(Shared);
      if (const Token *Open = L.CloseChevrons.end();
          Open->is(tok::l_paren) && Open->partner())
        L.Arguments = Open;
    }
    Tok = &L.OpenChevrons.back();
    Launches.push_back(std::move(L));
  }
}

std::vector<Launch> findLaunches(const ParsedFile &File) {
  std::vector<Launch> Launches;
  findInRun(File.code(), Launches);
  for (const Directive &Line : File.directives())
    findInRun(Line.macroBody(), Launches);
  return Launches;
}

} // namespace hipify
