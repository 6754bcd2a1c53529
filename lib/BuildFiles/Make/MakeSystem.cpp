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
    bool MayUseCuda = mayMentionCuda(File.Text);
    for (const Makefile *Other : Makefiles.readAlongWith(File.Path)) {
      Context.Related.emplace_back(Other->Statements);
      Context.HostUsesHip |= hostUsesHip(Other->Path);
      Context.ExportsAll |= Other->ExportsAll;
      MayUseCuda |= Other->MayMentionCuda;
    }
    return MayUseCuda ? translateMakefile(File.Text, Context) : Translation();
  }

private:
  bool hostUsesHip(StringRef Path) const {
    return Project.HostFolders.contains(llvm::sys::path::parent_path(Path));
  }

  const BuildContext &Project;
  MakeIncludes Makefiles;
};
} // namespace

std::unique_ptr<BuildSystem> createMakeSystem(const BuildContext &Context) {
  return std::make_unique<MakeSystem>(Context);
}

} // namespace hipify
