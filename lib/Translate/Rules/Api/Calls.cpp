//===- Calls.cpp - Calls whose shape differs ------------------------------===//
//
// Applies data/generated/calls.tsv. Arguments are changed by insertions around
// them, so that the names inside are still renamed.
//
//===----------------------------------------------------------------------===//

#include "hipify/Findings/calls.h"
#include "Rules.h"
#include "hipify/Findings/names.h"
#include "hipify/Mapping/Differences.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

using Action = CallEdit::Action;

//===----------------------------------------------------------------------===//
// What an argument looks like
//===----------------------------------------------------------------------===//

/// The text of \p Tok and, if one space parts it from the next, that space.
static StringRef withSpace(const Token *Tok) {
  StringRef Gap = slice(Tok->text().end(), Tok[1].text().begin());
  return Gap == " " ? span(Tok->text(), Gap) : Tok->text();
}

static bool isNull(TokenRange Argument) {
  return Argument.size() == 1 &&
         (Argument[0].isOneOf("nullptr", "NULL") || Argument[0].text() == "0");
}

/// Whether a cast in front of \p Argument applies to all of it.
static bool bindsTightly(TokenRange Argument) {
  // A macro's parameter can stand for anything.
  if (Argument.front().inDirective())
    return false;
  if (Argument.front().isOneOf(tok::amp, tok::star))
    Argument = Argument.drop_front();
  for (const Token *Tok = Argument.begin(); Tok < Argument.end();
       Tok = Tok->nextSibling())
    if (!Tok->opens() && !Tok->isOneOf(tok::raw_identifier, tok::coloncolon,
                                       tok::period, tok::arrow))
      return false;
  return true;
}

/// The type that \p Argument starts with a cast to, without spaces, or nothing.
static std::string leadingCast(TokenRange Argument) {
  const Token *First = Argument.begin();
  TokenRange Type;
  if (First->is(tok::l_paren) && First->nextSibling() < Argument.end())
    Type = contents(First);
  else if (First->text().ends_with("_cast") && First[1].is(tok::less))
    if (const Token *Greater = templateArgumentsEnd(First + 1))
      Type = TokenRange(First + 2, Greater);
  std::string Spelling;
  for (const Token &Tok : Type)
    Spelling += Tok.text();
  return Spelling;
}

static bool needsCast(TokenRange Argument, StringRef Type) {
  std::string Wanted = Type.str();
  llvm::erase(Wanted, ' ');
  std::string Has = leadingCast(Argument);
  bool OnlyAddsConst = Type.count('*') == 1 && "const" + Has == Wanted;
  return !isNull(Argument) && Has != Wanted && !OnlyAddsConst;
}

/// Whether \p Argument names a variable, and is not its address already.
static bool isSymbol(TokenRange Argument) {
  return !Argument.front().isOneOf(tok::amp, "HIP_SYMBOL") &&
         !Argument.front().isString() && leadingCast(Argument).empty();
}

static bool startsWithAny(StringRef Name, ArrayRef<StringRef> Prefixes) {
  return llvm::any_of(
      Prefixes, [&](StringRef Prefix) { return Name.starts_with(Prefix); });
}

/// Whether \p Argument or its type has a name that starts with one of
/// \p Prefixes.
static bool showsAny(const Resolver &Names, TokenRange Argument,
                     ArrayRef<StringRef> Prefixes) {
  auto Shows = [&](const ValueType &Value) {
    return llvm::any_of(Value.choices(), [&](const Type &T) {
      return !T.IsUsers && startsWithAny(T.Name, Prefixes);
    });
  };
  if (llvm::any_of(Argument, [&](const Token &Tok) {
        return startsWithAny(Tok.text(), Prefixes);
      }))
    return true;
  // A wrapper such as `Param<cudaDataType>` shows the type among its arguments.
  if (Argument.size() == 1)
    for (const Declaration &Decl : Names.lookup(Argument.begin())) {
      if (!Decl.Name)
        continue;
      TokenRange Head(declarationBegin(Names.file(), Decl.Name), Decl.Name);
      if (llvm::any_of(Head.drop_until(
                           [](const Token &Tok) { return Tok.is(tok::less); }),
                       [&](const Token &Tok) {
                         return startsWithAny(Tok.text(), Prefixes);
                       }))
        return true;
    }
  if (ValueType Whole = Names.typeOf(Argument); Whole.isKnown())
    return Shows(Whole);
  // One arm of `a ? b : c` is enough.
  return llvm::any_of(Argument, [&](const Token &Tok) {
    return !(&Tok)[1].isOneOf(tok::period, tok::arrow) &&
           llvm::any_of(Names.lookup(&Tok), [&](const Declaration &Decl) {
             return Shows(Names.typeOf(Decl));
           });
  });
}

