//===- TemplateKeyword.cpp - `template` with no arguments after it --------===//

#include "Rules.h"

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

} // namespace hipify
