//===- CMake.cpp - Translates a CMake file --------------------------------===//

#include "CMake/CMakeRules.h"
#include "Common/BuildSystem.h"
#include "hipify/Findings/build.h"
#include "hipify/Findings/names.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VersionTuple.h"
#include <mutex>

namespace hipify {

namespace path = llvm::sys::path;

void CMakeFacts::merge(const CMakeFacts &Other) {
  Assigned.insert_range(Other.Assigned.keys());
  Found.insert_range(Other.Found.keys());
  Targets.insert_range(Other.Targets.keys());
  Commands.insert_range(Other.Commands.keys());
  UsesFindCuda |= Other.UsesFindCuda;
}

static CMakeFacts scanCMake(StringRef Text) {
  CMakeFacts Facts;
  for (const CMakeCommand &Command : parseCMake(Text).Commands) {
    StringRef Name = Command.Name, First = Command.value(0);
    if (Name == "option" || Name == "find_library" || Name == "find_path" ||
        Name == "find_program")
      Facts.Found.insert(First);
    else if (Name.ends_with("add_library"))
      Facts.Targets.insert(First);
    else if (Name == "function" || Name == "macro")
      Facts.Commands.insert(First.lower());
    else if (Name == "find_package" || Name == "include")
      Facts.UsesFindCuda |= First == "CUDA" || First == "FindCUDA";
    else if (Name == "set")
      Facts.Assigned.insert(First);
  }
  return Facts;
}

namespace {
/// The packages that have been found on every path to the current command.
class PackageScopes {
public:
  /// Follows the block that \p Command opens, continues or closes.
  void enter(const CMakeCommand &Command) {
    StringRef Name = Command.Name;
    bool Continues = Name == "else" || Name == "elseif";
    bool Closes = Name.consume_front("end") && isListed("cmake-block", Name);
    if ((Continues || Closes) && !Starts.empty())
      while (Found.size() > Starts.back())
        Found.pop_back();
    if (Closes && !Starts.empty())
      Starts.pop_back();
    else if (isListed("cmake-block", Command.Name))
      Starts.push_back(Found.size());
  }
  bool isOutermost() const { return Starts.empty(); }
  /// False if \p Package is found already.
  bool add(StringRef Package) {
    if (llvm::is_contained(Found, Package))
      return false;
    Found.push_back(Package);
    return true;
  }

private:
  SmallVector<StringRef> Found;
  SmallVector<size_t> Starts;
};
} // namespace

static void findPackages(const CMakeCommand &Command, const PackageNeeds &Needs,
                         PackageScopes &Scopes, Editor &Out) {
  // A command cannot come between the arms of a block.
  if (StringRef(Command.Name).starts_with("else") ||
      StringRef(Command.Name).starts_with("end"))
    return;
  for (auto [Package, Required] : Needs)
    if (Scopes.add(Package))
      Out.addLinesBefore(Command.Text,
                         "find_package(" + Package +
                             (Required ? " REQUIRED)" : " QUIET)"));
}

/// The HIP language needs a recent CMake, and CMake 4 refuses a project that
/// asks for the policies of one before 3.5.
static void raiseMinimumVersion(const CMakeFile &File, Editor &Out) {
  for (const CMakeCommand &Command : File.Commands) {
    llvm::VersionTuple Version;
    if ((Command.Name == "cmake_minimum_required" ||
         Command.Name == "cmake_policy") &&
        Command.value(0) == "VERSION" && !Version.tryParse(Command.value(1)) &&
        Version < llvm::VersionTuple(3, 5))
      Out.edit(replace(Command.value(1), "3.5"));
  }
}

/// Includes hip.cmake before \p First, and says whether it did.
static bool includeSupport(const CMakeCommand &First,
                           const CMakeContext &Context, Editor &Out) {
  std::string Path = (Context.SupportFolder + "hip.cmake").str();
  if (Context.IsTemplate)
    return false;
  if (!Context.Tables.target().Support) {
    Out.report(finding::NeedsSupport, First.Spelling,
               "without " + Path + ", CMake does not compile .cu files as HIP",
               "hip.cmake");
    return false;
  }
  if (!Out.text().contains(Path))
    Out.addPrelude(
        slice(Out.text().begin(), First.Text.begin()).rtrim(" \t").end(),
        "include(${CMAKE_CURRENT_LIST_DIR}/" + Path + ")\n");
  return true;
}

/// Ends the file with the command that makes HIP the language of \p Sources.
static void compileAsHip(ArrayRef<StringRef> Sources, Editor &Out) {
  if (Sources.empty() || Out.text().contains("hipify_compile_as_hip"))
    return;
  std::string Lines = "\n# These include Thrust or CUB, which ROCm compiles "
                      "only as HIP.\nhipify_compile_as_hip(";
  for (StringRef Source : Sources) {
    Lines += "\n  \"";
    for (const char C : Source)
      Lines += StringRef("\\\"$;").contains(C) ? std::string{'\\', C}
                                               : std::string{C};
    Lines += '"';
  }
  Out.addPrelude(Out.text().end(), Lines + ")\n");
}

static Translation translateCMake(StringRef Text, const CMakeContext &Context,
                                  ArrayRef<StringRef> HipOnlySources) {
  CMakeFile File = parseCMake(Text);
  Editor Out(Text);
  if (!File.Unclosed.empty()) {
    Out.report(finding::BuildSyntax, File.Unclosed,
               "this command is never closed, so the file is not translated");
    return std::move(Out).finish();
  }
  // Such a file is HIP already, and keeps CUDA for NVIDIA's GPUs on purpose.
  if (llvm::any_of(File.Commands, [](const CMakeCommand &Command) {
        return Command.isCondition() && choosesHipPlatform(Command.Text);
      }))
    return {};

  auto IsProject = [](const CMakeCommand &C) { return C.Name == "project"; };
  auto Project = llvm::find_if(File.Commands, IsProject);
  bool EnablesGpu = llvm::count_if(File.Commands, IsProject) == 1 &&
                    !Project->Arguments.empty() &&
                    llvm::any_of(llvm::drop_begin(Project->Arguments),
                                 [](auto &A) { return A.Value == "CUDA"; });
  ProjectState AfterProject =
      EnablesGpu ? ProjectState::EnablesGpu : ProjectState::Unknown;
  PackageScopes Scopes;
  // The last command outside all blocks, until one is edited.
  const CMakeCommand *First = nullptr;
  for (const CMakeCommand &Command : File.Commands) {
    if (Scopes.isOutermost() && !Out.hasEdits())
      First = &Command;
    ProjectState State = AfterProject;
    if (Project != File.Commands.end() && &Command < &*Project)
      State = ProjectState::NotYetDeclared;
    if (!translateCommand(Command, Context, State, Out)) {
      translateProperties(Command, Out);
      translateProbes(Command, Context.Tables, Out);
      translateCommandLines(Command, Context.Tables, Out);
      findPackages(Command, translateLibraries(Command, Context, Out), Scopes,
                   Out);
      translateNames(Command, Context, Out);
    }
    Scopes.enter(Command);
  }
  if (First && Context.Tables.target().Support)
    compileAsHip(HipOnlySources, Out);
  if (!Out.hasEdits())
    return std::move(Out).finish();

  raiseMinimumVersion(File, Out);
  bool NeedsSupport =
      llvm::any_of(listedWords("cmake-support").keys(),
                   [&](StringRef Name) { return Out.wrote(Name); });
  bool Included = NeedsSupport && includeSupport(*First, Context, Out);
  Translation Result = std::move(Out).finish();
  if (Included)
    Result.SupportHeaders = {"hip.cmake"};
  tidy(Text, Result, tidyCMake);
  return Result;
}

/// Whether \p File may need a translation. A project's copy of CMake's own
/// modules for CUDA is no longer read.
static bool isCandidate(const BuildFile &File) {
  return mayMentionCuda(File.Text) && !File.Path.contains("/FindCUDA/") &&
         !File.Path.ends_with("/FindCUDA.cmake") &&
         !File.Path.ends_with("/FindCUDAToolkit.cmake");
}

namespace {
class CMakeSystem : public BuildSystem {
public:
  explicit CMakeSystem(const BuildContext &Project) : Project(Project) {}

