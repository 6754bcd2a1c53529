//===- NvccFlags.h - What nvcc's flags become -------------------*- C++ -*-===//

#ifndef HIPIFY_MAPPING_NVCCFLAGS_H
#define HIPIFY_MAPPING_NVCCFLAGS_H

#include "hipify/Core/LLVM.h"
#include <optional>
#include <string>

namespace hipify {

enum class FlagRole {
  Plain,
  Architecture, ///< Names NVIDIA GPUs; the caller chooses AMD's.
  OptionsFile,  ///< Each of Hip is `@` and a file of more nvcc flags.
  Lost,         ///< Not all of its effect is carried over.
  Relaxed,      ///< It goes, which changes only what the compiler prints.
};

struct NvccFlag {
  StringRef Name;     ///< The long one, without dashes: `compiler-options`.
  StringRef Value;    ///< A slice of the last word that was read.
  unsigned Words = 1; ///< How many were read: 2 if the value stands apart.
  FlagRole Role = FlagRole::Plain;
  /// What hipcc and Clang take in its place, which may be nothing.
  SmallVector<std::string, 2> Hip;
  StringRef Note; ///< What is not carried over.
};

/// Reads the flag at the front of \p Words, in any of nvcc's spellings, by
/// data/rules/nvcc-flags.tsv. There is none if the first word is an input, a
/// flag that Clang reads alike (`-c`, `-O3`), a flag that nvcc only forwards,
/// or a flag whose value is missing.
///
/// The words have lost their shell quotes. Lists are not split inside
/// brackets, so the words may still hold a build file's `$(call f,x)`.
std::optional<NvccFlag> readNvccFlag(ArrayRef<StringRef> Words);

} // namespace hipify

#endif