/// Whether the name \p Earlier still has its value at \p Later: it is the same
/// variable there, and the code between neither assigns it nor hands it on.
static bool keepsValue(const Resolver &Names, const Token *Earlier,
                       const Token *Later) {
  if (!Earlier->isIdentifier())
    return true;
  Resolver::Candidates Found = Names.lookup(Earlier);
  if (!Found.empty() && Found[0].Scope == ScopeKind::Block &&
      !startsWithin(Later->text(), Found[0].Extent))
    return false;
  return llvm::none_of(
      Names.file().uses(Earlier->text()), [&](const Token *Use) {
        if (Use == Earlier || isMemberAccess(Use) ||
            !startsWithin(Use->text(), span(Earlier->text(), Later->text())))
          return false;
        if (std::optional<Declaration> Hiding =
                possibleDeclarationAt(Names.file(), Use))
          return startsWithin(Later->text(), Hiding->Extent);
        return isAssignment(Use[1]) || Use[-1].is(tok::amp);
      });
}

/// Whether \p Later follows \p Earlier in the block that holds \p Earlier.
static bool reaches(const ParsedFile &File, const Token *Earlier,
                    const Token *Later) {
  const Token *Block = File.enclosing(Earlier);
  while (Block && !Block->is(tok::l_brace))
    Block = File.enclosing(Block);
  return Block && Block->partner() &&
         startsWithin(Later->text(),
                      span(Earlier->text(), Block->partner()->text()));
}

/// Whether \p Word may be a macro, from another file, for `__device__`.
static bool mayBeSpecifier(const Token &Word) {
  StringRef Text = Word.text();
  return Word.isIdentifier() && Text.size() > 1 && Text != "__host__" &&
         (Text.starts_with("_") || llvm::none_of(Text, llvm::isLower));
}

/// Whether \p Tok is sure to be in host code that nvcc compiles.
static bool isInHostCode(const RuleContext &In, const Token *Tok) {
  if (!In.Context.CompiledAsCuda || Tok->inDirective() || In.Device.around(Tok))
    return false;
  for (const Token *Open = In.File.enclosing(Tok); Open;
       Open = In.File.enclosing(Open))
    if (Open->is(tok::l_brace))
      for (const Token *Head = statementBegin(Open); Head < Open;
           Head = Head->nextSibling())
        if (mayBeSpecifier(*Head))
          return false;
  return true;
}

//===----------------------------------------------------------------------===//
// One call
//===----------------------------------------------------------------------===//

namespace {

/// Turns the edits for one call into patches, which apply all or none.
class CallAdapter {
public:
  CallAdapter(const RuleContext &In, const NameRow &Row, const Call &Site,
              Changes &Out)
      : In(In), Row(Row), Site(Site), Out(Out) {}

  void adapt(ArrayRef<CallEdit> Edits);

private:
  bool appliesHere(const CallEdit &Edit) const;
  void add(const CallEdit &Edit);
  void addCast(TokenRange Argument, StringRef Type);
  void addWrap(TokenRange Argument, StringRef Function);
  void addInsert(unsigned Position, StringRef Text);
  void addBorrowed(const CallEdit &Edit);
  void addDrop(const CallEdit &Edit);
  void report(FindingId Finding, const Twine &Message);

  TokenRange argument(const CallEdit &Edit) const {
    return Site.Arguments[Edit.Position - 1];
  }

  const RuleContext &In;
  const NameRow &Row;
  const Call &Site;
  Changes &Out;
  SmallVector<Patch, 4> Patches;
  /// The arguments that go after the last, each behind a comma.
  std::string Appended;
  StringRef NewName;
  StringRef SupportHeader;
};

} // namespace

