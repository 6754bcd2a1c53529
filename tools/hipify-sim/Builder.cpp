//===- Builder.cpp - Builds a HIP program for the simulator ---------------===//
//
// Each source is compiled twice, as by hipcc. The device pass stops at
// optimised bitcode, which the host pass embeds where a code object would go.
//
//===----------------------------------------------------------------------===//

#include "Builder.h"
#include "Gpu/Gpu.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/xxhash.h"
#include <set>

using namespace llvm;

namespace hipify::sim {
namespace {

Error run(StringRef Tool, std::initializer_list<Words> Groups) {
  const std::string Path = (HIPIFY_LLVM_BIN "/" + Tool).str();
  SmallVector<StringRef> Command = {Path};
  for (const Words &Group : Groups)
    append_range(Command, Group);
  std::string Cause = "it reported errors";
  if (sys::ExecuteAndWait(Path, Command, std::nullopt, {}, 0, 0, &Cause) != 0)
    return createStringError(Path + " failed: " + Cause);
  return Error::success();
}

Expected<std::string> read(const std::string &Path) {
  auto Buffer = MemoryBuffer::getFile(Path);
  if (!Buffer)
    return createFileError(Path, Buffer.getError());
  return (*Buffer)->getBuffer().str();
}

Error write(const std::string &Path, const Twine &Text) {
  return writeToOutput(Path, [&](raw_ostream &Out) {
    Out << Text;
    return Error::success();
  });
}

class Builder {
public:
  Builder(const BuildRequest &Request, const std::string &Scratch)
      : Request(Request), Scratch(Scratch) {}

  Error build(const std::string &Output);

private:
  std::string scratch(size_t Source, StringRef Suffix) const {
    return formatv("{0}/{1}.{2}", Scratch, Source, Suffix);
  }
  Words hipFlags(size_t Source) const;
  Error compileForDevice(ArrayRef<size_t> Sources);
  Error writeStubs(const Words &Objects, const std::string &Path) const;
  Expected<std::string> runtime() const;

