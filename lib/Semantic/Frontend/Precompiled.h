//===- Precompiled.h - Headers that many parses share -----------*- C++ -*-===//
//
// There are two layers. The first is what Clang includes before every HIP file.
// The second is HIP's runtime, and serves only a file that includes it before
// anything that it could change, or that could change it: see watchPrelude().
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_SEMANTIC_PRECOMPILED_H
#define HIPIFY_LIB_SEMANTIC_PRECOMPILED_H

#include "Frontend/Compiler.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace hipify {

struct PrecompiledHeader {
  std::string Path; ///< Where diskWith() puts it.
  std::string Source;
  std::string Bytes;
  /// Every identifier that its headers spell, sorted. A macro of another name
  /// cannot change them.
  std::vector<std::string> Words;
  /// Every path that they include, as spelled.
  std::vector<std::string> Includes;

  bool mentions(StringRef Word) const;
  auto fields() { return std::tie(Path, Source, Bytes, Words, Includes); }
};

/// Each builds on those before.
using Layers = std::vector<PrecompiledHeader>;
inline constexpr size_t RuntimeLayer = 1;

/// Those of a unit's \p Flags that its layers are built with. Units for which
/// these are equal share layers.
std::vector<std::string> sharedFlags(ArrayRef<std::string> Flags);

/// Builds the layers for one pass, or as many as compile. Runs in a worker.
Layers precompile(const Toolchain &Tools, Pass Side,
                  ArrayRef<std::string> SharedFlags);

/// The first of \p Built, up to one that a macro or include folder among
/// \p Flags would change.
ArrayRef<PrecompiledHeader> layersSuiting(ArrayRef<PrecompiledHeader> Built,
                                          ArrayRef<std::string> Flags);

llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
diskWith(ArrayRef<PrecompiledHeader> Headers,
         llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk);

/// Sets \p Misfit as soon as a parse that starts from \p Runtime proves to
/// differ from one that does not. That is so unless the file includes the
/// runtime, with nothing before but the standard library, and directives that
/// concern none of the runtime's words.
void watchPrelude(clang::Preprocessor &PP, const PrecompiledHeader &Runtime,
                  bool &Misfit);

} // namespace hipify

#endif
