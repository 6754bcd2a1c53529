//===- Toolchain.h - Rules that CMake and Make files share ------*- C++ -*-===//

#ifndef HIPIFY_LIB_BUILDFILES_TOOLCHAIN_H
#define HIPIFY_LIB_BUILDFILES_TOOLCHAIN_H

#include "Editor.h"
#include "Tables.h"
#include "hipify/Mapping/NvccFlags.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace hipify {

/// One word of a command line, as a build file spells it.
struct Word {
  StringRef Text;
  /// What goes if the word does: it may have quotes or a separator as well.
  StringRef Extent = Text;
  /// What separates the words that take its place.
  StringRef Separator = " ";
};

/// Whether \p Text could hold anything of CUDA. Most build files stop here.
bool mayMentionCuda(StringRef Text);

/// Whether the condition \p Text tells HIP's AMD and NVIDIA platforms apart.
inline bool choosesHipPlatform(StringRef Text) {
  return Text.contains("HIP_PLATFORM");
}

/// The program that \p Text names, without its folder, quotes or `.exe`.
StringRef programName(StringRef Text);

/// The flag at the front of \p Words, if nvcc's table has it.
std::optional<NvccFlag> flagAt(ArrayRef<Word> Words);
/// Whether \p Words hold a flag that only nvcc takes.
bool hasNvccOnlyFlag(ArrayRef<Word> Words);

struct FlagStyle {
  /// What takes the place of a flag that names NVIDIA GPUs; it may be nothing.
  llvm::function_ref<std::string(const NvccFlag &)> Architecture;
  /// Whether the build system links with these flags too, so `-c` must go.
  bool AlsoLinks = false;
};
/// Translates \p Words, which nvcc was to read.
void translateFlags(ArrayRef<Word> Words, const FlagStyle &Style, Editor &Out);

/// The slice that names a library in `-lNAME`, `-l NAME` or `DIR/libNAME.so` at
/// the front of \p Words, or nothing.
StringRef linkedLibrary(ArrayRef<Word> Words);
/// Translates each library of CUDA's that \p Words link.
void translateLinkFlags(ArrayRef<Word> Words, const Target &For, Editor &Out);
/// Puts \p Hip in the place of \p Range, which names the library \p Name. It
/// goes if ROCm needs none, and stays with a finding if ROCm has none.
void replaceLibrary(const Word &Range, StringRef Name, const LibraryRow &Row,
                    const Twine &Hip, Editor &Out);

/// The folder where the toolkit is installed, if a path in \p Text starts
/// there.
StringRef findToolkitRoot(StringRef Text);
/// Makes the toolkit's paths in the word \p Text start at \p RocmPath, and
/// follow ROCm's layout.
void translatePaths(StringRef Text, StringRef RocmPath, Editor &Out);

/// Turns \p Text into hipcc if it names nvcc.
void translateCompiler(StringRef Text, Editor &Out);
/// Reports the words of a command that ask NVIDIA's tools about the machine.
void reportProbes(ArrayRef<Word> Words, Editor &Out);

/// Records that the C++ standard \p At is raised to the one that ROCm needs.
void noteStandard(StringRef At, Editor &Out);

} // namespace hipify

#endif
