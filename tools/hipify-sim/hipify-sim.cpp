//===- hipify-sim.cpp - Builds a HIP program and runs it on the CPU -------===//

#include "Builder.h"
#include "Gpu/Gpu.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Regex.h"
#include <unistd.h>

using namespace llvm;
using namespace hipify::sim;

namespace {

constexpr int BuildFailedStatus = 126;
constexpr StringLiteral Usage =
    R"(Usage: hipify-sim [OPTIONS] [compiler flags] SOURCE... [-- ARGUMENTS]
Builds a HIP program as AMD code, and runs it on the CPU.

  --offload-arch=GPU    gfx942 (the default), gfx90a or gfx1100
  --rocm-path=FOLDER    the ROCm to compile against, if not the tests' own
  --count-instructions  print how many instructions each launch executed
  -o FILE               keep the program in FILE, and do not run it

The exit status is the program's, 125 if the simulator stopped it, or 126 if it
did not build.
)";

struct Invocation {
  BuildRequest Request;
  std::string Output;
  Words Arguments;
};

/// The same places, in the same order, as in test/lit.cfg.py.
std::string findRocm() {
  for (const std::string &Prefix :
       Words{HIPIFY_ROCM_PATH, sys::Process::GetEnv("ROCM_PATH").value_or(""),
             "/opt/rocm", HIPIFY_BUILD "/rocm/7.2/usr"})
    if (!Prefix.empty() &&
        sys::fs::exists(Prefix + "/include/hip/hip_runtime.h"))
      return Prefix;
  return "";
}

Expected<Invocation> parse(ArrayRef<const char *> Line) {
  // The simulator stands in for ROCm's libraries.
  const Regex RocmLibrary("^-l(amdhip64|hip|roc|rccl|MIOpen)");
  Invocation Call;
  BuildRequest &Request = Call.Request;
  Request.Rocm = findRocm();
  while (!Line.empty()) {
    StringRef Word = Line.consume_front();
    const StringRef Extension = sys::path::extension(Word);
    if (Word == "--") {
      append_range(Call.Arguments, std::exchange(Line, {}));
    } else if (Word.consume_front("--offload-arch=")) {
      Request.Arch = Word.split(':').first;
    } else if (Word.consume_front("--rocm-path=")) {
      Request.Rocm = Word;
    } else if (Word == "--count-instructions") {
      setenv("HIPIFY_SIM_COUNT", "1", 1);
    } else if (is_contained({"-o", "-x", "-I", "-D", "-U", "-L", "-l",
                             "-include", "-isystem", "-iquote", "-idirafter",
                             "-mllvm", "-Xclang", "-Xlinker", "-Xarch_host",
                             "-Xarch_device"},
                            Word)) {
      if (Line.empty())
        return createStringError(Word + " needs a value");
      const std::string Value = Line.consume_front();
      if (Word == "-o")
        Call.Output = Value;
      else if (Word != "-x")
        append_range(is_contained({"-L", "-l", "-Xlinker"}, Word)
                         ? Request.LinkFlags
                         : Request.CompileFlags,
                     Words{Word.str(), Value});
    } else if (RocmLibrary.match(Word) || Word == "--hip-link") {
      continue;
    } else if (Word.starts_with("-l") || Word.starts_with("-L") ||
               Word.starts_with("-Wl,") ||
               (!Word.starts_with("-") &&
                is_contained({".o", ".a", ".so"}, Extension))) {
      Request.LinkFlags.push_back(Word.str());
    } else if (Word.starts_with("-")) {
      Request.Relocatable |= Word == "-fgpu-rdc";
      Request.CompileFlags.push_back(Word.str());
      if (Word.starts_with("-fopenmp") || Word.starts_with("-fsanitize"))
        Request.LinkFlags.push_back(Word.str());
    } else {
      Request.Sources.push_back(Word.str());
    }
  }

  if (Request.Sources.empty())
    return createStringError("no source file; see --help");
  if (none_of(Targets, [&](Target Each) { return Request.Arch == Each.Name; }))
    return createStringError(Request.Arch + " is not modelled; see --help");
  if (Request.Rocm.empty())
    return createStringError(
        "cannot find ROCm's headers: set ROCM_PATH, or run `tools/dev rocm`");
  return Call;
}

/// Returns the built program, open, so that its folder can go before it runs.
Expected<int> buildProgram(const Invocation &Call) {
  SmallString<128> Scratch;
  if (auto Failure = sys::fs::createUniqueDirectory("hipify-sim", Scratch))
    return createFileError(Scratch, Failure);
  const scope_exit Remove([&] { (void)sys::fs::remove_directories(Scratch); });
  const std::string Program =
      Call.Output.empty() ? (Scratch + "/program").str() : Call.Output;
  if (Error Failed = build(Call.Request, Scratch.str().str(), Program))
    return Failed;
  return sys::fs::openNativeFileForRead(Program);
}

} // namespace

int main(int Count, char **Line) {
  if (Count == 2 && is_contained({"-h", "--help"}, StringRef(Line[1]))) {
    outs() << Usage;
    return 0;
  }
  const ExitOnError Check("hipify-sim: error: ", BuildFailedStatus);
  Invocation Call = Check(parse({Line + 1, Line + Count}));
  const int Program = Check(buildProgram(Call));
  if (!Call.Output.empty())
    return 0;

  // Programs look for their data beside their own name.
  std::string Name = ("./" + sys::path::stem(Call.Request.Sources[0])).str();
  std::vector<char *> Arguments = {Name.data()};
  for (std::string &Argument : Call.Arguments)
    Arguments.push_back(Argument.data());
  Arguments.push_back(nullptr);
  fexecve(Program, Arguments.data(), environ);
  Check(createFileError(Name, errnoAsErrorCode()));
}
