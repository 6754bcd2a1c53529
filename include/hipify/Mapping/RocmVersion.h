//===- RocmVersion.h - Which releases of ROCm have a name -------*- C++ -*-===//

#ifndef HIPIFY_MAPPING_ROCMVERSION_H
#define HIPIFY_MAPPING_ROCMVERSION_H

#include "hipify/Core/LLVM.h"
#include "llvm/Support/VersionTuple.h"
#include <optional>

namespace hipify {

/// The release that the output is for, as major and minor. If it is empty, the
/// output is for all that the tables were derived from.
using RocmVersion = llvm::VersionTuple;

/// Reads the value of --rocm-version. `7` and `7.x` mean the newest 7 that the
/// tables know. There is none for a release older than all of them.
std::optional<RocmVersion> parseRocmVersion(StringRef Text);

enum class Availability {
  Always,
  OnlyNewer, ///< The older of the releases that the output is for may lack it.
  OnlyOlder, ///< The newer of them have removed it.
  Never,
};

/// What a table's `rocm` field, such as `7.2..` or `..6.4`, means for \p For.
Availability availability(StringRef Range, RocmVersion For);

/// \p Range in words, as in "ROCm 7.2 has it, and 6.4 does not".
std::string describeRange(StringRef Range);

} // namespace hipify

#endif
