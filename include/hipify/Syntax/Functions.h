//===- Functions.h - Compares functions by their tokens ---------*- C++ -*-===//

#ifndef HIPIFY_SYNTAX_FUNCTIONS_H
#define HIPIFY_SYNTAX_FUNCTIONS_H

#include "hipify/Syntax/Token.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace hipify {

/// The parameters in \p Open, without their names and default values.
SmallVector<TokenRange, 8> parameterTypes(const Token *Open);

/// Whether two definitions are the same tokens, but for their parameters'
/// names. Each starts at or before its parameters, and ends with its body.
/// \p Spelling gives the text by which a token is compared.
bool readAlike(TokenRange A, TokenRange B,
               llvm::function_ref<StringRef(const Token &)> Spelling);

/// Put before a function, this makes it give way to one with the same
/// signature. `name<>(...)` still calls it.
inline constexpr StringRef YieldingTemplate = "template <class = void> ";

} // namespace hipify

#endif
