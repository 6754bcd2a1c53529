//===- DeclaredTypes.cpp - The types that declarations spell --------------===//

#include "Keywords.h"
#include "hipify/Syntax/Expressions.h"
#include "hipify/Syntax/Resolver.h"

namespace hipify {

using Kind = Declaration::Kind;

/// Whether `[]` or `*` on the template \p Name gives its first argument.
static bool isContainer(const Token &Name) {
  return Name.isOneOf("vector", "array", "deque", "span", "optional",
                      "unique_ptr", "shared_ptr", "host_vector",
                      "device_vector", "device_ptr");
}

/// The number whose keywords end at \p Last, as in `unsigned long int`.
static ValueType numberEndingAt(const Token *Last) {
  StringRef Name = "int";
  bool IsUnsigned = false;
  for (const Token *Tok = Last;
       Tok->isIdentifier() &&
       (isNumberKeyword(Tok->text()) || isQualifier(*Tok));
       --Tok) {
    IsUnsigned |= Tok->is("unsigned");
    if (!Tok->isOneOf("int", "signed", "unsigned") && !isQualifier(*Tok) &&
        Name != "double")
      Name = Tok->text();
  }
  if (IsUnsigned && Name == "int")
    Name = "unsigned";
  return ValueType::named(IsUnsigned && Name == "long" ? "unsigned long"
                                                       : Name);
}

ValueType Resolver::classType(const Token *Brace) const {
  if (scopeKind(File, Brace) != ScopeKind::Enum)
    return Type{ownerName(File, Brace).str(), 0, /*IsUsers=*/true, Brace};
  // An `enum class` does not convert to a number.
  for (const Token *Tok = statementBegin(Brace); Tok < Brace; ++Tok)
    if (Tok->is("enum") && isClassKey(Tok[1]))
      return Type{Tok[2].text().str(), 0, /*IsUsers=*/true};
  return ValueType::named("int");
}

ValueType Resolver::typeNamed(const Token *Word) const {
  if (!Word->isIdentifier() || Word->is("auto") || Word[-1].is(tok::hashhash))
    return {};
  if (isNumberKeyword(Word->text()))
    return numberEndingAt(Word);
  Candidates Found = lookup(Word);
  if (!Found.empty())
    return ValueType::anyOf(Found, [&](const Declaration &Decl) {
      return namesType(Decl) ? typeOf(Decl) : ValueType();
    });
  // `T::type` depends on what T is.
  if (isQualified(Word) &&
      (closedAngles(Word[-2])
           ? !isContainer(*Word) && !Outside.isLibraryType(Word->text())
           : namesType(Word - 2)))
    return {};
  StringRef Number = numberName(Word->text());
  return ValueType::named(Number.empty() ? Word->text() : Number);
}

ValueType Resolver::typeEndingAt(const Token *Last) const {
  Descent Level(*this);
  if (Level.isTooDeep())
    return {};
  int Pointers = 0;
  for (; isDeclaratorPrefix(*Last); --Last)
    Pointers += Last->is(tok::star);
  if (Last->is(tok::r_brace) && Last->partner())
    return classType(Last->partner()).withPointers(Pointers);
  if (Last->is(tok::r_paren) && Last->previousSibling()->is("decltype"))
    return typeOf(contents(Last->partner())).withPointers(Pointers);

  const Token *Word = skipTemplateArguments(Last);
  if (Word == Last || !isContainer(*Word) || !lookup(Word).empty())
    return typeNamed(Word).withPointers(Pointers);
  // In `vector<Pair<int>>`, one token closes both lists.
  const Token *End = Word + 2;
  while (End < Last && !End->isOneOf(tok::comma, tok::less, tok::l_square))
    End = End->nextSibling();
  bool IsNested = End->is(tok::less);
  if (IsNested && isContainer(End[-1]))
    return {};
  return (IsNested ? typeNamed(End - 1) : typeEndingAt(End - 1))
      .withPointers(Pointers + 1);
}

/// The type of \p Name, which is declared `auto`.
ValueType Resolver::deducedType(const Token *Name) const {
  if (Name[1].isOneOf(tok::l_paren, tok::l_brace) && Name[1].partner())
    return typeOf(contents(Name + 1));
  if (!Name[1].isOneOf(tok::equal, tok::colon))
    return {};
  return typeOf(expressionFrom(Name + 2)).withPointers(-Name[1].is(tok::colon));
}

/// Whether \p Body reads like a type, and not like a value.
static bool mayBeType(TokenRange Body) {
  return !Body.empty() &&
         Body[0].isOneOf(tok::raw_identifier, tok::coloncolon) &&
         llvm::all_of(Body, [&](const Token &Tok) {
           return Tok.isOneOf(tok::raw_identifier, tok::coloncolon) ||
                  (Tok.is(tok::star) && &Tok == &Body.back());
         });
}

bool Resolver::namesType(const Declaration &Decl) const {
  if (Decl.Exported)
    return Decl.Exported->NamesType;
  if (Decl.What != Kind::Macro)
    return Decl.What == Kind::Type;
  const Directive *Define = File.directiveAt(Decl.Name->text());
  TokenRange Body = Define->macroBody();
  if (Define->isFunctionLike() || !mayBeType(Body))
    return false;
  const Token *Word = &Body.back();
  return Word->is(tok::star) || namesType(Word);
}

bool Resolver::namesType(const Token *Name) const {
  Descent Level(*this);
  if (!Name->isIdentifier() || Level.isTooDeep())
    return false;
  if (isNumberKeyword(Name->text()) || Name->is("void"))
    return true;
  Candidates Found = lookup(Name);
  return Found.empty() ? !numberName(Name->text()).empty() ||
                             Outside.isLibraryType(Name->text())
                       : namesType(Found[0]);
}

ValueType Resolver::typeOfMacro(const Directive &Define) const {
  TokenRange Body = Define.macroBody();
  Declaration Macro{Kind::Macro, ScopeKind::File, {}, Define.Operands.begin()};
  return namesType(Macro) ? typeEndingAt(&Body.back()) : typeOf(Body);
}

/// The type of all that the uses of a macro pass for its \p Parameter.
ValueType Resolver::typeOfArguments(const Token *Parameter) const {
  // Every other token of the list is a comma.
  size_t Position =
      (Parameter -
       File.directiveAt(Parameter->text())->macroParameters().begin()) /
      2;
  return ValueType::anyOf(expansionsOf(Parameter), [&](const Token *Use) {
    std::optional<Call> Made = parseCall(Use);
    return Made && Position < Made->Arguments.size()
               ? typeOf(Made->Arguments[Position])
               : ValueType();
  });
}

ValueType Resolver::computeType(const Declaration &Decl) const {
  const Token *Name = Decl.Name;
  if (Decl.What == Kind::Macro)
    return typeOfMacro(*File.directiveAt(Name->text()));
  if (Decl.What == Kind::MacroParameter)
    return typeOfArguments(Name);
  if (Decl.What == Kind::Enumerator)
    return ValueType::named("int");
  if (Decl.What == Kind::Type && Decl.IsTemplateParameter)
    return {};
  if (const Token *Brace = classBody(Name))
    return classType(Brace);
  if (Name[-1].is("using")) {
    const Token *End = Name + 2;
    while (!End->isOneOf(tok::semi, tok::eof) && !End->closes())
      End = End->nextSibling();
    return typeEndingAt(End - 1);
  }
  // `typedef struct Tag Tag;` declares nothing new.
  if (Name[-1].is(Name->text()) && isClassKey(Name[-2]))
    return Type{Name->text().str(), 0, /*IsUsers=*/true};

  int Pointers = 0;
  const Token *Last = Name - 1;
  for (; isDeclaratorPrefix(*Last); --Last)
    Pointers += Last->is(tok::star);
  if (const Token *First = firstDeclarator(File, Name))
    for (Last = First - 1; isDeclaratorPrefix(*Last);)
      --Last;
  // A lambda's capture has no type before it, and a binding none of its own.
  if (Last->isOneOf("auto", tok::l_square, tok::comma))
    return Decl.What == Kind::Variable ? deducedType(Name) : ValueType();
  for (const Token *Tok = Name + 1; Tok->is(tok::l_square);
       Tok = Tok->nextSibling())
    ++Pointers;
  return typeEndingAt(Last).withPointers(Pointers);
}

/// Resolves the names in \p Written that its own file could not.
ValueType Resolver::imported(const ValueType &Written) const {
  Descent Level(*this);
  if (Level.isTooDeep())
    return {};
  return ValueType::anyOf(Written.choices(), [&](const Type &T) {
    Candidates Found;
    if (!T.IsUsers && !Type{T.Name}.isNumber())
      for (const ExportedDeclaration *Decl : exported(T.Name))
        if (Decl->NamesType && Decl->Scope != ScopeKind::Class &&
            &Decl->Value != &Written)
          Found.push_back({Decl->What, Decl->Scope, {}, nullptr, Decl});
    if (Found.empty())
      return ValueType(T);
    return ValueType::anyOf(
               Found, [&](const Declaration &Decl) { return typeOf(Decl); })
        .withPointers(T.Pointers);
  });
}

ValueType Resolver::typeOf(const Declaration &Decl) const {
  if (Decl.Exported)
    return imported(Decl.Exported->Value);
  // While it is being computed it is unknown, which ends any cycle.
  if (auto [Entry, IsNew] = DeclaredTypes.try_emplace(Decl.Name); !IsNew)
    return Entry->second;
  ValueType Result = computeType(Decl);
  return DeclaredTypes[Decl.Name] = Result;
}

bool Resolver::isConstant(const Declaration &Decl) const {
  if (Decl.Exported)
    return Decl.Exported->IsConstant;
  if (Decl.What != Kind::Variable)
    return Decl.What != Kind::Function && Decl.What != Kind::MacroParameter;
  const Token *Name = Decl.Name;
  return Decl.IsTemplateParameter || hasSpecifier(File, Name, "constexpr") ||
         (Name[1].is(tok::equal) && hasSpecifier(File, Name, "const") &&
          llvm::none_of(expressionFrom(Name + 2),
                        [](const Token &Tok) { return Tok.isIdentifier(); }));
}

ValueType Resolver::firstMemberOf(const Type &Class) const {
  if (Class.Pointers || !Class.IsUsers)
    return {};
  if (!Class.Body)
    return ValueType::anyOf(exported(Class.Name),
                            [&](const ExportedDeclaration *Decl) {
                              return imported(Decl->FirstMember);
                            });
  // With a constructor or a default, `{0}` and `{}` may differ.
  const Token *First = nullptr;
  for (const Token *Tok = Class.Body + 1; Tok < Class.Body->partner();
       Tok = Tok->nextSibling()) {
    if (Tok->isOneOf(tok::l_paren, tok::equal, tok::l_brace))
      return {};
    if (!First && Tok->isOneOf(tok::semi, tok::comma, tok::l_square))
      First = Tok - 1;
  }
  std::optional<Declaration> Member = First && First->isIdentifier()
                                          ? declarationAt(File, First)
                                          : std::nullopt;
  return Member && Member->What == Kind::Variable &&
                 baseClasses(Class.Body).empty() &&
                 !hasSpecifier(File, First, "static") &&
                 !Member->Name[-1].is(tok::star) && !closedAngles(First[-1])
             ? typeOf(*Member)
             : ValueType();
}

} // namespace hipify
