//===- Registry.cpp - Lists and runs the repairs of Repairs.def -----------===//

#include "Repairs/Nodes.h"
#include "clang/Basic/SourceManager.h"

namespace hipify {

using namespace clang;

#define REPAIR(NAME, FUNCTION, SUMMARY)                                        \
  void FUNCTION(RepairContext &, const Nodes &);
#include "Repairs/Repairs.def"

ArrayRef<RuleInfo> allRepairs() {
  static constexpr RuleInfo Repairs[] = {
#define REPAIR(NAME, FUNCTION, SUMMARY) {NAME, SUMMARY},
#include "Repairs/Repairs.def"
  };
  return Repairs;
}

/// What \p Cast converts and, if it is a macro's argument, for which use of the
/// parameter: a cast that one use needs may harm another.
static std::string describeCast(const ExplicitCastExpr &Cast, const Nodes &Tree,
                                const Locator &Map) {
  std::string Text =
      Tree.spell(Cast.getSubExprAsWritten()->getType().getCanonicalType());
  const Stmt *User = &Cast;
  do
    User = Tree.parent(User);
  while (isa_and_nonnull<ImplicitCastExpr>(User));
  if (User &&
      Tree.AST.getSourceManager().isMacroArgExpansion(Cast.getBeginLoc()))
    if (std::optional<Place> Where = Map.spelled(User->getEndLoc()))
      Text += (Twine(" in ") + User->getStmtClassName() + Twine(Where->Offset))
                  .str();
  return Text;
}

void runRepairs(RepairContext &In, ASTContext &AST,
                std::vector<CastUse> &Casts) {
  Nodes Tree(AST, In);
  static constexpr void (*Functions[])(RepairContext &, const Nodes &) = {
#define REPAIR(NAME, FUNCTION, SUMMARY) FUNCTION,
#include "Repairs/Repairs.def"
  };
  for (auto [Info, Run] : llvm::zip_equal(allRepairs(), Functions)) {
    In.Rule = Info.Name;
    if (!llvm::is_contained(In.Setting.Options.DisabledRules, Info.Name))
      Run(In, Tree);
  }

  for (const Expr *E : Tree.Expressions) {
    const auto *Cast = dyn_cast<ExplicitCastExpr>(E);
    if (!Cast || Cast->getSubExprAsWritten()->isTypeDependent())
      continue;
    QualType From = Cast->getSubExprAsWritten()->getType();
    // A value that has the type already comes through unchanged.
    std::optional<Place> Where = In.Map.spelled(Cast->getBeginLoc());
    if (Where && !AST.hasSameUnqualifiedType(From, Cast->getType()) &&
        In.Setting.Project.isRepaired(Where->File, Where->Offset))
      Casts.push_back(
          {Where->File, Where->Offset, describeCast(*Cast, Tree, In.Map)});
  }
}

} // namespace hipify
