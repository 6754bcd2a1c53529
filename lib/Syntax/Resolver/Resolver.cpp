//===- Resolver.cpp - Name look-up by scope -------------------------------===//

#include "hipify/Syntax/Resolver.h"
#include "Keywords.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

using Kind = Declaration::Kind;
using Candidates = Resolver::Candidates;

/// The most declarations, bases or expansions that one look-up considers.
static constexpr size_t MaxCandidates = 64;

Resolver::Resolver(const ParsedFile &File)
    : Resolver(File, []() -> const Environment & {
        static const Environment Nothing;
        return Nothing;
      }()) {}

Resolver::Descent::Descent(const Resolver &Names)
    : Names(Names), Depth(Names.Depth) {
  Names.Steps = Depth++ ? Names.Steps + 1 : 0;
}

bool Resolver::Descent::isTooDeep() const {
  constexpr unsigned MaxDepth = 96, MaxSteps = 4000;
  return Depth > MaxDepth || Names.Steps > MaxSteps;
}

static const char *startOf(const Token *Tok) { return Tok->text().begin(); }

//===----------------------------------------------------------------------===//
// What the file declares
//===----------------------------------------------------------------------===//

Resolver::NameIndex &Resolver::macrosOf(StringRef Name) const {
  if (Latest && Latest->first() == Name)
    return Latest->second;
  auto [Entry, IsNew] = Indexes.try_emplace(Name);
  Latest = &*Entry;
  NameIndex &Index = Entry->second;
  if (!IsNew)
    return Index;
  for (const Token *Use : File.uses(Name))
    if (startsDirective(Use)) {
      const Directive *Line = File.directiveAt(Use->text());
      if (Line->What == Directive::Kind::Define ||
          Line->What == Directive::Kind::Undef)
        Index.MacroLines.push_back(Line);
    }
  return Index;
}

Resolver::NameIndex &Resolver::indexOf(StringRef Name) const {
  NameIndex &Index = macrosOf(Name);
  if (std::exchange(Index.HasDeclarations, true))
    return Index;
  for (const Token *Use : File.uses(Name)) {
    std::optional<Declaration> Decl =
        startsDirective(Use) ? std::nullopt : possibleDeclarationAt(File, Use);
    if (!Decl)
      continue;
    if (Decl->Scope != ScopeKind::Block && !Use->inDirective()) {
      Decl->Owner = ownerOf(File, *Decl);
      Index.ByOwner.emplace(Decl->Owner, *Decl);
    }
    if (Decl->Scope == ScopeKind::Block || Decl->Scope == ScopeKind::Class)
      Index.Local.push_back(*Decl);
  }

  llvm::stable_sort(Index.Local,
                    [](const Declaration &A, const Declaration &B) {
                      return A.Extent.begin() < B.Extent.begin();
                    });
  for (auto [At, Decl] : llvm::enumerate(Index.Local)) {
    int Outer = int(At) - 1;
    while (Outer >= 0 && !startsWithin(Decl.Extent, Index.Local[Outer].Extent))
      Outer = Index.Hidden[Outer];
    Index.Hidden.push_back(Outer);
  }
  return Index;
}

ArrayRef<const ExportedDeclaration *> Resolver::exported(StringRef Name) const {
  NameIndex &Index = macrosOf(Name);
  if (!std::exchange(Index.HasExported, true))
    Index.Exported = Outside.declarations(Name);
  return Index.Exported;
}

static Declaration fromAnotherFile(const ExportedDeclaration &Exported) {
  return {Exported.What, Exported.Scope, {}, nullptr, &Exported,
          nullptr,       Exported.Owner};
}

