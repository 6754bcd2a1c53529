//===- InternalNames.cpp - Names that CUDA's headers keep for themselves --===//

#include "Rules.h"
#include "hipify/Findings/names.h"

namespace hipify {

static bool isInternal(StringRef Name) {
  // ROCm has these two as well.
  if (Name == "__internal_float2half" || Name == "__internal_half2float")
    return false;
  return Name.starts_with("__internal_") || Name.starts_with("_CCCL_") ||
         Name.starts_with("_LIBCUDACXX_");
}

/// They are in no table, since no manual has them and each release changes
/// them.
void reportInternalNames(const RuleContext &In, Changes &Out) {
  // Code with no toolkit around it may be a copy of such a library, and a
  // header of the project's may define the name.
  if (In.Names.empty() ||
      llvm::any_of(In.Includes, [](const IncludeLine &Include) {
        return Include.Context->IsProjectFile;
      }))
    return;
  for (const Symbol &Sym : In.File.symbols()) {
    if (!isInternal(Sym.Name) || In.Tables.name(Sym.Name))
      continue;
    const Token *Use = Sym.Uses.front();
    if (!Use->inDirective() && !declarationAt(In.File, Use) &&
        In.Resolver.lookup(Use).empty())
      Out.report(finding::UnsupportedName, Use->text(),
                 "'" + Sym.Name +
                     "' is internal to CUDA's headers, and HIP lacks it: use "
                     "the documented function or keyword",
                 Sym.Name);
  }
}

} // namespace hipify
