//===- LibraryTypes.h - The types of the libraries' values ------*- C++ -*-===//

#ifndef HIPIFY_MAPPING_LIBRARYTYPES_H
#define HIPIFY_MAPPING_LIBRARYTYPES_H

#include "hipify/Mapping/Mapping.h"

namespace hipify {

/// A row of data/rules/library-types.tsv.
struct LibraryValue {
  SmallVector<StringRef, 4> Names;
  StringRef Type;
  /// If Type is empty: the argument whose type the result has, from 1.
  unsigned Argument = 0;
};

/// The row that has \p Name, or null.
const LibraryValue *libraryValue(StringRef Name);

/// The members of `float4`, `cuComplex` or the like.
struct VectorType {
  StringRef Element; ///< As the name spells it: `uint` for `uint3`.
  unsigned Length = 0;
};

/// The Length is 0 if \p Row is no vector. `dim3` is none.
VectorType vectorType(const NameRow &Row);

} // namespace hipify

#endif
