//===- Placeholders.h - Code that only stands in for real work --*- C++ -*-===//

#ifndef HIPIFY_SYNTAX_PLACEHOLDERS_H
#define HIPIFY_SYNTAX_PLACEHOLDERS_H

#include "hipify/Syntax/Resolver.h"

namespace hipify {

enum class Effect {
  /// It computes nothing, as `return 0;`, `(void)x;` and `assert(false);`, or
  /// macros and functions that hold only such statements.
  Placeholder,
  /// It is `WORD;` or `WORD(x);`, and nothing in sight declares that word.
  Unclear,
  Work,
};

/// The greatest effect among the statements and definitions of \p Code.
Effect effectOf(const Resolver &Names, TokenRange Code);

/// The effect of calling the function or macro \p Callee.
Effect effectOf(const Resolver &Names, const Declaration &Callee);

} // namespace hipify

#endif
