//===- CaseLabels.cpp - Labels that vanish or collide ---------------------===//

#include "Rules.h"

namespace hipify {

void rewriteCaseLabels(const Source &, Changes &) {}

} // namespace hipify
