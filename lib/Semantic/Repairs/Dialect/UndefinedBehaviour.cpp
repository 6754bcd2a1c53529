//===- UndefinedBehaviour.cpp - What nvcc forgives and Clang does not -----===//
//
// Clang's optimiser takes undefined behaviour as proof that a path is never
// taken, and removes it. The code compiles, so --verify warns, and --repair
// mends it.
//
//===----------------------------------------------------------------------===//

#include "Repairs/Nodes.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"

namespace hipify {

using namespace clang;

/// The function whose body holds \p Loc, if this pass is the one that compiles
/// it. Another pass may see a body that an #if has emptied.
static const FunctionDecl *compiledFunctionAround(const Nodes &Tree,
                                                  SourceLocation Loc) {
  const SourceManager &Sources = Tree.AST.getSourceManager();
  for (const FunctionDecl *F : llvm::reverse(Tree.Functions)) {
    if (!F->doesThisDeclarationHaveABody() || !F->getBody() ||
        F->getBody()->getBeginLoc().isInvalid() ||
        !Sources.isPointWithin(Loc, F->getBody()->getBeginLoc(),
                               F->getBody()->getEndLoc()))
      continue;
    bool IsForDevice = runsOnDevice(*F);
    return IsForDevice == bool(Tree.AST.getLangOpts().CUDAIsDevice) ? F
                                                                    : nullptr;
  }
  return nullptr;
}

static bool isDiscarded(const Nodes &Tree, const Expr *E) {
  const Stmt *Parent = Tree.parent(E);
  if (const auto *Outer = dyn_cast_or_null<Expr>(Parent))
    return isa<ExprWithCleanups, CXXBindTemporaryExpr>(Outer)
               ? isDiscarded(Tree, Outer)
               : isa<CastExpr>(Outer) && Outer->getType()->isVoidType();
  if (const auto *If = dyn_cast_or_null<IfStmt>(Parent))
    return If->getCond()->IgnoreParens() != E;
  if (const auto *For = dyn_cast_or_null<ForStmt>(Parent))
    return For->getCond() != E;
  if (const auto *While = dyn_cast_or_null<WhileStmt>(Parent))
    return While->getBody() == E;
  return isa_and_nonnull<CompoundStmt, SwitchCase, LabelStmt, CXXForRangeStmt>(
      Parent);
}

/// A caller that uses the result got garbage from nvcc too, so there the end of
/// the function is likely never reached. One that discards it worked.
static bool mayReachEnd(const Nodes &Tree, const FunctionDecl &F,
                        bool AlwaysDoes) {
  bool IsCalled = false;
  for (const Expr *E : Tree.Expressions) {
    const auto *Call = dyn_cast<CallExpr>(E);
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    // All instantiations of a template end at one place.
    const FunctionDecl *Definition = Callee ? Callee->getDefinition() : nullptr;
    if (!Definition || Definition->getEndLoc() != F.getEndLoc())
      continue;
    IsCalled = true;
    if (isDiscarded(Tree, Call))
      return true;
  }
  return AlwaysDoes && !IsCalled && F.isExternallyVisible() && !F.isInlined() &&
         !F.isTemplated();
}

static void addReturn(RepairContext &In, const Nodes &Tree,
                      const ClangError &Warning, const FunctionDecl &F) {
  const Token *Close = In.token(Warning.Loc);
  // Its last number is 0 if no path returns a value.
  if (!Close || Warning.Loc != F.getBody()->getEndLoc() ||
      !mayReachEnd(Tree, F, !Warning.Numbers.back()))
    return;
  In.warn(finding::UndefinedBehaviour, Close->text(),
          "'" + F.getNameAsString() +
              "' can end without returning a value; nvcc returns, but Clang "
              "removes the code that leads here");
  In.propose({nullptr,
              Close->text(),
              "added the 'return' that nvcc does without",
              {insertAfter(Close[-1].text(), " return {};")}});
}

static void initialize(RepairContext &In, const ClangError &Warning) {
  StringRef Use = In.Map.text(Warning.Loc);
  In.warn(finding::UndefinedBehaviour, Use,
          "'" + Warning.quoted() +
              "' is read before it is set; Clang may remove the code that uses "
              "its value");
  for (const ClangError &Note : Warning.Notes)
    if (Note.is(diag::note_var_fixit_add_initialization) &&
        Note.FixIts.size() == 1) {
      // The hint's place is just after the declared name.
      const clang::FixItHint &Hint = Note.FixIts.front();
      if (std::optional<Place> Where =
              In.Map.spelled(Hint.RemoveRange.getBegin())) {
        StringRef At =
            In.Setting.Project.text(Where->File).substr(Where->Offset, 0);
        In.propose({nullptr,
                    At,
                    ("set '" + Warning.quoted() +
                     "' to zero, since it was read before it was set")
                        .str(),
                    {insertAfter(At, Hint.CodeToInsert)}});
      }
    }
}

void repairUndefinedBehaviour(RepairContext &In, const Nodes &Tree) {
  // A file for a host compiler keeps that compiler.
  if (!Tree.AST.getLangOpts().HIP)
    return;
  for (const ClangError &Warning : In.Warnings)
    if (const FunctionDecl *F = compiledFunctionAround(Tree, Warning.Loc)) {
      if (Warning.is(diag::warn_falloff_nonvoid))
        addReturn(In, Tree, Warning, *F);
      else
        initialize(In, Warning);
    }
}

} // namespace hipify
