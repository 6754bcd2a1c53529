//===- CMake.cpp - Translates a CMake file --------------------------------===//

#include "CMakeRules.h"
#include "llvm/Support/VersionTuple.h"

namespace hipify {

void CMakeFacts::merge(const CMakeFacts &Other) {
  Assigned.insert_range(Other.Assigned.keys());
  Found.insert_range(Other.Found.keys());
  Targets.insert_range(Other.Targets.keys());
  Commands.insert_range(Other.Commands.keys());
  UsesFindCuda |= Other.UsesFindCuda;
}

CMakeFacts scanCMake(StringRef Text) {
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
    Out.report("needs-support", First.Spelling,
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

Translation translateCMake(StringRef Text, const CMakeContext &Context) {
  CMakeFile File = parseCMake(Text);
  Editor Out(Text);
  if (!File.Unclosed.empty()) {
    Out.report("build-syntax", File.Unclosed,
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
  PackageScopes Scopes;
  // The last command outside all blocks, until one is edited.
  const CMakeCommand *First = nullptr;
  for (const CMakeCommand &Command : File.Commands) {
    if (Scopes.isOutermost() && !Out.hasEdits())
      First = &Command;
    bool BeforeProject = Project != File.Commands.end() && &Command < &*Project;
    if (!translateCommand(Command, Context, BeforeProject, Out)) {
      translateProperties(Command, Out);
      translateCommandLines(Command, Out);
      findPackages(Command, translateLibraries(Command, Context, Out), Scopes,
                   Out);
      translateNames(Command, Context, Out);
    }
    Scopes.enter(Command);
  }
  if (!Out.hasEdits())
    return std::move(Out).finish();

  raiseMinimumVersion(File, Out);
  bool NeedsSupport =
      llvm::any_of(listedWords("cmake-support").keys(),
                   [&](StringRef Name) { return Out.wrote(Name); });
  bool Included = NeedsSupport && includeSupport(*First, Context, Out);
  Translation Result = std::move(Out).finish();
  if (Included)
    Result.SupportHeaders = {"hip-targets.cmake", "hip.cmake"};
  return Result;
}

} // namespace hipify
