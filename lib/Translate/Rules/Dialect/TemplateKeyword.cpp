//===- TemplateKeyword.cpp - `template` before a member's name ------------===//

#include "Rules.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

/// nvcc accepts `cell.template empty(0)`. Without the keyword it means the
/// same, whether `empty` is a template or not.
void removeTemplateKeyword(const RuleContext &In, Changes &Out) {
  for (const Token *Keyword : In.File.uses("template"))
    if (Keyword[-1].isOneOf(tok::period, tok::arrow, tok::coloncolon) &&
        Keyword[1].isIdentifier() && !Keyword[1].is("operator") &&
        Keyword[2].is(tok::l_paren) &&
        // A macro may supply the arguments.
        llvm::none_of(In.Resolver.lookupLocal(Keyword + 1),
                      [](const Declaration &Decl) {
                        return Decl.What == Declaration::Kind::MacroParameter;
                      }) &&
        In.Resolver.macroLines(Keyword[1].text()).empty())
      removeWord(Keyword, Out);
}

/// Whether the declaration of the local \p Object names a template's parameter.
static bool hasDependentType(const RuleContext &In, const Token *Object) {
  auto IsParameter = [&](const Token &Tok) {
    return Tok.isIdentifier() &&
           llvm::any_of(In.Resolver.lookupLocal(&Tok),
                        std::mem_fn(&Declaration::IsTemplateParameter));
  };
  return llvm::any_of(
      In.Resolver.lookupLocal(Object), [&](const Declaration &Decl) {
        if (!Decl.Name || Decl.What != Declaration::Kind::Variable)
          return false;
        const Token *Type = Decl.Name - 1;
        while (Type->isOneOf(tok::star, tok::amp, "const", "__restrict__"))
          --Type;
        const Token *Less = templateArgumentsBegin(Type);
        return llvm::any_of(TokenRange(Less ? Less : Type, Type + 1),
                            IsParameter);
      });
}

/// In device code nvcc accepts `grid->step<true>(t)` where the type of `grid`
/// depends on a template's parameter. The keyword is right before any template.
void addTemplateKeyword(const RuleContext &In, Changes &Out) {
  if (In.File.uses("template").empty())
    return;
  for (const Token *Less : In.File.lessSigns()) {
    const Token *Member = Less - 1;
    if (!Less->is(tok::less) || !Member->isIdentifier() ||
        !isMemberAccess(Member) || !Member[-2].isIdentifier() ||
        isMemberAccess(Member - 2) || Member->is("operator"))
      continue;
    // `p.x < a && p.y > (b)` and `f(p.x < a, b > (c))` are comparisons, so
    // only a call that starts a statement or gives a value counts.
    const Token *End = templateArgumentsEnd(Less);
    if (End && End[1].is(tok::l_paren) &&
        Member[-3].isOneOf(tok::semi, tok::l_brace, tok::r_brace, tok::equal,
                           tok::plusequal, "else", "return") &&
        llvm::none_of(TokenRange(Less, End),
                      [](const Token &Tok) {
                        return Tok.isOneOf(tok::ampamp, tok::pipepipe, tok::amp,
                                           tok::pipe, tok::caret, tok::question,
                                           tok::equalequal, tok::exclaimequal,
                                           "and", "or");
                      }) &&
        (!Member[-3].is(tok::l_brace) ||
         scopeKind(In.File, Member - 3) == ScopeKind::Block) &&
        In.Device.around(Member) && hasDependentType(In, Member - 2))
      Out.edit(insertBefore(Member->text(), "template "));
  }
}

} // namespace hipify
