//===- KnownNames.h - Tells CUDA's names from the user's --------*- C++ -*-===//

#ifndef HIPIFY_LIB_TRANSLATE_KNOWNNAMES_H
#define HIPIFY_LIB_TRANSLATE_KNOWNNAMES_H

#include "Rules.h"

namespace hipify {

struct TableSymbol {
  NameRow Row;
  ArrayRef<const Token *> Uses;
};

/// The identifiers of \p File that have a row.
std::vector<TableSymbol> tableSymbols(const ParsedFile &File,
                                      const Mapping &Tables);

/// How \p File declares those names for other files to use.
OwnNames declaredNames(const ParsedFile &File, ArrayRef<TableSymbol> Symbols);

/// The uses that mean CUDA's names, sorted by name. \p Context holds the
/// file's own declaredNames too.
std::vector<KnownName> knownNames(const Resolver &Names,
                                  ArrayRef<TableSymbol> Symbols,
                                  const FileContext &Context,
                                  const Mapping &Tables);

/// Whether \p Row is a name that plain C++ may well have too, as `float4` or
/// `atomicAdd`, so that it is CUDA's only in a file compiled as CUDA.
bool isPlainSpelling(const NameRow &Row);

} // namespace hipify

#endif
