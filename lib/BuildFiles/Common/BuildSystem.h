//===- BuildSystem.h - What each kind of build file implements --*- C++ -*-===//

#ifndef HIPIFY_LIB_BUILDFILES_COMMON_BUILDSYSTEM_H
#define HIPIFY_LIB_BUILDFILES_COMMON_BUILDSYSTEM_H

#include "hipify/Core/Changes.h"
#include "hipify/Mapping/Mapping.h"
#include <memory>
#include <set>

namespace hipify {

struct BuildFile {
  StringRef Path;
  StringRef Text;
  /// Leads from the file's folder to our support files, and ends with a slash.
  StringRef SupportFolder;
};

/// What all build systems know of a project.
struct BuildContext {
  const Mapping &Tables;
  /// The folders that hold, at any depth, a C or C++ source which needs HIP.
  /// It is complete before the first file is translated.
  llvm::StringSet<> HostFolders;
  /// The C++ sources that must now be compiled as HIP.
  std::set<std::string> HipOnlySources;

  /// Those of HipOnlySources that lie below \p Folder, relative to it.
  std::vector<StringRef> hipOnlySourcesIn(StringRef Folder) const {
    const std::string Prefix = (Folder + "/").str();
    std::vector<StringRef> Found;
    for (auto It = HipOnlySources.lower_bound(Prefix);
         It != HipOnlySources.end() && StringRef(*It).starts_with(Prefix); ++It)
      Found.push_back(StringRef(*It).drop_front(Prefix.size()));
    return Found;
  }
};

/// Translates the files of one build system. Every file is scanned before any
/// is translated, and threads may call either function at once.
class BuildSystem {
public:
  virtual ~BuildSystem() = default;

  /// Keeps what other files need to know of \p File.
  virtual void scan(const BuildFile & /*File*/) {}
  virtual Translation translate(const BuildFile &File) const = 0;
  /// The folder in which the support headers of the source at \p Path must lie
  /// to be shipped with it, or nothing.
  virtual StringRef supportHomeOf(StringRef /*Path*/) const { return {}; }
};

std::unique_ptr<BuildSystem> createCMakeSystem(const BuildContext &Context);
std::unique_ptr<BuildSystem> createMakeSystem(const BuildContext &Context);
std::unique_ptr<BuildSystem> createPythonSystem(const BuildContext &Context);
std::unique_ptr<BuildSystem> createShellSystem(const BuildContext &Context);

} // namespace hipify

#endif
