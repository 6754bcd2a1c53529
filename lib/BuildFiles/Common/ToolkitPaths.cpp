//===- ToolkitPaths.cpp - Paths into the CUDA toolkit ---------------------===//

#include "Common/Toolchain.h"
#include "hipify/Findings/build.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

/// What ends a path, and may start the next, within a word.
static constexpr llvm::StringLiteral PathEnds = "\"'`,:;= ";

/// Whether \p Part is a version, or a variable that may hold one.
static bool isVersion(StringRef Part) {
  Part = Part.ltrim("-_v");
  return !Part.empty() && (llvm::isDigit(Part[0]) || Part[0] == '$');
}

/// The start of the absolute path \p Path that is the toolkit's folder.
static StringRef toolkitRootOf(StringRef Path) {
  StringRef Root;
  bool Versioned = false;
  for (StringRef Part : llvm::split(Path.drop_front(), '/')) {
    StringRef Name =
        Part.take_until([](char C) { return llvm::isDigit(C) || C == '$'; });
    bool HasVersion = Name.size() < Part.size();
    if (isListed("toolkit-name", Name.rtrim("-_").lower())) {
      Versioned |= HasVersion;
    } else if (Root.empty()) {
      continue;
    } else if (isVersion(Part)) {
      Versioned = true;
    } else if (Part.empty() || isListed("toolkit-folder", Part) ||
               isListed("nvidia-folder", Part)) {
      break;
    } else {
      Root = {};
      continue;
    }
    Root = span(Path, Part);
  }
  // A plain `cuda` elsewhere is more likely a part of someone's project.
  bool IsSystem = isListed("system-folder", Path.drop_front().split('/').first);
  return Versioned || IsSystem ? Root : StringRef();
}

/// Calls \p Visit with each path that the word \p Text may hold.
static void forEachPath(StringRef Text,
                        llvm::function_ref<void(StringRef)> Visit) {
  while (!Text.empty()) {
    StringRef Path = Text.take_front(Text.find_first_of(PathEnds));
    Text = Text.substr(Path.size() + 1);
    for (StringRef Flag : {"-I", "-L", "-isystem"})
      Path.consume_front(Flag);
    Visit(Path.rtrim('\\'));
  }
}

StringRef findToolkitRoot(StringRef Text) {
  StringRef Root;
  forEachPath(Text, [&](StringRef Path) {
    if (Root.empty() && Path.starts_with("/"))
      Root = toolkitRootOf(Path);
  });
  return Root;
}

/// The reference to a variable that starts \p Path, if by its name it holds the
/// toolkit's folder.
static StringRef rootVariableOf(StringRef Path) {
  StringRef Head = Path.split('/').first;
  return Head.starts_with("$") && Head.contains_insensitive("cuda") &&
                 Head.size() < Path.size()
             ? Head
             : StringRef();
}

void translatePaths(StringRef Text, StringRef RocmPath, Editor &Out,
                    llvm::function_ref<bool(StringRef)> MayBeLib64) {
  forEachPath(Text, [&](StringRef Path) {
    bool IsLiteral = Path.starts_with("/");
    StringRef Root = IsLiteral ? toolkitRootOf(Path) : rootVariableOf(Path);
    if (Root.empty())
      return;
    StringRef Rest = Path.drop_front(Root.size());
    StringRef Folder = Rest.substr(1).split('/').first;
    if (isListed("nvidia-folder", Folder)) {
      if (IsLiteral)
        Out.report(finding::BuildUnsupported, Path,
                   "ROCm has nothing like the toolkit's " + Folder +
                       " folder: copy what the project needs from it, and "
                       "translate that too",
                   Folder);
      return;
    }
    if (IsLiteral)
      Out.edit(replace(Root, RocmPath));
    if (StringRef After = Rest; After.consume_front("/targets/")) {
      After = After.substr(After.find('/'));
      Out.edit(replace(slice(Rest.begin(), After.begin()), ""));
      Folder = After.substr(1).split('/').first;
    }
    if (Folder != "lib64" && !Folder.starts_with("lib$") &&
        !(MayBeLib64 && MayBeLib64(Folder)) && Folder != "lib")
      return;
    // The driver's library is among the others in ROCm.
    StringRef After = slice(Folder.end(), Path.end());
    StringRef Old = After.consume_front("/stubs")
                        ? slice(Folder.begin(), After.begin())
                        : Folder;
    if (Old != "lib")
      Out.edit(replace(Old, "lib"));
  });
}

} // namespace hipify
