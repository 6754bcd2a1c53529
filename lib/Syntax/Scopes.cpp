//===- Scopes.cpp - What a pair of braces opens ---------------------------===//

#include "Keywords.h"
#include "hipify/Syntax/Declarations.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

ScopeKind scopeKind(const ParsedFile &File, const Token *Brace) {
  const Token *Before = Brace - 1;
  if (Before->isOneOf(tok::equal, tok::comma, tok::l_paren, "return"))
    return ScopeKind::Initializer;
  if (Before->isString() || Before->is("namespace"))
    return ScopeKind::File;

  std::optional<ScopeKind> Keyed;
  for (const Token *Tok = statementBegin(Brace); Tok < Brace;
       Tok = Tok->nextSibling()) {
    if (Tok->is("template") && templateArgumentsEnd(Tok + 1))
      Tok = templateArgumentsEnd(Tok + 1);
    else if (Tok->is("namespace"))
      return ScopeKind::Namespace;
    else if (Tok->is("enum"))
      Keyed = ScopeKind::Enum;
    else if (isClassKey(*Tok) && Keyed != ScopeKind::Enum)
      Keyed = ScopeKind::Class;
    // A macro for an attribute stands right after the key.
    else if (Tok->is(tok::l_paren) && !isAttributeName(Tok[-1]) &&
             !(Tok[-1].isIdentifier() && isClassKey(Tok[-2])))
      Keyed.reset();
  }
  if (Keyed)
    return *Keyed;
  if (Before->is(tok::l_brace)) {
    // One level up is enough to tell `= {{` from a block in a block.
    const Token *Outer = File.enclosing(Brace);
    return Outer && Outer[-1].is(tok::equal) ? ScopeKind::Initializer
                                             : ScopeKind::Block;
  }
  return ScopeKind::Block;
}

StringRef ownerName(const ParsedFile &File, const Token *Brace) {
  bool IsBody = scopeKind(File, Brace) == ScopeKind::Block;
  StringRef Name;
  for (const Token *Tok = statementBegin(Brace); Tok < Brace;
       Tok = Tok->nextSibling()) {
    if (const Token *Greater = templateArgumentsEnd(Tok))
      Tok = Greater;
    else if (IsBody && Tok->is(tok::l_paren) && !isAttributeName(Tok[-1]))
      return Name;
    else if (Tok->is(tok::colon) && !IsBody &&
             !Tok[-1].isOneOf("public", "private", "protected"))
      break;
    else if (Tok->isIdentifier() && !Tok->is("final") &&
             (!IsBody || Tok[1].isOneOf(tok::coloncolon, tok::less)))
      Name = Tok->text();
  }
  if (IsBody)
    return {};
  if (!isClassKey(Brace[-1]))
    return Name;
  // `typedef struct {...} Name;`
  const Token *After = Brace->nextSibling();
  return Brace[-2].is("typedef") && After->isIdentifier() ? After->text()
                                                          : StringRef();
}

StringRef ownerOf(const ParsedFile &File, const Declaration &Decl) {
  if (Decl.Scope == ScopeKind::File || Decl.Scope == ScopeKind::Block)
    return {};
  // The members of an anonymous union belong to the class around it.
  for (const Token *Brace = File.enclosing(Decl.Name); Brace;
       Brace = File.enclosing(Brace))
    if (Brace->is(tok::l_brace) && scopeKind(File, Brace) == Decl.Scope &&
        !(isClassKey(Brace[-1]) && Brace->nextSibling()->is(tok::semi)))
      return ownerName(File, Brace);
  return {};
}

const Token *functionBody(const Token *Open) {
  bool InInitializers = false;
  unsigned Steps = 0;
  for (const Token *Tok = Open->nextSibling(); ++Steps < 200;
       Tok = Tok->nextSibling()) {
    InInitializers |= Tok->is(tok::colon);
    if (Tok->is(tok::l_brace) &&
        !(InInitializers && (Tok[-1].isIdentifier() || closedAngles(Tok[-1]))))
      return Tok->partner() ? Tok : nullptr;
    if (Tok->isOneOf(tok::eof, tok::semi, tok::equal) || Tok->closes())
      break;
  }
  return nullptr;
}

} // namespace hipify
