//===- CMakeProbes.cpp - Programs that CMake compiles as it configures ----===//
//
// A project may ask for CUDA with a few lines of C inside its CMake file, or
// with the name of a header or function. Those are renamed, and the probe is
// given what it needs to read HIP's headers.
//
//===----------------------------------------------------------------------===//

#include "CMake/CMakeRules.h"
#include "hipify/Findings/build.h"
#include "llvm/Support/Path.h"

namespace hipify {

static bool writesSource(const CMakeCommand &Command) {
  StringRef Extension = llvm::sys::path::extension(Command.value(1));
  return Command.Name == "file" &&
         (Command.value(0) == "WRITE" || Command.value(0) == "APPEND") &&
         (Extension == ".cu" || isListed("host-extension", Extension));
}

static bool downloadsCudaSource(const CMakeCommand &Command) {
  StringRef Name = llvm::sys::path::filename(Command.value(1));
  return Command.Name == "file" && Command.value(0) == "DOWNLOAD" &&
         (Name.ends_with(".cu") || Name.ends_with(".cuh") ||
          (Name.ends_with(".h") && Name.contains("cuda")));
}

static bool translateArguments(ArrayRef<CMakeArgument> Arguments,
                               const Mapping &Tables, Editor &Out) {
  bool Renamed = false;
  for (const CMakeArgument &Argument : Arguments)
    Renamed |= translateProbeCode(Argument.Value, Tables, Out);
  return Renamed;
}

/// Translates check_include_file(), check_cxx_source_compiles() and their kin.
static void translateCheck(const CMakeCommand &Command, const Mapping &Tables,
                           Editor &Out) {
  // The last argument is the variable for the answer.
  ArrayRef<CMakeArgument> Arguments = ArrayRef(Command.Arguments).drop_back();
  if (Command.Name == "check_library_exists" && !Arguments.empty())
    if (auto Row = findLibrary(Arguments[0].Value, Tables.target());
        Row && !Row->Link.empty())
      Out.edit(replace(Arguments[0].Value, Row->Link));
  if (!translateArguments(Arguments, Tables, Out))
    return;
  Out.addLinesBefore(Command.Text, "hipify_begin_check()");
  Out.addLinesAfter(Command.Text, "hipify_end_check()");
}

static void translateTry(const CMakeCommand &Command, Editor &Out) {
  bool UsesToolkit = false, Links = false;
  for (const CMakeArgument &Argument : Command.Arguments) {
    if (Argument.Value.ends_with(".cu"))
      return Out.report(
          finding::BuildUnsupported, Argument.Value,
          Command.Name + " takes HIP only from a .hip file: rename this one, "
                         "or remove the check if it asks about NVIDIA's GPUs",
          Command.Name);
    UsesToolkit |= Argument.Value.contains("${CUDA") ||
                   Argument.Value.starts_with("CUDA::");
    // The probe's own project cannot evaluate HIPIFY_LIBRARIES.
    if (llvm::is_contained({"${CUDA_LIBRARIES}", "${CUDA_CUDART_LIBRARY}",
                            "${CUDA_CUDA_LIBRARY}"},
                           Argument.Value))
      Links = Out.edit(replace(Argument.Text, "hip::host"));
  }
  if (!UsesToolkit || Links)
    return;
  StringRef Define = " -D__HIP_PLATFORM_AMD__";
  if (auto After = Command.after("COMPILE_DEFINITIONS"); !After.empty())
    Out.edit(insertAfter(After.begin()[-1].Text, Define));
  else
    Out.edit(insertAfter(Command.Arguments.back().Text,
                         " COMPILE_DEFINITIONS" + Define));
}

void translateProbes(const CMakeCommand &Command, const Mapping &Tables,
                     Editor &Out) {
  if (Command.Arguments.size() < 2)
    return;
  if (writesSource(Command))
    translateArguments(ArrayRef(Command.Arguments).drop_front(2), Tables, Out);
  else if (downloadsCudaSource(Command))
    Out.report(finding::BuildUnsupported, Command.value(1),
               "what the build downloads is not translated: add this file to "
               "the project, and translate again",
               "file(DOWNLOAD)");
  else if (Command.Name == "try_compile" || Command.Name == "try_run")
    translateTry(Command, Out);
  else if (isListed("cmake-checks", Command.Name))
    translateCheck(Command, Tables, Out);
}

} // namespace hipify
