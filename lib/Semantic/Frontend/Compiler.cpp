//===- Compiler.cpp - Sets Clang up for one pass over one file ------------===//

#include "Frontend/Compiler.h"
#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/PreprocessorOptions.h"

namespace hipify {

static std::vector<std::string> commandLine(const Toolchain &Tools,
                                            const CompilerJob &Job) {
  std::vector<std::string> Words = {Tools.Resources + "/bin/clang",
                                    "-resource-dir=" + Tools.Resources,
                                    "--no-default-config",
                                    "-fsyntax-only",
                                    "-Wuninitialized",
                                    "-ferror-limit=1000",
                                    "-fno-spell-checking",
                                    "-fno-caret-diagnostics"};
  // Naming a folder of the system would move it ahead of the C++ library's.
  if (Tools.Rocm != "/usr" && Tools.Rocm != "/usr/local")
    Words.push_back("-isystem" + Tools.Rocm + "/include");

  if (Job.Side == Pass::C) {
    llvm::append_values(Words, "-xc", "-D__HIP_PLATFORM_AMD__");
  } else if (Job.Side == Pass::Cxx) {
    llvm::append_values(Words, "-xc++", "-std=gnu++17",
                        "-D__HIP_PLATFORM_AMD__");
  } else {
    llvm::append_values(
        Words, "-xhip", "-std=c++17", "-nogpulib", "--rocm-path=" + Tools.Rocm,
        "--offload-arch=" + Tools.Gpu,
        Job.Side == Pass::Host ? "--cuda-host-only" : "--cuda-device-only",
        // What ROCm 6's own compiler defines, and what ROCm 7 turns on.
        "-D__AMDGCN_WAVEFRONT_SIZE=" + std::to_string(Tools.WavefrontSize),
        "-DHIP_ENABLE_WARP_SYNC_BUILTINS");
  }
  // Warnings are the build's own business, and Clang's are not g++'s.
  llvm::copy_if(Job.Flags, std::back_inserter(Words), [](StringRef Flag) {
    return !Flag.starts_with("-Werror") && Flag != "-fpermissive";
  });
  Words.push_back(Job.Path.str());
  return Words;
}

clang::CompilerInstance *createCompiler(const Toolchain &Tools,
                                        const CompilerJob &Job,
                                        clang::DiagnosticConsumer &Errors) {
  std::vector<std::string> Words = commandLine(Tools, Job);
  SmallVector<const char *> Arguments;
  for (const std::string &Word : Words)
    Arguments.push_back(Word.c_str());

  clang::DiagnosticOptions DriverOptions;
  clang::CreateInvocationOptions Options;
  Options.VFS = Job.Disk;
  Options.Diags = clang::CompilerInstance::createDiagnostics(
      *Job.Disk, DriverOptions, &Errors, /*ShouldOwnClient=*/false);
  std::shared_ptr<clang::CompilerInvocation> Invocation =
      clang::createInvocation(Arguments, Options);
  if (!Invocation || Options.Diags->hasErrorOccurred())
    return nullptr;

  Invocation->getFrontendOpts().DisableFree = true;
  // A flag such as -MD must not make a check write files.
  Invocation->getDependencyOutputOpts() = {};
  Invocation->getPreprocessorOpts().ImplicitPCHInclude = Job.Precompiled;
  auto *Compiler = new clang::CompilerInstance(std::move(Invocation));
  Compiler->setVirtualFileSystem(Job.Disk);
  Compiler->createDiagnostics(&Errors, /*ShouldOwnClient=*/false);
  return Compiler;
}

} // namespace hipify
