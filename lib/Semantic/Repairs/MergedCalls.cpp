//===- MergedCalls.cpp - Calls of overloads whose types became one --------===//
//
// Of two overloads whose types became one, the later is now a template that
// gives way. If their bodies differ, a call that meant the later must say so:
//
//   destroy(matrix);  destroy<>(vector);
//
//===----------------------------------------------------------------------===//

#include "Repairs/Nodes.h"
#include "hipify/Syntax/Functions.h"
#include "clang/AST/DeclTemplate.h"

namespace hipify {

using namespace clang;

/// Whether \p F was made a template only to give way.
static bool yields(const FunctionDecl &F) {
  const FunctionTemplateDecl *Template = F.getDescribedFunctionTemplate();
  if (!Template || Template->getTemplateParameters()->size() != 1)
    return false;
  const auto *Only = dyn_cast<TemplateTypeParmDecl>(
      Template->getTemplateParameters()->getParam(0));
  return Only && !Only->getIdentifier() && Only->hasDefaultArgument();
}

namespace {

/// Tells two merged overloads apart by the types as the user wrote them.
class Overloads {
public:
  Overloads(RepairContext &In, const Nodes &Tree, const FunctionDecl &Earlier,
            const FunctionDecl &Later)
      : In(In), Tree(Tree), Earlier(Earlier), Later(Later) {}

  bool readAlike() const {
    auto Tokens = [&](const FunctionDecl &F) {
      const Token *First = In.token(F.getLocation()),
                  *Last = In.token(F.getEndLoc());
      return First && Last && !First->inDirective() && !Last->inDirective()
                 ? TokenRange(First, Last + 1)
                 : TokenRange();
    };
    const FunctionDecl *Definition = Earlier.getDefinition();
    return Definition && !Tokens(Later).empty() &&
           hipify::readAlike(Tokens(*Definition), Tokens(Later),
                             std::mem_fn(&Token::text));
  }

  /// The one that \p Call called in CUDA, or null if its arguments do not tell.
  const FunctionDecl *meantBy(const CallExpr &Call) const {
    for (auto [Argument, First, Second] : llvm::zip(
             Call.arguments(), Earlier.parameters(), Later.parameters())) {
      StringRef A = cudaName(First->getTypeSourceInfo()),
                B = cudaName(Second->getTypeSourceInfo());
      if (A == B || A.empty() || B.empty())
        continue;
      bool IsA = hadType(Argument, A, B), IsB = hadType(Argument, B, A);
      if (IsA != IsB)
        return IsA ? &Earlier : &Later;
    }
    return nullptr;
  }

private:
  /// The CUDA name that the translation renamed in \p Written, or in the user's
  /// typedef that it names.
  StringRef cudaName(const TypeSourceInfo *Written) const {
    if (!Written)
      return {};
    TypeLoc Loc = Written->getTypeLoc();
    while (!Loc.getAs<TypedefTypeLoc>() && Loc.getNextTypeLoc())
      Loc = Loc.getNextTypeLoc();
    auto Alias = Loc.getAs<TypedefTypeLoc>();
    if (!Alias)
      return {};
    return Tree.isForeign(Alias.getDecl())
               ? In.original(In.Map.text(Alias.getNameLoc()))
               : cudaName(Alias.getDecl()->getTypeSourceInfo());
  }

