//===- BuiltinNames.cpp - The user's functions that Clang has built in ----===//
//
// GCC declares x86's intrinsics in headers, so code that includes none may
// define its own. Clang has a few built in, and refuses a definition.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

void renameBuiltinNames(const RuleContext &In, Changes &Out) {
  for (StringRef Name :
       {"__rdtsc", "_m_prefetch", "_m_prefetchw", "_mm_clflush", "_mm_getcsr",
        "_mm_lfence", "_mm_mfence", "_mm_pause", "_mm_prefetch", "_mm_setcsr",
        "_mm_sfence"}) {
    if (In.File.uses(Name).empty())
      continue;
    const std::string Renamed = ("hipify_own" + Name).str();
    if (!In.File.uses(Renamed).empty())
      continue;
    for (const Token *Use : In.File.uses(Name)) {
      const std::optional<Declaration> Decl = declarationAt(In.File, Use);
      if (Use->inDirective() || !Decl ||
          Decl->What != Declaration::Kind::Function ||
          Decl->Scope != ScopeKind::File || !functionBody(Use + 1))
        continue;
      // A macro renames the calls in the file's includers too.
      const StringRef Begin = declarationBegin(In.File, Use)->text();
      const bool StartsLine =
          slice(In.File.text().begin(), Begin.begin()).ends_with("\n");
      Out.edit(insertBefore(
          Begin, withLineEnds((Twine(StartsLine ? "" : "\n") + "#define " +
                               Name + " " + Renamed + "\n")
                                  .str(),
                              lineEndAt(In.File.text(), Begin.begin()))));
    }
  }
}

} // namespace hipify
