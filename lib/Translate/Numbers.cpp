//===- Numbers.cpp - Enumerations and handles that are used as numbers ----===//
//
// ROCm gives some enumerators other values, and some of CUDA's integers are its
// pointers. The tokens show that where such a type is cast to, and where a
// variable that the file declares with it meets a number.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "hipify/Mapping/Differences.h"
#include "hipify/Syntax/Condition.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/DenseSet.h"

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

/// The declarators after \p Type that are no pointer, array or function.
static void addVariables(const Token *Type,
                         llvm::DenseSet<const Token *> &Names) {
  constexpr unsigned Reach = 64;
  const Token *Tok = Type + 1;
  for (unsigned Steps = 0; Steps < Reach; ++Tok) {
    while (Tok->isOneOf("const", tok::amp))
      ++Tok;
    if (Tok->isIdentifier() &&
        Tok[1].isOneOf(tok::equal, tok::comma, tok::semi, tok::r_paren))
      Names.insert(Tok);
    for (; ++Steps < Reach && !Tok->is(tok::comma); Tok = Tok->nextSibling())
      if (Tok->closes() || Tok->isOneOf(tok::semi, tok::eof, tok::l_brace))
        return;
    if (Tok->isEnd())
      return;
  }
}

/// The occurrences of the variables that have the type \p Type.
static std::vector<const Token *> variableUses(const ParsedFile &File,
                                               const KnownName &Type) {
  llvm::DenseSet<const Token *> Typed;
  for (const Token *Use : Type.Uses)
    if (!Use->inDirective() && !Use[-1].is("typedef"))
      addVariables(Use, Typed);
  llvm::DenseSet<StringRef> Names;
  for (const Token *Name : Typed)
    Names.insert(Name->text());

  std::vector<const Token *> Found;
  for (StringRef Name : Names) {
    // The declarations in sight, the innermost last.
    SmallVector<std::pair<StringRef, bool>, 4> Seen;
    for (const Token *Use : File.uses(Name)) {
      if (Use->inDirective() || isMemberAccess(Use) || isQualified(Use))
        continue;
      while (!Seen.empty() && !startsWithin(Use->text(), Seen.back().first))
        Seen.pop_back();
      if (std::optional<Declaration> Decl = declarationAt(File, Use))
        Seen.emplace_back(Decl->Extent, Typed.contains(Use));
      if (!Seen.empty() && Seen.back().second)
        Found.push_back(Use);
    }
  }
  return Found;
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

static void reportEnumeration(const Source &In, const KnownName &Type,
                              StringRef Example, Changes &Out) {
  StringRef Cuda = Type.Row.Cuda;
  for (const Token *Use : Type.Uses)
    if (const Token *Operand = castOperand(Use);
        Operand && !In.known(Operand->text()))
      Out.report("enum-value", Use->text(),
                 "a number is cast to '" + Cuda + "', but " + Example, Cuda);
  for (const Token *Use : variableUses(In.File, Type))
    if (numberBeside(Use) || isTruthValue(Use) ||
        (Use[-1].is(tok::l_square) && Use[-2].isIdentifier() &&
         Use[1].is(tok::r_square)))
      Out.report("enum-value", Use->text(),
                 "this '" + Cuda + "' is used as a number, but " + Example,
                 Cuda);
}

static bool isArithmetic(const Token &Tok) {
  return Tok.isOneOf(tok::plus, tok::plusequal, tok::plusplus, tok::minusequal,
                     tok::percent, tok::slash, tok::pipe, tok::caret);
}

static void reportHandle(const Source &In, const KnownName &Type,
                         StringRef Advice, Changes &Out) {
  for (const Token *Use : variableUses(In.File, Type)) {
    bool IsCast = Use[-1].is(tok::r_paren);
    if (numberBeside(Use).value_or(0) != 0 || isArithmetic(Use[-1]) ||
        (!IsCast &&
         (isArithmetic(Use[1]) || Use[1].isOneOf(tok::minus, tok::amp))))
      Out.report("handle-as-number", Use->text(),
                 "this '" + Type.Row.Cuda + "' is used as a number, but '" +
                     Type.Row.Hip + "' is a pointer: " + Advice,
                 Type.Row.Cuda);
  }
}

void reportUsesAsNumbers(const Source &In, Changes &Out) {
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
