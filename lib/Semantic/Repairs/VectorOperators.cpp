//===- VectorOperators.cpp - Operators on float2 and its kin --------------===//
//
// CUDA's vector types have no operators, so users write their own. HIP's have
// them, and they work on each component alike.
//
//===----------------------------------------------------------------------===//

#include "Repairs/Nodes.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/Sequence.h"

namespace hipify {

using namespace clang;

namespace {

/// A value as one formula for each component: `(a0+b0)`, `(a1+b1)`. A scalar
/// has one, and a value that is not understood has none.
using Formulas = SmallVector<std::string, 4>;

/// Runs a function of straight-line code on formulas.
class Evaluator {
public:
  explicit Evaluator(const Nodes &Tree) : Tree(Tree) {}

  /// False if \p Body does anything that is not understood.
  bool run(const CompoundStmt &Body) {
    return llvm::all_of(Body.body(), [&](const Stmt *S) {
      return Returned.empty() && execute(S);
    });
  }

  llvm::DenseMap<const Decl *, Formulas> Variables;
  Formulas Returned;

private:
  bool execute(const Stmt *S);
  Formulas value(const Expr *E);
  Formulas gather(ArrayRef<const Expr *> Parts, QualType Type);
  std::string *component(const Expr *E);

  const Nodes &Tree;
};

} // namespace

static std::string combine(StringRef Left, StringRef Sign, StringRef Right) {
  if ((Sign == "+" || Sign == "*") && Right < Left)
    std::swap(Left, Right);
  return ("(" + Left + Sign + Right + ")").str();
}

/// The formula of `v.x`, which may be assigned to, or null.
std::string *Evaluator::component(const Expr *E) {
  const auto *Member = dyn_cast<MemberExpr>(E->IgnoreParenImpCasts());
  if (!Member)
    return nullptr;
  size_t Index = StringRef("xyzw").find(Member->getMemberDecl()->getName());
  // The components lie in an unnamed struct in an unnamed union.
  const Expr *Base = Member->getBase()->IgnoreParenImpCasts();
  while (const auto *Inner = dyn_cast<MemberExpr>(Base))
    Base = Inner->getBase()->IgnoreParenImpCasts();
  const auto *Name = dyn_cast<DeclRefExpr>(Base);
  auto It = Name ? Variables.find(Name->getDecl()) : Variables.end();
  return It != Variables.end() && Index < It->second.size() ? &It->second[Index]
                                                            : nullptr;
}

Formulas Evaluator::gather(ArrayRef<const Expr *> Parts, QualType Type) {
  std::optional<VectorShape> Shape = vectorShape(Type);
  if (Shape && Parts.empty())
    return Formulas(Shape->Length, "unset");
  Formulas Result;
  for (const Expr *Part : Parts) {
    Formulas Value = value(Part);
    if (Value.empty())
      return {};
    Result.append(Value);
  }
  return Shape && Result.size() == Shape->Length ? Result : Formulas();
}

Formulas Evaluator::value(const Expr *E) {
  E = E->IgnoreImplicit()->IgnoreParenImpCasts();
  if (const std::string *Formula = component(E))
    return {*Formula};
  if (const auto *Name = dyn_cast<DeclRefExpr>(E))
    return Variables.lookup(Name->getDecl());
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(E))
    return vectorShape(Cast->getType()) ? value(Cast->getSubExpr())
                                        : Formulas();
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(E))
    return gather({Construct->getArgs(), Construct->getNumArgs()},
                  E->getType());
  if (const auto *Call = dyn_cast<CallExpr>(E))
    if (calleeName(Call->getCallee()).starts_with("make_") &&
        Call->getDirectCallee() && Tree.isForeign(Call->getDirectCallee()))
      return gather({Call->getArgs(), Call->getNumArgs()}, E->getType());
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    if (Formulas Operand = value(Unary->getSubExpr());
        Operand.size() == 1 && Unary->isArithmeticOp())
      return {combine("", UnaryOperator::getOpcodeStr(Unary->getOpcode()),
                      Operand[0])};
  if (const auto *Binary = dyn_cast<BinaryOperator>(E)) {
    Formulas Left = value(Binary->getLHS()), Right = value(Binary->getRHS());
    if (Left.size() == 1 && Right.size() == 1 && !Binary->isAssignmentOp())
      return {combine(Left[0], Binary->getOpcodeStr(), Right[0])};
  }
  return {};
}

