//===- IncludeSearch.cpp - Finds the file that an #include names ----------===//

#include "IncludeSearch.h"
#include "hipify/Core/Data.h"
#include "hipify/Core/Support.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Path.h"

namespace hipify {

namespace path = llvm::sys::path;

/// Build scripts pass the toolkits' own folders with -I too.
static bool holdsToolkit(StringRef Folder) {
  return llvm::any_of(
      ArrayRef<StringRef>{"cuda_runtime_api.h", "../cuda_runtime_api.h",
                          "hip/hip_runtime_api.h", "../hip/hip_runtime_api.h"},
      [&](StringRef Header) { return fs::exists(joinPath(Folder, Header)); });
}

static bool isFile(const Entry &E) { return E.What < Entry::Kind::Backup; }

IncludeSearch::IncludeSearch(const FileList &Files,
                             ArrayRef<std::string> IncludeFolders,
                             const Mapping &Tables)
    : Files(Files), Tables(Tables) {
  for (const std::string &Folder : IncludeFolders)
    if (!holdsToolkit(Folder) && absolutePath(Folder) != "/usr/include")
      Folders.push_back(absolutePath(Folder));
  for (const TableRow &Row : tableRows(dataFile("rules/system-headers.tsv")))
    SystemHeaders.insert(Row[0]);
  for (const Entry &E : Files.Entries)
    if (isFile(E))
      ByName[path::filename(E.Path)].push_back(E.Path);
  for (auto &Named : ByName)
    llvm::sort(Named.second);
}

std::string IncludeSearch::fileIn(StringRef Folder, StringRef Spelling,
                                  const Root *Tree) const {
  llvm::SmallString<256> Path(Spelling), Plain, Real;
  path::make_absolute(Folder, Path);
  Plain = Path;
  path::remove_dots(Plain, /*remove_dot_dot=*/true);
  if (int Index = Files.find(Plain); Index >= 0 && isFile(Files.Entries[Index]))
    return std::string(Plain);
  // The file list holds all of a tree, unless links lead elsewhere.
  if (Tree && Tree->IsTree && !Tree->HasLinks && isWithin(Plain, Tree->Folder))
    return {};
  return fs::is_regular_file(Path) && !fs::real_path(Path, Real)
             ? std::string(Real)
             : "";
}

static StringRef commonStart(StringRef A, StringRef B) {
  return A.take_front(llvm::mismatch(A, B).first - A.begin());
}

FoundInclude IncludeSearch::nearest(const Entry &Includer,
                                    StringRef Spelling) const {
  auto Named = ByName.find(path::filename(Spelling));
  if (Named == ByName.end())
    return {};
  // The paths most like the includer's are its neighbours in sorted order.
  constexpr ptrdiff_t Reach = 16;
  ArrayRef<StringRef> Paths = Named->second;
  ptrdiff_t Middle = llvm::lower_bound(Paths, Includer.Path) - Paths.begin();
  SmallVector<StringRef, 8> Fits;
  for (StringRef Path : Paths.drop_front(std::max(Middle - Reach, ptrdiff_t(0)))
                            .take_front(2 * Reach))
    if (StringRef Folder = Path; Folder.consume_back(Spelling) &&
                                 Folder.ends_with("/") && Path != Includer.Path)
      Fits.push_back(Path);
  if (Fits.empty())
    return {};

  auto Shared = [&](StringRef Path) {
    return commonStart(Path, Includer.Path);
  };
  StringRef Best = *llvm::max_element(Fits, [&](StringRef A, StringRef B) {
    return Shared(A).size() < Shared(B).size();
  });
  bool HasRival = llvm::any_of(Fits, [&](StringRef Other) {
    return Other != Best && Shared(Other).count('/') == Shared(Best).count('/');
  });
  return {Best.str(), Best.drop_back(Spelling.size() + 1).str(), HasRival};
}

FoundInclude IncludeSearch::find(const Entry &Includer,
                                 const IncludeFact &Include) const {
  std::string Spelling = Include.Path;
  llvm::replace(Spelling, '\\', '/');
  if (Spelling.empty() ||
      path::parent_path(Spelling).ends_with(SupportFolderName))
    return {};
  const Root *Tree = Includer.Under;
  StringRef Own = Includer.Path == "-" ? StringRef(Tree->Folder)
                                       : path::parent_path(Includer.Path);
  auto In = [&](StringRef Folder) {
    std::string Path = fileIn(Folder, Spelling, Tree);
    return Path == Includer.Path ? "" : Path;
  };

  if (!Include.IsAngled)
    if (std::string Path = In(Own); !Path.empty())
      return {Path};
  for (const std::string &Folder : Folders)
    if (std::string Path = In(Folder); !Path.empty())
      return {Path, Folder};
  if (!Tree || !Tree->IsTree)
    return {};

  if (!Tables.header(Spelling) && !StringRef(Spelling).starts_with("hip/")) {
    bool IsSystems = Include.IsAngled && (SystemHeaders.contains(Spelling) ||
                                          !path::has_extension(Spelling));
    return IsSystems ? FoundInclude() : nearest(Includer, Spelling);
  }
  // A name such as "cuda.h" means a file of the project only if it is quoted,
  // and the file lies in a folder above the includer or in its include/, inc/
  // or src/.
  for (StringRef Above = Own;
       !Include.IsAngled && isWithin(Above, Tree->Folder);
       Above = path::parent_path(Above))
    for (StringRef Below : {"", "include", "inc", "src"}) {
      std::string Folder = Below.empty() ? Above.str() : joinPath(Above, Below);
      if (std::string Path = In(Folder); !Path.empty())
        return {Path, Folder};
    }
  return {};
}

} // namespace hipify
