//===- DropIn.h - Stands in for AMD's tools ---------------------*- C++ -*-===//

#ifndef HIPIFY_DRIVER_DROPIN_H
#define HIPIFY_DRIVER_DROPIN_H

#include "hipify/Core/LLVM.h"
#include <optional>

namespace hipify {

/// If \p ProgramName, a path, ends in the name of one of AMD's tools, acts as
/// that tool on \p Arguments and returns the exit code.
std::optional<int> runDropIn(StringRef ProgramName,
                             ArrayRef<const char *> Arguments);

} // namespace hipify

#endif