bool Evaluator::execute(const Stmt *S) {
  if (const auto *Return = dyn_cast<ReturnStmt>(S))
    return Return->getRetValue() &&
           !(Returned = value(Return->getRetValue())).empty();
  if (const auto *Declarations = dyn_cast<DeclStmt>(S))
    return llvm::all_of(Declarations->decls(), [&](const Decl *D) {
      const auto *Variable = dyn_cast<VarDecl>(D);
      if (!Variable || !Variable->hasInit() || !Variable->hasLocalStorage() ||
          Variable->getType()->isReferenceType() ||
          !vectorShape(Variable->getType()))
        return false;
      Formulas Value = value(Variable->getInit());
      return !(Variables[D] = Value).empty();
    });
  const auto *Assignment = dyn_cast<BinaryOperator>(S);
  if (!Assignment || !Assignment->isAssignmentOp())
    return isa<NullStmt>(S);
  std::string *Target = component(Assignment->getLHS());
  Formulas Value = value(Assignment->getRHS());
  if (!Target || Value.size() != 1)
    return false;
  StringRef Sign = Assignment->getOpcodeStr().drop_back();
  *Target = Sign.empty() ? Value[0] : combine(*Target, Sign, Value[0]);
  return true;
}

/// The vector type among the parameters of the operator \p F, or null.
static QualType vectorOf(const FunctionDecl &F) {
  if (F.isOverloadedOperator() && !isa<CXXMethodDecl>(F))
    for (const ParmVarDecl *Parameter : F.parameters())
      if (vectorShape(Parameter->getType()))
        return Parameter->getType().getNonReferenceType().getUnqualifiedType();
  return {};
}

/// Whether \p F provably applies its operator to each component, as HIP does.
static bool isComponentWise(const FunctionDecl &F, const Nodes &Tree) {
  QualType Vector = vectorOf(F);
  const auto *Body = dyn_cast_or_null<CompoundStmt>(F.getBody());
  if (Vector.isNull() || !Body)
    return false;
  auto [Element, Length] = *vectorShape(Vector);
  auto Is = [&](QualType A, QualType B) {
    return Tree.AST.hasSameUnqualifiedType(A.getNonReferenceType(), B);
  };

  Evaluator Run(Tree);
  SmallVector<Formulas, 2> Operands;
  for (const ParmVarDecl *Parameter : F.parameters()) {
    bool IsVector = Is(Parameter->getType(), Vector);
    if (!IsVector && !Is(Parameter->getType(), Element))
      return false;
    std::string Name(1, char('a' + Operands.size()));
    Formulas &Value = Operands.emplace_back();
    for (unsigned I = 0; I < (IsVector ? Length : 1); ++I)
      Value.push_back(Name + std::to_string(I));
    Run.Variables[Parameter] = Value;
  }
  if (!Run.run(*Body))
    return false;

  StringRef Sign = getOperatorSpelling(F.getOverloadedOperator());
  bool Assigns = Operands.size() == 2 && Sign.consume_back("=");
  Formulas Wanted;
  for (unsigned I = 0; I < Length; ++I) {
    auto At = [&](const Formulas &Value) { return Value[I % Value.size()]; };
    Wanted.push_back(combine(Operands.size() == 2 ? At(Operands[0]) : "", Sign,
                             At(Operands.back())));
  }
  for (auto [Index, Parameter] : llvm::enumerate(F.parameters())) {
    bool IsTarget = Assigns && Index == 0;
    if (Parameter->getType()->isReferenceType()
            ? Run.Variables[Parameter] != (IsTarget ? Wanted : Operands[Index])
            : IsTarget)
      return false;
  }
  return (Assigns && F.getReturnType()->isVoidType()) ||
         (Is(F.getReturnType(), Vector) && Run.Returned == Wanted);
}

