//===- LaneMasks.cpp - Ballots and masks of 64 lanes ----------------------===//
//
// This concerns HIP's own warp functions, and those that --warp=native calls.
// The default ones keep CUDA's 32 lanes.
//
//===----------------------------------------------------------------------===//

#include "Repairs/Nodes.h"
#include "hipify/Syntax/Expressions.h"
#include "clang/AST/DeclTemplate.h"

namespace hipify {

using namespace clang;

static constexpr StringRef Ballots[] = {"activemask", "ballot", "ballot_sync",
                                        "match_all_sync", "match_any_sync"};
/// Each has a form for 64 bits, whose name ends in `ll`.
static constexpr StringRef BitCounts[] = {"__ffs", "__popc", "hipify_ffs",
                                          "hipify_popc"};
static constexpr StringRef Widened =
    "widened a lane mask, which has 64 bits on AMD";

/// The name of \p Callee without its prefix, if it may be one of HIP's warp
/// functions or of wavefront.h.
static StringRef wavefrontFunction(const Expr *Callee) {
  StringRef Name = Callee ? calleeName(Callee) : "";
  return Name.consume_front("__") || Name.consume_front("hipify_wave_") ? Name
                                                                        : "";
}

bool holdsLaneMask(const Expr *E, const Nodes &Tree) {
  E = E->IgnoreParenImpCasts();
  if (const auto *Call = dyn_cast<CallExpr>(E))
    return !Call->isTypeDependent() && Call->getType()->isIntegerType() &&
           Tree.AST.getIntWidth(Call->getType()) == 64 &&
           llvm::is_contained(Ballots, wavefrontFunction(Call->getCallee()));
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return Unary->getOpcode() == UO_Not &&
           holdsLaneMask(Unary->getSubExpr(), Tree);
  const auto *Binary = dyn_cast<BinaryOperator>(E);
  return Binary && Binary->isBitwiseOp() &&
         (holdsLaneMask(Binary->getLHS(), Tree) ||
          holdsLaneMask(Binary->getRHS(), Tree));
}

static bool isNarrow(QualType Type, const ASTContext &AST) {
  return Type->isIntegerType() && !Type->isBooleanType() &&
         AST.getIntWidth(Type) < 64;
}

static bool isConstant(const Expr *E, uint64_t Value, const ASTContext &AST) {
  Expr::EvalResult Result;
  return !E->isValueDependent() && E->EvaluateAsInt(Result, AST) &&
         Result.Val.getInt().getZExtValue() == Value;
}

static bool isAllLanes(const Expr *E, const ASTContext &AST) {
  return isNarrow(E->getType(), AST) && isConstant(E, UINT32_MAX, AST);
}

/// Whether all 64 bits of \p E are lanes, with no 32-bit operand to clear half.
static bool isWholeMask(const Expr *E, const Nodes &Tree) {
  E = E->IgnoreParenImpCasts();
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return holdsLaneMask(E, Tree) && isWholeMask(Unary->getSubExpr(), Tree);
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return Binary->isBitwiseOp() && isWholeMask(Binary->getLHS(), Tree) &&
           isWholeMask(Binary->getRHS(), Tree);
  return holdsLaneMask(E, Tree);
}

/// What uses the value of \p E, past conversions. \p E becomes its operand.
static const Stmt *userOf(const Expr *&E, const Nodes &Tree) {
  auto Converts = [](const Stmt *S) {
    const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(S);
    return Construct ? Construct->getParenOrBraceRange().isInvalid()
                     : isa_and_nonnull<ImplicitCastExpr>(S);
  };
  while (Converts(Tree.parent(E)))
    E = cast<Expr>(Tree.parent(E));
  return Tree.parent(E);
}

/// The callee of the call, accepted or not, whose first argument is \p E.
static const Expr *takenBy(const Expr *E, const Nodes &Tree) {
  const Stmt *User = userOf(E, Tree);
  if (!isa_and_nonnull<CallExpr, RecoveryExpr>(User))
    return nullptr;
  SmallVector<const Stmt *, 4> Parts(User->children());
  return Parts.size() > 1 && cast<Expr>(Parts[1])->IgnoreParens() == E
             ? cast<Expr>(Parts[0])
             : nullptr;
}

static bool isMaskArgument(const Expr *E, const Nodes &Tree) {
  return wavefrontFunction(takenBy(E, Tree)).ends_with("_sync");
}

/// HIP's own functions refuse a mask of 32 bits, and ours do not.
static bool isRefusedMask(const Expr *E, const Nodes &Tree) {
  return isNarrow(E->getType(), Tree.AST) && isMaskArgument(E, Tree) &&
         calleeName(takenBy(E, Tree)).starts_with("__");
}

/// Makes the use \p E of a mask right for 64 lanes. False if there is no way.
static bool widenUse(const Expr *E, const Nodes &Tree, Patches &Changes) {
  if (isMaskArgument(E, Tree))
    return true;
  if (const Expr *Callee = takenBy(E, Tree)) {
    bool Counts = llvm::is_contained(BitCounts, calleeName(Callee));
    if (Counts)
      Changes.push_back(insertAfter(Tree.text(Callee), "ll"));
    return Counts;
  }
  const auto *Binary = dyn_cast_or_null<BinaryOperator>(userOf(E, Tree));
  return E->getType()->isBooleanType() ||
         (Binary && Binary->isEqualityOp() &&
          (isConstant(Binary->getLHS(), 0, Tree.AST) ||
           isConstant(Binary->getRHS(), 0, Tree.AST)));
}

/// Makes \p Value, which is stored in a mask, right for 64 lanes, if it can.
static bool widenValue(const Expr *Value, const Nodes &Tree, Patches &Changes) {
  Value = Value->IgnoreImpCasts();
  if (isAllLanes(Value, Tree.AST)) {
    Changes.push_back(replace(Tree.text(Value), "~0ull"));
    return true;
  }
  return isWholeMask(Value, Tree) || isConstant(Value, 0, Tree.AST);
}

/// The patches that give \p Variable 64 bits: none unless every use of it is
/// known to stay right.
static Patches widenVariable(const VarDecl &Variable, RepairContext &In,
                             const Nodes &Tree) {
  const Token *Name = In.token(Variable.getLocation());
  if (!Variable.isLocalVarDecl() || !Name)
    return {};
  const Token *Type = Name;
  while (Type[-1].isOneOf("unsigned", "int", "uint", "uint32_t", "int32_t"))
    --Type;
  const Token *End = Name;
  while (!End->closes() && !End->isOneOf(tok::semi, tok::comma, tok::eof))
    End = End->nextSibling();
  if (Type == Name || Type[-1].is(tok::coloncolon) || !End->is(tok::semi))
    return {};

  Patches Changes{
      replace(span(Type->text(), Name[-1].text()), "unsigned long long")};
  if (Variable.hasInit() && !widenValue(Variable.getInit(), Tree, Changes))
    return {};
  for (const Expr *E : Tree.Expressions) {
    const auto *Use = dyn_cast<DeclRefExpr>(E);
    if (!Use || Use->getDecl() != &Variable)
      continue;
    const auto *Store = dyn_cast_or_null<BinaryOperator>(Tree.parent(Use));
    if (Store && Store->getOpcode() == BO_Assign
            ? !widenValue(Store->getRHS(), Tree, Changes)
            : !widenUse(Use, Tree, Changes))
      return {};
  }
  return Changes;
}

static const VarDecl *variableOf(const Expr *E) {
  const auto *Name = dyn_cast<DeclRefExpr>(E->IgnoreParenImpCasts());
  return Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
}

/// The variable that \p E initialises or is assigned to, or null.
static const VarDecl *storedIn(const Expr *E, const Nodes &Tree) {
  const Stmt *User = userOf(E, Tree);
  if (const auto *Declarations = dyn_cast_or_null<DeclStmt>(User))
    return dyn_cast<VarDecl>(*Declarations->decl_begin());
  const auto *Store = dyn_cast_or_null<BinaryOperator>(User);
  return Store && Store->getOpcode() == BO_Assign ? variableOf(Store->getLHS())
                                                  : nullptr;
}

static void proposeWidening(RepairContext &In, const Nodes &Tree,
                            const VarDecl *Variable) {
  if (Variable)
    if (Patches Changes = widenVariable(*Variable, In, Tree); !Changes.empty())
      In.propose({nullptr, In.Map.text(Variable->getLocation()), Widened.str(),
                  Changes});
}

/// Whether the ballot \p E loses its upper lanes, or is ambiguous for them.
static bool isCutShort(const Expr *E, const Nodes &Tree) {
  const Stmt *User = Tree.parent(E);
  if (const auto *Cast = dyn_cast_or_null<CastExpr>(User))
    return isNarrow(Cast->getType(), Tree.AST);
  return isa_and_nonnull<RecoveryExpr>(User);
}

void repairLaneMasks(RepairContext &In, const Nodes &Tree) {
  for (const Expr *E : Tree.Expressions) {
    if (isa<ParenExpr, ImplicitCastExpr>(E) || E->isTypeDependent())
      continue;
    if (holdsLaneMask(E, Tree) && isCutShort(E, Tree) &&
        In.wasCuda(Tree.text(E))) {
      Patches Changes;
      if (isWholeMask(E, Tree) && widenUse(E, Tree, Changes) &&
          !Changes.empty())
        In.propose({nullptr, Tree.text(E), Widened.str(), Changes});
      proposeWidening(In, Tree, storedIn(E, Tree));
      if (!isa<RecoveryExpr>(Tree.parent(E)))
        In.propose({nullptr,
                    Tree.text(E),
                    "only 32 of this ballot's 64 lanes are kept",
                    {},
                    finding::NarrowLaneMask});
    } else if (!In.Errors.empty() && isRefusedMask(E, Tree)) {
      if (isAllLanes(E, Tree.AST))
        In.propose({nullptr,
                    Tree.text(E),
                    Widened.str(),
                    {replace(Tree.text(E), "~0ull")}});
      else
        proposeWidening(In, Tree, variableOf(E));
    }
  }
}

} // namespace hipify
