//===- Libraries.cpp - Libraries that ROCm lacks --------------------------===//

#include "Rules.h"

namespace hipify {

void reportForeignLibraries(const Source &, Changes &) {}

} // namespace hipify
