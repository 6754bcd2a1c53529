//===- Tables.h - The tables of data/rules/build/ ---------------*- C++ -*-===//

#ifndef HIPIFY_LIB_BUILDFILES_TABLES_H
#define HIPIFY_LIB_BUILDFILES_TABLES_H

#include "hipify/Mapping/Mapping.h"

namespace hipify {

/// A row of systems.tsv.
struct BuildSystem {
  StringRef Name;   ///< `CMake`, `Make`, or one that is not translated.
  StringRef Marker; ///< How its files ask for CUDA, besides naming nvcc.
};
std::optional<BuildSystem> buildSystemOf(StringRef Path);

/// A row of libraries.tsv. With no Link and no Note, ROCm has no need of it.
struct LibraryRow {
  StringRef Link;    ///< What follows `-l`.
  StringRef Package; ///< For find_package().
  StringRef Target;
  StringRef Note; ///< Set if ROCm has no counterpart.
};
/// The row of a library as `-l` or `CUDA::` names it, in any case.
std::optional<LibraryRow> findLibrary(StringRef Name, const Target &For);

/// A row of cmake.tsv, which describes the kinds and actions.
struct CMakeRow {
  StringRef Hip;
  StringRef Action;
  StringRef Note;
};
std::optional<CMakeRow> findCMakeName(StringRef Kind, StringRef Name);

/// One of the lists of words.tsv.
const llvm::StringSet<> &listedWords(StringRef List);
inline bool isListed(StringRef List, StringRef Word) {
  return listedWords(List).contains(Word);
}

} // namespace hipify

#endif
