//===- Variables.h - The variables of a type, by their tokens ---*- C++ -*-===//

#ifndef HIPIFY_SYNTAX_VARIABLES_H
#define HIPIFY_SYNTAX_VARIABLES_H

#include "hipify/Syntax/ParsedFile.h"

namespace hipify {

/// The names that may be declared with \p Type, which is one word: arrays and
/// functions too, but not pointers.
SmallVector<const Token *, 4> declaratorsAfter(const Token *Type);

/// The first token of what \p Name is given, and how many `[]` it has.
std::pair<const Token *, unsigned> initializerOf(const Token *Name);

/// Whether \p Type starts an expression `Type{...}`, and not the body after
/// `-> Type`, `struct Type` or `: public Type`.
bool startsTemporary(const ParsedFile &File, const Token *Type);

/// The nearest earlier declaration of the word \p Name, whatever its scope;
/// null if there is none among the last few dozen occurrences.
const Token *lastDeclaration(const ParsedFile &File, const Token *Name);

/// The occurrences in code that are \p Wanted, of the variables that \p File
/// declares with the type that has \p TypeUses. Arrays are left out. A class's
/// members count without an object before them, in the rest of the file.
std::vector<const Token *>
variableUses(const ParsedFile &File, ArrayRef<const Token *> TypeUses,
             llvm::function_ref<bool(const Token *)> Wanted);

} // namespace hipify

#endif
