//===- Python.cpp - Translates setup.py and calls of load() ---------------===//
//
// A script that builds an extension is translated. In any other Python file,
// CUDA source and nvcc's flags are reported.
//
//===----------------------------------------------------------------------===//

#include "Common/BuildSystem.h"
#include "Common/Flags.h"
#include "Python/PythonRules.h"
#include "hipify/Findings/build.h"
#include "llvm/Support/Path.h"
#include <mutex>

namespace hipify {

namespace path = llvm::sys::path;

static bool buildsWithPyTorch(StringRef Text) {
  return Text.contains("cpp_extension") &&
         (Text.contains("CUDAExtension") || Text.contains("load"));
}

static void reportSourceInStrings(const PythonFile &File, Editor &Out) {
  for (const PythonToken &Token : File.tokens())
    for (StringRef Mark : {"__global__ ", "__device__ "})
      if (size_t At = Token.Contents.find(Mark); At != StringRef::npos &&
                                                 Token.Contents.contains('(') &&
                                                 !isDocstring(Token)) {
        Out.report(finding::SourceInString, Token.Contents.substr(At),
                   "this string holds CUDA source, which is not translated");
        break;
      }
}

static void reportFlags(const PythonFile &File, Editor &Out) {
  for (const PythonToken &Token : File.tokens()) {
    if (!Token.Contents.contains('-') || isDocstring(Token))
      continue;
    std::vector<Word> Words = splitAtBlanks(Token.Contents);
    bool IsCommandLine =
        Token.Contents.starts_with("-") || programName(Words[0].Text) == "nvcc";
    if (IsCommandLine && (hasNvccOnlyFlag(Words) || Token.isString("-gencode")))
      return Out.report(
          finding::BuildScript, Token.Text,
          "this file gives flags to nvcc or NVRTC, and is not translated",
          "Python");
  }
}

namespace {
class PythonSystem : public BuildSystem {
public:
  explicit PythonSystem(const Mapping &Tables) : Tables(Tables) {}

  void scan(const BuildFile &File) override;
  Translation translate(const BuildFile &File) const override;
  StringRef supportHomeOf(StringRef Path) const override;

private:
  Translation translateManifest(const BuildFile &File) const;
  /// The folders of the projects that build an extension.
  const llvm::StringSet<> &projects() const;

  const Mapping &Tables;
  std::mutex Lock;
  /// The folders that hold any Python file, a setup.py, and a script that
  /// builds an extension.
  llvm::StringSet<> PythonFolders, SetupFolders, BuilderFolders;
  mutable std::once_flag FoundProjects;
  mutable llvm::StringSet<> Projects;
};
} // namespace

void PythonSystem::scan(const BuildFile &File) {
  if (!File.Path.ends_with(".py"))
    return;
  StringRef Folder = path::parent_path(File.Path);
  bool Builds = buildsWithPyTorch(File.Text);
  std::lock_guard Guard(Lock);
  PythonFolders.insert(Folder);
  if (path::filename(File.Path) == "setup.py")
    SetupFolders.insert(Folder);
  if (Builds)
    BuilderFolders.insert(Folder);
}

/// The nearest of \p Folders that is \p Folder or holds it, or nothing.
static StringRef nearestOf(const llvm::StringSet<> &Folders, StringRef Folder) {
  while (!Folder.empty() && !Folders.contains(Folder))
    Folder = path::parent_path(Folder);
  return Folder;
}

const llvm::StringSet<> &PythonSystem::projects() const {
  std::call_once(FoundProjects, [&] {
    for (StringRef Folder : BuilderFolders.keys()) {
      StringRef Setup = nearestOf(SetupFolders, Folder);
      Projects.insert(Setup.empty() ? Folder : Setup);
    }
  });
  return Projects;
}

/// The top of the folders of native sources around \p Path, such as `pkg/csrc`.
/// A package that builds just in time ships that, and not the project's top.
StringRef PythonSystem::supportHomeOf(StringRef Path) const {
  StringRef Home = path::parent_path(Path);
  StringRef Project = nearestOf(projects(), Home);
  if (Project.empty())
    return {};
  while (!PythonFolders.contains(Home) &&
         !PythonFolders.contains(path::parent_path(Home)) &&
         Home.size() > Project.size())
    Home = path::parent_path(Home);
  return Home;
}

/// A manifest that lists CUDA sources by their extension must list ours too.
Translation PythonSystem::translateManifest(const BuildFile &File) const {
  Editor Out(File.Text);
  if (Tables.target().Support &&
      projects().contains(path::parent_path(File.Path)) &&
      File.Text.contains(".cu") && !File.Text.contains("hipify_support"))
    Out.addPrelude(File.Text.end(),
                   Twine(File.Text.ends_with("\n") ? "" : "\n") +
                       "global-include hipify_support/*\n");
  return std::move(Out).finish();
}

Translation PythonSystem::translate(const BuildFile &File) const {
  if (!File.Path.ends_with(".py"))
    return translateManifest(File);
  bool UsesPyTorch = buildsWithPyTorch(File.Text);
  if (!UsesPyTorch && !File.Text.contains(".cu") &&
      !File.Text.contains("__global__") && !File.Text.contains("__device__") &&
      !mayMentionCuda(File.Text))
    return {};
  bool IsBuildScript = UsesPyTorch || path::filename(File.Path) == "setup.py";
  PythonFile Parsed(File.Text);
  Editor Out(File.Text);
  for (StringRef Block : nvidiaBlocks(Parsed))
    Out.protect(Block);
  reportSourceInStrings(Parsed, Out);
  if (!IsBuildScript) {
    reportFlags(Parsed, Out);
  } else if (!Parsed.unclosed().empty()) {
    Out.report(finding::BuildSyntax, Parsed.unclosed(),
               "this '" + Parsed.unclosed() +
                   "' is never closed, so the file is not translated");
  } else {
    PythonScript Script{Parsed, Tables, PythonRoles(Parsed), UsesPyTorch,
                        knowsRocm(Parsed)};
    translatePythonToolkit(Script, Out);
    translatePythonFlags(Script, Out);
    if (!UsesPyTorch && Out.wrote("hipcc"))
      Out.report(finding::BuildScript, File.Text.substr(File.Text.find("nvcc")),
                 "this script runs the GPU's compiler itself; its words are "
                 "translated, but not its logic",
                 "Python");
  }
  Translation Result = std::move(Out).finish();
  tidy(File.Text, Result, tidyPython);
  return Result;
}

std::unique_ptr<BuildSystem> createPythonSystem(const BuildContext &Context) {
  return std::make_unique<PythonSystem>(Context.Tables);
}

} // namespace hipify
