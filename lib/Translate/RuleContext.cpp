//===- RuleContext.cpp - What rules know, and their common edits ----------===//

#include "KnownNames.h"
#include "Rules.h"
#include "hipify/Findings/names.h"
#include "hipify/Mapping/LibraryTypes.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/SetVector.h"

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

std::optional<NameRow> RuleContext::cudaType(const Type &T) const {
  std::optional<NameRow> Row =
      T.Pointers || T.IsUsers ? std::nullopt : Tables.name(T.Name);
  auto Own = Context.Own.find(T.Name);
  if (!Row || Row->Kind != NameKind::Type ||
      (!Context.CompiledAsCuda && isPlainSpelling(*Row)) ||
      (Own != Context.Own.end() &&
       (Own->second & (OwnEverywhere | OwnStandIn))))
    return std::nullopt;
  return Row;
}

unsigned RuleContext::vectorLength(const Type &T) const {
  std::optional<NameRow> Row = cudaType(T);
  return Row ? vectorType(*Row).Length : 0;
}

ArrayRef<BracedList> RuleContext::bracedLists() const {
  if (!CachedLists)
    CachedLists = Names.empty() && !Context.Visible.involvesCuda()
                      ? std::vector<BracedList>()
                      : findBracedLists(Resolver);
  return *CachedLists;
}

std::vector<const Token *>
RuleContext::variablesOf(const KnownName &Type,
                         llvm::function_ref<bool(const Token *)> Wanted) const {
  // Any word in the rest of a statement that spells the type is a candidate.
  constexpr unsigned MaxSteps = 128;
  llvm::SetVector<StringRef> Candidates;
  for (const Token *Tok : Type.Uses)
    for (unsigned Steps = 0; Steps < MaxSteps && !Tok->closes() &&
                             !Tok->isOneOf(tok::semi, tok::eof);
         ++Steps, Tok = Tok->nextSibling())
      if (Tok->isIdentifier())
        Candidates.insert(Tok->text());

  std::vector<const Token *> Found;
  for (StringRef Name : Candidates)
    for (const Token *Use : File.uses(Name))
      if (!Use->inDirective() && !isMemberAccess(Use) && !isQualified(Use) &&
          Wanted(Use) && Resolver.typeOfOperand(Use).is(Type.Row.Cuda))
        Found.push_back(Use);
  return Found;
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
