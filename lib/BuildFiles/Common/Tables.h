//===- Tables.h - The tables of data/rules/build/ ---------------*- C++ -*-===//

#ifndef HIPIFY_LIB_BUILDFILES_COMMON_TABLES_H
#define HIPIFY_LIB_BUILDFILES_COMMON_TABLES_H

#include "hipify/Mapping/Mapping.h"

namespace hipify {

/// Whether \p Name fits \p Pattern, which has at most one \p Wildcard.
bool fitsPattern(StringRef Name, StringRef Pattern, char Wildcard);

/// A row of systems.tsv.
struct SystemRow {
  StringRef Name;
  SmallVector<StringRef, 4> Patterns;
  /// How its files ask for CUDA, besides naming nvcc.
  SmallVector<StringRef, 4> Markers;
};
/// The build system of the file at \p Path, or null.
const SystemRow *findSystem(StringRef Path);

/// A row of libraries.tsv. With no Link and no Note, ROCm has no need of it.
struct LibraryRow {
  StringRef Link;    ///< What follows `-l`.
  StringRef Package; ///< For find_package().
  StringRef Target;
  StringRef Note; ///< Set if ROCm has no counterpart.
};
/// The row of a library as `-l` or `CUDA::` names it, in any case.
std::optional<LibraryRow> findLibrary(StringRef Name, const Target &For);
/// Whether \p Name is the Link or Target of some row.
bool isRocmLibrary(StringRef Name);

enum class CMakeAction {
  None,
  Delete,
  Standard,
  Version,
  Toolkit,
  Unsupported
};

/// A row of cmake.tsv, which describes the kinds and actions.
struct CMakeRow {
  StringRef Hip;
  CMakeAction Action = CMakeAction::None;
  StringRef Note;
};
std::optional<CMakeRow> findCMakeName(StringRef Kind, StringRef Name);

/// A row of make.tsv.
struct MakeDefinition {
  StringRef Name;
  StringRef Value;
  StringRef Comment;
};
ArrayRef<MakeDefinition> makeDefinitions();

/// One of the lists of words.tsv.
const llvm::StringSet<> &listedWords(StringRef List);
inline bool isListed(StringRef List, StringRef Word) {
  return listedWords(List).contains(Word);
}

/// The lists of data/support/host-flags.cmake, which explains them.
struct HostFlagPatterns {
  std::vector<StringRef> HostOnly;
  std::vector<StringRef> GccOnly;
};
const HostFlagPatterns &hostFlagPatterns();

} // namespace hipify

#endif
