//===- Toolchain.h - Rules that all build systems share ---------*- C++ -*-===//

#ifndef HIPIFY_LIB_BUILDFILES_TOOLCHAIN_H
#define HIPIFY_LIB_BUILDFILES_TOOLCHAIN_H

#include "Common/Editor.h"
#include "Common/Tables.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace hipify {

/// One word of a command line, as a build file spells it.
struct Word {
  StringRef Text;
  /// What goes if the word does: it may have quotes or a separator as well.
  StringRef Extent = Text;
  /// What separates the words that take its place.
  StringRef Separator = " ";
  /// It is part of one string of flags, and not an item of a list.
  bool InString = true;
};

/// Whether \p Text could hold anything of CUDA. Most build files stop here.
bool mayMentionCuda(StringRef Text);

/// Whether the condition \p Text tells HIP's AMD and NVIDIA platforms apart.
inline bool choosesHipPlatform(StringRef Text) {
  return Text.contains("HIP_PLATFORM");
}

/// The program that \p Text names, without its folder, quotes or `.exe`.
StringRef programName(StringRef Text);

/// Removes one word, or a flag and the value after it.
void removeWords(ArrayRef<Word> Old, Editor &Out);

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
/// follow ROCm's layout. \p MayBeLib64 is asked of a folder that a variable
/// spells.
void translatePaths(StringRef Text, StringRef RocmPath, Editor &Out,
                    llvm::function_ref<bool(StringRef)> MayBeLib64 = nullptr);

/// Turns \p Text into hipcc if it names nvcc.
void translateCompiler(StringRef Text, Editor &Out);
/// Reports the words of a command that ask NVIDIA's tools about the machine.
void reportProbes(ArrayRef<Word> Words, Editor &Out);

/// Renames the macros that `-D` and `-U` set in \p Words, as the sources' uses
/// of them are renamed.
void translateDefines(ArrayRef<Word> Words, const Mapping &Tables, Editor &Out);
/// The same for one `NAME` or `NAME=VALUE`.
void translateDefinition(StringRef Text, const Mapping &Tables, Editor &Out);
/// Renames CUDA's names and headers in \p Code, a few lines of C with which a
/// build file probes the machine. False if there are none.
bool translateProbeCode(StringRef Code, const Mapping &Tables, Editor &Out);

} // namespace hipify

#endif
