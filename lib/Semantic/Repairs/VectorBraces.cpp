//===- VectorBraces.cpp - One number in a vector's braces -----------------===//
//
// `float4 v{x}` sets the first member in CUDA, and every member in ROCm 6.4.
// The token pass adds the zeros where it knows that x is a number, and else
// warns.
//
//===----------------------------------------------------------------------===//

#include "Repairs/Nodes.h"
#include "hipify/Findings/types.h"
#include "hipify/Mapping/Spellings.h"
#include "llvm/ADT/MapVector.h"

namespace hipify {

using namespace clang;

void repairVectorBraces(RepairContext &In, const Nodes &Tree) {
  // For each instantiation, the zeros that it lacks. A copy lacks none.
  llvm::MapVector<SourceLocation, SmallVector<unsigned, 1>> ByPlace;
  for (const Expr *E : Tree.Expressions) {
    const auto *Made = dyn_cast<CXXConstructExpr>(E);
    std::optional<VectorShape> Shape =
        Made ? vectorShape(Made->getType()) : std::nullopt;
    if (!Shape || !Made->isListInitialization() || Made->getNumArgs() != 1)
      continue;
    bool IsCopy = Made->getConstructor()->isCopyOrMoveConstructor() ||
                  vectorShape(Made->getArg(0)->getType());
    ByPlace[Made->getParenOrBraceRange().getBegin()].push_back(
        IsCopy ? 0 : Shape->Length - 1);
  }

  for (const auto &[Brace, Zeros] : ByPlace) {
    const Token *Open = In.token(Brace);
    if (!Open || !Open->partner() || !In.wasCuda(Open->text()) ||
        !llvm::all_equal(Zeros))
      continue;
    Proposal P{nullptr, Open->text()};
    P.Clears = finding::VectorOneValue;
    if (unsigned Missing = Zeros.front()) {
      P.Message = "added the zeros that CUDA gives to a vector's other members";
      P.Changes = {insertAfter(
          Open->partner()[-1 - Open->partner()[-1].is(tok::comma)].text(),
          trailingZeros(Missing))};
    }
    In.propose(P);
  }
}

} // namespace hipify
