//===- Jumps.cpp - Jumps past a variable's initialization -----------------===//

#include "Repairs/Nodes.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"

namespace hipify {

using namespace clang;

/// The statement that declares and initializes the variable at \p Loc, or null.
static const DeclStmt *initializationAt(const Nodes &Tree, SourceLocation Loc) {
  for (const Expr *E : Tree.Expressions)
    if (const auto *Statement = dyn_cast_or_null<DeclStmt>(Tree.parent(E));
        Statement && llvm::any_of(Statement->decls(), [&](const Decl *D) {
          return D->getLocation() == Loc;
        }))
      return Statement;
  return nullptr;
}

/// The label that follows \p Statement in its block, or null.
static const Stmt *nextLabel(const Nodes &Tree, const Stmt *Statement) {
  while (isa_and_nonnull<SwitchCase, LabelStmt>(Tree.parent(Statement)))
    Statement = Tree.parent(Statement);
  const auto *Block = dyn_cast_or_null<CompoundStmt>(Tree.parent(Statement));
  if (!Block)
    return nullptr;
  const auto *Label =
      std::find_if(llvm::find(Block->body(), Statement) + 1, Block->body_end(),
                   llvm::IsaPred<SwitchCase, LabelStmt>);
  return Label == Block->body_end() ? nullptr : *Label;
}

/// Whether a variable that is declared from \p First up to \p Label is used
/// after it.
static bool isUsedAfter(const Nodes &Tree, const Stmt &First,
                        const Stmt &Label) {
  const SourceManager &Sources = Tree.AST.getSourceManager();
  return llvm::any_of(Tree.Expressions, [&](const Expr *E) {
    const auto *Use = dyn_cast<DeclRefExpr>(E);
    return Use && Use->getDecl()->getLocation().isValid() &&
           Use->getLocation().isValid() &&
           Sources.isPointWithin(Use->getDecl()->getLocation(),
                                 First.getBeginLoc(), Label.getBeginLoc()) &&
           Sources.isBeforeInTranslationUnit(Label.getBeginLoc(),
                                             Use->getLocation());
  });
}

/// `int x = 1;` becomes `int x; x = 1;`, which a jump may pass.
static Patches splitInitializer(RepairContext &In, const DeclStmt &Statement) {
  const auto *Variable = Statement.isSingleDecl()
                             ? dyn_cast<VarDecl>(Statement.getSingleDecl())
                             : nullptr;
  const Token *Name = Variable ? In.token(Variable->getLocation()) : nullptr;
  if (!Name || !Name[1].is(tok::equal) || !Variable->getType()->isScalarType())
    return {};
  return {insertAfter(Name->text(), "; " + Name->text())};
}

void repairJumps(RepairContext &In, const Nodes &Tree) {
  for (const ClangError &Error : In.Errors) {
    if (!Error.is(diag::err_switch_into_protected_scope,
                  diag::err_goto_into_protected_scope))
      continue;
    // One pair of braces serves all the variables before one label. The notes
    // run backwards through the text.
    const Stmt *Enclosed = nullptr;
    for (const ClangError &Note : llvm::reverse(Error.Notes)) {
      const DeclStmt *Statement = Note.is(diag::note_protected_by_variable_init)
                                      ? initializationAt(Tree, Note.Loc)
                                      : nullptr;
      const Stmt *Label = Statement ? nextLabel(Tree, Statement) : nullptr;
      const Token *First = Label ? In.token(Statement->getBeginLoc()) : nullptr;
      const Token *End = First ? In.token(Label->getBeginLoc()) : nullptr;
      if (!End || Label == Enclosed)
        continue;
      if (!isUsedAfter(Tree, *Statement, *Label)) {
        Enclosed = Label;
        In.propose({&Error,
                    First->text(),
                    "put braces around a variable that a jump passes, which "
                    "nvcc lets pass",
                    {insertBefore(First->text(), "{ "),
                     insertAfter(End[-1].text(), " }")}});
      } else if (Patches Split = splitInitializer(In, *Statement);
                 !Split.empty()) {
        In.propose(
            {&Error, First->text(),
             "split an initialization that a jump passes from its declaration",
             Split});
      }
    }
  }
}

} // namespace hipify
