//===- BracedLists.h - Braces that fill an object of known type -*- C++ -*-===//

#ifndef HIPIFY_SYNTAX_BRACEDLISTS_H
#define HIPIFY_SYNTAX_BRACEDLISTS_H

#include "hipify/Syntax/Resolver.h"

namespace hipify {

struct BracedList {
  enum class Form {
    Temporary,   ///< `T{...}`
    Initializer, ///< `T x{...}`, `T x = {...}`, or an element of an array's
    Assignment,  ///< `x = {...}`
    Result,      ///< `return {...}`
  };

  const Token *Brace; ///< The `{`, which has a partner.
  Form How;
  /// Of the object or, if Dimensions is not 0, of the array's elements.
  ValueType Element;
  unsigned Dimensions = 0;

  /// What stands between the commas, without an empty last part.
  SmallVector<TokenRange, 8> values() const;
};

/// The outermost braced lists whose type is known: those in code, then those in
/// the bodies of macros.
std::vector<BracedList> findBracedLists(const Resolver &Names);

} // namespace hipify

#endif
