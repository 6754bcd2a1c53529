//===- Shell.cpp - Translates build scripts and Autoconf's input ----------===//
//
// The words of each command are translated as in a Makefile's recipe. No
// variable is followed, so a flag counts as nvcc's only beside one that nvcc
// alone takes, or in a variable that is named for it.
//
//===----------------------------------------------------------------------===//

#include "Common/BuildSystem.h"
#include "Common/Flags.h"
#include "Make/MakeSyntax.h"
#include "Make/MakeVariables.h"
#include "hipify/Findings/build.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

namespace {
class ShellRules {
public:
  ShellRules(const Mapping &Tables, Editor &Out) : Tables(Tables), Out(Out) {}

  void translateLine(StringRef Line, bool IsAutoconf);

private:
  void translateCommands(StringRef Text);
  void translateWords(ArrayRef<Word> Words, bool ForNvcc);
  void translateMacroCall(StringRef Name, StringRef Arguments);

  const Mapping &Tables;
  Editor &Out;
};
} // namespace

/// Renames `$CUDA_HOME` and its kin in \p Text, which come from the
/// environment.
static void translateRootVariables(StringRef Text, Editor &Out) {
  for (StringRef Rest : llvm::drop_begin(llvm::split(Text, '$'))) {
    StringRef Name = Rest.ltrim('{').take_while(
        [](char C) { return llvm::isAlnum(C) || C == '_'; });
    if (isListed("root-variable", Name))
      Out.edit(replace(Name, "ROCM_PATH"));
  }
}

void ShellRules::translateWords(ArrayRef<Word> Words, bool ForNvcc) {
  reportProbes(Words, Out);
  translateLinkFlags(Words, Tables.target(), Out);
  auto Architecture = [](const NvccFlag &) -> std::string {
    return "--offload-arch=${HIP_ARCH:-native}";
  };
  if (ForNvcc || hasNvccOnlyFlag(Words))
    translateFlags(Words, {Architecture}, Out);
  translateDefines(Words, Tables, Out);
  for (const Word &W : Words) {
    translateCompiler(W.Text, Out);
    translatePaths(W.Text, "${ROCM_PATH:-/opt/rocm}", Out);
    translateRootVariables(W.Text, Out);
    // A host compiler that is shown the toolkit's headers needs this for HIP's.
    if (W.Text.starts_with("-I") && W.Text.contains_insensitive("cuda") &&
        W.Text.rtrim("/\"").ends_with("/include") &&
        W.Text.find_first_of("$/") <= 3 &&
        !Out.text().contains("__HIP_PLATFORM_AMD__"))
      Out.edit(insertAfter(W.Text, " -D__HIP_PLATFORM_AMD__"));
  }
}

void ShellRules::translateCommands(StringRef Text) {
  for (const WordList &Command : splitCommands(Text)) {
    if (onlyPrints(Command))
      continue;
    WordList Words;
    for (const Word &W : Command) {
      auto [Name, Value] = W.Text.split('=');
      if (Value.empty() || Name.starts_with("-") || Name.starts_with("$") ||
          Name == "arch") {
        Words.push_back(W);
        continue;
      }
      if (isListed("root-variable", Name))
        Out.edit(replace(Name, "ROCM_PATH"));
      bool IsQuoted = Value.size() > 1 && Value.front() == Value.back() &&
                      (Value[0] == '"' || Value[0] == '\'');
      translateWords(
          splitWords(IsQuoted ? Value.drop_front().drop_back() : Value),
          Name.contains_insensitive("nvcc"));
    }
    translateWords(
        Words, llvm::any_of(ArrayRef(Words).take_front(2), [](const Word &W) {
          return W.Text.rtrim("\"})").ends_with_insensitive("nvcc");
        }));
  }
}

/// Translates the checks of Autoconf, as in `AC_CHECK_LIB([cudart],
/// [cudaFree])`.
void ShellRules::translateMacroCall(StringRef Name, StringRef Arguments) {
  auto Argument = [&](unsigned Index) {
    StringRef Rest = Arguments;
    while (Index--)
      Rest = Rest.split(',').second;
    return Rest.split(',').first.trim("[]) \t\r");
  };
  if (Name.ends_with("_PROG") || Name.ends_with("_PROGS"))
    return translateCompiler(Argument(1), Out);
  bool NamesLibrary = Name == "AC_CHECK_LIB",
       SearchesLibraries = Name == "AC_SEARCH_LIBS";
  if (NamesLibrary || SearchesLibraries) {
    StringRef Library = Argument(SearchesLibraries);
    if (auto Row = findLibrary(Library, Tables.target());
        Row && !Row->Link.empty())
      Out.edit(replace(Library, Row->Link));
  }
  if (NamesLibrary || SearchesLibraries ||
      Name.starts_with("AC_CHECK_HEADER") || Name.starts_with("AC_CHECK_FUNC"))
    translateProbeCode(Argument(NamesLibrary), Tables, Out);
}

void ShellRules::translateLine(StringRef Line, bool IsAutoconf) {
  Line = Line.ltrim();
  if (!IsAutoconf)
    return translateCommands(Line);
  auto [Name, Arguments] = Line.split('(');
  if (Line.starts_with("dnl") || Name.starts_with("AC_MSG_") ||
      Line.contains("_HELP_STRING"))
    return;
  if (Name.starts_with("AC_"))
    translateMacroCall(Name, Arguments);
  if (Line.contains("#include"))
    translateProbeCode(Line, Tables, Out);
  // What stands in m4's brackets is shell text again.
  SmallVector<StringRef> Parts;
  llvm::SplitString(Line, Parts, "[]");
  for (StringRef Part : Parts)
    translateCommands(Part);
}

namespace {
class ShellSystem : public BuildSystem {
public:
  explicit ShellSystem(const Mapping &Tables) : Tables(Tables) {}

  Translation translate(const BuildFile &File) const override {
    // A script that runs hipcc keeps nvcc for NVIDIA's GPUs on purpose.
    if (!mayMentionCuda(File.Text) || File.Text.contains("hipcc"))
      return {};
    bool IsAutoconf = !File.Path.ends_with(".sh");
    if (!IsAutoconf && !File.Text.contains_insensitive("nvcc") &&
        !File.Text.contains("-lcu"))
      return {};
    Editor Out(File.Text);
    ShellRules Rules(Tables, Out);
    StringRef FirstEdited;
    for (StringRef Rest = File.Text; !Rest.empty();) {
      StringRef Line = takeLogicalLine(Rest);
      Rules.translateLine(Line, IsAutoconf);
      if (FirstEdited.empty() && Out.hasEdits())
        FirstEdited = Line;
    }
    if (!FirstEdited.empty())
      Out.report(
          finding::BuildScript, FirstEdited,
          IsAutoconf
              ? "the words of this Autoconf file are translated, but not its "
                "logic; "
                "run autoreconf to make a new configure script"
              : "the words of this script are translated, but not its logic",
          IsAutoconf ? "Autoconf" : "shell");
    return std::move(Out).finish();
  }

private:
  const Mapping &Tables;
};
} // namespace

std::unique_ptr<BuildSystem> createShellSystem(const BuildContext &Context) {
  return std::make_unique<ShellSystem>(Context.Tables);
}

} // namespace hipify
