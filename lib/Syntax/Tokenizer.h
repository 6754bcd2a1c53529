//===- Tokenizer.h - The two steps that fill a ParsedFile -------*- C++ -*-===//

#ifndef HIPIFY_LIB_SYNTAX_TOKENIZER_H
#define HIPIFY_LIB_SYNTAX_TOKENIZER_H

#include "hipify/Syntax/ParsedFile.h"

namespace hipify {

/// Fills in the tokens, directives and symbols.
void tokenize(ParsedFile &File);

/// Pairs brackets and builds the arms. Returns the bracket or directive that
/// nests too deep, or nothing.
StringRef nest(ParsedFile &File);

} // namespace hipify

#endif
