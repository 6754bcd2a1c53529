//===- Toolchain.h - Where ROCm and Clang's own headers are -----*- C++ -*-===//

#ifndef HIPIFY_LIB_SEMANTIC_TOOLCHAIN_H
#define HIPIFY_LIB_SEMANTIC_TOOLCHAIN_H

#include "hipify/Semantic/Semantic.h"

namespace hipify {

struct Toolchain {
  std::string Rocm;      ///< The prefix that holds include/hip.
  std::string Resources; ///< Clang's resource folder.
  std::string Gpu;
  unsigned WavefrontSize = 0;
};

/// Looks for ROCm at --rocm-path, else at ROCM_PATH, else in the usual places.
/// A place that the user names must be right.
Expected<Toolchain> findToolchain(const SemanticOptions &Options);

} // namespace hipify

#endif
