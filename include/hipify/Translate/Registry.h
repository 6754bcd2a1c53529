//===- Registry.h - The names of the rules ----------------------*- C++ -*-===//

#ifndef HIPIFY_TRANSLATE_REGISTRY_H
#define HIPIFY_TRANSLATE_REGISTRY_H

#include "hipify/Core/RuleInfo.h"

namespace hipify {

/// Every rule that can be disabled, in the order in which they run.
ArrayRef<RuleInfo> allRules();

} // namespace hipify

#endif
