//===- Make.h - Translates a Makefile ---------------------------*- C++ -*-===//

#ifndef HIPIFY_LIB_BUILDFILES_MAKE_H
#define HIPIFY_LIB_BUILDFILES_MAKE_H

#include "hipify/Core/Changes.h"
#include "hipify/Mapping/Mapping.h"

namespace hipify {

struct MakeContext {
  /// The texts of the other files that Make reads along with this one.
  std::vector<StringRef> Related;
  /// Whether a source that a host compiler may build needs HIP's headers.
  bool HostUsesHip = false;
  Target For;
};

Translation translateMakefile(StringRef Text, const MakeContext &Context);

} // namespace hipify

#endif