void CallAdapter::adapt(ArrayRef<CallEdit> Edits) {
  for (const CallEdit &Edit : Edits)
    if (appliesHere(Edit))
      add(Edit);
  // Of the insertions after one token, the first is outermost.
  if (!Appended.empty())
    Patches.insert(Patches.begin(),
                   insertAfter(Site.Close[-1].text(), Appended));
  if (Patches.empty() || !Out.edit(Patches))
    return;
  if (!SupportHeader.empty())
    Out.needSupport(SupportHeader, Site.Name->text());
  if (NewName.empty())
    return;
  Out.count({Row.Cuda.str(), NewName.str(), Row.Category, Row.Library});
  if (SupportHeader.empty())
    Out.needHeader(Row.Header, Site.Name->text());
}

bool CallAdapter::appliesHere(const CallEdit &Edit) const {
  if (Edit.Arguments != Site.Arguments.size())
    return false;
  if (llvm::is_contained(Edit.When, "(host)"))
    return isInHostCode(In, Site.Name);
  return Edit.When.empty() || showsAny(In.Resolver, argument(Edit), Edit.When);
}

void CallAdapter::add(const CallEdit &Edit) {
  if (!Edit.Header.empty()) {
    if (!In.Tables.target().Support)
      return report(finding::NeedsSupport,
                    "this form of '" + Row.Cuda + "' needs " + Edit.Header);
    SupportHeader = Edit.Header;
  }
  switch (Edit.What) {
  case Action::Cast:
    return addCast(argument(Edit), Edit.Text);
  case Action::Wrap:
    return addWrap(argument(Edit), Edit.Text);
  case Action::Symbol:
    // Only HIP's own compiler has the macro.
    if (In.Context.CompiledAsCuda && isSymbol(argument(Edit)))
      addWrap(argument(Edit), "HIP_SYMBOL");
    return;
  case Action::Insert:
    return addInsert(Edit.Position, Edit.Text);
  case Action::Borrow:
    return addBorrowed(Edit);
  case Action::Drop:
    return addDrop(Edit);
  case Action::Rename:
    NewName = Edit.Text;
    return Patches.push_back(replace(Site.Name->text(), NewName));
  case Action::Caveat:
    return report(finding::CallCaveat, "'" + Row.Cuda + "': " + Edit.Text);
  case Action::Refuse:
    return report(finding::UnsupportedCall, "'" + Row.Cuda + "': " + Edit.Text);
  case Action::Erase:
  case Action::Untag:
  case Action::Define:
    return;
  }
}

void CallAdapter::addCast(TokenRange Argument, StringRef Type) {
  if (!needsCast(Argument, Type))
    return;
  if (bindsTightly(Argument))
    Patches.push_back(insertBefore(textOf(Argument), "(" + Type + ")"));
  else
    addWrap(Argument, ("(" + Type + ")").str());
}

void CallAdapter::addWrap(TokenRange Argument, StringRef Function) {
  // The function may be a macro, which a template's commas would mislead.
  bool HasComma = false;
  for (const Token *Tok = Argument.begin(); Tok < Argument.end();
       Tok = Tok->nextSibling())
    HasComma |= Tok->is(tok::comma) && !Function.ends_with(")");
  StringRef Text = textOf(Argument);
  Patches.push_back(insertBefore(Text, Function + (HasComma ? "((" : "(")));
  Patches.push_back(insertAfter(Text, HasComma ? "))" : ")"));
}

void CallAdapter::addInsert(unsigned Position, StringRef Text) {
  if (Position > Site.Arguments.size())
    Appended += (", " + Text).str();
  else
    Patches.push_back(
        insertBefore(textOf(Site.Arguments[Position - 1]), Text + ", "));
}

/// hipsparseSpSM_solve also takes the buffer that the earlier analysis of its
/// descriptor was given. Only a plain name is repeated, since it is evaluated
/// again.
void CallAdapter::addBorrowed(const CallEdit &Edit) {
  for (const Token *Use : llvm::reverse(In.cudaUses(Edit.Text))) {
    std::optional<Call> Lender = parseCall(Use);
    if (!Lender || Lender->Arguments.size() != Edit.Position ||
        !reaches(In.File, Use, Site.Name))
      continue;
    TokenRange Value = Lender->Arguments.back();
    TokenRange Descriptor = Lender->Arguments[Edit.Position - 2];
    if (spell(Descriptor) != spell(Site.Arguments.back()))
      continue;
    if (Value.size() == 1 &&
        keepsValue(In.Resolver, Value.begin(), Site.Name) &&
        llvm::all_of(Descriptor, [&](const Token &Tok) {
          return isMemberAccess(&Tok) ||
                 keepsValue(In.Resolver, &Tok, Site.Name);
        }))
      return addInsert(Edit.Position, Value[0].text());
    break;
  }
  report(finding::UnsupportedCall, "'" + Row.Hip +
                                       "' also takes the last argument " +
                                       "that was given to '" + Edit.Text + "'");
}

