//===- MakeVariables.h - What a Makefile's variables may hold ---*- C++ -*-===//
//
// Nothing is evaluated. A variable may hold whatever any assignment gives it,
// under any condition, in the file or in one that is read along with it.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_BUILDFILES_MAKEVARIABLES_H
#define HIPIFY_LIB_BUILDFILES_MAKEVARIABLES_H

#include "Make/MakeSyntax.h"

namespace hipify {

/// What some words may expand to.
enum Trait : unsigned {
  IsNvcc = 1 << 0,
  IsHostCompiler = 1 << 1,
  Programs = IsNvcc | IsHostCompiler,

  HasCudaSource = 1 << 2,
  HasCxxSource = 1 << 3,
  HasCSource = 1 << 4,
  HasObject = 1 << 5,                        ///< Or a library's file.
  HipSources = HasCudaSource | HasCxxSource, ///< hipcc compiles both as HIP.
  Sources = HipSources | HasCSource,
  Files = Sources | HasObject,

  HasArchitecture = 1 << 6,
  HasRelocatableCode = 1 << 7,
  HasNoLink = 1 << 8, ///< `-c`, or another flag that stops before the link.
  HasCxxStandard = 1 << 9,
  HasLanguage = 1 << 10,     ///< `-x`.
  HasPlatform = 1 << 11,     ///< The macro that HIP's headers need.
  HasHostOnlyFlag = 1 << 12, ///< One that hostFlagWords() changes, or a comma.
  HasLowOptimization = 1 << 13,    ///< As in lowersOptimization().
  HasDeviceOptimization = 1 << 14, ///< `-G`, or `-Xarch_device -O3`.
  HasRocmLibrary = 1 << 15,
  HasRocmLibraryPath = 1 << 16,
  HasLib64 = 1 << 17,      ///< The word `lib64`.
  HasQuietFlags = 1 << 18, ///< `-w`, or our HIP_WARNING_FLAGS.
  HasOpenMp = 1 << 19,
  Flags = ~unsigned(Programs | Files),
};

/// A word of a command that runs a compiler.
struct CompilerWord {
  size_t Index;
  unsigned Traits;
};

class MakeVariables {
public:
  /// The first of \p Files is the one that is being translated.
  MakeVariables(ArrayRef<ArrayRef<MakeStatement>> Files, const Target &For);

  /// Whether the files run nvcc, or use the toolkit's libraries or folders.
  bool usesCuda() const { return UsesCuda; }
  /// Whether any device code is compiled to be linked later.
  bool relocatesCode() const { return AllTraits & HasRelocatableCode; }
  /// Whether nvcc may compile a file with OpenMP.
  bool compilesOpenMp() const { return CompilesOpenMp; }
  /// Whether C and C++ sources are left to Make's built-in rules, and these
  /// lack the macro that HIP's headers need.
  bool needsBuiltInRules() const;

  bool isAssigned(StringRef Name) const;
  /// Whether nvcc may be given the variable's value.
  bool reachesNvcc(StringRef Name) const;
  /// Whether a host compiler may be given it, by itself or through nvcc.
  bool reachesHostCompiler(StringRef Name) const;
  /// Whether \p Text is sure to expand to flags that do the device no harm.
  bool isHarmlessOnDevice(StringRef Text) const;
  /// Whether a variable of \p Words that a host compiler reads too may lower
  /// the level of optimisation.
  bool sharesLowOptimization(ArrayRef<Word> Words) const;
  /// Whether the first file alone uses the variable, and only to name a GPU.
  bool onlyNamesGpu(StringRef Name) const;

  /// The traits of files and flags in \p Words. \p Inputs are those of the
  /// rule's prerequisites, for which `$<` and `$^` stand.
  unsigned traitsOf(ArrayRef<Word> Words, unsigned Inputs = 0) const;
  std::optional<CompilerWord> findCompiler(ArrayRef<Word> Command) const;

private:
  struct Variable {
    unsigned Traits = 0;
    bool Assigned = false;
    bool ReachesNvcc = false;
    bool ReachesHostCompiler = false;
    /// It has a part whose value the user may give, or that a function
    /// computes.
    bool IsOpen = false;
    /// It, or a part, has -O0 or the like and reaches a host compiler.
    bool SharesLowOptimization = false;
    bool HasOtherUse = false;
    /// Its references, less those that are the value of `-arch`.
    int OtherReferences = 0;
    bool NamesGpu = false;
    /// The variables that it is a part of, and the traits that pass to each.
    std::vector<std::pair<Variable *, unsigned>> Users;
    std::vector<Variable *> Parts;
  };

  const Variable *find(StringRef Name) const;
  void addAssignment(const MakeStatement &Assignment);
  void addUses(const MakeStatement &Statement, bool InFirstFile);
  void addWords(ArrayRef<Word> Words);
  void propagateTraits();
  void addHostFlagUses(ArrayRef<Word> Words);
  void markHostVariables();
  void readRecipes(ArrayRef<ArrayRef<MakeStatement>> Files);

  const Target &For;
  llvm::StringMap<Variable> Variables;
  /// Those that a recipe or -Xcompiler hands to a host compiler.
  std::vector<Variable *> HostVariables;
  unsigned AllTraits = 0;
  bool UsesCuda = false;
  bool LinksObjects = false;
  bool CompilesHostFiles = false;
  bool CompilesOpenMp = false;
};

/// The variable that \p Text is one plain reference to, or nothing.
StringRef variableNamedBy(StringRef Text);

/// If \p Text is `$(addprefix -Xcompiler ,FLAGS)`: FLAGS.
StringRef prefixedHostFlags(StringRef Text);

/// Whether \p Command only prints its words.
bool onlyPrints(ArrayRef<Word> Command);

} // namespace hipify

#endif
