//===- Flags.h - nvcc's flags among the words of a build file ---*- C++ -*-===//
//
// nvcc runs two compilers, and hipcc one. nvcc gives `-Xcompiler` flags and its
// own `-O` to the host's, and optimises device code unless `-G` is given. So
// the translation keeps from the device each host flag that would change it.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_BUILDFILES_COMMON_FLAGS_H
#define HIPIFY_LIB_BUILDFILES_COMMON_FLAGS_H

#include "Common/Toolchain.h"
#include "hipify/Mapping/NvccFlags.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace hipify {

/// The flag at the front of \p Words, if nvcc's table has it.
std::optional<NvccFlag> flagAt(ArrayRef<Word> Words);
/// Whether \p Words hold a flag that only nvcc takes.
bool hasNvccOnlyFlag(ArrayRef<Word> Words);

/// Whether \p Flag is `-O0`, `-O1` or the like, which hipcc would apply to the
/// device too.
bool lowersOptimization(StringRef Flag);

/// What hipcc takes in place of \p Flag, which was for the host's compiler.
/// `-ffast-math` gives `-Xarch_host` and itself; `-flto` gives nothing.
SmallVector<std::string, 3> hostFlagWords(StringRef Flag);

struct FlagStyle {
  /// What takes the place of a flag that names NVIDIA GPUs. Without it, the
  /// build system names AMD's, and the flag goes.
  llvm::function_ref<std::string(const NvccFlag &)> Architecture;
  /// What takes the place of the second argument, a part of the first that
  /// holds the build file's variables and was for the host's compiler.
  llvm::function_ref<std::string(const Word &, StringRef)> HostVariable;
  /// The build system links with these flags too, so `-c` must go.
  bool AlsoLinks = false;
  /// The build system sets the device's level of optimisation by itself.
  bool OptimizesDevice = false;
  /// A host compiler may read these words too, and knows no `-Xarch_host`.
  bool IsShared = false;
};

/// Translates \p Words, which nvcc was to read.
void translateFlags(ArrayRef<Word> Words, const FlagStyle &Style, Editor &Out);

/// Records that the C++ standard \p At is raised to the one that ROCm needs.
void noteStandard(StringRef At, Editor &Out);

} // namespace hipify

#endif
