//===- HalfOperators.cpp - Comparisons of half and bfloat16 ---------------===//
//
// ROCm's comparison operators for these types give other answers than CUDA's.
// A header has overloads that Clang prefers, so the code stays as it is. A file
// that names such a type gets the header, since the comparison itself may be in
// a template elsewhere.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"

namespace hipify {

/// The first use in code of any of \p Names, or null.
static const Token *firstUse(const RuleContext &In, ArrayRef<StringRef> Names) {
  const Token *First = nullptr;
  for (const StringRef Name : Names)
    if (const ArrayRef<const Token *> Uses = In.cudaUses(Name);
        !Uses.empty() &&
        (!First || Uses[0]->text().begin() < First->text().begin()))
      First = Uses[0];
  return First;
}

/// Whether a `<=` or `>=` may have a half as its left operand. For single
/// halves only those two differ, and only for NaN.
static bool mayCompareHalves(const RuleContext &In) {
  return llvm::any_of(In.File.code(), [&](const Token &Tok) {
    if (!Tok.isOneOf(tok::lessequal, tok::greaterequal))
      return false;
    const ValueType Left = In.Resolver.typeOfOperand(&Tok - 1);
    return !Left.isKnown() || Left.is("__half") || Left.is("half");
  });
}

void includeHalfOperators(const RuleContext &In, Changes &Out) {
  if (!In.Tables.target().Support)
    return;
  const Token *Half =
      firstUse(In, {"__half2", "half2", "__nv_half2", "nv_half2"});
  if (const Token *Single =
          firstUse(In, {"__half", "half", "__nv_half", "nv_half"});
      Single && (Half ? Single->text().begin() < Half->text().begin()
                      : mayCompareHalves(In)))
    Half = Single;
  if (Half)
    Out.needSupport("half_operators.h", Half->text());

  const Token *Brain = firstUse(In, {"__nv_bfloat162", "nv_bfloat162"});
  if (!Brain && !In.File.uses("__hfma").empty())
    Brain = firstUse(In, {"__nv_bfloat16", "nv_bfloat16"});
  if (Brain)
    Out.needSupport("bfloat16_operators.h", Brain->text());
}

} // namespace hipify