static void setAside(RepairContext &In, const Nodes &Tree,
                     const ClangError &Error, const FunctionDecl &F) {
  if (F.getPreviousDecl() || !F.getLocation().isFileID() ||
      !F.doesThisDeclarationHaveABody() || F.isTemplateInstantiation() ||
      !isComponentWise(F, Tree))
    return;
  SourceLocation Begin =
      Tree.AST.getSourceManager().getFileLoc(F.getBeginLoc());
  In.propose({&Error, In.Map.text(F.getLocation()),
              "on AMD, HIP's own '" + F.getNameAsString() +
                  "' takes the place of this one, which does the same",
              In.enclose(In.Map.text({Begin, F.getEndLoc()}),
                         "#ifndef __HIP_PLATFORM_AMD__")});
}

/// Whether \p Own would have taken \p Call, had HIP's operator not been there.
static bool fits(const FunctionDecl &Own, const CXXOperatorCallExpr &Call,
                 const ASTContext &AST) {
  return Own.getOverloadedOperator() == Call.getOperator() &&
         Own.getNumParams() == Call.getNumArgs() &&
         AST.getSourceManager().isBeforeInTranslationUnit(Own.getLocation(),
                                                          Call.getExprLoc()) &&
         llvm::all_of(llvm::seq(Call.getNumArgs()), [&](unsigned I) {
           QualType To = Own.getParamDecl(I)->getType().getNonReferenceType();
           QualType From = Call.getArg(I)->IgnoreImpCasts()->getType();
           return AST.hasSameUnqualifiedType(From, To) ||
                  (From->isArithmeticType() && To->isArithmeticType());
         });
}

/// HIP's operators are templates that match any scalar exactly, so in `v * 2`
/// they silently beat the user's, which takes a float.
static void keepCall(RepairContext &In, const Nodes &Tree,
                     const CXXOperatorCallExpr &Call, const FunctionDecl &Own) {
  Proposal P{nullptr, In.Map.text(Call.getOperatorLoc()),
             "cast the operand, so that your '" + Own.getNameAsString() +
                 "' is called and not HIP's"};
  for (auto [Argument, Parameter] :
       llvm::zip(Call.arguments(), Own.parameters())) {
    QualType To = Parameter->getType().getNonReferenceType();
    if (!Tree.AST.hasSameUnqualifiedType(Argument->IgnoreImpCasts()->getType(),
                                         To))
      P.Changes.append(castTo(Tree.spell(To), Tree.text(Argument)));
  }
  if (!In.wasCuda(P.At))
    return;
  if (!P.Changes.empty())
    In.propose(P);
  In.propose({nullptr,
              P.At,
              "this calls HIP's '" + Own.getNameAsString() +
                  "', and not yours, which may do something else",
              {},
              finding::HiddenOperator});
}

/// Whether HIP's operator \p F does not compile, as when it calls one of the
/// user's that returns nothing.
static bool failsInside(const FunctionDecl &F, const RepairContext &In) {
  const FunctionDecl *Pattern = F.getTemplateInstantiationPattern();
  return Pattern && llvm::any_of(In.Errors, [&](const ClangError &Error) {
           return !Error.is(diag::err_ovl_ambiguous_oper_binary) &&
                  Error.Loc.isValid() &&
                  F.getASTContext().getSourceManager().isPointWithin(
                      Error.Loc, Pattern->getLocation(), Pattern->getEndLoc());
         });
}

void repairVectorOperators(RepairContext &In, const Nodes &Tree) {
  for (const ClangError &Error : In.Errors)
    if (Error.is(diag::err_ovl_ambiguous_oper_binary,
                 diag::err_ovl_ambiguous_oper_unary))
      for (const ClangError &Note : Error.Notes)
        if (const FunctionDecl *F = Tree.functionAt(Note.Loc))
          setAside(In, Tree, Error, *F);

  SmallVector<const FunctionDecl *> Own;
  llvm::copy_if(Tree.Functions, std::back_inserter(Own),
                [](const FunctionDecl *F) { return !vectorOf(*F).isNull(); });
  for (const Expr *E : Tree.Expressions) {
    const auto *Call = dyn_cast<CXXOperatorCallExpr>(E);
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    if (!Callee || !Tree.isForeign(Callee))
      continue;
    for (const FunctionDecl *F : Own)
      if (fits(*F, *Call, Tree.AST) && Tree.function(Call) != F &&
          (!isComponentWise(*F, Tree) || failsInside(*Callee, In)))
        keepCall(In, Tree, *Call, *F);
  }
}

} // namespace hipify
