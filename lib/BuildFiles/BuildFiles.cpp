//===- BuildFiles.cpp - Translates CMake and Make files -------------------===//

#include "hipify/BuildFiles/BuildFiles.h"
#include "CMake.h"
#include "Make.h"
#include "MakeIncludes.h"
#include "Toolchain.h"
#include "hipify/Core/Support.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/Path.h"
#include <mutex>

namespace path = llvm::sys::path;

namespace hipify {

bool isBuildFile(StringRef Path) { return buildSystemOf(Path).has_value(); }

/// Whether \p Path is a project's copy of CMake's own modules for CUDA, which
/// its translation no longer reads.
static bool isCopyOfFindCuda(StringRef Path) {
  return Path.contains("/FindCUDA/") || Path.ends_with("/FindCUDA.cmake") ||
         Path.ends_with("/FindCUDAToolkit.cmake");
}

/// Reports the first line of \p Text, comments aside, that asks for CUDA.
static Translation reportOtherSystem(StringRef Text,
                                     const BuildSystem &System) {
  SmallVector<StringRef> Markers{"nvcc", "cudart", "/usr/local/cuda"};
  System.Marker.split(Markers, ' ', -1, /*KeepEmpty=*/false);
  Editor Out(Text);
  for (StringRef Line : llvm::split(Text, '\n')) {
    if (Line.ltrim().starts_with("#") || Line.ltrim().starts_with("//"))
      continue;
    for (StringRef Marker : Markers) {
      if (size_t At = Line.find(Marker); At != StringRef::npos) {
        Out.report("build-system", Line.substr(At),
                   "this " + System.Name +
                       " file uses CUDA, and is not translated",
                   System.Name);
        return std::move(Out).finish();
      }
    }
  }
  return {};
}

struct BuildProject::Facts {
  const Mapping &Tables;
  std::mutex Lock;
  CMakeFacts CMake;
  MakeIncludes Makefiles;
  /// The folders that hold, at any depth, a C or C++ source which needs HIP.
  llvm::StringSet<> HostFolders;

  Translation translateMake(StringRef Path, StringRef Text) const;
};

BuildProject::BuildProject(const Mapping &Tables) : Known(new Facts{Tables}) {}
BuildProject::~BuildProject() = default;

void BuildProject::addSource(StringRef Path, bool UsesHip) {
  if (!UsesHip || !isListed("host-extension", path::extension(Path)))
    return;
  std::lock_guard Guard(Known->Lock);
  while (!(Path = path::parent_path(Path)).empty())
    Known->HostFolders.insert(Path);
}

void BuildProject::scan(StringRef Path, StringRef Text) {
  std::optional<BuildSystem> System = buildSystemOf(Path);
  if (System && System->Name == "Make") {
    Known->Makefiles.add(Path, Text);
  } else if (System && System->Name == "CMake" && mayMentionCuda(Text) &&
             !isCopyOfFindCuda(Path)) {
    CMakeFacts Found = scanCMake(Text);
    std::lock_guard Guard(Known->Lock);
    Known->CMake.merge(Found);
  }
}

Translation BuildProject::Facts::translateMake(StringRef Path,
                                               StringRef Text) const {
  MakeContext Context{
      {}, HostFolders.contains(path::parent_path(Path)), Tables.target()};
  bool MayUseCuda = mayMentionCuda(Text);
  for (const Makefile *Other : Makefiles.readAlongWith(Path)) {
    Context.Related.push_back(Other->Text);
    Context.HostUsesHip |= HostFolders.contains(path::parent_path(Other->Path));
    MayUseCuda |= Other->MayMentionCuda;
  }
  return MayUseCuda ? translateMakefile(Text, Context) : Translation();
}

Expected<Translation> BuildProject::translate(StringRef Path, StringRef Text,
                                              StringRef SupportFolder) const {
  std::optional<BuildSystem> System = buildSystemOf(Path);
  if (!System)
    return llvm::createStringError("its name is not that of a build file");
  if (System->Name == "Make")
    return Known->translateMake(Path, Text);
  if (!mayMentionCuda(Text) || isCopyOfFindCuda(Path))
    return Translation();
  if (System->Name != "CMake")
    return reportOtherSystem(Text, *System);
  std::string Beside = (SupportFolderName + "/").str();
  return translateCMake(
      Text, {Known->CMake, Known->Tables,
             SupportFolder.empty() ? StringRef(Beside) : SupportFolder,
             Path.ends_with(".in")});
}

} // namespace hipify
