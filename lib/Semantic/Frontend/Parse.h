//===- Parse.h - One pass of Clang over one unit ----------------*- C++ -*-===//

#ifndef HIPIFY_LIB_SEMANTIC_PARSE_H
#define HIPIFY_LIB_SEMANTIC_PARSE_H

#include "Frontend/Precompiled.h"
#include "Frontend/Units.h"
#include "Frontend/Verdict.h"

namespace hipify {

/// What all parses of a run share.
struct ParseSetting {
  const Toolchain &Tools;
  const Workspace &Project;
  const Mapping &Tables;
  const SemanticOptions &Options;
};

/// Parses \p Source from as many of the layers \p Built as leave its verdict
/// the same, and under --repair proposes fixes. Runs in a worker.
Verdict parse(const ParseSetting &Setting, const Unit &Source, Pass Side,
              ArrayRef<PrecompiledHeader> Built);

} // namespace hipify

#endif
