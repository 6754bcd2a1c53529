//===- Values.h - What the tokens show of a value ---------------*- C++ -*-===//
//
// These follow macros and variables through the resolver. They serve findings
// only, and no edit depends on them.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_TRANSLATE_CHECKS_LIMITS_VALUES_H
#define HIPIFY_LIB_TRANSLATE_CHECKS_LIMITS_VALUES_H

#include "hipify/Syntax/Resolver.h"

namespace hipify {

/// What the macro or variable \p Name stands for: its body, or its initializer
/// if nothing assigns to it later. It is empty if the file does not tell.
TokenRange definitionOf(const Resolver &Names, const Token *Name);

/// The value of an integer expression such as `96 * 1024 * sizeof(float)`.
std::optional<int64_t> constantValue(const Resolver &Names,
                                     TokenRange Expression);

/// How many neighbouring threads are sure to agree on \p Expression: 1 for
/// `threadIdx.x < 16`, and 32 for `threadIdx.x / 32`. It is at most 64, which
/// it also is if the expression shows no thread's number.
unsigned threadsThatAgree(const Resolver &Names, TokenRange Expression);

/// Whether \p Condition holds for only one thread of a block, as
/// `threadIdx.x == 0 && ready` does.
bool picksOneThread(const Resolver &Names, TokenRange Condition);

/// The token after the statement that starts at \p First.
const Token *statementEnd(const Token *First);

/// Whether \p Tok is the name in a call such as `__syncthreads()`.
bool isBlockBarrier(const Token &Tok);

} // namespace hipify

#endif
