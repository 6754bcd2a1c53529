//===- Builder.h - Builds a HIP program for the simulator -------*- C++ -*-===//

#ifndef HIPIFY_SIM_BUILDER_H
#define HIPIFY_SIM_BUILDER_H

#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace hipify::sim {

using Words = std::vector<std::string>;

struct BuildRequest {
  std::string Rocm, Arch = "gfx942";
  Words Sources, CompileFlags, LinkFlags;
  /// Whether device code calls across sources, as with -fgpu-rdc.
  bool Relocatable = false;
};

/// Writes the program to \p Output, and all else to the folder \p Scratch.
llvm::Error build(const BuildRequest &Request, const std::string &Scratch,
                  const std::string &Output);

} // namespace hipify::sim

#endif
