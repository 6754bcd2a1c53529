//===- Keywords.h - The words of a declaration ------------------*- C++ -*-===//

#ifndef HIPIFY_LIB_SYNTAX_KEYWORDS_H
#define HIPIFY_LIB_SYNTAX_KEYWORDS_H

#include "hipify/Syntax/Token.h"
#include "hipify/Syntax/ValueType.h"

namespace hipify {

inline bool isClassKey(const Token &Tok) {
  return Tok.isOneOf("struct", "class", "union");
}

/// Whether the parentheses after \p Tok hold no parameters.
inline bool isAttributeName(const Token &Tok) {
  return Tok.isOneOf("__attribute__", "__declspec", "alignas", "__align__",
                     "__launch_bounds__", "__cluster_dims__", "__maxnreg__",
                     "decltype", "noexcept", "throw", "requires");
}

inline bool isQualifier(const Token &Tok) {
  return Tok.isOneOf("const", "volatile", "restrict", "__restrict",
                     "__restrict__");
}

/// A word of a declaration that does not name the type.
inline bool isSpecifier(const Token &Tok) {
  return isClassKey(Tok) ||
         Tok.isOneOf("const", "volatile", "static", "extern", "inline", "enum",
                     "constexpr", "typedef", "typename", "mutable", "friend",
                     "virtual", "explicit", "register", "thread_local", "using",
                     "namespace", "operator", "template", "restrict", "public",
                     "private", "protected", "__restrict", "__restrict__",
                     "__host__", "__device__", "__global__", "__shared__",
                     "__constant__", "__managed__", "__forceinline__");
}

/// Whether \p Tok may stand between a type and the name that it declares.
inline bool isDeclaratorPrefix(const Token &Tok) {
  return Tok.isOneOf(tok::star, tok::amp, tok::ampamp, "__shared__",
                     "__constant__") ||
         isQualifier(Tok);
}

/// Whether \p Tok is sure to end a type, whatever the file declares.
inline bool isBuiltinType(const Token &Tok) {
  return Tok.isIdentifier() &&
         (Tok.isOneOf("void", "auto") || isNumberKeyword(Tok.text()) ||
          Tok.text().ends_with("_t"));
}

} // namespace hipify

#endif
