//===- ReusedStorage.cpp - CUB's TempStorage, used twice with no barrier --===//

#include "Checks/SharedNames.h"
#include "hipify/Findings/limits.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

/// Whether \p Use is the storage in `BlockReduce(storage).Sum(x)`.
static bool startsCollective(const Token *Use) {
  return Use[-1].is(tok::l_paren) && Use[1].is(tok::r_paren) &&
         Use[2].is(tok::period);
}

/// Any call may hide a barrier.
static bool mayHoldBarrier(TokenRange Between) {
  return llvm::any_of(Between, [](const Token &Tok) {
    return Tok.isIdentifier() && !Tok.isOneOf("if", "for") &&
           (&Tok)[1].is(tok::l_paren);
  });
}

void reportReusedStorage(const RuleContext &In, Changes &Out) {
  if (!In.known("cub::BlockReduce") && !In.known("cub::BlockScan") &&
      !In.known("cub::BlockRadixSort"))
    return;
  for (const Token *Type : In.File.uses("TempStorage")) {
    if (!Type[1].isIdentifier() ||
        !isDeclaredWith(In.Resolver, Type[1], "__shared__"))
      continue;
    const Token *Earlier = nullptr;
    for (const Token *Use : In.Resolver.usesOf(Type + 1)) {
      if (!startsCollective(Use) || Use->inDirective())
        continue;
      std::optional<Call> First =
          Earlier ? parseCall(Earlier + 3) : std::nullopt;
      const Token *Second = statementBegin(Use - 1);
      if (First && First->Close < Second && !Second->is("else") &&
          In.File.enclosing(Earlier - 1) == In.File.enclosing(Use - 1) &&
          !holdsDirective({First->Close, Use}) &&
          !mayHoldBarrier({First->Close, Second}))
        Out.report(finding::ReusedStorage, Use->text(),
                   "'" + Use->text() +
                       "' is used again with no barrier after "
                       "the last collective");
      Earlier = Use;
    }
  }
}

} // namespace hipify
