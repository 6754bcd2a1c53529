//===- Toolchain.cpp - Where ROCm and Clang's own headers are -------------===//

#include "Frontend/Toolchain.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/TargetParser/TargetParser.h"

namespace hipify {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

static bool holdsRocm(StringRef Prefix) {
  return fs::exists(Prefix + "/include/" + RuntimeHeader);
}

static Expected<std::string> namedRocm(StringRef Prefix, StringRef NamedBy) {
  llvm::SmallString<128> Real;
  if (holdsRocm(Prefix) && !fs::real_path(Prefix, Real))
    return Real.str().str();
  return llvm::createStringError(NamedBy + " names '" + Prefix +
                                 "', which has no include/" + RuntimeHeader);
}

static Expected<std::string> findRocm(StringRef Option) {
  if (!Option.empty())
    return namedRocm(Option, "--rocm-path");
  std::string Variable = llvm::sys::Process::GetEnv("ROCM_PATH").value_or("");
  if (!Variable.empty())
    return namedRocm(Variable, "ROCM_PATH");
  for (StringRef Prefix : {"/opt/rocm", "/usr/local", "/usr"})
    if (holdsRocm(Prefix))
      return Prefix.str();
  return llvm::createStringError(
      "--verify and --repair need ROCm's headers, and there are none in "
      "/opt/rocm, /usr/local or /usr; name their prefix with --rocm-path or "
      "ROCM_PATH");
}

static Expected<std::string> findResources() {
  llvm::SmallString<128> Folder(path::parent_path(
      path::parent_path(fs::getMainExecutable("hipify", nullptr))));
  path::append(Folder, "lib", "hipify", "clang");
  if (fs::exists(Folder + "/include/stddef.h"))
    return Folder.str().str();
  return llvm::createStringError(
      "Clang's own headers are missing from '" + Folder +
      "/include'; keep the lib folder of hipify's install next to its bin");
}

Expected<Toolchain> findToolchain(const SemanticOptions &Options) {
  Toolchain Tools;
  Tools.Gpu = Options.OffloadArch.empty() ? "gfx942" : Options.OffloadArch;
  namespace amdgpu = llvm::AMDGPU;
  amdgpu::GPUKind Gpu =
      amdgpu::parseArchAMDGCN(StringRef(Tools.Gpu).split(':').first);
  if (Gpu == amdgpu::GK_NONE)
    return llvm::createStringError("--offload-arch names '" + Tools.Gpu +
                                   "', which is no AMD GPU such as gfx90a");
  Tools.WavefrontSize =
      amdgpu::getArchAttrAMDGCN(Gpu) & amdgpu::FEATURE_WAVE32 ? 32 : 64;
  if (Error E = findRocm(Options.RocmPath).moveInto(Tools.Rocm))
    return E;
  if (Error E = findResources().moveInto(Tools.Resources))
    return E;
  return Tools;
}

} // namespace hipify