ArrayRef<Resolver::Using> Resolver::usings() const {
  if (Usings)
    return *Usings;
  Usings.emplace();
  for (const Token *Keyword : File.uses("using")) {
    const Token *Last = Keyword;
    while (Last[1].isOneOf(tok::coloncolon, tok::raw_identifier))
      ++Last;
    bool IsDirective = Keyword[1].is("namespace");
    if (Keyword->inDirective() || Usings->size() == MaxCandidates * 4 ||
        !Last[1].is(tok::semi) || (!IsDirective && !isQualified(Last)))
      continue;
    const Token *Open = File.enclosing(Keyword);
    StringRef Extent =
        span(Keyword->text(), Open ? Open->partner()->text() : File.text());
    Usings->push_back(IsDirective
                          ? Using{Extent, Last->text()}
                          : Using{Extent, Last[-2].text(), Last->text()});
  }
  for (const ExportedDeclaration *Opened : exported(UsingDirectiveKey))
    Usings->push_back({File.text(), Opened->Owner});
  return *Usings;
}

const Token *classBody(const Token *Name) {
  if (!isClassKey(Name[-1]) && !Name[-1].is("enum"))
    return nullptr;
  const Token *Tok = Name + 1;
  if (!Tok->isOneOf(tok::l_brace, tok::colon, "final"))
    return nullptr;
  while (!Tok->isOneOf(tok::l_brace, tok::semi, tok::eof) && !Tok->closes() &&
         Tok - Name < 256)
    Tok = Tok->nextSibling();
  return Tok->is(tok::l_brace) && Tok->partner() ? Tok : nullptr;
}

SmallVector<StringRef, 2> baseClasses(const Token *Brace) {
  SmallVector<StringRef, 2> Bases;
  for (const Token *Tok = Brace - 1;; Tok = Tok->previousSibling()) {
    bool EndsBase = Tok->nextSibling()->isOneOf(tok::comma, tok::l_brace);
    if (const Token *Less =
            closedAngles(*Tok) ? templateArgumentsBegin(Tok) : nullptr)
      Tok = Less - 1;
    if (Tok->is(tok::colon))
      return Bases;
    if (!Tok->isOneOf(tok::raw_identifier, tok::comma, tok::coloncolon) ||
        isClassKey(*Tok) || Brace - Tok > 256)
      return {};
    if (EndsBase)
      Bases.push_back(Tok->text());
  }
}

SmallVector<StringRef, 4> Resolver::withBases(StringRef Class) const {
  SmallVector<StringRef, 4> Classes{Class};
  auto Add = [&](const auto &Bases) {
    for (StringRef Base : Bases)
      if (Classes.size() < MaxCandidates && !llvm::is_contained(Classes, Base))
        Classes.push_back(Base);
  };
  // The list grows on the way.
  for (size_t Done = 0; Done < Classes.size(); ++Done) {
    size_t Seen = 0;
    for (const auto &[Owner, Decl] : indexOf(Classes[Done]).ByOwner) {
      if (++Seen > MaxCandidates)
        break;
      if (const Token *Brace = classBody(Decl.Name))
        Add(baseClasses(Brace));
    }
    for (const ExportedDeclaration *Decl : exported(Classes[Done]))
      Add(Decl->Bases);
  }
  return Classes;
}

//===----------------------------------------------------------------------===//
// Macros
//===----------------------------------------------------------------------===//

static ArrayRef<const Directive *>
linesBefore(ArrayRef<const Directive *> Lines, const Token *Place) {
  return {Lines.begin(),
          llvm::partition_point(Lines, [&](const Directive *Line) {
            return Line->Text.begin() < startOf(Place);
          })};
}

const Directive *Resolver::macroLineBefore(const Token *Name) const {
  ArrayRef<const Directive *> Lines =
      linesBefore(macroLines(Name->text()), Name);
  return Lines.empty() ? nullptr : Lines.back();
}

