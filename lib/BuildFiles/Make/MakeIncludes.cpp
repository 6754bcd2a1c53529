//===- MakeIncludes.cpp - Which Makefiles are read together ---------------===//

#include "Make/MakeIncludes.h"
#include "Make/MakeDigest.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

namespace path = llvm::sys::path;

namespace hipify {

void MakeIncludes::add(StringRef Path, StringRef Text) {
  auto File = std::make_unique<Makefile>(
      Makefile{Path.str(), Text.str(), {}, mayMentionCuda(Text)});
  // Most files are a plain Makefile that stands alone, and need no parse here.
  if (path::filename(Path) != "Makefile" || Text.contains("include") ||
      Text.contains_insensitive("export"))
    File->Statements = parseMakefile(File->Text);
  for (const MakeStatement &Statement : File->Statements)
    if (Statement.What == MakeStatement::Kind::Include)
      for (const Word &Name : splitWords(Statement.Value))
        File->IncludedNames.push_back(Name.Text);
  File->ExportsAll = exportsAll(Text);
  std::lock_guard Guard(Lock);
  Files[Path.str()] = std::move(File);
}

static size_t sharedPrefix(StringRef A, StringRef B) {
  return std::mismatch(A.begin(), A.end(), B.begin(), B.end()).first -
         A.begin();
}

static void ensureParsed(Makefile &File) {
  if (File.Statements.empty())
    File.Statements = parseMakefile(File.Text);
}

static void link(Makefile &Includer, Makefile &Included) {
  ensureParsed(Included);
  Includer.Includes.push_back(&Included);
  Included.Includers.push_back(&Includer);
}

void MakeIncludes::resolveIncludes() const {
  llvm::StringMap<std::vector<Makefile *>> ByName;
  for (auto &[Path, File] : Files)
    if (StringRef Name = path::filename(Path);
        Name != "Makefile" || !File->IncludedNames.empty())
      ByName[Name].push_back(File.get());

  // A folder that variables spell is unknown: the nearest file of that name.
  auto Resolve = [&](const Makefile &From, StringRef Name) -> Makefile * {
    llvm::SmallString<128> Path = path::parent_path(From.Path);
    path::append(Path, Name);
    path::remove_dots(Path, /*remove_dot_dot=*/true);
    if (auto It = Files.find(Path.str()); It != Files.end())
      return It->second.get();
    auto Named = ByName.find(Name.substr(Name.find_last_of("/)}") + 1));
    if (Named == ByName.end())
      return nullptr;
    // The list is sorted, so that file is next to where From would stand.
    auto After =
        llvm::partition_point(Named->second, [&](const Makefile *Other) {
          return Other->Path < From.Path;
        });
    size_t Shared = std::max(After == Named->second.end()
                                 ? 0
                                 : sharedPrefix((*After)->Path, From.Path),
                             After == Named->second.begin()
                                 ? 0
                                 : sharedPrefix(After[-1]->Path, From.Path));
    return *llvm::partition_point(Named->second, [&](const Makefile *Other) {
      return StringRef(Other->Path) < StringRef(From.Path).take_front(Shared);
    });
  };
  for (auto &[Path, File] : Files) {
    for (StringRef Name : File->IncludedNames) {
      if (Makefile *Included = Resolve(*File, Name)) {
        link(*File, *Included);
      }
    }
  }
}

/// The variables that \p File hands to the makes that it starts.
static llvm::StringSet<> exportsOf(const Makefile &File) {
  llvm::StringSet<> Exported;
  for (StringRef Rest = File.Text; !Rest.empty();) {
    WordList Words = splitWords(takeLogicalLine(Rest).split('=').first);
    if (Words.empty() || Words[0].Text != "export")
      continue;
    for (const Word &Name : llvm::drop_begin(Words))
      Exported.insert(Name.Text.rtrim(":+?"));
  }
  for (const MakeStatement &Statement : File.Statements)
    if (File.ExportsAll && Statement.What == MakeStatement::Kind::Assignment)
      Exported.insert(Statement.Variable);
  return Exported;
}

/// Whether \p File uses one of \p Exported, and does not set it.
static bool readsAny(const Makefile &File, const llvm::StringSet<> &Exported) {
  llvm::StringSet<> Assigned;
  for (const MakeStatement &Statement : File.Statements)
    Assigned.insert(Statement.Variable);
  bool Reads = false;
  for (const MakeStatement &Statement : File.Statements)
    forEachVariable(Statement.Value, [&](const MakeReference &Use) {
      Reads |= Exported.contains(Use.Name) && !Assigned.contains(Use.Name);
    });
  return Reads;
}

/// A recursive make gets exported variables as if it included their file.
void MakeIncludes::resolveExports() const {
  llvm::StringMap<std::pair<Makefile *, llvm::StringSet<>>> ByFolder;
  for (auto &[Path, File] : Files)
    if (File->MayMentionCuda && File->Includers.empty() &&
        StringRef(File->Text).contains_insensitive("export"))
      ByFolder.try_emplace(path::parent_path(Path), File.get(),
                           exportsOf(*File));
  for (auto &[Path, File] : Files) {
    StringRef Folder = path::parent_path(Path);
    while (!ByFolder.empty() && !(Folder = path::parent_path(Folder)).empty()) {
      auto Above = ByFolder.find(Folder);
      if (Above == ByFolder.end())
        continue;
      ensureParsed(*File);
      if (auto &[Parent, Exported] = Above->second; readsAny(*File, Exported)) {
        link(*File, *Parent);
        break;
      }
    }
  }
}

void MakeIncludes::digestSharedFiles() const {
  llvm::StringMap<unsigned> Mentions;
  for (const auto &[Path, File] : Files)
    for (const MakeStatement &Statement : File->Statements) {
      ++Mentions[Statement.Variable];
      forEachVariable(Statement.Value,
                      [&](const MakeReference &R) { ++Mentions[R.Name]; });
    }
  // A file that one other includes may reach many through it.
  for (auto &[Path, File] : Files)
    if (File->Includers.size() > 1 ||
        llvm::any_of(File->Includers, [](const Makefile *Other) {
          return !Other->Includers.empty();
        }))
      File->Statements = digest(File->Statements, [&](StringRef Name) {
        return Mentions.lookup(Name) == 1;
      });
}

std::vector<const Makefile *>
MakeIncludes::readAlongWith(StringRef Path) const {
  std::call_once(Resolved, [&] {
    resolveIncludes();
    resolveExports();
    digestSharedFiles();
  });
  auto It = Files.find(Path);
  if (It == Files.end())
    return {};
  llvm::SetVector<const Makefile *> Family;
  Family.insert(It->second.get());
  for (auto Edges : {&Makefile::Includers, &Makefile::Includes})
    for (size_t I = 0; I < Family.size(); ++I)
      Family.insert_range(Family[I]->*Edges);
  return {Family.begin() + 1, Family.end()};
}

} // namespace hipify
