//===- Pastes.cpp - Names that ## builds ----------------------------------===//
//
// The fixed start of `cuda ## x` becomes what most of the names that fit the
// pattern start with in HIP. A use whose HIP name differs in the middle, as
// `MallocHost` and `HostMalloc` do, gets its argument changed too. The start
// of `__shfl_ ## x` changes only if one support header has every name that
// fits.
//
//===----------------------------------------------------------------------===//

#include "Rules/Api/Pastes.h"
#include "Rules/Warps/Warps.h"
#include "hipify/Findings/device.h"
#include "hipify/Findings/names.h"
#include "hipify/Mapping/Differences.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

namespace {

/// `Prefix ## ... ## Suffix` in a macro's body, or `JOIN(Prefix, parameter)`.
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

static bool looksLikeIntrinsicPrefix(StringRef Text) {
  return Text.starts_with("__") && !looksLikeCudaPrefix(Text);
}

/// Whether \p First is the first of the two words that one of \p Joins pastes.
static bool startsJoin(const Token *First, const ByName<JoinMacro> &Joins) {
  return First->isIdentifier() && First[-1].is(tok::l_paren) &&
         First[1].is(tok::comma) && First[2].isIdentifier() &&
         First[3].is(tok::r_paren) && Joins.count(First[-2].text());
}

static SmallVector<Chain, 1> chainsOf(const Directive &Define,
                                      const ByName<JoinMacro> &Joins,
                                      bool (*IsPrefix)(StringRef)) {
  SmallVector<Chain, 1> Chains;
  for (const Token &First : Define.macroBody()) {
    const Token *Last = &First;
    if (startsJoin(Last, Joins) && IsPrefix(First.text()) &&
        !parameterIndex(Define, First))
      if (std::optional<unsigned> Parameter = parameterIndex(Define, Last[2]))
        Chains.push_back({&First, {}, Parameter});
    if (!Last[1].is(tok::hashhash) || Last[-1].is(tok::hashhash) ||
        isMemberAccess(Last) || !First.isIdentifier() ||
        !IsPrefix(First.text()) || parameterIndex(Define, First))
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

/// What \p Prefix becomes in the name \p Cuda, if that ends in \p Suffix and
/// changes nowhere else.
static StringRef prefixIn(StringRef Cuda, StringRef Prefix, StringRef Suffix,
                          const Mapping &Tables) {
  std::optional<NameRow> Row =
      Cuda.ends_with(Suffix) ? Tables.name(Cuda) : std::nullopt;
  return isRenamed(Row) && Row->Hip.consume_back(Cuda.drop_front(Prefix.size()))
             ? Row->Hip
             : StringRef();
}

namespace {

/// What a prefix becomes in most of the names between it and a suffix.
class HipPrefixes {
public:
  explicit HipPrefixes(const Mapping &Tables) : Tables(Tables) {}

  StringRef of(StringRef Prefix, StringRef Suffix) {
    auto [Entry, IsNew] = Known.try_emplace({Prefix, Suffix});
    if (!IsNew)
      return Entry->second;
    std::map<StringRef, unsigned> Votes;
    for (StringRef Cuda : Tables.namesStartingWith(Prefix))
      if (StringRef Hip = prefixIn(Cuda, Prefix, Suffix, Tables); !Hip.empty())
        ++Votes[Hip];
    if (!Votes.empty())
      Entry->second = llvm::max_element(Votes, llvm::less_second())->first;
    return Entry->second;
  }

private:
  const Mapping &Tables;
  std::map<std::pair<StringRef, StringRef>, StringRef> Known;
};

} // namespace

std::optional<PasteMacro> pasteMacro(const Directive &Define,
                                     const ByName<JoinMacro> &Joins,
                                     const Mapping &Tables) {
  SmallVector<Chain, 1> Chains = chainsOf(Define, Joins, looksLikeCudaPrefix);
  if (Chains.size() != 1 || !Chains[0].Parameter)
    return std::nullopt;
  const auto &[Prefix, Suffix, Parameter] = Chains[0];
  bool HasOtherUse =
      llvm::any_of(Define.macroBody(), [&, P = Prefix](const Token &Tok) {
        return &Tok != P + 2 && Tok.is(P[2].text()) &&
               !(&Tok)[-1].is(tok::hash);
      });
  if (HasOtherUse ||
      llvm::all_of(Tables.namesStartingWith(Prefix->text()),
                   [&, P = Prefix, S = Suffix](StringRef Cuda) {
                     return prefixIn(Cuda, P->text(), S, Tables).empty();
                   }))
    return std::nullopt;
  return PasteMacro{Prefix->text().str(), Suffix.str(), *Parameter};
}

/// The token that \p Use of a macro has pasted before \p Suffix, or null. With
/// no suffix the argument may go on, as in `CU(Free(p))`.
static const Token *argumentOf(const Token *Use, unsigned Parameter,
                               StringRef Suffix) {
  std::optional<Call> Made =
      startsDirective(Use) ? std::nullopt : parseCall(Use);
  if (!Made || Parameter >= Made->Arguments.size())
    return nullptr;
  TokenRange Argument = Made->Arguments[Parameter];
  return Argument.size() == 1 || (!Argument.empty() && Suffix.empty())
             ? Argument.begin()
             : nullptr;
}

/// Whether the uses in this file show that \p Paste builds the user's names.
static bool buildsOwnNames(const RuleContext &In, const Directive &Define,
                           const Chain &Paste) {
  if (!Paste.Parameter)
    return false;
  bool IsUsed = false;
  for (const Token *Use : In.File.uses(Define.macroName()))
    if (const Token *Middle = argumentOf(Use, *Paste.Parameter, Paste.Suffix);
        Middle && !Middle->inDirective()) {
      if (In.Tables.name(
              (Paste.Prefix->text() + Middle->text() + Paste.Suffix).str()))
        return false;
      IsUsed = true;
    }
  return IsUsed;
}

/// Whether a call of \p Row, which \p Middle completes, may need more than its
/// new name.
static bool mayNeedAdapting(const NameRow &Row, const Token *Middle) {
  using Action = CallEdit::Action;
  std::optional<Call> Made = parseCall(Middle);
  return llvm::any_of(callEdits(Row), [&](const CallEdit &Edit) {
    return Edit.Arguments && Edit.What != Action::Symbol && Edit.When.empty() &&
           (!Made || Edit.Arguments == Made->Arguments.size());
  });
}

static void rewriteUses(const RuleContext &In, StringRef Macro,
                        const PasteMacro &Paste, HipPrefixes &Prefixes,
                        Changes &Out) {
  for (const Token *Use : In.File.uses(Macro)) {
    const Token *Middle = argumentOf(Use, Paste.Parameter, Paste.Suffix);
    std::string Cuda =
        Middle ? (Paste.Prefix + Middle->text() + Paste.Suffix).str() : "";
    std::optional<NameRow> Row = In.Tables.name(Cuda);
    if (!Row)
      continue;
    StringRef Wanted = Row->Hip;
    if (!isRenamed(Row) ||
        !Wanted.consume_front(Prefixes.of(Paste.Prefix, Paste.Suffix)) ||
        !Wanted.consume_back(Paste.Suffix)) {
      Out.report(finding::PastedName, Use->text(),
                 "this builds '" + Cuda + "', which " +
                     (Row->Hip.empty() ? Twine("has no HIP counterpart")
                                       : "becomes '" + Row->Hip + "'"),
                 Cuda);
      continue;
    }
    if (mayNeedAdapting(*Row, Middle))
      Out.report(finding::PastedName, Use->text(),
                 "this builds '" + Cuda +
                     "', whose call may need adapting to '" + Row->Hip + "'",
                 Cuda);
    if (Wanted != Middle->text() && Out.edit(replace(Middle->text(), Wanted)))
      Out.count({Cuda, Row->Hip.str(), Row->Category, Row->Library});
    if (Row->Header == RuntimeHeader && !Use->inDirective())
      Out.needHeader(RuntimeApiHeader, Use->text());
  }
}

/// The support header that has \p Row, allowed or not; or nothing.
static StringRef supportHeaderOf(const NameRow &Row) {
  return Row.State == Status::Support ? Row.Header : Row.Withheld;
}

/// The support header that has every name that fits \p Paste, or nothing.
static StringRef commonSupportHeader(const Chain &Paste,
                                     const Mapping &Tables) {
  StringRef Common;
  for (StringRef Cuda : Tables.namesStartingWith(Paste.Prefix->text())) {
    std::optional<NameRow> Row =
        Cuda.ends_with(Paste.Suffix) ? Tables.name(Cuda) : std::nullopt;
    if (!Row)
      continue;
    StringRef Header = supportHeaderOf(*Row);
    if (Header.empty() || (!Common.empty() && Header != Common) ||
        (Row->Withheld.empty() &&
         Row->Hip != ("hipify_" + Cuda.ltrim('_')).str()))
      return {};
    Common = Header;
  }
  return Common;
}

/// Reports the uses of \p Define that build a name of a support header.
static void reportSupportNames(const RuleContext &In, const Directive &Define,
                               const Chain &Paste, Changes &Out) {
  if (!Paste.Parameter)
    return;
  for (const Token *Use : In.File.uses(Define.macroName())) {
    const Token *Middle = argumentOf(Use, *Paste.Parameter, Paste.Suffix);
    if (!Middle)
      continue;
    std::string Cuda =
        (Paste.Prefix->text() + Middle->text() + Paste.Suffix).str();
    if (std::optional<NameRow> Row = In.Tables.name(Cuda);
        Row && !supportHeaderOf(*Row).empty())
      Out.report(finding::PastedName, Use->text(),
                 "this builds '" + Cuda + "', which needs the support header " +
                     supportHeaderOf(*Row),
                 Cuda);
  }
}

static void rewriteIntrinsic(const RuleContext &In, const Directive &Define,
                             const Chain &Paste, Changes &Out) {
  StringRef Header = commonSupportHeader(Paste, In.Tables);
  if (Header.empty() || buildsOwnNames(In, Define, Paste))
    return reportSupportNames(In, Define, Paste, Out);
  StringRef Cuda = Paste.Prefix->text();
  std::string Hip = ("hipify_" + Cuda.ltrim('_') + "##").str();
  if (In.Opts.NativeWarps && Header == WarpHeader) {
    Header = WavefrontHeader;
    Hip = atNativeWidth(Hip);
    Out.report(finding::Assumes32Lanes, Cuda,
               "the functions that this builds now span up to 64 lanes", Cuda);
  }
  if (editWithSupport(In, replace(Cuda, StringRef(Hip).rtrim('#')), Header,
                      Cuda, Cuda, Out))
    Out.count({(Cuda + "##").str(), Hip, "device_function", "device"});
}

/// Renames `JOIN(cuda, Free)` in both its parts, or reports it.
static void rewriteJoined(const RuleContext &In, const Token *First,
                          Changes &Out) {
  StringRef Start = First->text(), Rest = First[2].text();
  std::optional<NameRow> Row = In.Tables.name((Start + Rest).str());
  if (!Row || Row->State == Status::Same || In.Context.Own.count(Row->Cuda) ||
      !looksLikeCudaPrefix(Start))
    return;
  if (!isRenamed(Row) || mayNeedAdapting(*Row, First))
    Out.report(finding::PastedName, Start,
               "this builds '" + Row->Cuda + "', " +
                   (Row->Hip.empty()
                        ? Twine("which has no HIP counterpart")
                        : "whose call may need adapting to '" + Row->Hip + "'"),
               Row->Cuda);
  if (!isRenamed(Row))
    return;
  size_t Cut = Row->Hip.ends_with(Rest) && Row->Hip != Rest
                   ? Row->Hip.size() - Rest.size()
                   : std::min<size_t>(3, Row->Hip.size() - 1);
  if (!Out.edit({replace(Start, Row->Hip.take_front(Cut)),
                 replace(Rest, Row->Hip.drop_front(Cut))}))
    return;
  Out.count({Row->Cuda.str(), Row->Hip.str(), Row->Category, Row->Library});
  if (Row->Header == RuntimeHeader && !First->inDirective())
    Out.needHeader(RuntimeApiHeader, Start);
}

void rewritePastes(const RuleContext &In, Changes &Out) {
  ByName<JoinMacro> Joins = In.Context.Visible.all<JoinMacro>();
  for (StringRef Join : llvm::make_first_range(Joins))
    for (const Token *Use : In.File.uses(Join))
      if (Use[1].is(tok::l_paren) && startsJoin(Use + 2, Joins))
        rewriteJoined(In, Use + 2, Out);

  for (const Directive &Line : In.File.directives())
    for (const Chain &Paste : chainsOf(Line, Joins, looksLikeIntrinsicPrefix))
      rewriteIntrinsic(In, Line, Paste, Out);

  HipPrefixes Prefixes(In.Tables);
  for (const Directive &Line : In.File.directives())
    for (const Chain &Paste : chainsOf(Line, Joins, looksLikeCudaPrefix)) {
      StringRef Cuda = Paste.Prefix->text();
      StringRef Hip = Prefixes.of(Cuda, Paste.Suffix);
      if (!Hip.empty() && !buildsOwnNames(In, Line, Paste) &&
          Out.edit(replace(Cuda, Hip)))
        Out.count(
            {(Cuda + "##").str(), (Hip + "##").str(), "define", "runtime"});
    }
  for (const auto &[Macro, Paste] : In.Context.Visible.all<PasteMacro>())
    rewriteUses(In, Macro, Paste, Prefixes, Out);
}

} // namespace hipify
