//===- Version.h - The release's number -------------------------*- C++ -*-===//

#ifndef HIPIFY_CORE_VERSION_H
#define HIPIFY_CORE_VERSION_H

#include "hipify/Core/LLVM.h"

namespace hipify {

/// MAJOR.MINOR.PATCH.
StringRef version();

} // namespace hipify

#endif