Candidates Resolver::macrosAt(const Token *Name, const Token *Place) const {
  Candidates Found;
  bool IsCalled = Name[1].is(tok::l_paren) || startsDirective(Name);
  const Directive *Own =
      Name->inDirective() ? File.directiveAt(Name->text()) : nullptr;
  // A macro does not expand in its own body.
  if (Own && Own->macroName() == Name->text() && !startsDirective(Name))
    return Found;
  for (const Directive *Line :
       llvm::reverse(linesBefore(macroLines(Name->text()), Place)
                         .take_back(MaxCandidates))) {
    if (areAlternatives(File, Line->Text, Place->text()))
      continue;
    if (Line->What == Directive::Kind::Define &&
        (IsCalled || !Line->isFunctionLike()))
      Found.push_back(
          {Kind::Macro, ScopeKind::File, File.text(), Line->Operands.begin()});
    // A line that is compiled whenever the use is overrides all before it.
    if (!Line->Parent || startsWithin(Place->text(), Line->Parent->Body))
      return Found;
  }
  for (const ExportedDeclaration *Decl : exported(Name->text()))
    if (Decl->What == Kind::Macro && (IsCalled || !Decl->IsFunctionLike))
      Found.push_back(fromAnotherFile(*Decl));
  return Found;
}

bool expandsToList(const Directive &Define) {
  constexpr size_t MaxLength = 100;
  TokenRange Body = Define.macroBody();
  return Body.size() < MaxLength && splitArguments(Body).size() > 1;
}

bool Resolver::isListMacro(const Token &Name) const {
  return Name.isIdentifier() &&
         (llvm::any_of(
              macroLines(Name.text()).take_front(MaxCandidates),
              [](const Directive *Line) { return expandsToList(*Line); }) ||
          llvm::any_of(
              exported(Name.text()),
              [](const ExportedDeclaration *Decl) { return Decl->IsList; }));
}

unsigned Resolver::specifiersOf(const Token &Word) const {
  constexpr size_t MaxLength = 16;
  if (Word.is("__host__"))
    return HostSpecifier;
  if (Word.is("__device__"))
    return DeviceSpecifier;
  if (Word.isOneOf("inline", "static", "constexpr", "__inline", "__inline__",
                   "__forceinline__"))
    return LocalSpecifier;
  Descent Level(*this);
  if (!Word.isIdentifier() || Level.isTooDeep())
    return 0;
  unsigned Found = 0;
  for (const Directive *Line :
       macroLines(Word.text()).take_front(MaxCandidates))
    if (!Line->isFunctionLike() && Line->macroBody().size() < MaxLength &&
        llvm::none_of(Line->macroBody(), [](const Token &Tok) {
          return Tok.isString() || Tok.isOneOf("template", tok::semi);
        }))
      for (const Token &Tok : Line->macroBody())
        Found |= Tok.is(Word.text()) ? 0 : specifiersOf(Tok);
  for (const ExportedDeclaration *Decl : exported(Word.text()))
    Found |= Decl->Specifiers;
  return Found;
}

SmallVector<const Token *, 4> Resolver::expansionsOf(const Token *Tok) const {
  const Directive *Define = File.directiveAt(Tok->text());
  SmallVector<const Token *, 4> Uses;
  if (Define->What != Directive::Kind::Define)
    return Uses;
  for (const Token *Use : File.uses(Define->macroName())) {
    const Directive *Line =
        Use->inDirective() ? File.directiveAt(Use->text()) : nullptr;
    if (Line ? Line != Define && Line->What == Directive::Kind::Define &&
                   !startsDirective(Use)
             : startOf(Use) > startOf(Tok))
      Uses.push_back(Use);
    if (Uses.size() > MaxCandidates * 4)
      break;
  }
  return Uses;
}

//===----------------------------------------------------------------------===//
// Look-up
//===----------------------------------------------------------------------===//

