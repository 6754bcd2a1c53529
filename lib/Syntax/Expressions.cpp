//===- Expressions.cpp - Calls, arguments and statements ------------------===//

#include "hipify/Syntax/Expressions.h"

namespace hipify {

/// The most tokens that one search looks at, so that none is quadratic.
static constexpr unsigned SearchLimit = 400;

bool isExpressionKeyword(const Token &Tok) {
  return Tok.isOneOf("return", "else", "do", "case", "goto", "new", "delete",
                     "throw", "sizeof", "co_return", "co_await", "co_yield",
                     "and", "or", "not", "xor", "bitand", "bitor", "compl");
}

unsigned closedAngles(const Token &Tok) {
  switch (Tok.kind()) {
  case tok::greater:
    return 1;
  case tok::greatergreater:
    return 2;
  case tok::greatergreatergreater:
    return 3;
  default:
    return 0;
  }
}

static bool endsSearchForAngle(const Token &Tok) {
  return Tok.isOneOf(tok::eof, tok::semi, tok::equal, tok::lesslessless) ||
         (Tok.isBracket() && !Tok.partner());
}

static bool mayOpenAngles(const Token *Tok) {
  return Tok->is(tok::less) && Tok[-1].isIdentifier() &&
         !Tok[-1].is("operator");
}

const Token *templateArgumentsEnd(const Token *Less) {
  if (!mayOpenAngles(Less))
    return nullptr;
  unsigned Depth = 1, Steps = 0;
  bool InConditional = false;
  for (const Token *Tok = Less + 1;
       !endsSearchForAngle(*Tok) && !Tok->closes() && ++Steps < SearchLimit;
       Tok = Tok->nextSibling()) {
    Depth += mayOpenAngles(Tok);
    InConditional |= Tok->is(tok::question);
    unsigned Closed = closedAngles(*Tok);
    if (Closed < Depth) {
      Depth -= Closed;
      continue;
    }
    // In `a < b, c > d` an operand follows, and in `a < b ? a : b, c > (d)` a
    // choice was made.
    bool OperandFollows = tok::isLiteral(Tok[1].kind()) ||
                          Tok[1].isOneOf(tok::minus, tok::exclaim, tok::tilde);
    bool NameFollows = Tok[1].isIdentifier();
    const Token *AfterName = Tok + 2;
    // A name that is declared, or a qualifier, may follow a type.
    if (NameFollows && !Tok[1].is("const") &&
        (InConditional || AfterName->isOneOf(tok::question, tok::period)))
      OperandFollows = true;
    return OperandFollows ? nullptr : Tok;
  }
  return nullptr;
}

const Token *templateArgumentsBegin(const Token *Greater) {
  unsigned Depth = 0, Steps = 0;
  for (const Token *Tok = Greater;
       !endsSearchForAngle(*Tok) && !Tok->opens() && ++Steps < SearchLimit;
       Tok = Tok->previousSibling()) {
    Depth += closedAngles(*Tok);
    if (!Depth)
      break;
    if (mayOpenAngles(Tok) && !--Depth)
      return Tok;
  }
  return nullptr;
}

/// Within an argument list, `a < b, c > d` is two comparisons unless what
/// follows the `>` can only continue a template's name.
static const Token *skipAngles(const Token *Less, const Token *End) {
  const Token *Close = templateArgumentsEnd(Less);
  if (!Close || Close >= End)
    return Less;
  bool NameFollows = Close + 1 != End && Close[1].isIdentifier();
  bool LooksLikeType =
      llvm::any_of(TokenRange(Less, Close), [](const Token &T) {
        return T.isOneOf("int", "float", "double", "unsigned", "char", "long",
                         "short", "bool", "size_t");
      });
  return NameFollows && !LooksLikeType ? Less : Close;
}

SmallVector<TokenRange, 8> splitArguments(TokenRange Range) {
  SmallVector<TokenRange, 8> Parts;
  if (Range.empty())
    return Parts;
  const Token *Begin = Range.begin();
  for (const Token *Tok = Begin; Tok < Range.end(); Tok = Tok->nextSibling()) {
    if (Tok->is(tok::less)) {
      Tok = skipAngles(Tok, Range.end());
    } else if (Tok->is(tok::comma)) {
      Parts.emplace_back(Begin, Tok);
      Begin = Tok + 1;
    }
  }
  Parts.emplace_back(Begin, Range.end());
  return Parts;
}

bool areAlternatives(const ParsedFile &File, StringRef A, StringRef B) {
  for (const Arm *OfA = File.armAt(A); OfA && !startsWithin(B, OfA->Body);
       OfA = OfA->Parent) {
    if (!OfA->Next && OfA->First == OfA)
      continue;
    for (const Arm *OfB = File.armAt(B); OfB; OfB = OfB->Parent)
      if (OfA->First == OfB->First)
        return true;
  }
  return false;
}

bool holdsDirective(TokenRange Range) {
  return !Range.empty() && llvm::any_of(Range.drop_front(), [](const Token &T) {
    return T.followsDirective();
  });
}

std::optional<Call> parseCall(const Token *Name) {
  const Token *Open = Name + 1;
  if (const Token *Greater = templateArgumentsEnd(Open))
    Open = Greater + 1;
  if (!Open->is(tok::l_paren) || !Open->partner())
    return std::nullopt;
  return Call{Name, Open, Open->partner(), splitArguments(contents(Open))};
}

bool isQualified(const Token *Name) {
  if (!Name[-1].is(tok::coloncolon))
    return false;
  const Token *Left = Name - 2;
  if (Left->isIdentifier())
    // `return ::f()` and `const ::T` name the global scope, as `MACRO ::T` may.
    return !isExpressionKeyword(*Left) &&
           !Left->isOneOf("const", "volatile", "static", "inline", "extern",
                          "typedef", "using", "struct", "enum", "constexpr") &&
           (Left->text().end() == Name[-1].text().begin() ||
            Name[-1].text().end() != Name->text().begin());
  return closedAngles(*Left) && templateArgumentsBegin(Left);
}

const Token *statementBegin(const Token *Tok) {
  for (unsigned Steps = 0; Steps < SearchLimit; ++Steps) {
    const Token *Before = Tok - 1;
    if (Before->opens() || Before->isOneOf(tok::eof, tok::semi, tok::r_brace))
      break;
    Tok = Before->previousSibling() + 1;
  }
  return Tok;
}

const Token *skipTemplateArguments(const Token *Last) {
  const Token *Less =
      closedAngles(*Last) ? templateArgumentsBegin(Last) : nullptr;
  return Less ? Less - 1 : Last;
}

/// The end of what the brackets that \p Close ends call or index, or null.
static const Token *beforeSuffix(const Token *Close) {
  const Token *Before = skipTemplateArguments(Close->previousSibling());
  bool MayFollowCast = Close->is(tok::r_paren) && Close->partner() != Close - 1;
  bool IsSuffix = (Before->isIdentifier() && !isExpressionKeyword(*Before) &&
                   !Before->isOneOf("if", "for", "while")) ||
                  Before->is(tok::r_square) ||
                  (Before->is(tok::r_paren) && !MayFollowCast);
  return IsSuffix ? Before : nullptr;
}

static bool endsGroup(const Token *Tok) {
  return Tok->isOneOf(tok::r_paren, tok::r_square) && Tok->partner();
}

const Token *operandBegin(const Token *Last) {
  for (unsigned Steps = 0; Steps < SearchLimit; ++Steps) {
    if (endsGroup(Last)) {
      const Token *Before = beforeSuffix(Last);
      if (!Before)
        return Last->partner();
      Last = Before;
      continue;
    }
    if (!Last->isIdentifier())
      return nullptr;
    Last -= Last[-1].is("template");
    if (!isMemberAccess(Last) && !isQualified(Last))
      return Last[-1].is(tok::coloncolon) ? Last - 1 : Last;
    Last = skipTemplateArguments(Last - 2);
  }
  return nullptr;
}

TokenRange expressionFrom(const Token *First) {
  const Token *End = First;
  for (unsigned Steps = 0; Steps < SearchLimit && !End->closes() &&
                           !End->isOneOf(tok::comma, tok::semi, tok::eof);
       ++Steps) {
    const Token *Greater = templateArgumentsEnd(End);
    bool IsTemplate = Greater && Greater[1].isOneOf(tok::l_paren, tok::l_brace,
                                                    tok::coloncolon);
    End = (IsTemplate ? Greater : End)->nextSibling();
  }
  return {First, End};
}

StringRef stringContents(const Token &Literal) {
  auto [Prefix, Rest] = Literal.text().split('"');
  Rest = Rest.rsplit('"').first;
  return Prefix.ends_with("R") ? Rest.split('(').second.rsplit(')').first
                               : Rest;
}

} // namespace hipify
