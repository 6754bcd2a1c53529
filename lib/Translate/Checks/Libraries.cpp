//===- Libraries.cpp - Libraries that ROCm lacks --------------------------===//

#include "Rules.h"
#include "hipify/Findings/calls.h"
#include "hipify/Mapping/Differences.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/MapVector.h"

namespace hipify {

/// The includes and names by which a file uses each library.
using Mentions =
    llvm::MapVector<const ForeignLibrary *, SmallVector<StringRef, 4>>;

static void addIncludes(const RuleContext &In, Mentions &Found) {
  for (const IncludeLine &Include : In.Includes)
    if (Include.Row)
      if (const ForeignLibrary *Library = foreignLibraryOf(*Include.Row))
        Found[Library].push_back(Include.Line->includedPath());
}

static void addNames(const RuleContext &In, Mentions &Found) {
  for (const Symbol &Name : In.File.symbols()) {
    if (!mayBeForeign(Name.Name) || In.Tables.userMap().keeps(Name.Name) ||
        In.Tables.userMap().Names.contains(Name.Name))
      continue;
    for (const Token *Use : Name.Uses) {
      StringRef Member = Use[1].is(tok::coloncolon) ? Use[2].text() : "";
      const ForeignLibrary *Library = foreignLibraryOf(Name.Name, Member);
      if (!Library || isMemberAccess(Use) || isQualified(Use))
        continue;
      if (llvm::all_of(In.Resolver.lookup(Use),
                       std::mem_fn(&Declaration::IsTentative)))
        Found[Library].push_back(Use->text());
    }
  }
}

void reportForeignLibraries(const RuleContext &In, Changes &Out) {
  Mentions Found;
  addIncludes(In, Found);
  addNames(In, Found);
  for (auto &[Library, Places] : Found) {
    llvm::erase_if(Places, [&](StringRef At) { return Out.isProtected(At); });
    Out.reportOnce(finding::ForeignLibrary, Places,
                   "ROCm has no counterpart of " + Library->Name + "; " +
                       Library->Route,
                   Library->Name);
    for (StringRef Place : Places)
      Out.protect(Place);
  }
}

} // namespace hipify
