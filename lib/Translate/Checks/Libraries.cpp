//===- Libraries.cpp - Libraries that ROCm lacks --------------------------===//

#include "Rules.h"
#include "hipify/Mapping/Differences.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/MapVector.h"

namespace hipify {

/// The includes and names by which a file uses each library.
using Mentions =
    llvm::MapVector<const ForeignLibrary *, SmallVector<StringRef, 4>>;

static void addIncludes(const Source &In, Mentions &Found) {
  for (const IncludeLine &Include : In.Includes)
    if (Include.Row)
      if (const ForeignLibrary *Library = foreignLibraryOf(*Include.Row))
        Found[Library].push_back(Include.Line->includedPath());
}

static bool isDeclaredHere(const ParsedFile &File, const Symbol &Name) {
  return llvm::any_of(Name.Uses, [&](const Token *Use) {
    return declarationAt(File, Use).has_value();
  });
}

static void addNames(const Source &In, Mentions &Found) {
  for (const Symbol &Name : In.File.symbols()) {
    if (!mayBeForeign(Name.Name) || In.Tables.userMap().keeps(Name.Name) ||
        In.Tables.userMap().Names.contains(Name.Name))
      continue;
    std::optional<bool> IsOwn;
    for (const Token *Use : Name.Uses) {
      StringRef Member = Use[1].is(tok::coloncolon) ? Use[2].text() : "";
      const ForeignLibrary *Library = foreignLibraryOf(Name.Name, Member);
      if (!Library || isMemberAccess(Use) || isQualified(Use))
        continue;
      if (!IsOwn)
        IsOwn = isDeclaredHere(In.File, Name);
      if (!*IsOwn)
        Found[Library].push_back(Use->text());
    }
  }
}

static void reportRocObstacles(const Source &In, Changes &Out) {
  for (const KnownName &Name : In.Names) {
    StringRef Obstacle = rocObstacle(Name.Row);
    if (Obstacle.empty())
      continue;
    for (const Token *Use : Name.Uses)
      // A label that has no target is set aside, with a finding of its own.
      if (!Use[-1].is("case"))
        Out.report("no-roc-target", Use->text(),
                   "'" + Name.Row.Cuda + "' becomes '" + Name.Row.Hip +
                       "' even under --roc: " + Obstacle,
                   Name.Row.Cuda);
  }
}

void reportForeignLibraries(const Source &In, Changes &Out) {
  Mentions Found;
  addIncludes(In, Found);
  addNames(In, Found);
  for (auto &[Library, Places] : Found) {
    llvm::erase_if(Places, [&](StringRef At) { return Out.isProtected(At); });
    if (Places.empty())
      continue;
    StringRef First = *llvm::min_element(
        Places, [](StringRef A, StringRef B) { return A.data() < B.data(); });
    Out.report("foreign-library", First,
               "ROCm has no counterpart of " + Library->Name + "; " +
                   Library->Route,
               Library->Name);
    for (StringRef Place : Places)
      Out.protect(Place);
  }
  if (In.Tables.target().Roc)
    reportRocObstacles(In, Out);
}

} // namespace hipify
