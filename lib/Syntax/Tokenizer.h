//===- Tokenizer.h - The two steps that fill a ParsedFile -------*- C++ -*-===//

#ifndef HIPIFY_LIB_SYNTAX_TOKENIZER_H
#define HIPIFY_LIB_SYNTAX_TOKENIZER_H

#include "hipify/Syntax/ParsedFile.h"

namespace hipify {

/// The indexes of the brackets among the tokens of code, in order.
using BracketList = SmallVector<uint32_t, 0>;

/// Fills in the tokens, directives and symbols.
BracketList tokenize(ParsedFile &File);

/// Pairs brackets and builds the arms. Returns the bracket or directive that
/// nests too deep, or nothing.
StringRef nest(ParsedFile &File, const BracketList &Brackets);

} // namespace hipify

#endif
