//===- Values.cpp - What the tokens show of a value -----------------------===//

#include "Checks/Limits/Values.h"
#include "hipify/Syntax/Condition.h"
#include "hipify/Syntax/Expressions.h"
#include "clang/Basic/OperatorPrecedence.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/CheckedArithmetic.h"
#include <numeric>

namespace hipify {

static constexpr unsigned Wavefront = 64;

static bool mayChange(const Token *Use) {
  const Token *Next = Use[1].is(tok::period) ? Use + 3 : Use + 1;
  return isAssignment(*Next) || Next->isOneOf(tok::plusplus, tok::minusminus) ||
         Use[-1].isOneOf(tok::plusplus, tok::minusminus) ||
         (Use[-1].is(tok::amp) && Use[-2].isOneOf(tok::l_paren, tok::comma));
}

TokenRange definitionOf(const Resolver &Names, const Token *Name) {
  // A macro with one definition for each #if arm has no one value.
  Resolver::Candidates Found = Names.lookup(Name);
  if (Found.size() != 1 || !Found[0].Name || isMemberAccess(Name))
    return {};
  const Token *Declared = Found[0].Name;
  if (Found[0].What == Declaration::Kind::Macro) {
    const Directive *Line = Names.file().directiveAt(Declared->text());
    return Line->isFunctionLike() ? TokenRange() : Line->Operands.drop_front();
  }
  const Token *Open = Names.file().enclosing(Declared);
  if (Found[0].What != Declaration::Kind::Variable ||
      Found[0].IsTemplateParameter || (Open && Open->is(tok::l_paren)) ||
      llvm::any_of(Names.usesOf(Name), [&](const Token *Use) {
        return Use != Declared && mayChange(Use);
      }))
    return {};
  if (Declared[1].is(tok::equal))
    return expressionFrom(Declared + 2);
  return Declared[1].isOneOf(tok::l_paren, tok::l_brace) &&
                 Declared[1].partner()
             ? contents(Declared + 1)
             : TokenRange();
}

static TokenRange withoutParentheses(TokenRange Range) {
  while (!Range.empty() && Range[0].is(tok::l_paren) &&
         Range[0].partner() == &Range.back())
    Range = contents(Range.begin());
  return Range;
}

static bool isCast(const Token *Open) {
  return Open->is(tok::l_paren) && Open->partner() && !contents(Open).empty() &&
         llvm::all_of(contents(Open), [](const Token &Tok) {
           return !numberName(Tok.text()).empty();
         });
}

/// The binary operator that \p Range applies last, or null.
static const Token *lastOperator(TokenRange Range) {
  const Token *Last = nullptr;
  clang::prec::Level Lowest = clang::prec::PointerToMember;
  bool FollowsOperand = false;
  for (const Token *Tok = Range.begin(); Tok < Range.end();
       Tok = Tok->nextSibling()) {
    clang::prec::Level Level =
        clang::getBinOpPrecedence(Tok->kind(), true, true);
    if (Level != clang::prec::Unknown && FollowsOperand && Level <= Lowest)
      Last = Tok, Lowest = Level;
    FollowsOperand = Level == clang::prec::Unknown;
  }
  return Last;
}

static std::optional<int64_t> sizeOf(TokenRange Type) {
  if (Type.empty())
    return std::nullopt;
  StringRef Name = Type.back().text(), Number = numberName(Name);
  return llvm::StringSwitch<std::optional<int64_t>>(Number.empty() ? Name
                                                                   : Number)
      .Cases({"bool", "char"}, 1)
      .Cases({"short", "half", "__half", "__nv_bfloat16"}, 2)
      .Cases({"int", "unsigned", "float", "half2", "__half2"}, 4)
      .Cases({"long", "unsigned long", "double", "float2", "int2"}, 8)
      .Cases({"float4", "int4", "uint4", "double2"}, 16)
      .Default(std::nullopt);
}

static std::optional<int64_t> apply(const Token &Operator, int64_t A,
                                    int64_t B) {
  bool IsShiftCount = B >= 0 && B < 63;
  switch (Operator.kind()) {
  case tok::plus:
    return llvm::checkedAdd(A, B);
  case tok::minus:
    return llvm::checkedSub(A, B);
  case tok::star:
    return llvm::checkedMul(A, B);
  case tok::slash:
    return B > 0 ? std::optional(A / B) : std::nullopt;
  case tok::lessless:
    return IsShiftCount ? llvm::checkedMul(A, int64_t(1) << B) : std::nullopt;
  case tok::greatergreater:
    return IsShiftCount ? std::optional(A >> B) : std::nullopt;
  default:
    return std::nullopt;
  }
}

namespace {

/// Walks expressions through their definitions, for a bounded number of steps,
/// since macros may refer to each other.
class Walker {
public:
  explicit Walker(const Resolver &Names) : Names(Names) {}

  std::optional<int64_t> value(TokenRange Range);
  unsigned agreeing(TokenRange Range);
  bool picksOne(TokenRange Range);

private:
  bool isSpent(TokenRange Range) { return Range.empty() || ++Steps > 256; }
  bool numbersThreads(TokenRange Range);

