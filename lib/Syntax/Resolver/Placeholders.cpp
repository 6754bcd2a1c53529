//===- Placeholders.cpp - Code that only stands in for real work ----------===//

#include "hipify/Syntax/Placeholders.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

/// Whether \p Statement is `(void)x`, `(void)(x)` or `(void)sizeof(...)`.
static bool discardsName(TokenRange Statement) {
  if (Statement.size() < 4 || !Statement[1].is("void"))
    return false;
  const Token *Operand = &Statement[3];
  return Statement.size() == 4 || Operand->is("sizeof") ||
         (Statement.size() == 6 && Operand->is(tok::l_paren));
}

namespace {

class EffectFinder {
public:
  explicit EffectFinder(const Resolver &Names) : Names(Names) {}

  Effect ofCode(TokenRange Code) {
    Effect Most = Effect::Placeholder;
    const Token *Begin = Code.begin();
    for (const Token *Tok = Begin; Tok < Code.end() && Most != Effect::Work;
         Tok = Tok->nextSibling()) {
      bool IsBody = Tok->is(tok::l_brace) && Tok->partner() &&
                    (Tok == Begin || Tok[-1].isOneOf(tok::r_paren, "do"));
      if (!IsBody && !Tok->is(tok::semi))
        continue;
      Most = std::max(Most, IsBody ? ofNested(contents(Tok))
                                   : ofStatement({Begin, Tok}));
      Begin = Tok->nextSibling();
    }
    return Most != Effect::Work && Begin < Code.end()
               ? std::max(Most, ofStatement({Begin, Code.end()}))
               : Most;
  }

  Effect ofCallee(const Declaration &Callee) {
    if (Callee.Exported)
      return Callee.Exported->IsPlaceholder ? Effect::Placeholder
                                            : Effect::Work;
    if (Callee.What == Declaration::Kind::Macro)
      return ofNested(
          Names.file().directiveAt(Callee.Name->text())->macroBody());
    return Callee.Body ? ofNested(contents(Callee.Body)) : Effect::Work;
  }

private:
  /// Placeholders are small, so code that takes long to follow is none.
  Effect ofNested(TokenRange Code) {
    constexpr unsigned MaxNested = 256;
    return ++Nested > MaxNested ? Effect::Work : ofCode(Code);
  }

  Effect ofStatement(TokenRange Statement) {
    while (Statement.size() > 2 && Statement[0].is(tok::l_paren) &&
           Statement[0].nextSibling() == Statement.end())
      Statement = contents(Statement.begin());
    if (Statement.empty())
      return Effect::Placeholder;
    const Token *First = Statement.begin();
    auto PlaceholderIf = [](bool Holds) {
      return Holds ? Effect::Placeholder : Effect::Work;
    };
    if (First->isOneOf("return", "while"))
      return PlaceholderIf(
          llvm::none_of(Statement.drop_front(), [](const Token &T) {
            return T.isIdentifier() &&
                   !T.isOneOf("false", "true", "nullptr", "NULL");
          }));
    if (First->is(tok::l_paren))
      return PlaceholderIf(discardsName(Statement));
    if (First->isOneOf("assert", "static_assert", "abort", "printf", "__trap"))
      return Effect::Placeholder;

    bool IsCall =
        First[1].is(tok::l_paren) && First[1].nextSibling() == Statement.end();
    if (!First->isIdentifier() || (Statement.size() > 1 && !IsCall) ||
        First->isOneOf("break", "continue"))
      return Effect::Work;
    Resolver::Candidates Callees = Names.lookup(First);
    if (Callees.empty())
      return (!IsCall || Statement.size() == 4) &&
                     !Names.environment().isLibraryName(First->text())
                 ? Effect::Unclear
                 : Effect::Work;
    // If one overload or arm is a placeholder, the call may do nothing.
    Effect Least = Effect::Work;
    for (const Declaration &Callee : Callees)
      Least = std::min(Least, ofCallee(Callee));
    return Least;
  }

  const Resolver &Names;
  unsigned Nested = 0;
};

} // namespace

Effect effectOf(const Resolver &Names, TokenRange Code) {
  return EffectFinder(Names).ofCode(Code);
}

Effect effectOf(const Resolver &Names, const Declaration &Callee) {
  return EffectFinder(Names).ofCallee(Callee);
}

} // namespace hipify
