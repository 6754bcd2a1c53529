//===- RuleInfo.h - The name and job of a rule ------------------*- C++ -*-===//

#ifndef HIPIFY_CORE_RULEINFO_H
#define HIPIFY_CORE_RULEINFO_H

#include "hipify/Core/LLVM.h"

namespace hipify {

struct RuleInfo {
  StringRef Name; ///< For --disable-rule and --trace.
  StringRef Summary;
};

} // namespace hipify

#endif