  void scan(const BuildFile &File) override {
    if (!isCandidate(File))
      return;
    CMakeFacts Found = scanCMake(File.Text);
    std::lock_guard Guard(Lock);
    Facts.merge(Found);
    if (path::filename(File.Path) == "CMakeLists.txt")
      Folders.insert(path::parent_path(File.Path));
  }

  Translation translate(const BuildFile &File) const override {
    if (!isCandidate(File))
      return {};
    return translateCMake(
        File.Text,
        {Facts, Project.Tables, File.SupportFolder, File.Path.ends_with(".in")},
        hipOnlySourcesOf(File.Path));
  }

private:
  /// The outermost CMakeLists.txt that mentions CUDA names them all.
  std::vector<StringRef> hipOnlySourcesOf(StringRef Path) const {
    const StringRef Own = path::parent_path(Path);
    if (path::filename(Path) != "CMakeLists.txt")
      return {};
    for (StringRef Above = Own; !(Above = path::parent_path(Above)).empty();)
      if (Folders.contains(Above))
        return {};
    return Project.hipOnlySourcesIn(Own);
  }

  const BuildContext &Project;
  /// Those whose CMakeLists.txt mentions CUDA.
  llvm::StringSet<> Folders;
  std::mutex Lock;
  CMakeFacts Facts;
};
} // namespace

std::unique_ptr<BuildSystem> createCMakeSystem(const BuildContext &Context) {
  return std::make_unique<CMakeSystem>(Context);
}

} // namespace hipify
