//===- Pastes.cpp - Names that ## builds ----------------------------------===//
//
// The fixed start of `cuda ## x` becomes what most of the names that fit the
// pattern start with in HIP. A use whose HIP name differs in the middle, as
// `MallocHost` and `HostMalloc` do, gets its argument changed too.
//
//===----------------------------------------------------------------------===//

#include "Pastes.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

namespace {

/// `Prefix ## ... ## Suffix` in a macro's body.
struct Chain {
  const Token *Prefix;
  StringRef Suffix;
  /// The one parameter between them, if nothing else is.
  std::optional<unsigned> Parameter;
};

} // namespace

static std::optional<unsigned> parameterIndex(const Directive &Define,
                                              const Token &Tok) {
  // Every other token of the list is a comma.
  for (auto [Index, Parameter] :
       llvm::enumerate(Define.macroParameters().take_front(256)))
    if (Parameter.is(Tok.text()))
      return Index / 2;
  return std::nullopt;
}

static bool looksLikeCudaPrefix(StringRef Text) {
  Text = Text.ltrim('_');
  Text.consume_front("make_");
  return Text.starts_with_insensitive("cu") ||
         Text.starts_with_insensitive("nv");
}

static SmallVector<Chain, 1> chainsOf(const Directive &Define) {
  SmallVector<Chain, 1> Chains;
  for (const Token &First : Define.macroBody()) {
    const Token *Last = &First;
    if (!Last[1].is(tok::hashhash) || Last[-1].is(tok::hashhash) ||
        isMemberAccess(Last) || !First.isIdentifier() ||
        !looksLikeCudaPrefix(First.text()) || parameterIndex(Define, First))
      continue;
    while (Last[1].is(tok::hashhash) && !Last[2].isEnd())
      Last += 2;
    Chain Found{&First};
    if (!parameterIndex(Define, *Last) && Last != &First) {
      Found.Suffix = Last->text();
      Last -= 2;
    }
    if (Last == &First + 2)
      Found.Parameter = parameterIndex(Define, *Last);
    Chains.push_back(Found);
  }
  return Chains;
}

static bool isRenamed(const std::optional<NameRow> &Row) {
  return Row && (Row->State == Status::Renamed || Row->State == Status::Caveat);
}

/// What \p Prefix becomes in most of the names between it and \p Suffix.
static StringRef hipPrefix(StringRef Prefix, StringRef Suffix,
                           const Mapping &Tables) {
  std::map<StringRef, unsigned> Votes;
  for (StringRef Cuda : Tables.namesStartingWith(Prefix)) {
    if (!Cuda.ends_with(Suffix))
      continue;
    std::optional<NameRow> Row = Tables.name(Cuda);
    if (isRenamed(Row) && Row->Hip.consume_back(Cuda.drop_front(Prefix.size())))
      ++Votes[Row->Hip];
  }
  auto Most = llvm::max_element(Votes, llvm::less_second());
  return Most == Votes.end() ? StringRef() : Most->first;
}

std::optional<PasteMacro> pasteMacro(const Directive &Define,
                                     const Mapping &Tables) {
  SmallVector<Chain, 1> Chains = chainsOf(Define);
  if (Chains.size() != 1 || !Chains[0].Parameter)
    return std::nullopt;
  const auto &[Prefix, Suffix, Parameter] = Chains[0];
  bool HasOtherUse =
      llvm::any_of(Define.macroBody(), [&, P = Prefix](const Token &Tok) {
        return &Tok != P + 2 && Tok.is(P[2].text()) &&
               !(&Tok)[-1].is(tok::hash);
      });
  if (HasOtherUse || hipPrefix(Prefix->text(), Suffix, Tables).empty())
    return std::nullopt;
  return PasteMacro{Prefix->text().str(), Suffix.str(), *Parameter};
}

/// The lone token that \p Use of a macro passes as \p Parameter, or null.
static const Token *argumentOf(const Token *Use, unsigned Parameter) {
  std::optional<Call> Made =
      startsDirective(Use) ? std::nullopt : parseCall(Use);
  if (!Made || Parameter >= Made->Arguments.size() ||
      Made->Arguments[Parameter].size() != 1)
    return nullptr;
  return Made->Arguments[Parameter].begin();
}

/// Whether the uses in this file show that \p Paste builds the user's names.
static bool buildsOwnNames(const Source &In, const Directive &Define,
                           const Chain &Paste) {
  if (!Paste.Parameter)
    return false;
  bool IsUsed = false;
  for (const Token *Use : In.File.uses(Define.macroName()))
    if (const Token *Middle = argumentOf(Use, *Paste.Parameter);
        Middle && !Middle->inDirective()) {
      if (In.Tables.name(
              (Paste.Prefix->text() + Middle->text() + Paste.Suffix).str()))
        return false;
      IsUsed = true;
    }
  return IsUsed;
}

static void rewriteUses(const Source &In, StringRef Macro,
                        const PasteMacro &Paste, Changes &Out) {
  ArrayRef<const Token *> Uses = In.File.uses(Macro);
  StringRef Prefix =
      Uses.empty() ? "" : hipPrefix(Paste.Prefix, Paste.Suffix, In.Tables);
  for (const Token *Use : Uses) {
    const Token *Middle = argumentOf(Use, Paste.Parameter);
    std::string Cuda =
        Middle ? (Paste.Prefix + Middle->text() + Paste.Suffix).str() : "";
    std::optional<NameRow> Row = In.Tables.name(Cuda);
    if (!Row)
      continue;
    StringRef Wanted = Row->Hip;
    if (!isRenamed(Row) || !Wanted.consume_front(Prefix) ||
        !Wanted.consume_back(Paste.Suffix)) {
      Out.report("pasted-name", Use->text(),
                 "this builds '" + Cuda + "', which " +
                     (Row->Hip.empty() ? Twine("has no HIP counterpart")
                                       : "becomes '" + Row->Hip + "'"),
                 Cuda);
      continue;
    }
    if (Wanted != Middle->text() && Out.edit(replace(Middle->text(), Wanted)))
      Out.count({Cuda, Row->Hip.str(), Row->Category, Row->Library});
    if (Row->Header == RuntimeHeader && !Use->inDirective())
      Out.needHeader(RuntimeApiHeader, Use->text());
  }
}

void rewritePastes(const Source &In, Changes &Out) {
  std::map<std::pair<StringRef, StringRef>, StringRef> Prefixes;
  for (const Directive &Line : In.File.directives())
    for (const Chain &Paste : chainsOf(Line)) {
      StringRef Cuda = Paste.Prefix->text();
      auto [Entry, IsNew] = Prefixes.try_emplace({Cuda, Paste.Suffix});
      if (IsNew)
        Entry->second = hipPrefix(Cuda, Paste.Suffix, In.Tables);
      StringRef Hip = Entry->second;
      if (!Hip.empty() && !buildsOwnNames(In, Line, Paste) &&
          Out.edit(replace(Cuda, Hip)))
        Out.count(
            {(Cuda + "##").str(), (Hip + "##").str(), "define", "runtime"});
    }
  for (const auto &[Macro, Paste] : In.Context.Short.Pastes)
    rewriteUses(In, Macro, Paste, Out);
}

} // namespace hipify
