//===- Shorthands.h - The user's macros and aliases -------------*- C++ -*-===//

#ifndef HIPIFY_LIB_TRANSLATE_SHORTHANDS_H
#define HIPIFY_LIB_TRANSLATE_SHORTHANDS_H

#include "Rules.h"

namespace hipify {

/// Those that \p File itself defines.
Shorthands findShorthands(const ParsedFile &File, const Mapping &Tables);

/// The part of findShorthands for Shorthands::Prototypes.
void addDevicePrototypes(const ParsedFile &File, Shorthands &Short);

/// The number of members if \p Row is `float4`, `cuComplex` or the like, else
/// 0.
unsigned vectorLength(const NameRow &Row);

/// Whether \p Word names a built-in number, in its own right or as an alias.
bool isScalarType(const Token &Word, const Shorthands &Short);

} // namespace hipify

#endif
