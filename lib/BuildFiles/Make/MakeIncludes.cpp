//===- MakeIncludes.cpp - Which Makefiles are read together ---------------===//

#include "Make/MakeIncludes.h"
#include "Make/MakeDigest.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Path.h"

namespace path = llvm::sys::path;

namespace hipify {

void MakeIncludes::add(StringRef Path, StringRef Text) {
  // Most files are a plain Makefile that stands alone, and need not be kept.
  bool IsPlain = path::filename(Path) == "Makefile";
  if (IsPlain && !Text.contains("include"))
    return;
  auto File = std::make_unique<Makefile>(
      Makefile{Path.str(), Text.str(), {}, mayMentionCuda(Text)});
  File->Statements = parseMakefile(File->Text);
  for (const MakeStatement &Statement : File->Statements)
    if (Statement.What == MakeStatement::Kind::Include)
      for (const Word &Name : splitWords(Statement.Value))
        File->IncludedNames.push_back(Name.Text);
  if (IsPlain && File->IncludedNames.empty())
    return;
  std::lock_guard Guard(Lock);
  Files[Path.str()] = std::move(File);
}

static size_t sharedPrefix(StringRef A, StringRef B) {
  return std::mismatch(A.begin(), A.end(), B.begin(), B.end()).first -
         A.begin();
}

void MakeIncludes::resolveIncludes() const {
  llvm::StringMap<std::vector<Makefile *>> ByName;
  for (auto &[Path, File] : Files)
    ByName[path::filename(Path)].push_back(File.get());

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
        File->Includes.push_back(Included);
        Included->Includers.push_back(File.get());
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
