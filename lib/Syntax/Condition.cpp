//===- Condition.cpp - Evaluates #if with partial knowledge ---------------===//

#include "hipify/Syntax/Condition.h"
#include "hipify/Syntax/Expressions.h"
#include "clang/Basic/OperatorPrecedence.h"
#include "llvm/Support/CheckedArithmetic.h"

namespace hipify {

using Value = std::optional<int64_t>;

Value integerValue(const Token &Literal) {
  std::string Digits = Literal.text().rtrim("uUlL").str();
  llvm::erase(Digits, '\'');
  uint64_t Result;
  if (!Literal.is(tok::numeric_constant) ||
      StringRef(Digits).getAsInteger(0, Result))
    return std::nullopt;
  return Result;
}

static Value applyOperator(tok::TokenKind Operator, Value Left, Value Right) {
  if (Operator == tok::ampamp && (Left == 0 || Right == 0))
    return 0;
  if (Operator == tok::pipepipe && (Left.value_or(0) || Right.value_or(0)))
    return 1;
  if (!Left || !Right)
    return std::nullopt;
  int64_t A = *Left, B = *Right;
  switch (Operator) {
  case tok::ampamp:
    return 1;
  case tok::pipepipe:
    return 0;
  case tok::less:
    return A < B;
  case tok::lessequal:
    return A <= B;
  case tok::greater:
    return A > B;
  case tok::greaterequal:
    return A >= B;
  case tok::equalequal:
    return A == B;
  case tok::exclaimequal:
    return A != B;
  case tok::plus:
    return llvm::checkedAdd(A, B);
  case tok::minus:
    return llvm::checkedSub(A, B);
  case tok::star:
    return llvm::checkedMul(A, B);
  case tok::slash:
    return B > 0 ? Value(A / B) : std::nullopt;
  case tok::percent:
    return B > 0 ? Value(A % B) : std::nullopt;
  default:
    return std::nullopt;
  }
}

namespace {

/// Precedence climbing. Recursion follows the brackets, whose depth is limited.
class Evaluator {
public:
  Evaluator(TokenRange Expression, MacroLookup Lookup)
      : Tok(Expression.begin()), End(Expression.end()), Lookup(Lookup) {}

  Value whole() {
    Value Result = binary(clang::prec::LogicalOr);
    return Tok == End ? Result : std::nullopt;
  }

private:
  Value binary(unsigned Lowest) {
    Value Left = unary();
    while (Tok < End) {
      tok::TokenKind Operator = Tok->is("and")  ? tok::ampamp
                                : Tok->is("or") ? tok::pipepipe
                                                : Tok->kind();
      unsigned Level = clang::getBinOpPrecedence(Operator, true, true);
      if (Level < Lowest)
        break;
      ++Tok;
      Left = applyOperator(Operator, Left, binary(Level + 1));
    }
    return Left;
  }

  Value unary() {
    unsigned Negations = 0;
    for (; Tok < End && Tok->isOneOf(tok::exclaim, "not"); ++Tok)
      ++Negations;
    Value Result = primary();
    if (Result && Negations)
      return (*Result != 0) != (Negations % 2 != 0);
    return Result;
  }

  Value primary() {
    if (Tok >= End)
      return std::nullopt;
    const Token *First = std::exchange(Tok, Tok->nextSibling());
    if (First->is(tok::l_paren) && First->partner())
      return evaluate(contents(First), Lookup);
    if (!First->isIdentifier())
      return integerValue(*First);

    bool HasArguments = Tok < End && Tok->is(tok::l_paren) && Tok->partner();
    if (First->is("defined") && Tok < End) {
      const Token *Name = Tok + HasArguments;
      Tok = Tok->nextSibling();
      return Lookup(Name->text()).IsDefined;
    }
    if (!HasArguments)
      return Lookup(First->text()).Value;
    Tok = Tok->nextSibling();
    return std::nullopt;
  }

  const Token *Tok;
  const Token *End;
  MacroLookup Lookup;
};

} // namespace

Value evaluate(TokenRange Expression, MacroLookup Lookup) {
  return Evaluator(Expression, Lookup).whole();
}

std::optional<bool> holds(const Directive &Head, MacroLookup Lookup) {
  using Kind = Directive::Kind;
  if (Head.What == Kind::Else)
    return true;
  if (Head.What == Kind::If || Head.What == Kind::Elif) {
    Value Result = evaluate(Head.Operands, Lookup);
    return Result ? std::optional(*Result != 0) : std::nullopt;
  }
  std::optional<bool> IsDefined = Lookup(Head.macroName()).IsDefined;
  bool Wanted = Head.What == Kind::Ifdef || Head.What == Kind::Elifdef;
  return IsDefined ? std::optional(*IsDefined == Wanted) : std::nullopt;
}

SmallVector<const Arm *, 4> possibleArms(const Arm &First, MacroLookup Lookup) {
  SmallVector<const Arm *, 4> Result;
  for (const Arm *A = &First; A; A = A->Next) {
    std::optional<bool> Holds = holds(*A->Head, Lookup);
    if (Holds != false)
      Result.push_back(A);
    if (Holds == true)
      return Result;
  }
  Result.push_back(nullptr);
  return Result;
}

} // namespace hipify