  const BuildRequest &Request;
  const std::string &Scratch;
  /// The text of hip_version.h.
  std::string Version;
};

Words Builder::hipFlags(size_t Source) const {
  Words Flags = {"-xhip",
                 "--rocm-path=" + Request.Rocm,
                 "-isystem" + Request.Rocm + "/include",
                 "--offload-arch=" + Request.Arch,
                 "-cuid=" + utostr(Source),
                 "-std=c++17",
                 "-O2",
                 "-w",
                 "-c"};
  // ROCm 6's own compiler defines this; upstream Clang does not.
  if (StringRef(Version).contains("HIP_VERSION_MAJOR 6"))
    for (const Target &Each : Targets)
      if (Request.Arch == Each.Name)
        Flags.push_back("-D__AMDGCN_WAVEFRONT_SIZE=" + utostr(Each.Lanes));
  append_range(Flags, Request.CompileFlags);
  Flags.push_back(Request.Sources[Source]);
  return Flags;
}

/// Leaves one code object for all of \p Sources: its size in a line of text,
/// and the bitcode.
Error Builder::compileForDevice(ArrayRef<size_t> Sources) {
  Words Parts;
  for (const size_t Source : Sources) {
    Parts.push_back(scratch(Source, "bc"));
    if (Error Failed =
            run("clang++", {{"--cuda-device-only", "-emit-llvm",
                             "-gline-tables-only", "-o", Parts.back()},
                            hipFlags(Source)}))
      return Failed;
  }
  const std::string &Whole = Parts.front();
  if (Request.Relocatable) {
    if (Error Failed = run("llvm-link", {{"-o", Whole}, Parts}))
      return Failed;
    if (Error Failed = run("opt", {{"-O2", "-o", Whole, Whole}}))
      return Failed;
  }
  Expected<std::string> Bitcode = read(Whole);
  if (!Bitcode)
    return Bitcode.takeError();
  for (const size_t Source : Sources)
    if (Error Failed = write(scratch(Source, "hipfb"),
                             Twine(Bitcode->size()) + "\n" + *Bitcode))
      return Failed;
  return Error::success();
}

/// Gives each function of ROCm's that the objects name a weak definition, which
/// stops the run by name. The runtime's definitions win over these.
Error Builder::writeStubs(const Words &Objects, const std::string &Path) const {
  const Regex OfRocm(
      "^(hip[A-Z]|hip(blas|fft|rand|rtc|solver|sparse)|"
      "roc(blas|rand|solver|sparse)_|roctx|miopen|nccl|__hip_gpubin_handle)");
  std::set<std::string> Names;
  for (const std::string &Each : Objects) {
    auto Object = object::ObjectFile::createObjectFile(Each);
    if (!Object)
      return Object.takeError();
    for (const object::SymbolRef Symbol : Object->getBinary()->symbols())
      if (const StringRef Name = cantFail(Symbol.getName());
          cantFail(Symbol.getFlags()) & object::SymbolRef::SF_Undefined &&
          OfRocm.match(Name))
        Names.insert(Name.str());
  }
  std::string Text = "const char *HipifySimArch = \"" + Request.Arch +
                     "\";\nvoid hipifySimNotModelled(const char *);\n";
  for (const std::string &Name : Names)
    // Under -fgpu-rdc, the link is to supply a place for the code's handle.
    Text += formatv(StringRef(Name).starts_with("__")
                        ? "void *{0};\n"
                        : "__attribute__((weak)) void {0}(void) {{ "
                          "hipifySimNotModelled(\"{0}\"); }\n",
                    Name);
  return write(Path, Text);
}

/// The runtime's object file. HIP's types differ between releases, so it is
/// compiled once for each, and kept in the build folder.
Expected<std::string> Builder::runtime() const {
  Words Files = {HIPIFY_SIM_SOURCES "/Gpu/Gpu.h",
                 HIPIFY_SIM_SOURCES "/Gpu/Rounding.h"};
  std::error_code Failure;
  for (sys::fs::directory_iterator Entry(HIPIFY_SIM_SOURCES "/Runtime",
                                         Failure);
       !Failure && Entry != sys::fs::directory_iterator();
       Entry.increment(Failure))
    if (is_contained({".cpp", ".h"}, sys::path::extension(Entry->path())))
      Files.push_back(Entry->path());
  if (Failure)
    return createFileError(HIPIFY_SIM_SOURCES "/Runtime", Failure);
  sort(Files);

  std::string Inputs = Version, Includes;
  for (const std::string &File : Files) {
    Expected<std::string> Text = read(File);
    if (!Text)
      return Text.takeError();
    Inputs += *Text;
    Includes += "#include \"" + File + "\"\n";
  }
  const std::string Object = formatv(
      HIPIFY_BUILD "/tools/hipify-sim/runtime-{0:x-}.o", xxh3_64bits(Inputs));
  if (sys::fs::exists(Object))
    return Object;
  // Clang renames its output into place, so runs at the same time are safe.
  const std::string Source = Scratch + "/runtime.cpp";
  if (Error Failed = write(Source, Includes))
    return Failed;
  if (Error Failed =
          run("clang++",
              {{"-std=c++20", "-O1", "-w", "-c", "-D__HIP_PLATFORM_AMD__",
                "-isystem" + Request.Rocm + "/include", Source, "-o", Object}}))
    return Failed;
  return Object;
}

Error Builder::build(const std::string &Output) {
  if (Error Failed =
          read(Request.Rocm + "/include/hip/hip_version.h").moveInto(Version))
    return Failed;

  const auto IsC = [&](size_t Source) {
    return sys::path::extension(Request.Sources[Source]) == ".c";
  };
  std::vector<std::vector<size_t>> CodeObjects;
  for (size_t Source = 0; Source < Request.Sources.size(); ++Source) {
    if (IsC(Source))
      continue;
    if (CodeObjects.empty() || !Request.Relocatable)
      CodeObjects.emplace_back();
    CodeObjects.back().push_back(Source);
  }
  for (const std::vector<size_t> &Sources : CodeObjects)
    if (Error Failed = compileForDevice(Sources))
      return Failed;

  Words Objects, CFlags;
  copy_if(Request.CompileFlags, std::back_inserter(CFlags), [](StringRef Flag) {
    return !Flag.starts_with("-std=") || !Flag.contains("++");
  });
  for (size_t Source = 0; Source < Request.Sources.size(); ++Source) {
    Objects.push_back(scratch(Source, "o"));
    if (Error Failed =
            IsC(Source) ? run("clang",
                              {{"-O2", "-w", "-c", "-D__HIP_PLATFORM_AMD__",
                                "-isystem" + Request.Rocm + "/include"},
                               CFlags,
                               {Request.Sources[Source], "-o", Objects.back()}})
                        : run("clang++",
                              {{"--cuda-host-only", "-Xclang",
                                "-fcuda-include-gpubinary", "-Xclang",
                                scratch(Source, "hipfb"), "-o", Objects.back()},
                               hipFlags(Source)}))
      return Failed;
  }

  const std::string Stubs = Scratch + "/stubs.c";
  if (Error Failed = writeStubs(Objects, Stubs))
    return Failed;
  Expected<std::string> Runtime = runtime();
  if (!Runtime)
    return Runtime.takeError();
  return run("clang++",
             {{"-w", "-fuse-ld=lld", "-pthread", "-xc", Stubs, "-xnone"},
              Objects,
              {*Runtime, HIPIFY_SIM_GPU, "-o", Output,
               "-Wl,-rpath," + sys::path::parent_path(HIPIFY_SIM_GPU).str(),
               std::string("-Wl,-rpath,") + HIPIFY_LLVM_BIN + "/../lib"},
              Request.LinkFlags});
}

} // namespace

Error build(const BuildRequest &Request, const std::string &Scratch,
            const std::string &Output) {
  return Builder(Request, Scratch).build(Output);
}

} // namespace hipify::sim