/// The table never drops a call's last argument.
void CallAdapter::addDrop(const CallEdit &Edit) {
  TokenRange Argument = argument(Edit);
  if (!isNull(Argument))
    return report(finding::UnsupportedCall, "argument " + Twine(Edit.Position) +
                                                " of '" + Row.Cuda +
                                                "' must be null: " + Edit.Text);
  Patches.push_back(replace(textOf(Argument), ""));
  Patches.push_back(replace(withSpace(Argument.end()), ""));
}

void CallAdapter::report(FindingId Finding, const Twine &Message) {
  Out.report(Finding, Site.Name->text(), Message, Row.Cuda);
}

static bool hasCountableArguments(const Call &Site) {
  return !holdsDirective(TokenRange(Site.Open + 1, Site.Close + 1)) &&
         llvm::none_of(Site.Arguments, [](TokenRange Argument) {
           return Argument.empty() || Argument.back().is("__VA_ARGS__");
         });
}

static void adaptCalls(const RuleContext &In, const KnownName &Name,
                       ArrayRef<CallEdit> Edits, Changes &Out) {
  bool NeedsCount = llvm::any_of(Edits, [](const CallEdit &Edit) {
    return Edit.What == Action::Cast || Edit.What == Action::Drop;
  });
  for (const Token *Use : Name.Uses) {
    if (Out.isTaken(Use->text()) || declarationAt(In.File, Use))
      continue;
    std::optional<Call> Site = parseCall(Use);
    // As in `#define gpuLaunch cudaLaunchKernel`.
    bool IsAlias =
        Use->inDirective() && Use[1].isEnd() && Use[-1].isIdentifier();
    if (Site && hasCountableArguments(*Site))
      CallAdapter(In, Name.Row, *Site, Out).adapt(Edits);
    else if (NeedsCount && (Site || IsAlias))
      Out.report(finding::HiddenArguments, Use->text(),
                 "the arguments of '" + Name.Row.Cuda +
                     "' may need adapting, but cannot be counted here",
                 Name.Row.Cuda);
  }
}

//===----------------------------------------------------------------------===//
// Uses that are not calls
//===----------------------------------------------------------------------===//

/// Removes a calling convention, but not from a conditional's test.
static void eraseUses(const RuleContext &In, const KnownName &Name,
                      Changes &Out) {
  for (const Token *Use : Name.Uses) {
    const Directive *Line = In.File.directiveAt(Use->text());
    if (!Line || Line->What == Directive::Kind::Define)
      Out.edit(replace(withSpace(Use), ""));
  }
}

/// Mends `struct NAME` where the target is only a typedef of \p Tag.
static void untagUses(const KnownName &Name, StringRef Tag, Changes &Out) {
  const NameRow &Row = Name.Row;
  for (const Token *Use : Name.Uses) {
    const Token *Keyword = Use - 1;
    if (!Keyword->isOneOf("struct", "union", "enum"))
      continue;
    if (!Use[1].is(tok::semi))
      Out.edit(replace(withSpace(Keyword), ""));
    else if (!Tag.empty() && Out.edit(replace(Use->text(), Tag)))
      Out.count({Row.Cuda.str(), Tag.str(), Row.Category, Row.Library});
  }
}

void rewriteCalls(const RuleContext &In, Changes &Out) {
  for (const KnownName &Name : In.Names) {
    SmallVector<CallEdit, 4> Edits = callEdits(Name.Row);
    // Calls may be meant for the user's own version, which has CUDA's shape.
    if (Edits.empty() || Name.HasStandIn)
      continue;
    if (Edits.front().What == Action::Erase)
      eraseUses(In, Name, Out);
    else if (Edits.front().What == Action::Untag)
      untagUses(Name, Edits.front().Text, Out);
    else
      adaptCalls(In, Name, Edits, Out);
  }
}

} // namespace hipify
