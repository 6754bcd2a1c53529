//===- CMakeFlags.cpp - nvcc's command lines in CMake ---------------------===//

#include "CMake/CMakeRules.h"
#include "Common/Flags.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

static bool isNvccFlagsVariable(StringRef Name) {
  std::string Upper = Name.upper();
  auto Has = [&](StringRef Part) { return StringRef(Upper).contains(Part); };
  // FindHIP's HIP_NVCC_FLAGS are for nvcc on purpose.
  return (Has("CUDA") || Has("NVCC")) && (Has("FLAG") || Has("OPT")) &&
         !Has("HIP");
}

/// Whether nvcc was to read the flags among \p Words, which are \p Command's.
static bool holdsNvccFlags(const CMakeCommand &Command, ArrayRef<Word> Words) {
  StringRef Name = Command.Name;
  if (Name.starts_with("cuda_"))
    return Command.has("OPTIONS");
  if (!isListed("cmake-flags", Name))
    return false;
  auto IsDeviceDebug = [](const Word &W) { return W.Text == "-G"; };
  return isNvccFlagsVariable(assignedVariable(Command)) ||
         Command.Text.contains("LANGUAGE:CUDA") ||
         Command.Text.contains("LANG_AND_ID:CUDA") || hasNvccOnlyFlag(Words) ||
         (Name.ends_with("_options") && llvm::any_of(Words, IsDeviceDebug));
}

static bool isNvcc(StringRef Text) {
  return Text == "${CMAKE_CUDA_COMPILER}" || programName(Text) == "nvcc" ||
         Text.ends_with("_NVCC_EXECUTABLE}");
}

/// Whether nvcc alone reads what \p Command assigns, to go by the names.
static bool isForNvccAlone(const CMakeCommand &Command) {
  StringRef Variable = assignedVariable(Command);
  return isNvccFlagsVariable(Variable) &&
         !Variable.contains_insensitive("HOST") &&
         !Variable.contains_insensitive("CXX");
}

namespace {
/// Sorts a host compiler's flags for the HIP compiler while CMake runs, where a
/// variable holds them: `-Xcompiler=${MINE}` becomes `${MINE_FOR_HIP}`, after a
/// call of hipify_host_flags().
class HostVariables {
public:
  HostVariables(const CMakeCommand &Command, Editor &Out)
      : Command(Command), Out(Out) {}

  std::string operator()(const Word &Around, StringRef Reference) {
    StringRef Name = Reference;
    if (!Name.consume_front("${") || !Name.consume_back("}") ||
        !llvm::all_of(Name,
                      [](char C) { return llvm::isAlnum(C) || C == '_'; }) ||
        Name.starts_with("OpenMP_") || Name.starts_with("CMAKE_CUDA_"))
      return Reference.str();
    std::string Sorted = Name.str() + "_FOR_HIP";
    if (Done.insert(Name).second)
      Out.addLinesBefore(Command.Text,
                         "hipify_host_flags(" + Sorted +
                             (Around.InString ? " STRING " : " ") + Reference +
                             ")");
    return "${" + Sorted + "}";
  }

private:
  const CMakeCommand &Command;
  Editor &Out;
  llvm::StringSet<> Done;
};
} // namespace

/// Translates each `COMMAND nvcc ...` of a custom command, a custom target or
/// execute_process().
static void translateCustomCommands(const CMakeCommand &Command, Editor &Out) {
  ArrayRef<CMakeArgument> Rest = Command.after("COMMAND");
  while (!Rest.empty()) {
    ArrayRef<CMakeArgument> Line = Rest.take_until(
        [](const CMakeArgument &A) { return A.Value == "COMMAND"; });
    Rest = Rest.drop_front(std::min(Line.size() + 1, Rest.size()));
    if (Line.empty() || !isNvcc(Line[0].Value))
      continue;
    // execute_process() runs at once, and so for this machine's own GPU.
    StringRef Gpus =
        Command.Name == "execute_process"
            ? ""
            : R"( "--offload-arch=$<JOIN:${CMAKE_HIP_ARCHITECTURES},$<COMMA>>")";
    Out.edit(replace(Line[0].Text, "${ROCM_PATH}/bin/hipcc" + Gpus));
    HostVariables Sort(Command, Out);
    translateFlags(wordsOf(Line, /*IsString=*/false), {nullptr, Sort}, Out);
  }
}

