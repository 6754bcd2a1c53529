//===- Numbers.cpp - Enumerations and handles that are used as numbers ----===//
//
// ROCm gives some enumerators other values, and some of CUDA's integers are its
// pointers. The tokens show that where such a type is cast to, and where a
// variable that the file declares with it meets a number.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "hipify/Findings/calls.h"
#include "hipify/Mapping/Differences.h"
#include "hipify/Syntax/Condition.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

/// The operand of the cast whose type is \p Type, or null.
static const Token *castOperand(const Token *Type) {
  if (Type[-1].is(tok::less) && Type[-2].is("static_cast") &&
      Type[1].is(tok::greater) && Type[2].is(tok::l_paren))
    return Type + 3;
  // As in `Type(x)`, but not in `Type (*f)()` or `function<Type(int)>`.
  if (Type[1].is(tok::l_paren) && Type[1].partner())
    return Type[2].isOneOf(tok::star, tok::amp, tok::r_paren) ||
                   Type[-1].isOneOf(tok::less, "operator")
               ? nullptr
               : Type + 2;
  if (!Type[-1].is(tok::l_paren) || !Type[1].is(tok::r_paren))
    return nullptr;
  // After a name, the brackets are those of a call or of a declaration.
  bool IsCast = !Type[-2].isOneOf(tok::raw_identifier, tok::r_paren) ||
                isExpressionKeyword(Type[-2]);
  bool HasOperand = Type[2].isOneOf(tok::raw_identifier, tok::numeric_constant,
                                    tok::l_paren, tok::exclaim);
  return IsCast && HasOperand ? Type + 2 : nullptr;
}

/// The number that \p Name is compared with or given, if one is.
static std::optional<int64_t> numberBeside(const Token *Name) {
  if (isComparison(Name[1]) || Name[1].is(tok::equal)) {
    bool IsNegative = Name[2].is(tok::minus);
    std::optional<int64_t> Value = integerValue(Name[2 + IsNegative]);
    return Value && IsNegative ? -*Value : Value;
  }
  return isComparison(Name[-1]) && !closedAngles(Name[-1])
             ? integerValue(Name[-2])
             : std::nullopt;
}

static bool isTruthValue(const Token *Name) {
  auto IsLogical = [](const Token &Tok) {
    return Tok.isOneOf(tok::ampamp, tok::pipepipe);
  };
  const Token &Before = Name[-1], &After = Name[1];
  if (Before.is(tok::exclaim))
    return true;
  if (After.is(tok::r_paren))
    return IsLogical(Before) ||
           (Before.is(tok::l_paren) && Name[-2].isOneOf("if", "while"));
  return (After.is(tok::question) || IsLogical(After)) && !isComparison(Before);
}

static void reportEnumeration(const RuleContext &In, const KnownName &Type,
                              StringRef Example, Changes &Out) {
  StringRef Cuda = Type.Row.Cuda;
  for (const Token *Use : Type.Uses)
    if (const Token *Operand = castOperand(Use);
        Operand && !In.known(Operand->text()))
      Out.report(finding::EnumValue, Use->text(),
                 "a number is cast to '" + Cuda + "', but " + Example, Cuda);
  auto IsNumber = [](const Token *Use) {
    return numberBeside(Use) || isTruthValue(Use) ||
           (Use[-1].is(tok::l_square) && Use[-2].isIdentifier() &&
            Use[1].is(tok::r_square));
  };
  for (const Token *Use : In.variablesOf(Type, IsNumber))
    Out.report(finding::EnumValue, Use->text(),
               "this '" + Cuda + "' is used as a number, but " + Example, Cuda);
}

static bool isArithmetic(const Token &Tok) {
  return Tok.isOneOf(tok::plus, tok::plusequal, tok::plusplus, tok::minusequal,
                     tok::percent, tok::slash, tok::pipe, tok::caret);
}

static void reportHandle(const RuleContext &In, const KnownName &Type,
                         StringRef Advice, Changes &Out) {
  auto IsNumber = [](const Token *Use) {
    bool IsCast = Use[-1].is(tok::r_paren);
    return numberBeside(Use).value_or(0) != 0 || isArithmetic(Use[-1]) ||
           (!IsCast &&
            (isArithmetic(Use[1]) || Use[1].isOneOf(tok::minus, tok::amp)));
  };
  for (const Token *Use : In.variablesOf(Type, IsNumber))
    Out.report(finding::HandleAsNumber, Use->text(),
               "this '" + Type.Row.Cuda + "' is used as a number, but '" +
                   Type.Row.Hip + "' is a pointer: " + Advice,
               Type.Row.Cuda);
}

void reportUsesAsNumbers(const RuleContext &In, Changes &Out) {
  for (const KnownName &Name : In.Names) {
    if (Name.Row.Kind != NameKind::Type || Name.HasStandIn)
      continue;
    if (StringRef Example = renumberingExample(Name.Row); !Example.empty())
      reportEnumeration(In, Name, Example, Out);
    else if (StringRef Advice = handleAdvice(Name.Row); !Advice.empty())
      reportHandle(In, Name, Advice, Out);
  }
}

} // namespace hipify