  /// Whether \p E had the CUDA type \p Name, rather than \p Other.
  bool hadType(const Expr *E, StringRef Name, StringRef Other) const {
    E = E->IgnoreParenImpCasts();
    if (const auto *Unary = dyn_cast<UnaryOperator>(E))
      return hadType(Unary->getSubExpr(), Name, Other);
    if (const auto *Element = dyn_cast<ArraySubscriptExpr>(E))
      return hadType(Element->getBase(), Name, Other);
    if (const auto *Cast = dyn_cast<ExplicitCastExpr>(E))
      return cudaName(Cast->getTypeInfoAsWritten()) == Name;
    if (const auto *Call = dyn_cast<CallExpr>(E))
      E = Call->getCallee()->IgnoreParenImpCasts();

    const Decl *Named = E->getReferencedDeclOfCallee();
    if (const auto *Own = dyn_cast_or_null<DeclaratorDecl>(Named);
        Own && !Tree.isForeign(Own)) {
      const auto *Variable = dyn_cast<VarDecl>(Own);
      if (Variable && Variable->hasInit() &&
          Variable->getType()->getContainedAutoType())
        return hadType(Variable->getInit(), Name, Other);
      return cudaName(Own->getTypeSourceInfo()) == Name;
    }
    // A function or constant of the driver API goes with the driver's type.
    const Mapping &Tables = In.Setting.Tables;
    std::optional<NameRow> Row =
        Tables.name(In.original(In.Map.text(E->getExprLoc())));
    std::optional<NameRow> Wanted = Tables.name(Name),
                           Rival = Tables.name(Other);
    return Row && Wanted && Rival && Row->Library == Wanted->Library &&
           Row->Library != Rival->Library;
  }

  RepairContext &In;
  const Nodes &Tree;
  const FunctionDecl &Earlier, &Later;
};

} // namespace

static void routeCalls(RepairContext &In, const Nodes &Tree,
                       const FunctionDecl &Earlier, const FunctionDecl &Later) {
  Overloads Pair(In, Tree, Earlier, Later);
  if (Pair.readAlike())
    return;
  std::string Name = Later.getNameAsString();
  for (const Expr *E : Tree.Expressions) {
    const Decl *Named = isa<DeclRefExpr, MemberExpr>(E)
                            ? E->getReferencedDeclOfCallee()
                            : nullptr;
    if (!Named || Named->getCanonicalDecl() != Earlier.getCanonicalDecl())
      continue;
    const Stmt *User = Tree.parent(E);
    while (isa_and_nonnull<ImplicitCastExpr>(User))
      User = Tree.parent(User);
    const auto *Call = dyn_cast_or_null<CallExpr>(User);
    const FunctionDecl *Meant =
        Call && Call->getCallee()->IgnoreParenImpCasts() == E
            ? Pair.meantBy(*Call)
            : nullptr;
    if (Meant == &Earlier)
      continue;
    StringRef At = In.Map.text(E->getExprLoc());
    In.warn(finding::MergedOverload, At,
            "two definitions of '" + Twine(Name) +
                "' have one signature in HIP, and this uses the earlier; '" +
                Name + "<>' is the later");
    // In a macro or a template, other uses may mean the other one.
    const FunctionDecl *Caller = Tree.function(E);
    const Token *Callee = In.token(E->getExprLoc());
    if (Meant && Callee && !Callee->inDirective() &&
        !(Caller && Caller->isTemplateInstantiation()))
      In.propose(
          {nullptr,
           At,
           "kept this call with the later of two definitions of '" + Name + "'",
           {insertAfter(At, "<>")}});
  }
  // Each use is now right or has a warning of its own, unless a prototype lets
  // other units call it.
  if (Earlier.getFirstDecl() == Earlier.getMostRecentDecl())
    In.propose({nullptr,
                In.Map.text(Later.getLocation()),
                "",
                {},
                finding::Repaired,
                {},
                finding::MergedOverload});
}

void repairMergedCalls(RepairContext &In, const Nodes &Tree) {
  if (!In.Setting.Options.Repair)
    return;
  for (const FunctionDecl *Later : Tree.Functions) {
    // A constructor or an operator has no name to put `<>` after.
    if (!yields(*Later) || !Later->getIdentifier() ||
        !In.wasCuda(In.Map.text(Later->getLocation())))
      continue;
    for (const NamedDecl *Other :
         Later->getDeclContext()->getRedeclContext()->lookup(
             Later->getDeclName()))
      if (const auto *Earlier = dyn_cast<FunctionDecl>(Other);
          Earlier && Tree.AST.hasSameType(Earlier->getType(), Later->getType()))
        routeCalls(In, Tree, *Earlier, *Later);
  }
}

} // namespace hipify