Candidates Resolver::localsAt(StringRef Name, const Token *Place) const {
  const NameIndex &Index = indexOf(Name);
  int At = llvm::partition_point(Index.Local,
                                 [&](const Declaration &Decl) {
                                   return Decl.Extent.begin() <= startOf(Place);
                                 }) -
           Index.Local.begin() - 1;
  Candidates Found;
  for (size_t Seen = 0;
       At >= 0 && Seen < MaxNesting && Found.size() < MaxCandidates;
       At = Index.Hidden[At], ++Seen) {
    const Declaration &Decl = Index.Local[At];
    if (!startsWithin(Place->text(), Decl.Extent) ||
        areAlternatives(File, Decl.Name->text(), Place->text()))
      continue;
    // Beside the innermost, only overloads and other arms' versions count.
    if (!Found.empty() &&
        (Decl.Extent.end() != Found[0].Extent.end() ||
         (Decl.Scope == ScopeKind::Block &&
          File.armAt(Decl.Name->text()) == File.armAt(Found[0].Name->text()))))
      break;
    Found.push_back(Decl);
  }
  return Found;
}

Candidates Resolver::lookupLocal(const Token *Name) const {
  return localsAt(Name->text(), Name);
}

/// With no \p Place, the order of the text does not matter.
Candidates Resolver::ownedBy(StringRef Owner, StringRef Name,
                             const Token *Place) const {
  Candidates Found;
  auto [It, End] = indexOf(Name).ByOwner.equal_range(Owner);
  for (size_t Seen = 0; It != End && Seen < MaxCandidates; ++It, ++Seen) {
    const Declaration &Decl = It->second;
    bool IsInSight = !Place || Decl.Scope == ScopeKind::Class ||
                     (startOf(Decl.Name) <= startOf(Place) &&
                      !areAlternatives(File, Decl.Name->text(), Place->text()));
    // The members of a class with no name have no owner either.
    if (IsInSight && Owner.empty() == (Decl.Scope == ScopeKind::File))
      Found.push_back(Decl);
  }
  if (Found.empty() || Found[0].What == Kind::Function)
    for (const ExportedDeclaration *Decl : exported(Name))
      if (Decl->What != Kind::Macro && Decl->Owner == Owner &&
          Owner.empty() == (Decl->Scope == ScopeKind::File))
        Found.push_back(fromAnotherFile(*Decl));
  return Found;
}

Candidates Resolver::membersOf(const Type &Class, StringRef Name) const {
  if (Class.Body) {
    Candidates Own = localsAt(Name, Class.Body);
    llvm::erase_if(Own, [&](const Declaration &Decl) {
      return Decl.Extent.begin() != startOf(Class.Body);
    });
    if (!Own.empty())
      return Own;
  }
  if (Class.Name.empty())
    return {};
  for (StringRef Owner : withBases(Class.Name))
    if (Candidates Found = ownedBy(Owner, Name, nullptr); !Found.empty())
      return Found;
  return {};
}

/// The class of the constructor `Class::Class() : a(1), b(2)` among whose
/// initializers \p Tok stands. It is empty if there is none.
static StringRef initializedClass(const Token *Tok) {
  for (unsigned Steps = 0; ++Steps < 200; Tok = Tok->previousSibling()) {
    const Token *Before = Tok - 1;
    if (Tok->is(tok::colon)) {
      Before -= Before->is("noexcept");
      const Token *Name = Before->previousSibling();
      return Before->is(tok::r_paren) && Name->isIdentifier() &&
                     isQualified(Name)
                 ? Name->text()
                 : StringRef();
    }
    if (Tok->isOneOf(tok::eof, tok::semi) || (Steps > 1 && Tok->opens()) ||
        (Before->is(tok::r_brace) && !Tok->isOneOf(tok::comma, tok::l_brace)))
      break;
  }
  return {};
}

