//===- CMakeFlags.cpp - nvcc's command lines in CMake ---------------------===//

#include "CMakeRules.h"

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

/// CMAKE_HIP_ARCHITECTURES names the GPUs, and no flag does.
static std::string noArchitecture(const NvccFlag &) { return {}; }

/// Translates each `COMMAND nvcc ...` of a custom command or target.
static void translateCustomCommands(const CMakeCommand &Command, Editor &Out) {
  ArrayRef<CMakeArgument> Rest = Command.after("COMMAND");
  while (!Rest.empty()) {
    ArrayRef<CMakeArgument> Line = Rest.take_until(
        [](const CMakeArgument &A) { return A.Value == "COMMAND"; });
    Rest = Rest.drop_front(std::min(Line.size() + 1, Rest.size()));
    if (Line.empty() || !isNvcc(Line[0].Value))
      continue;
    Out.edit(replace(Line[0].Text,
                     "${ROCM_PATH}/bin/hipcc \"--offload-arch="
                     "$<JOIN:${CMAKE_HIP_ARCHITECTURES},$<COMMA>>\""));
    translateFlags(wordsOf(Line, /*IsString=*/false), {noArchitecture}, Out);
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
  if (Flag && Flag->Hip.size() > 1)
    Out.edit({insertBefore(Last.Text, "\""), insertAfter(Last.Text, "\"")});
}

void translateCommandLines(const CMakeCommand &Command, Editor &Out) {
  StringRef Name = Command.Name;
  if (Name == "message" || Name == "option" || Command.Arguments.empty())
    return;
  bool IsString = Name == "string" || Command.has("COMPILE_FLAGS") ||
                  (Name == "set" && Command.value(0).starts_with("CMAKE_"));
  // What follows CACHE is a type and a description.
  std::vector<Word> Words = wordsOf(
      ArrayRef(Command.Arguments).take_until([](const CMakeArgument &A) {
        return A.Value == "CACHE";
      }),
      IsString);
  if (Name.starts_with("add_custom_")) {
    translateCustomCommands(Command, Out);
  } else if (!Words.empty() && holdsNvccFlags(Command, Words)) {
    if (IsString)
      keepOneString(Command, Words, Out);
    translateFlags(Words, {noArchitecture, /*AlsoLinks=*/true}, Out);
  }

  reportProbes(Words, Out);
  if (Name == "try_run" || Name == "try_compile")
    for (const Word &W : Words)
      if (W.Text.ends_with(".cu"))
        Out.report("build-unsupported", W.Text,
                   Name + " takes HIP only from a .hip file: rename this one, "
                          "or remove the check if it asks about NVIDIA's GPUs",
                   Name);
  for (const Word &W : Words) {
    translatePaths(W.Text, "${ROCM_PATH}", Out);
    if (W.Text.contains('/') || Name == "find_program" ||
        Name == "execute_process")
      translateCompiler(W.Text, Out);
  }
}

} // namespace hipify
