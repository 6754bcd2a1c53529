//===- MakeSystem.cpp - Translates each Makefile along with its includes --===//

#include "Common/BuildSystem.h"
#include "Make/Make.h"
#include "Make/MakeIncludes.h"
#include "llvm/Support/Path.h"

namespace hipify {

namespace {
class MakeSystem : public BuildSystem {
public:
  explicit MakeSystem(const BuildContext &Project) : Project(Project) {}

  void scan(const BuildFile &File) override {
    Makefiles.add(File.Path, File.Text);
  }

  Translation translate(const BuildFile &File) const override {
    MakeContext Context{Project.Tables, {}, hostUsesHip(File.Path)};
    Context.ExportsAll = exportsAll(File.Text);
    addHipOnlySources(File.Path, Context);
    bool MayUseCuda = mayMentionCuda(File.Text);
    for (const Makefile *Other : Makefiles.readAlongWith(File.Path)) {
      Context.Related.emplace_back(Other->Statements);
      Context.HostUsesHip |= hostUsesHip(Other->Path);
      addHipOnlySources(Other->Path, Context);
      Context.ExportsAll |= Other->ExportsAll;
      MayUseCuda |= Other->MayMentionCuda;
    }
    return MayUseCuda ? translateMakefile(File.Text, Context) : Translation();
  }

private:
  bool hostUsesHip(StringRef Path) const {
    return Project.HostFolders.contains(llvm::sys::path::parent_path(Path));
  }

  void addHipOnlySources(StringRef Path, MakeContext &Context) const {
    namespace path = llvm::sys::path;
    for (StringRef Source : Project.hipOnlySourcesIn(path::parent_path(Path)))
      // Make has no way to quote such a name in a list.
      if (StringRef Name = path::filename(Source);
          Name.find_first_of(" \t\n$#%\\") == StringRef::npos)
        Context.HipOnlySources.insert(Name);
  }

  const BuildContext &Project;
  MakeIncludes Makefiles;
};
} // namespace

std::unique_ptr<BuildSystem> createMakeSystem(const BuildContext &Context) {
  return std::make_unique<MakeSystem>(Context);
}

} // namespace hipify