  const Resolver &Names;
  unsigned Steps = 0;
};

} // namespace

std::optional<int64_t> Walker::value(TokenRange Range) {
  Range = withoutParentheses(Range);
  if (isSpent(Range))
    return std::nullopt;
  if (const Token *Operator = lastOperator(Range)) {
    std::optional<int64_t> A = value({Range.begin(), Operator}),
                           B = value({Operator + 1, Range.end()});
    return A && B ? apply(*Operator, *A, *B) : std::nullopt;
  }
  const Token *First = Range.begin();
  if (isCast(First))
    return value({First->nextSibling(), Range.end()});
  if (Range.size() > 1 && First[1].partner() == &Range.back()) {
    if (First->is("sizeof"))
      return sizeOf(contents(First + 1));
    if (!numberName(First->text()).empty())
      return value(contents(First + 1));
  }
  if (Range.size() != 1)
    return std::nullopt;
  if (First->is("warpSize"))
    return 32;
  return First->isIdentifier() ? value(definitionOf(Names, First))
                               : integerValue(*First);
}

unsigned Walker::agreeing(TokenRange Range) {
  Range = withoutParentheses(Range);
  if (isSpent(Range))
    return Wavefront;
  if (const Token *Operator = lastOperator(Range)) {
    TokenRange Left(Range.begin(), Operator), Right(Operator + 1, Range.end());
    unsigned Threads = std::min(agreeing(Left), agreeing(Right));
    std::optional<int64_t> Run = value(Right);
    if (Run && Operator->is(tok::greatergreater))
      Run = apply(Token(tok::lessless, "<<", 0), 1, *Run);
    else if (Run && Operator->isOneOf(tok::greater, tok::lessequal))
      Run = llvm::checkedAdd<int64_t>(*Run, 1);
    else if (!Operator->isOneOf(tok::slash, tok::less, tok::greaterequal))
      return Threads;
    // A divisor that the file does not show is most often the size of a warp.
    if (!Run && Operator->isOneOf(tok::slash, tok::greatergreater))
      Run = 32;
    return Run && *Run > 0
               ? std::min<int64_t>(Threads * std::gcd<int64_t>(*Run, Wavefront),
                                   Wavefront)
               : Threads;
  }
  unsigned Threads = Wavefront;
  for (const Token *Tok = Range.begin(); Tok < Range.end();
       Tok = Tok->nextSibling()) {
    if (Tok->is("threadIdx"))
      return Tok[1].is(tok::period) && Tok[2].is("x") ? 1 : 32;
    if (Tok->isOneOf("__any_sync", "__all_sync", "__ballot_sync",
                     "__shfl_sync"))
      return 32;
    if (Tok->opens() && Tok->partner())
      Threads = std::min(Threads, agreeing(contents(Tok)));
    else if (Tok->isIdentifier())
      Threads = std::min(Threads, agreeing(definitionOf(Names, Tok)));
  }
  return Threads;
}

/// Whether \p Range is a thread's number in its block, plus any offset.
bool Walker::numbersThreads(TokenRange Range) {
  Range = withoutParentheses(Range);
  if (isSpent(Range))
    return false;
  if (const Token *Operator = lastOperator(Range))
    return Operator->is(tok::plus) &&
           (numbersThreads({Range.begin(), Operator}) ||
            numbersThreads({Operator + 1, Range.end()}));
  if (Range.size() == 1)
    return numbersThreads(definitionOf(Names, Range.begin()));
  std::string Text = spell(Range);
  return Text == "threadIdx.x" || StringRef(Text).ends_with("thread_rank()");
}

bool Walker::picksOne(TokenRange Range) {
  Range = withoutParentheses(Range);
  if (isSpent(Range))
    return false;
  const Token *Operator = lastOperator(Range);
  if (!Operator)
    return Range[0].is(tok::exclaim)
               ? numbersThreads(Range.drop_front())
               : Range.size() == 1 &&
                     picksOne(definitionOf(Names, Range.begin()));
  TokenRange Left(Range.begin(), Operator), Right(Operator + 1, Range.end());
  if (Operator->is(tok::ampamp))
    return picksOne(Left) || picksOne(Right);
  return Operator->is(tok::equalequal) &&
         ((numbersThreads(Left) && agreeing(Right) == Wavefront) ||
          (numbersThreads(Right) && agreeing(Left) == Wavefront));
}

std::optional<int64_t> constantValue(const Resolver &Names,
                                     TokenRange Expression) {
  return Walker(Names).value(Expression);
}

unsigned threadsThatAgree(const Resolver &Names, TokenRange Expression) {
  return Walker(Names).agreeing(Expression);
}

bool picksOneThread(const Resolver &Names, TokenRange Condition) {
  return Walker(Names).picksOne(Condition);
}

const Token *statementEnd(const Token *First) {
  unsigned OpenIfs = 0;
  for (const Token *Tok = First;; ++Tok) {
    while (Tok->isOneOf("if", "for", "while", "switch")) {
      OpenIfs += Tok->is("if");
      Tok = (Tok + 1 + Tok[1].is("constexpr"));
      if (Tok->isEnd())
        return Tok;
      Tok = Tok->nextSibling();
    }
    if (!Tok->is(tok::l_brace))
      while (!Tok->isOneOf(tok::semi, tok::r_brace, tok::eof))
        Tok = Tok->nextSibling();
    if (Tok->isOneOf(tok::r_brace, tok::eof))
      return Tok;
    Tok = Tok->nextSibling();
    if (!Tok->is("else") || !OpenIfs--)
      return Tok;
  }
}

bool isBlockBarrier(const Token &Tok) {
  if (Tok.isString())
    return Tok.text().contains("bar.sync") ||
           Tok.text().contains("barrier.sync");
  return Tok.text().starts_with("__syncthreads") && (&Tok)[1].is(tok::l_paren);
}

} // namespace hipify
