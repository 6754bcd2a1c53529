//===- Ptx.cpp - Inline PTX -----------------------------------------------===//

#include "Rules.h"

namespace hipify {

void rewritePtx(const Source &, Changes &) {}

bool isUntranslatablePtx(const Source &, const Token *) { return false; }

} // namespace hipify
