//===- EarlierRun.h - Finds the tree that an input belongs to ---*- C++ -*-===//
//
// A file's translation depends on the project around it. So that a rerun on one
// file gives what the run on the whole tree gave, it reads that tree again.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_DRIVER_INPUT_EARLIERRUN_H
#define HIPIFY_LIB_DRIVER_INPUT_EARLIERRUN_H

#include "hipify/Driver/Driver.h"

namespace hipify {

/// The trees that were translated in place and hold one of \p Inputs, and the
/// trees that share includes with those. All are absolute.
std::vector<std::string>
findTreesTranslatedInPlace(ArrayRef<std::string> Inputs);

struct EarlierCopy {
  std::string Input; ///< Absolute.
  std::string Output;
};

/// For `hipify in/src/a.cu -o out/src/a.cu`, the run `hipify in -o out`, if
/// out's ledger shows that there was one.
std::optional<EarlierCopy> findEarlierCopy(StringRef Input, StringRef Output);

} // namespace hipify

#endif
