//===- DivergentSync.cpp - Threads that meet from two arms of a branch ----===//
//
// A wavefront runs the arms of a branch in turn, so its lanes cannot wait in
// one arm for those in the other.
//
//===----------------------------------------------------------------------===//

#include "Checks/Limits/Values.h"
#include "Rules.h"
#include "hipify/Findings/limits.h"
#include "hipify/Mapping/Limits.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

/// Whether \p Tok calls a warp function with a mask that is one constant for
/// all lanes. Two such calls in two arms are meant to meet if the masks agree.
static std::string warpCallKey(const RuleContext &In, const Token &Tok) {
  StringRef Name = Tok.text();
  if (!Name.starts_with("__") ||
      !(Name.ends_with("_sync") || Name == "__syncwarp"))
    return {};
  std::optional<Call> Site = parseCall(&Tok);
  if (!Site)
    return {};
  int64_t Mask = 0xffffffff;
  if (!Site->Arguments.empty()) {
    TokenRange Given = Site->Arguments[0];
    StringRef Text = Given.empty() ? "" : textOf(Given);
    if (Text != "-1" && !Text.starts_with("~0"))
      Mask = constantValue(In.Resolver, Given).value_or(0);
  }
  return Mask ? (Name + Twine(Mask)).str() : "";
}

static void checkBranch(const RuleContext &In, TokenRange Condition,
                        TokenRange Then, TokenRange Else, Changes &Out) {
  const Token *Barrier = llvm::find_if(Then, isBlockBarrier);
  if (Barrier != Then.end() && llvm::any_of(Else, isBlockBarrier)) {
    unsigned Agreeing = threadsThatAgree(In.Resolver, Condition);
    std::string Gpus = gpusWhere(In.Opts.Gpus, [&](const GpuFamily &Gpu) {
      return Gpu.Lanes > Agreeing;
    });
    if (!Gpus.empty())
      return Out.report(finding::DivergentSync, Barrier->text(),
                        "threads meet at this barrier from both arms of a "
                        "branch, which splits a wavefront on " +
                            Gpus);
  }
  for (const Token &Tok : Then) {
    std::string Key = warpCallKey(In, Tok);
    if (Key.empty() || llvm::none_of(Else, [&](const Token &Other) {
          return Other.text() == Tok.text() && warpCallKey(In, Other) == Key;
        }))
      continue;
    if (threadsThatAgree(In.Resolver, Condition) < 32)
      Out.report(finding::DivergentSync, Tok.text(),
                 "lanes meet in '" + Tok.text() +
                     "' from both arms of a branch, which no AMD GPU can do",
                 Tok.text());
    return;
  }
}

void reportDivergentSync(const RuleContext &In, Changes &Out) {
  if (In.Device.functions().empty())
    return;
  for (const Token *If : In.File.uses("if")) {
    if (!If[1].is(tok::l_paren) || !If[1].partner() || !In.Device.around(If))
      continue;
    const Token *Then = If[1].nextSibling(), *Else = statementEnd(Then);
    if (Else->is("else"))
      checkBranch(In, contents(If + 1), {Then, Else},
                  {Else + 1, statementEnd(Else + 1)}, Out);
  }
}

} // namespace hipify
