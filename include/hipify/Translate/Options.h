//===- Options.h - The choices that change a translation --------*- C++ -*-===//

#ifndef HIPIFY_TRANSLATE_OPTIONS_H
#define HIPIFY_TRANSLATE_OPTIONS_H

#include "hipify/Core/LLVM.h"
#include <string>
#include <vector>

namespace hipify {

/// How the rules work. Options that choose among table rows are in Target.
struct TranslateOptions {
  bool KeepChevrons = false;
  /// A warp is as wide as the hardware's wavefront, and not 32 lanes.
  bool NativeWarps = false;
  /// Each edit gets a note that names its rule.
  bool Trace = false;
  std::vector<std::string> DisabledRules;
  /// The GPUs that findings concern, such as `gfx942`. None means all.
  std::vector<std::string> Gpus;

  bool disables(StringRef Rule) const {
    return llvm::is_contained(DisabledRules, Rule);
  }
};

} // namespace hipify

#endif
