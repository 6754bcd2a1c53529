//===- Exports.cpp - The declarations that other files see ----------------===//

#include "Keywords.h"
#include "hipify/Syntax/Expressions.h"
#include "hipify/Syntax/Placeholders.h"
#include "hipify/Syntax/Resolver.h"
#include "llvm/ADT/DenseSet.h"

namespace hipify {

using Kind = Declaration::Kind;

/// \p Value without its pointers into the file.
static ValueType detached(const ValueType &Value) {
  return ValueType::anyOf(Value.choices(), [](Type T) {
    T.Body = nullptr;
    return ValueType(std::move(T));
  });
}

namespace {

class Exporter {
public:
  explicit Exporter(const Resolver &Names) : Names(Names), File(Names.file()) {}

  /// Exports what \p Name declares, if that is outside any function.
  void add(const Token *Name) {
    std::optional<Declaration> Decl =
        Name->isIdentifier() ? declarationAt(File, Name) : std::nullopt;
    if (!Decl || Decl->Scope == ScopeKind::Block || !Done.insert(Name).second)
      return;
    const Directive *Define =
        Decl->What == Kind::Macro ? File.directiveAt(Name->text()) : nullptr;
    ExportedDeclaration Exported{Decl->What, Decl->Scope,
                                 ownerOf(File, *Decl).str()};
    Exported.IsFunctionLike = Define && Define->isFunctionLike();
    Exported.IsList = Define && expandsToList(*Define);
    Exported.Specifiers = Define ? Names.specifiersOf(*Name) : 0;
    Exported.IsPlaceholder =
        (Define || Decl->Body) && effectOf(Names, *Decl) == Effect::Placeholder;
    Exported.NamesType = Names.namesType(*Decl);
    Exported.IsConstant = Names.isConstant(*Decl);
    ValueType Value =
        Exported.IsFunctionLike ? ValueType() : Names.typeOf(*Decl);
    // `#define vec real4` may name a type that only another file declares.
    if (Define && !Value.isKnown() && isAliasMacro(*Define) &&
        Names.lookup(&Define->macroBody().back()).empty()) {
      Value = Names.typeEndingAt(&Define->macroBody().back());
      Exported.NamesType = true;
    }
    if (Decl->What == Kind::Type && Value.choices().size() == 1)
      if (const Type &Class = Value.choices()[0]; Class.Body) {
        for (StringRef Base : baseClasses(Class.Body))
          Exported.Bases.push_back(Base.str());
        Exported.FirstMember = detached(Names.firstMemberOf(Class));
      }
    Exported.Value = detached(Value);
    Result.emplace(Name->text(), std::move(Exported));
  }

  void addMacros(bool All) {
    for (const Directive &Line : File.directives())
      if (Line.What == Directive::Kind::Define &&
          (All || isAliasMacro(Line) || mayDiscard(Line) ||
           expandsToList(Line)))
        add(Line.Operands.begin());
  }

  void addAliases() {
    constexpr unsigned MaxWords = 8;
    for (const Token *Keyword : File.uses("typedef")) {
      const Token *Last = Keyword;
      for (unsigned I = 0;
           I < MaxWords &&
           Last->nextSibling()->isOneOf(tok::raw_identifier, tok::l_brace,
                                        tok::star, tok::coloncolon);
           ++I)
        Last = Last->nextSibling();
      if (Last[1].is(tok::semi))
        add(Last);
    }
    for (const Token *Keyword : File.uses("using")) {
      if (Keyword[1].isIdentifier() && Keyword[2].is(tok::equal) &&
          Keyword[3].isIdentifier() && Keyword[4].is(tok::semi))
        add(Keyword + 1);
      if (!Keyword[1].is("namespace") || Keyword->inDirective() ||
          File.enclosing(Keyword))
        continue;
      const Token *Last = Keyword + 1;
      while (Last[1].isOneOf(tok::coloncolon, tok::raw_identifier))
        ++Last;
      Result.emplace(UsingDirectiveKey,
                     ExportedDeclaration{Kind::Type, ScopeKind::Namespace,
                                         Last->text().str()});
    }
  }

  void addClasses() {
    for (StringRef Key : {"struct", "class", "union"})
      for (const Token *Keyword : File.uses(Key))
        add(Keyword + 1);
  }

  /// Walks the code, but not parameters, initializers and functions' bodies.
  void addEverything() {
    for (const Token *Tok = File.code().begin(); !Tok->isEnd();) {
      if (Tok->isIdentifier() && !Tok[1].isIdentifier())
        add(Tok);
      bool Enters =
          Tok->is(tok::l_brace) && scopeKind(File, Tok) < ScopeKind::Block;
      Tok = Enters ? Tok + 1 : Tok->nextSibling();
    }
  }

  ExportedNames Result;

private:
  /// Whether \p Define looks like `#define UNUSED(x) (void)x`.
  static bool mayDiscard(const Directive &Define) {
    TokenRange Start = Define.macroBody().take_front(4);
    return Define.isFunctionLike() &&
           (Start.empty() || llvm::any_of(Start, [](const Token &Tok) {
              return Tok.is("void");
            }));
  }

  static bool isAliasMacro(const Directive &Define) {
    TokenRange Body = Define.macroBody();
    return !Body.empty() && !Define.isFunctionLike() &&
           Body.back().isIdentifier() &&
           llvm::all_of(Body.drop_back(), [](const Token &Tok) {
             return isNumberKeyword(Tok.text());
           });
  }

  const Resolver &Names;
  const ParsedFile &File;
  llvm::DenseSet<const Token *> Done;
};

} // namespace

ExportedNames exportNames(const Resolver &Names, ExportLevel Level,
                          ArrayRef<StringRef> AlsoExport) {
  Exporter Out(Names);
  Out.addMacros(Level == ExportLevel::All);
  Out.addAliases();
  if (Level >= ExportLevel::Classes)
    Out.addClasses();
  if (Level == ExportLevel::All)
    Out.addEverything();
  for (StringRef Name : AlsoExport)
    for (const Token *Use : Names.file().uses(Name))
      Out.add(Use);
  return std::move(Out.Result);
}

} // namespace hipify
