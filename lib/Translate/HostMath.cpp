//===- HostMath.cpp - min, max and their kin ------------------------------===//

#include "Rules.h"

namespace hipify {

void supplyHostMath(const Source &, Changes &) {}

} // namespace hipify
