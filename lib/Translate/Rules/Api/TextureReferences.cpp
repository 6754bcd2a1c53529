//===- TextureReferences.cpp - texture<...> and surface<...> --------------===//
//
// The tables have no rows for these two templates, whose names are common
// words. The resolver and the shape of the arguments tell them from the user's.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static bool namesCudasTemplate(const RuleContext &In, const Token *Use) {
  const Token *Greater = templateArgumentsEnd(Use + 1);
  if (!Greater || isQualified(Use) || isMemberAccess(Use))
    return false;
  TokenRange Arguments(Use + 2, Greater);
  // `texture<float, 2, hipReadModeElementType>` is HIP's already.
  if (llvm::any_of(Arguments, [](const Token &Tok) {
        return Tok.text().starts_with("hipReadMode") ||
               Tok.text().starts_with("hipTextureType");
      }))
    return false;
  if (Use->is("surface") && !(Use[2].is("void") && Use[3].is(tok::comma)))
    return false;
  // Host code gets the templates from CUDA's headers, and may have its own.
  bool HasCudaArgument = llvm::any_of(Arguments, [&](const Token &Tok) {
    return Tok.text().starts_with("cuda") && In.known(Tok.text());
  });
  return HasCudaArgument ||
         (In.Context.CompiledAsCuda && In.Resolver.lookup(Use).empty());
}

void rewriteTextureReferences(const RuleContext &In, Changes &Out) {
  for (StringRef Name : {"texture", "surface"})
    for (const Token *Use : In.File.uses(Name)) {
      if (!Use[1].is(tok::less) || !namesCudasTemplate(In, Use))
        continue;
      std::string Ours = "hipify_" + Name.str();
      if (editWithSupport(In, replace(Use->text(), Ours),
                          "texture_references.h", Name, Use->text(), Out))
        Out.count({Name.str(), Ours, Name, "runtime"});
    }
}

} // namespace hipify
