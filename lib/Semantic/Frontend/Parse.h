//===- Parse.h - One pass of Clang over one unit ----------------*- C++ -*-===//

#ifndef HIPIFY_LIB_SEMANTIC_PARSE_H
#define HIPIFY_LIB_SEMANTIC_PARSE_H

#include "Frontend/ParseResult.h"
#include "Frontend/Precompiled.h"
#include "Frontend/Units.h"

namespace hipify {

/// What all parses of a run share.
struct ParseSettings {
  const Toolchain &Tools;
  const Workspace &Project;
  const Mapping &Tables;
  const SemanticOptions &Options;
};

/// Parses \p Source from as many of the layers \p Built as leave its result
/// the same, and under --repair proposes fixes. Runs in a worker.
ParseResult parse(const ParseSettings &Setting, const Unit &Source, Pass Side,
                  ArrayRef<PrecompiledHeader> Built);

} // namespace hipify

#endif
