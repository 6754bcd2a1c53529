//===- SpinWaits.cpp - Loops that wait for another thread -----------------===//

#include "Checks/Limits/Values.h"
#include "Checks/SharedNames.h"
#include "hipify/Findings/hazards.h"
#include "hipify/Mapping/Limits.h"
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

/// Whether one thread of the block runs \p Tok, as under `if (threadIdx.x ==
/// 0)`.
static bool isForOneThread(const RuleContext &In, const Token *Tok) {
  for (const Token *Body = Tok; Body; Body = In.File.enclosing(Body))
    if (Body[-1].is(tok::r_paren) && Body[-1].previousSibling()->is("if") &&
        picksOneThread(In.Resolver, contents(Body[-1].partner())))
      return true;
  return false;
}

/// Whether the call of \p Name is like that in `lane_id() == 0`.
static bool mayPickLane(const Token *Name) {
  return Name[2].is(tok::r_paren) &&
         (Name[3].is(tok::equalequal) ||
          Name[-1].isOneOf(tok::equalequal, tok::exclaim));
}

/// Whether the loop that \p While heads makes a whole warp wait for a lock: one
/// lane tries it, a shuffle tells the others, and nothing else happens.
static bool warpWaitsForLock(const Token *While) {
  const Token *Body = While[1].nextSibling();
  if (While[-1].is(tok::r_brace) && While[-1].previousSibling()->is("do"))
    Body = While[-1].partner();
  if (!Body->is(tok::l_brace) || !Body->partner())
    return false;
  unsigned Tries = 0, Broadcasts = 0;
  for (const Token &Tok : contents(Body)) {
    bool IsCall =
        Tok.isIdentifier() && (&Tok)[1].is(tok::l_paren) && !mayPickLane(&Tok);
    if (Tok.isOneOf("atomicCAS", "atomicExch", "atomicOr"))
      ++Tries;
    else if (Tok.isOneOf("__shfl_sync", "__shfl"))
      ++Broadcasts;
    else if (IsCall ? !Tok.isOneOf("if", "__nanosleep", "__threadfence")
                    : Tok.isOneOf(tok::plusplus, tok::plusequal))
      return false;
  }
  // The loop's condition must be what the shuffle gives.
  return Tries == 1 && Broadcasts == 1 &&
         llvm::any_of(contents(Body), [&](const Token &Tok) {
           return (&Tok)[1].is(tok::equal) &&
                  (&Tok)[2].text().starts_with("__shfl") &&
                  llvm::any_of(contents(While + 1), [&](const Token &Tested) {
                    return Tested.is(Tok.text());
                  });
         });
}

void reportSpinning(const RuleContext &In, Changes &Out) {
  if (In.Device.functions().empty())
    return;
  for (const Token *While : In.File.uses("while")) {
    if (!While[1].is(tok::l_paren) || !While[1].partner() ||
        !In.Device.around(While))
      continue;
    if (warpWaitsForLock(While)) {
      std::string Gpus = gpusWhere(
          In.Opts.Gpus, [](const GpuFamily &Gpu) { return Gpu.Lanes > 32; });
      if (!Gpus.empty())
        Out.report(
            finding::SpinWait, While->text(),
            "this loop makes a warp wait for a lock; on " + Gpus +
                " it never ends if the other warp of the wavefront has it");
    }
    if (!onlyWaits(While))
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
    if (OnShared || (TakesLock && !isForOneThread(In, While)))
      Out.report(finding::SpinWait, While->text(),
                 "this loop waits for another thread; it never ends if that "
                 "one is in the same wavefront");
  }
}

} // namespace hipify
