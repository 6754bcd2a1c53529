//===- MakeIncludes.cpp - Which Makefiles are read together ---------------===//

#include "Make/MakeIncludes.h"
#include "Make/MakeSyntax.h"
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
    return *llvm::max_element(Named->second, [&](Makefile *A, Makefile *B) {
      return sharedPrefix(A->Path, From.Path) <
             sharedPrefix(B->Path, From.Path);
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

std::vector<const Makefile *>
MakeIncludes::readAlongWith(StringRef Path) const {
  std::call_once(Resolved, [&] { resolveIncludes(); });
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
