//===- SpinWaits.cpp - Loops that wait for another thread -----------------===//

#include "Checks/SharedNames.h"
#include "hipify/Findings/hazards.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

/// Whether the loop that \p While heads, or ends, does nothing but wait.
static bool onlyWaits(const Token *While) {
  const Token *Body = While[1].nextSibling();
  if (While[-1].is(tok::r_brace) && While[-1].previousSibling()->is("do"))
    return While - While[-1].partner() <= 2;
  if (Body->is(tok::l_brace))
    ++Body;
  while (Body->isOneOf("__nanosleep", "__threadfence", "__threadfence_block") &&
         Body[1].partner())
    Body = Body[1].nextSibling() + Body[1].nextSibling()->is(tok::semi);
  return Body->isOneOf(tok::semi, tok::r_brace, "continue") ||
         (Body != While[1].nextSibling() &&
          !While[1].nextSibling()->is(tok::l_brace));
}

/// Whether one thread of the block runs \p Tok, under `if (threadIdx.x == 0)`.
static bool isForOneThread(const ParsedFile &File, const Token *Tok) {
  for (const Token *Open = File.enclosing(Tok); Open;
       Open = File.enclosing(Open))
    if (Open[-1].is(tok::r_paren) && Open[-1].previousSibling()->is("if") &&
        StringRef(spell(contents(Open[-1].partner())))
            .starts_with("threadIdx.x == 0"))
      return true;
  return false;
}

void reportSpinning(const RuleContext &In, Changes &Out) {
  if (In.Device.functions().empty())
    return;
  for (const Token *While : In.File.uses("while")) {
    if (!While[1].is(tok::l_paren) || !While[1].partner() ||
        !In.Device.around(While) || !onlyWaits(While))
      continue;
    TokenRange Condition = contents(While + 1);
    bool Advances = llvm::any_of(Condition, [](const Token &T) {
      return T.isOneOf(tok::plusplus, tok::minusminus, tok::equal);
    });
    bool OnShared = !Advances && llvm::any_of(Condition, [&](const Token &T) {
      return isDeclaredWith(In.Resolver, T, "__shared__");
    });
    bool TakesLock = !Advances && llvm::any_of(Condition, [](const Token &T) {
      return T.text().starts_with("atomicCAS") ||
             T.text().starts_with("atomicExch");
    });
    if (OnShared || (TakesLock && !isForOneThread(In.File, While)))
      Out.report(finding::SpinWait, While->text(),
                 "this loop waits for another thread; it never ends if that "
                 "one is in the same 64-lane wavefront");
  }
}

} // namespace hipify
