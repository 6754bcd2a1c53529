//===- Releases.h - Names that only some of ROCm's releases have *- C++ -*-===//

#ifndef HIPIFY_LIB_TRANSLATE_RULES_API_RELEASES_H
#define HIPIFY_LIB_TRANSLATE_RULES_API_RELEASES_H

#include "hipify/Core/Changes.h"
#include "hipify/Mapping/Mapping.h"

namespace hipify {

/// Reports the name or header \p Cuda if it is translated although only the
/// releases in \p Range have its target.
void reportReleases(StringRef Cuda, StringRef Range, const Target &For,
                    StringRef At, Changes &Out);

/// What follows "has no HIP counterpart": the releases that have one, if
/// \p Range names any, and the table's \p Advice.
std::string whyMissing(StringRef Range, StringRef Advice);

} // namespace hipify

#endif