/// Joins the values that CMake would make a list of, where a flag in \p Words
/// becomes several in a variable that must hold one string.
static void keepOneString(const CMakeCommand &Command, ArrayRef<Word> Words,
                          Editor &Out) {
  const CMakeArgument &Last = Command.Arguments.back();
  if (Last.isQuoted() || Words.back().Text.begin() != Last.Text.begin())
    return;
  std::optional<NvccFlag> Flag = flagAt(Words.back());
  if (Flag && (Flag->Hip.size() > 1 || (Flag->Name == "compiler-options" &&
                                        hostFlagWords(Flag->Value).size() > 1)))
    Out.edit({insertBefore(Last.Text, "\""), insertAfter(Last.Text, "\"")});
}

static void translateNvccFlags(const CMakeCommand &Command,
                               ArrayRef<Word> Words, Editor &Out) {
  // In string(REPLACE), a flag is a piece of text. Only -Xcompiler must go.
  if (Command.Name == "string" && assignedVariable(Command).empty()) {
    for (const Word &W : Words)
      if (W.Text == "-Xcompiler" && W.Text != Command.value(1))
        Out.remove(W.Extent);
    return;
  }
  if (holdsOneString(Command))
    keepOneString(Command, Words, Out);
  // hip-targets.cmake sorts the options of targets, and sets the device's level
  // of optimisation.
  HostVariables Sort(Command, Out);
  translateFlags(Words,
                 {/*Architecture=*/nullptr, Sort, /*AlsoLinks=*/true,
                  /*OptimizesDevice=*/true, !isForNvccAlone(Command)},
                 Out);
  // nvcc forwards the flags that it does not know to the host's compiler.
  if (isForNvccAlone(Command))
    for (const Word &W : Words)
      if (W.Text.starts_with("${CMAKE_CXX_FLAGS") && !Out.isTaken(W.Text))
        Out.edit(replace(W.Text, Sort(W, W.Text)));
}

void translateCommandLines(const CMakeCommand &Command, const Mapping &Tables,
                           Editor &Out) {
  StringRef Name = Command.Name;
  if (Name == "message" || Name == "option" || Command.Arguments.empty())
    return;
  // What follows CACHE is a type and a description.
  std::vector<Word> Words = wordsOf(
      ArrayRef(Command.Arguments).take_until([](const CMakeArgument &A) {
        return A.Value == "CACHE";
      }),
      holdsOneString(Command));
  if (Name.starts_with("add_custom_") || Name == "execute_process")
    translateCustomCommands(Command, Out);
  else if (!Words.empty() && holdsNvccFlags(Command, Words))
    translateNvccFlags(Command, Words, Out);

  if (Name.ends_with("compile_definitions"))
    for (const Word &W :
         llvm::drop_begin(Words, Name.starts_with("target_") && !Words.empty()))
      translateDefinition(W.Text.drop_front(W.Text.starts_with("-D") ? 2 : 0),
                          Tables, Out);
  else if (isListed("cmake-flags", Name) || Command.has("OPTIONS") ||
           Name.starts_with("add_custom_"))
    translateDefines(Words, Tables, Out);
  // hip-targets.cmake can see a folder's options, but not such definitions.
  if (Name == "add_definitions" &&
      llvm::none_of(Words, [](const Word &W) { return W.InString; }) &&
      llvm::any_of(Words, [](const Word &W) {
        return hostFlagWords(W.Text).size() > 1;
      }))
    Out.edit(replace(Command.Spelling, "add_compile_options"));

  reportProbes(Words, Out);
  for (const Word &W : Words) {
    translatePaths(W.Text, "${ROCM_PATH}", Out);
    if (W.Text.contains('/') || Name == "find_program" ||
        Name == "execute_process")
      translateCompiler(W.Text, Out);
  }
}

} // namespace hipify
