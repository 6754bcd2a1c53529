//===- Warps.cpp - The width of a warp ------------------------------------===//

#include "Rules.h"

namespace hipify {

void rewriteWarps(const Source &, Changes &) {}

} // namespace hipify
