//===- Condition.h - Evaluates #if with partial knowledge -------*- C++ -*-===//

#ifndef HIPIFY_SYNTAX_CONDITION_H
#define HIPIFY_SYNTAX_CONDITION_H

#include "hipify/Syntax/ParsedFile.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <optional>

namespace hipify {

/// What is known of a macro. Either part may be unknown.
struct MacroState {
  std::optional<bool> IsDefined;
  std::optional<int64_t> Value;

  static MacroState undefined() { return {false, 0}; }
  static MacroState of(int64_t Value) { return {true, Value}; }
};

using MacroLookup = llvm::function_ref<MacroState(StringRef Name)>;

/// The value of an integer literal.
std::optional<int64_t> integerValue(const Token &Literal);

/// The value of an expression of the preprocessor, if \p Lookup settles it.
std::optional<int64_t> evaluate(TokenRange Expression, MacroLookup Lookup);

/// Whether the condition of \p Head holds. That of an #else always does.
std::optional<bool> holds(const Directive &Head, MacroLookup Lookup);

/// The arms that the conditional which starts with \p First may choose. A null
/// among them means that it may choose none.
SmallVector<const Arm *, 4> possibleArms(const Arm &First, MacroLookup Lookup);

} // namespace hipify

#endif
