//===- SplitWaits.cpp - Waits for threads in another branch ---------------===//

#include "Rules.h"
#include "hipify/Findings/ptx.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static bool isLibcu(const Token *Name) {
  return Name[-1].is(tok::coloncolon) && Name[-2].is("cuda");
}

/// Whether the call of the member \p Name is a statement of its own, so that
/// the thread keeps no token to wait with.
static bool isDiscarded(const Token *Name, const Call &Made) {
  return Made.Close[1].is(tok::semi) &&
         llvm::none_of(TokenRange(statementBegin(Name), Name),
                       [](const Token &Tok) {
                         return Tok.isOneOf(tok::equal, "return");
                       });
}

void reportSplitWaits(const RuleContext &In, Changes &Out) {
  constexpr StringRef Hangs =
      " hangs if a thread that waits shares a wavefront with one that arrives "
      "in another branch";
  for (const Token *Use : In.File.uses("make_pipeline"))
    if (std::optional<Call> Made = parseCall(Use);
        Made && isLibcu(Use) && Made->Arguments.size() == 3)
      Out.report(finding::SplitWait, Use->text(),
                 "a pipeline with separate roles" + Hangs, "cuda::pipeline");

  if (llvm::none_of(In.File.uses("barrier"), isLibcu))
    return;
  for (StringRef Member : {"arrive", "arrive_and_drop"})
    for (const Token *Use : In.File.uses(Member))
      if (std::optional<Call> Made = parseCall(Use);
          Made && isMemberAccess(Use) &&
          (Member != "arrive" || isDiscarded(Use, *Made)))
        Out.report(finding::SplitWait, Use->text(), "this barrier" + Hangs,
                   "cuda::barrier");
}

} // namespace hipify
