//===- Version.cpp - The release's number ---------------------------------===//

#include "hipify/Core/Version.h"

namespace hipify {

StringRef version() { return HIPIFY_VERSION; }

} // namespace hipify
