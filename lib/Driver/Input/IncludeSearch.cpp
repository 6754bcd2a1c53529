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

IncludeSearch::IncludeSearch(const FileList &Files, const Invocation &Call,
                             const Mapping &Tables)
    : Files(Files), Tables(Tables), IsInPlace(Call.Action == Mode::InPlace) {
  for (const std::string &Folder : Call.IncludeFolders)
    if (!holdsToolkit(Folder) && absolutePath(Folder) != "/usr/include")
      Folders.push_back(absolutePath(Folder));
  for (const TableRow &Row : tableRows(dataFile("rules/system-headers.tsv")))
    SystemHeaders.insert(Row[0]);
  for (const Entry &E : Files.Entries)
    if (isFile(E))
      ByName[path::filename(E.Path)].push_back(E.Path);
  for (auto &Named : ByName) {
    llvm::sort(Named.second);
    NamesByLowerCase[Named.first().lower()].push_back(Named.first());
  }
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

/// Those of the sorted \p Paths that are most like \p Path.
static ArrayRef<StringRef> neighbours(ArrayRef<StringRef> Paths,
                                      StringRef Path) {
  constexpr ptrdiff_t Reach = 16;
  ptrdiff_t Middle = llvm::lower_bound(Paths, Path) - Paths.begin();
  return Paths.drop_front(std::max(Middle - Reach, ptrdiff_t(0)))
      .take_front(2 * Reach);
}

FoundInclude IncludeSearch::nearest(const Entry &Includer,
                                    StringRef Spelling) const {
  auto Named = ByName.find(path::filename(Spelling));
  if (Named == ByName.end())
    return {};
  SmallVector<StringRef, 8> Fits;
  for (StringRef Path : neighbours(Named->second, Includer.Path))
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

static StringRef folderOf(const Entry &Includer) {
  return Includer.Path == "-" ? StringRef(Includer.Under->Folder)
                              : path::parent_path(Includer.Path);
}

static const Root *projectOf(const Entry &Includer) {
  return Includer.Under ? &Includer.Under->project() : nullptr;
}

bool IncludeSearch::isSystemHeader(StringRef Spelling) const {
  return SystemHeaders.contains(Spelling) || !path::has_extension(Spelling);
}

FoundInclude IncludeSearch::findExact(const Entry &Includer, StringRef Spelling,
                                      bool IsAngled) const {
  // CUDA may be installed on this machine too.
  if (path::is_absolute(Spelling) && Tables.header(Spelling))
    return {};
  const Root *Tree = projectOf(Includer);
  StringRef Own = folderOf(Includer);
  auto In = [&](StringRef Folder) {
    std::string Path = fileIn(Folder, Spelling, Tree);
    return Path == Includer.Path ? "" : Path;
  };
  auto InOrAbove = [&](StringRef Top) -> FoundInclude {
    for (StringRef Above = Own; !IsAngled && isWithin(Above, Top);
         Above = path::parent_path(Above))
      for (StringRef Below : {"", "include", "inc", "src"}) {
        std::string Folder =
            Below.empty() ? Above.str() : joinPath(Above, Below);
        if (std::string Path = In(Folder); !Path.empty())
          return {Path, Folder};
      }
    return {};
  };

  if (!IsAngled)
    if (std::string Path = In(Own); !Path.empty())
      return {Path};
  for (const std::string &Folder : Folders)
    if (std::string Path = In(Folder); !Path.empty())
      return {Path, Folder};
  if (!Tree || (!Tree->IsTree && !IsInPlace))
    return {};

  // A name such as "cuda.h" means a file of the project only if it is quoted,
  // and the file lies above the includer or in an include/, inc/ or src/ there.
  if (Tables.header(Spelling) || Spelling.starts_with("hip/"))
    return Tree->IsTree ? InOrAbove(Tree->Folder) : FoundInclude();
  if (IsAngled && isSystemHeader(Spelling))
    return {};
  if (Tree->IsTree)
    if (FoundInclude Near = nearest(Includer, Spelling); !Near.Path.empty())
      return Near;
  // A part of a project may be translated in place again with no record of the
  // whole, so src/a.cu still looks in ../include.
  StringRef Parent = path::parent_path(Tree->Folder);
  return IsInPlace && Parent.count('/') > 1 && !isSystemHeader(Spelling)
             ? InOrAbove(Parent)
             : FoundInclude();
}

StringRef IncludeSearch::toolkitHeaderInAnyCase(StringRef Spelling) const {
  std::call_once(HasToolkitHeaders, [&] {
    for (StringRef Header : Tables.allHeaders())
      ToolkitHeadersByLowerCase[Header.lower()] = Header;
  });
  return ToolkitHeadersByLowerCase.lookup(Spelling.lower());
}

FoundInclude IncludeSearch::findInAnyCase(const Entry &Includer,
                                          StringRef Spelling,
                                          bool IsAngled) const {
  // "../Inc/A.h" is matched by its part "Inc/A.h".
  StringRef Tail = Spelling;
  while (Tail.consume_front("../") || Tail.consume_front("./"))
    ;
  std::set<std::string> Spellings;
  if (auto Names = NamesByLowerCase.find(path::filename(Tail).lower());
      Names != NamesByLowerCase.end())
    for (StringRef Name : Names->second)
      for (StringRef Path :
           neighbours(ByName.find(Name)->second, Includer.Path))
        if (Path.ends_with_insensitive(("/" + Tail).str()) &&
            !Path.ends_with(Tail))
          Spellings.insert(
              (Spelling.drop_back(Tail.size()) + Path.take_back(Tail.size()))
                  .str());

  for (const std::string &Other : Spellings)
    if (FoundInclude Found = findExact(Includer, Other, IsAngled);
        !Found.Path.empty()) {
      Found.Respelled = Other;
      Found.IsDoubtful =
          !Found.Folder.empty() && !llvm::is_contained(Folders, Found.Folder);
      return Found;
    }

  // A lone file's "Cuda.h" may be a header of its project.
  const Root *Tree = projectOf(Includer);
  FoundInclude Found;
  std::string Lower = Spelling.lower();
  Found.Respelled = toolkitHeaderInAnyCase(Spelling);
  if (Found.Respelled.empty() && Lower != Spelling && Tables.header(Lower))
    Found.Respelled = Lower;
  if (Found.Respelled == Spelling)
    return {};
  Found.IsDoubtful = !IsAngled && !(Tree && Tree->IsTree);
  return Found;
}

FoundInclude IncludeSearch::find(const Entry &Includer,
                                 const IncludeFact &Include) const {
  std::string Spelling = Include.Path;
  llvm::replace(Spelling, '\\', '/');
  if (Spelling.empty() ||
      path::parent_path(Spelling).ends_with(SupportFolderName))
    return {};
  FoundInclude Found = findExact(Includer, Spelling, Include.IsAngled);
  bool IsKnown = !Found.Path.empty() || Tables.header(Spelling);
  if (Include.IsDead)
    return Found;
  if (IsKnown && Spelling != Include.Path)
    Found.Respelled = Spelling;
  return IsKnown || isSystemHeader(StringRef(Spelling).lower())
             ? Found
             : findInAnyCase(Includer, Spelling, Include.IsAngled);
}

} // namespace hipify