Candidates Resolver::lookupOutsideFunctions(StringRef Name,
                                            const Token *Place) const {
  const NameIndex &Index = indexOf(Name);
  bool HasOwners =
      (!Index.ByOwner.empty() && !Index.ByOwner.rbegin()->first.empty()) ||
      llvm::any_of(exported(Name), [](const ExportedDeclaration *Decl) {
        return !Decl->Owner.empty();
      });
  if (!HasOwners)
    return ownedBy("", Name, Place);

  for (const Token *Tok = Place; Tok; Tok = File.enclosing(Tok))
    for (StringRef Class : {Tok->is(tok::l_brace) ? ownerName(File, Tok) : "",
                            initializedClass(Tok)})
      if (!Class.empty())
        for (StringRef Owner : withBases(Class))
          if (Candidates Found = ownedBy(Owner, Name, Place); !Found.empty())
            return Found;

  Candidates Found = ownedBy("", Name, Place);
  for (const Using &Opened : usings())
    if (startsWithin(Place->text(), Opened.Extent) &&
        (Opened.Name.empty() || Opened.Name == Name))
      Found.append(ownedBy(Opened.Owner, Name, Place));
  return Found;
}

/// Looks \p Name up as if it stood at \p Place.
Candidates Resolver::lookupAt(const Token *Name, const Token *Place,
                              bool SeesMacros) const {
  Descent Level(*this);
  if (Level.isTooDeep())
    return {};
  StringRef Word = Name->text();
  bool IsBare = !isMemberAccess(Name) && !Name[-1].is(tok::coloncolon);
  Candidates Found = localsAt(Word, Place);
  if (!Found.empty() && Found[0].Name->inDirective() &&
      (IsBare || Found[0].What == Kind::MacroParameter))
    return Found;

  // A name in a macro's body means what it does where the macro is used.
  if (Place->inDirective() && !startsDirective(Place) &&
      !isMemberAccess(Name)) {
    SmallVector<const Token *, 4> Uses = expansionsOf(Place);
    if (Uses.empty())
      Uses.push_back(File.code().end());
    Candidates All;
    for (const Token *Use : Uses) {
      Candidates There = lookupAt(Name, Use, SeesMacros);
      if (There.empty())
        return {};
      All.append(There);
    }
    return All;
  }

  if (SeesMacros)
    if (Candidates Macros = macrosAt(Name, Place); !Macros.empty())
      return Macros;
  if (isMemberAccess(Name)) {
    Candidates Members;
    ValueType Object =
        typeOfOperand(Name - 2).withPointers(-Name[-1].is(tok::arrow));
    for (const Type &Class : Object.choices()) {
      Candidates Own = Class.Pointers ? Candidates() : membersOf(Class, Word);
      if (Own.empty())
        return {};
      Members.append(Own);
    }
    return Members;
  }
  if (isQualified(Name))
    return membersOf({skipTemplateArguments(Name - 2)->text().str()}, Word);
  if (!IsBare)
    return ownedBy("", Word, Place);
  return Found.empty() ? lookupOutsideFunctions(Word, Place) : Found;
}

Candidates Resolver::lookup(const Token *Name) const {
  return Name->isIdentifier() ? lookupAt(Name, Name, /*SeesMacros=*/true)
                              : Candidates();
}

Candidates Resolver::lookupPastMacros(const Token *Name) const {
  return Name->isIdentifier() ? lookupAt(Name, Name, /*SeesMacros=*/false)
                              : Candidates();
}

std::vector<const Token *> Resolver::usesOf(const Token *Name) const {
  Candidates Wanted = lookup(Name);
  auto IsWanted = [&](const Declaration &Decl) {
    return llvm::any_of(Wanted, [&](const Declaration &Other) {
      return Decl.Name == Other.Name && Decl.Exported == Other.Exported;
    });
  };
  // A local is used only inside its scope, or by a macro, which is left out.
  ArrayRef<const Token *> All =
      Wanted.size() == 1 && Wanted[0].Scope == ScopeKind::Block
          ? File.usesIn(Wanted[0].Extent, Name->text())
          : File.uses(Name->text());
  std::vector<const Token *> Uses;
  for (const Token *Use : All)
    if (Candidates Found = lookup(Use);
        Wanted.empty()
            ? Found.empty() && isMemberAccess(Use) == isMemberAccess(Name)
            : llvm::any_of(Found, IsWanted))
      Uses.push_back(Use);
  return Uses;
}

} // namespace hipify
