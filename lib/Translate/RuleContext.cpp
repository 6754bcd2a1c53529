//===- RuleContext.cpp - What rules know, and their common edits ----------===//

#include "Rules.h"
#include "hipify/Findings/names.h"

namespace hipify {

bool RuleContext::sees(StringRef Header) const {
  return Context.Inherited.count(Header) ||
         llvm::any_of(Includes, [&](const IncludeLine &Include) {
           return Include.Context->MayProvide.count(Header) ||
                  (Include.Row && llvm::is_contained(Include.Row->Hip, Header));
         });
}

const KnownName *RuleContext::known(StringRef Cuda) const {
  auto Found = llvm::partition_point(
      Names, [&](const KnownName &Name) { return Name.Row.Cuda < Cuda; });
  return Found != Names.end() && Found->Row.Cuda == Cuda ? &*Found : nullptr;
}

ArrayRef<const Token *> RuleContext::cudaUses(StringRef Cuda) const {
  const KnownName *Name = known(Cuda);
  return Name ? ArrayRef(Name->Uses) : ArrayRef<const Token *>();
}

void reportNeedsSupport(StringRef What, StringRef Header, StringRef At,
                        Changes &Out) {
  Out.report(finding::NeedsSupport, At,
             "'" + What + "' needs the support header " + Header +
                 " to behave as in CUDA",
             What);
}

bool editWithSupport(const RuleContext &In, ArrayRef<Patch> Patches,
                     StringRef Header, StringRef What, StringRef At,
                     Changes &Out) {
  if (!In.Tables.target().Support) {
    reportNeedsSupport(What, Header, At, Out);
    return false;
  }
  if (!Out.edit(Patches))
    return false;
  Out.needSupport(Header, At);
  return true;
}

bool removeWord(const Token *Word, Changes &Out) {
  StringRef Gap = slice(Word->text().end(), Word[1].text().begin());
  return Out.edit(replace(span(Word->text(), Gap.take_while([](char C) {
                            return C == ' ' || C == '\t';
                          })),
                          ""));
}

} // namespace hipify
