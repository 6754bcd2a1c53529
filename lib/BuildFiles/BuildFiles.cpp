//===- BuildFiles.cpp - Hands each build file to its build system ---------===//

#include "hipify/BuildFiles/BuildFiles.h"
#include "Common/BuildSystem.h"
#include "Common/Toolchain.h"
#include "hipify/Core/Support.h"
#include "hipify/Findings/build.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/Path.h"
#include <mutex>

namespace hipify {

namespace path = llvm::sys::path;

bool isBuildFile(StringRef Path) { return findSystem(Path) != nullptr; }

/// Reports the first line of \p Text, comments aside, that asks for CUDA.
static Translation reportOtherSystem(StringRef Text, const SystemRow &System) {
  if (!mayMentionCuda(Text))
    return {};
  SmallVector<StringRef> Markers{"nvcc", "cudart", "/usr/local/cuda"};
  llvm::append_range(Markers, System.Markers);
  Editor Out(Text);
  for (StringRef Line : llvm::split(Text, '\n')) {
    if (Line.ltrim().starts_with("#") || Line.ltrim().starts_with("//"))
      continue;
    for (StringRef Marker : Markers) {
      if (size_t At = Line.find(Marker); At != StringRef::npos) {
        Out.report(finding::BuildSystem, Line.substr(At),
                   "this " + System.Name +
                       " file uses CUDA, and is not translated",
                   System.Name);
        return std::move(Out).finish();
      }
    }
  }
  return {};
}

struct BuildProject::Systems {
  BuildContext Context;
  std::mutex Lock;
  /// By their names in systems.tsv.
  llvm::StringMap<std::unique_ptr<BuildSystem>> ByName;

  explicit Systems(const Mapping &Tables) : Context{Tables} {
    ByName["CMake"] = createCMakeSystem(Context);
    ByName["Make"] = createMakeSystem(Context);
    ByName["Python"] = createPythonSystem(Context);
    ByName["shell"] = createShellSystem(Context);
  }

  /// Null if files of that system are not translated.
  BuildSystem *find(const SystemRow *Row) const {
    auto It = Row ? ByName.find(Row->Name) : ByName.end();
    return It == ByName.end() ? nullptr : It->second.get();
  }
};

BuildProject::BuildProject(const Mapping &Tables)
    : All(std::make_unique<Systems>(Tables)) {}
BuildProject::~BuildProject() = default;

void BuildProject::addSource(StringRef Path, bool UsesHip,
                             bool NeedsHipCompiler) {
  // A variant such as `a.cpp.cuda` is built under its stem's name.
  if (!isListed("host-extension", path::extension(Path)))
    Path = Path.drop_back(path::extension(Path).size());
  if (!(UsesHip || NeedsHipCompiler) ||
      !isListed("host-extension", path::extension(Path)))
    return;
  std::lock_guard Guard(All->Lock);
  if (NeedsHipCompiler)
    All->Context.HipOnlySources.insert(Path.str());
  while (!(Path = path::parent_path(Path)).empty())
    All->Context.HostFolders.insert(Path);
}

void BuildProject::scan(StringRef Path, StringRef Text) {
  if (BuildSystem *System = All->find(findSystem(Path)))
    System->scan({Path, Text});
}

StringRef BuildProject::supportHomeOf(StringRef Path) const {
  for (const auto &System : All->ByName)
    if (StringRef Home = System.second->supportHomeOf(Path); !Home.empty())
      return Home;
  return {};
}

Expected<Translation> BuildProject::translate(StringRef Path, StringRef Text,
                                              StringRef SupportFolder) const {
  const SystemRow *Row = findSystem(Path);
  if (!Row)
    return llvm::createStringError("its name is not that of a build file");
  const BuildSystem *System = All->find(Row);
  if (!System)
    return reportOtherSystem(Text, *Row);
  std::string Beside = (SupportFolderName + "/").str();
  return System->translate(
      {Path, Text, SupportFolder.empty() ? StringRef(Beside) : SupportFolder});
}

} // namespace hipify
