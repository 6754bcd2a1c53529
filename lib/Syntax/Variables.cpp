//===- Variables.cpp - The variables of a type, by their tokens -----------===//

#include "hipify/Syntax/Variables.h"
#include "hipify/Syntax/Declarations.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/SetVector.h"

namespace hipify {

SmallVector<const Token *, 4> declaratorsAfter(const Token *Type) {
  constexpr unsigned Reach = 64;
  SmallVector<const Token *, 4> Names;
  if (Type[-1].is("typedef"))
    return Names;
  for (const Token *Tok = Type + 1;; ++Tok) {
    while (Tok->isOneOf("const", tok::amp))
      ++Tok;
    bool IsName =
        Tok->isIdentifier() &&
        Tok[1].isOneOf(tok::equal, tok::comma, tok::semi, tok::r_paren,
                       tok::l_paren, tok::l_square, tok::l_brace);
    // Any other word starts the next parameter, or there is no declaration.
    if ((!IsName && !Tok->is(tok::star)) || Names.size() == Reach)
      return Names;
    if (IsName)
      Names.push_back(Tok);
    for (unsigned Steps = 0; !Tok->is(tok::comma); Tok = Tok->nextSibling())
      if (++Steps > Reach || Tok->closes() || Tok[-1].is(tok::r_brace) ||
          Tok->isOneOf(tok::semi, tok::eof))
        return Names;
  }
}

std::pair<const Token *, unsigned> initializerOf(const Token *Name) {
  unsigned Dimensions = 0;
  const Token *Tok = Name + 1;
  for (; Tok->is(tok::l_square); Tok = Tok->nextSibling())
    ++Dimensions;
  return {Tok + Tok->is(tok::equal), Dimensions};
}

bool startsTemporary(const ParsedFile &File, const Token *Type) {
  return Type[1].is(tok::l_brace) &&
         (Type[-1].isOneOf(tok::equal, tok::l_paren, tok::l_brace,
                           tok::question, tok::lesslessless, "return") ||
          (Type[-1].is(tok::comma) && File.enclosing(Type)));
}

const Token *lastDeclaration(const ParsedFile &File, const Token *Name) {
  constexpr size_t Reach = 64;
  ArrayRef<const Token *> Uses = File.uses(Name->text());
  const auto *End = llvm::partition_point(Uses, [&](const Token *Use) {
    return Use->text().begin() < Name->text().begin();
  });
  for (const Token *Use :
       llvm::reverse(ArrayRef(Uses.begin(), End).take_back(Reach)))
    if (declarationAt(File, Use))
      return Use;
  return nullptr;
}

static StringRef restOfScope(const ParsedFile &File, const Token *Name) {
  const Token *Open = File.enclosing(Name);
  return Open ? span(Name->text(), Open->partner()->text()) : File.text();
}

std::vector<const Token *>
variableUses(const ParsedFile &File, ArrayRef<const Token *> TypeUses,
             llvm::function_ref<bool(const Token *)> Wanted) {
  llvm::DenseSet<const Token *> Typed;
  llvm::SetVector<StringRef> Names;
  for (const Token *Type : TypeUses)
    for (const Token *Name : declaratorsAfter(Type))
      if (!Name->inDirective() && !Name[1].is(tok::l_square)) {
        Typed.insert(Name);
        Names.insert(Name->text());
      }

  std::vector<const Token *> Found;
  for (StringRef Name : Names) {
    if (llvm::none_of(File.uses(Name), Wanted))
      continue;
    // The declarations in sight, the innermost last, and whether each is typed.
    SmallVector<std::pair<StringRef, bool>, 4> Seen;
    for (const Token *Use : File.uses(Name)) {
      if (Use->inDirective() || isMemberAccess(Use) || isQualified(Use))
        continue;
      while (!Seen.empty() && !startsWithin(Use->text(), Seen.back().first))
        Seen.pop_back();
      if (std::optional<Declaration> Decl = declarationAt(File, Use))
        Seen.emplace_back(Decl->Scope == ScopeKind::Class ? File.text()
                                                          : Decl->Extent,
                          Typed.contains(Use));
      else if (Typed.contains(Use))
        Seen.emplace_back(restOfScope(File, Use), true);
      if (!Seen.empty() && Seen.back().second && Wanted(Use))
        Found.push_back(Use);
    }
  }
  return Found;
}

} // namespace hipify
