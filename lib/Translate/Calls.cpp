//===- Calls.cpp - Calls whose shape differs ------------------------------===//

#include "Rules.h"

namespace hipify {

void rewriteCalls(const Source &, Changes &) {}

} // namespace hipify
