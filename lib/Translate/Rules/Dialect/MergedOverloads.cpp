//===- MergedOverloads.cpp - Overloads for types that become one ----------===//
//
// cudaError_t and CUresult both become hipError_t, so a function that is
// overloaded for the two would be defined twice. The later becomes a template:
//
//   bool ok(hipError_t e) {...}
//   template <class = void> bool ok(hipError_t e) {...}
//
// It gives way where both are compiled, and serves where an #if leaves only it.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "hipify/Findings/semantic.h"
#include "hipify/Syntax/Expressions.h"
#include "hipify/Syntax/Functions.h"
#include "llvm/ADT/StringMap.h"

namespace hipify {

namespace {
struct Definition {
  const Token *Name;
  const Token *Body;

  TokenRange tokens() const { return {Name, Body->partner() + 1}; }
};
} // namespace

static StringRef hipSpelling(const RuleContext &In, const Token &Tok) {
  const KnownName *Name = Tok.isIdentifier() ? In.known(Tok.text()) : nullptr;
  return Name && !Name->Row.Hip.empty() ? Name->Row.Hip : Tok.text();
}

/// The `(` of each parameter list with a type whose target another type of this
/// file has too, in the order of the text.
static std::vector<const Token *> suspectParameters(const RuleContext &In) {
  llvm::StringMap<SmallVector<const KnownName *, 2>> ByTarget;
  for (const KnownName &Name : In.Names)
    if (Name.Row.Kind == NameKind::Type && !Name.Row.Hip.empty() &&
        !Name.HasStandIn)
      ByTarget[Name.Row.Hip].push_back(&Name);
  std::vector<const Token *> Lists;
  for (const auto &Target : ByTarget) {
    if (Target.second.size() < 2)
      continue;
    for (const KnownName *Name : Target.second)
      for (const Token *Use : Name->Uses)
        if (const Token *Open =
                Use->inDirective() ? nullptr : In.File.enclosing(Use);
            Open && Open->is(tok::l_paren) && Open[-1].isIdentifier())
          Lists.push_back(Open);
  }
  llvm::sort(Lists);
  Lists.erase(llvm::unique(Lists), Lists.end());
  return Lists;
}

/// The function that \p Open starts the parameters of, if it is defined here
/// and can become a template.
static std::optional<Definition> definitionAt(const RuleContext &In,
                                              const Token *Open) {
  const Token *Name = Open - 1, *Body = functionBody(Open),
              *Scope = In.File.enclosing(Name);
  if (!Body || isQualified(Name) ||
      Name->isOneOf("if", "for", "while", "switch", "catch") ||
      (Scope && (!Scope->is(tok::l_brace) ||
                 scopeKind(In.File, Scope) > ScopeKind::Class)) ||
      llvm::any_of(TokenRange(statementBegin(Name), Body),
                   [](const Token &Tok) {
                     return Tok.isOneOf("template", "virtual", "override",
                                        "extern", "friend", "operator");
                   }))
    return std::nullopt;
  return Definition{Name, Body};
}

static std::string signatureOf(const RuleContext &In, const Token *Open,
                               bool InHip) {
  std::string Text;
  for (TokenRange Type : parameterTypes(Open)) {
    for (const Token &Tok : Type)
      Text += ((InHip ? hipSpelling(In, Tok) : Tok.text()) + " ").str();
    Text += ',';
  }
  return Text + (Open->nextSibling()->is("const") ? "const" : "");
}

/// A template has no symbol for other units to call. That is safe if they have
/// their own copy, or if \p Earlier is always there to take their calls.
static bool mayGiveWay(const ParsedFile &File, const Definition &Earlier,
                       const Definition &Later) {
  const Arm *Around = File.armAt(Earlier.Name->text());
  if (!Around || startsWithin(Later.Name->text(), Around->Body))
    return true;
  const Token *Scope = File.enclosing(Later.Name);
  return !areAlternatives(File, Earlier.Name->text(), Later.Name->text()) &&
         ((Scope && scopeKind(File, Scope) == ScopeKind::Class) ||
          llvm::any_of(
              TokenRange(declarationBegin(File, Later.Name), Later.Name),
              [](const Token &Tok) {
                return Tok.isOneOf("inline", "static", "constexpr",
                                   "__forceinline__");
              }));
}

/// Keeps the calls in this file that are sure to mean \p Later with it.
static void keepCalls(const RuleContext &In, const Definition &Earlier,
                      const Definition &Later, Changes &Out) {
  SmallVector<TokenRange, 8> Own = parameterTypes(Later.Name + 1),
                             Other = parameterTypes(Earlier.Name + 1);
  size_t Position = 0;
  auto AreSame = [](const Token &A, const Token &B) {
    return A.text() == B.text();
  };
  while (Position + 1 < Own.size() &&
         llvm::equal(Own[Position], Other[Position], AreSame))
    ++Position;
  ValueType Wanted = In.Resolver.typeEndingAt(&Own[Position].back());
  for (const Token *Use : In.File.uses(Later.Name->text())) {
    std::optional<Call> Made = parseCall(Use);
    if (Made && !Use->inDirective() && Use > Later.Name &&
        Made->Open == Use + 1 && Made->Arguments.size() == Own.size() &&
        Wanted.isKnown() &&
        In.Resolver.typeOf(Made->Arguments[Position]).choices() ==
            Wanted.choices() &&
        llvm::any_of(In.Resolver.lookup(Use), [&](const Declaration &Decl) {
          return Decl.Name == Later.Name;
        }))
      Out.edit(insertAfter(Use->text(), "<>"));
  }
}

void separateMergedOverloads(const RuleContext &In, Changes &Out) {
  std::map<std::pair<const Token *, std::string>, Definition> FirstBySignature;
  for (const Token *Open : suspectParameters(In)) {
    std::optional<Definition> Later = definitionAt(In, Open);
    if (!Later)
      continue;
    StringRef Name = Later->Name->text();
    auto [Entry, IsNew] = FirstBySignature.try_emplace(
        {In.File.enclosing(Later->Name),
         (Name + "(" + signatureOf(In, Open, /*InHip=*/true)).str()},
        *Later);
    const Definition &Earlier = Entry->second;
    if (IsNew || !mayGiveWay(In.File, Earlier, *Later) ||
        signatureOf(In, Open, /*InHip=*/false) ==
            signatureOf(In, Earlier.Name + 1, /*InHip=*/false) ||
        !Out.edit(insertBefore(declarationBegin(In.File, Later->Name)->text(),
                               YieldingTemplate)) ||
        readAlike(Earlier.tokens(), Later->tokens(),
                  [&](const Token &Tok) { return hipSpelling(In, Tok); }))
      continue;
    keepCalls(In, Earlier, *Later, Out);
    Out.report(finding::MergedOverload, Name,
               "two definitions of '" + Name +
                   "' have one signature in HIP; the earlier, which differs "
                   "from this one, "
                   "takes each call that is not written '" +
                   Name + "<>(...)'",
               Name);
  }
}

} // namespace hipify
