//===- Make.h - Translates a Makefile ---------------------------*- C++ -*-===//

#ifndef HIPIFY_LIB_BUILDFILES_MAKE_H
#define HIPIFY_LIB_BUILDFILES_MAKE_H

#include "Common/Tidy.h"
#include "Make/MakeSyntax.h"
#include <set>

namespace hipify {

struct MakeContext {
  const Mapping &Tables;
  /// The other files that Make reads along with this one.
  std::vector<ArrayRef<MakeStatement>> Related;
  /// Whether a source that a host compiler may build needs HIP's headers.
  bool HostUsesHip = false;
  /// Whether exportsAll() holds for one of the files.
  bool ExportsAll = false;
  /// The names, without folders, of the C++ sources that only hipcc compiles.
  std::set<StringRef> HipOnlySources;
};

Translation translateMakefile(StringRef Text, const MakeContext &Context);

/// Clears away what translateMakefile() leaves behind; a pass for tidy().
void tidyMakefile(const EditedText &In, Editor &Out);

} // namespace hipify

#endif
