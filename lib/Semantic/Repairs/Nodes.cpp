//===- Nodes.cpp - The project's part of the AST, indexed -----------------===//

#include "Repairs/Nodes.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/SaveAndRestore.h"

namespace hipify {

using namespace clang;

class Nodes::Indexer : public DynamicRecursiveASTVisitor {
public:
  explicit Indexer(Nodes &Tree) : Tree(Tree) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool TraverseDecl(Decl *D) override {
    const auto *Entered = dyn_cast_or_null<FunctionDecl>(D);
    if (Entered)
      Tree.Functions.push_back(Entered);
    llvm::SaveAndRestore Outer(Function, Entered ? Entered : Function);
    return DynamicRecursiveASTVisitor::TraverseDecl(D);
  }

  bool dataTraverseStmtPre(Stmt *S) override {
    bool IsNew = Tree.Contexts.insert({S, {Open.back(), Function}}).second;
    Open.push_back(S);
    // A list of initialisers in parentheses has no type.
    if (const auto *E = dyn_cast<Expr>(S);
        E && IsNew && !E->getType().isNull()) {
      Tree.Expressions.push_back(E);
      if (E->getBeginLoc().isValid())
        Tree.ByBegin[E->getBeginLoc()].push_back(E);
    }
    return true;
  }

  bool dataTraverseStmtPost(Stmt *) override {
    Open.pop_back();
    return true;
  }

private:
  Nodes &Tree;
  std::vector<const Stmt *> Open{nullptr};
  const FunctionDecl *Function = nullptr;
};

Nodes::Nodes(ASTContext &AST, const RepairContext &In) : AST(AST), Map(In.Map) {
  Indexer Visitor(*this);
  for (Decl *D : AST.getTranslationUnitDecl()->noload_decls())
    if (Map.written(D->getLocation()))
      Visitor.TraverseDecl(D);
  for (const ClangError &Error : In.Errors)
    findMismatches(Error);
}

const Stmt *Nodes::parent(const Stmt *S) const {
  do
    S = Contexts.lookup(S).Parent;
  while (isa_and_nonnull<ParenExpr>(S));
  return S;
}

const FunctionDecl *Nodes::function(const Stmt *S) const {
  return Contexts.lookup(S).Function;
}

const Expr *Nodes::at(SourceRange Range) const {
  if (auto It = ByBegin.find(Range.getBegin()); It != ByBegin.end())
    for (const Expr *E : llvm::reverse(It->second))
      if (E->getEndLoc() == Range.getEnd() && !E->isTypeDependent())
        return E;
  return nullptr;
}

ArrayRef<const Expr *> Nodes::failedCall(const ClangError &Error) const {
  if (Error.Ranges.empty())
    return {};
  for (const Expr *E : ByBegin.lookup(Error.Ranges.front().getBegin())) {
    const auto *Call = dyn_cast<RecoveryExpr>(E);
    if (Call && !Call->subExpressions().empty() &&
        Call->subExpressions().front()->getEndLoc() ==
            Error.Ranges.front().getEnd())
      return Call->subExpressions();
  }
  return {};
}

const FunctionDecl *Nodes::functionAt(SourceLocation Loc) const {
  auto It = llvm::find_if(Functions, [&](const FunctionDecl *F) {
    return F->getLocation() == Loc;
  });
  return It == Functions.end() ? nullptr : *It;
}

void Nodes::findMismatches(const ClangError &Error) {
  auto Add = [&](SourceRange Range, QualType From, QualType To,
                 StringRef ForeignCallee = {}) {
    Mismatches.push_back({&Error, Map.text(Range), From.getNonReferenceType(),
                          To.getNonReferenceType(), ForeignCallee});
  };

  if (Error.Ranges.empty())
    return;

  if (Error.is(diag::err_init_conversion_failed,
               diag::err_typecheck_convert_incompatible,
               diag::err_typecheck_convert_int_pointer,
               diag::err_typecheck_convert_pointer_int,
               diag::err_lvalue_reference_bind_to_unrelated) &&
      Error.Types.size() >= 2) {
    Add(Error.Ranges[0], typeOf(Error, 1), typeOf(Error, 0));
  } else if (Error.is(diag::err_typecheck_nonviable_condition) &&
             Error.Types.size() >= 2) {
    Add(Error.Ranges[0], typeOf(Error, 0), typeOf(Error, 1));
  } else if (Error.is(diag::err_ovl_no_viable_oper) && Error.quoted() == "=" &&
             Error.Ranges.size() == 2) {
    const Expr *Left = at(Error.Ranges[0]), *Right = at(Error.Ranges[1]);
    if (Left && Right)
      Add(Error.Ranges[1], Right->getType(), Left->getType());
  } else if (Error.is(diag::err_ovl_no_viable_function_in_init) &&
             Error.Ranges.size() == 1 && !Error.Types.empty()) {
    if (const Expr *Only = at(Error.Ranges[0]))
      Add(Error.Ranges[0], Only->getType(), typeOf(Error, 0));
  } else if (Error.is(diag::err_ovl_no_viable_conversion_in_cast) &&
             Error.Ranges.size() == 2 && Error.Types.size() == 2) {
    Add(Error.Ranges[1], typeOf(Error, 0), typeOf(Error, 1));
  } else if (Error.is(diag::err_ovl_no_viable_function_in_call,
                      diag::err_ovl_no_viable_member_function_in_call)) {
    ArrayRef<const Expr *> Call = failedCall(Error);
    for (const ClangError &Note : Error.Notes) {
      // Its numbers are the candidate's kind and form, whether the object is at
      // fault, and which argument is, from 1.
      if (!Note.is(diag::note_ovl_candidate_bad_conv,
                   diag::note_ovl_candidate_bad_conv_incomplete,
                   diag::note_ovl_candidate_bad_cvr) ||
          Note.Numbers.size() < 4 || Note.Numbers[3] >= Call.size() ||
          Note.Types.empty())
        continue;
      // The note on a lost `const` does not name the parameter's type.
      QualType From = typeOf(Note, 0);
      if (Note.Types.size() > 1 || From->isPointerType())
        Add(Call[Note.Numbers[3]]->getSourceRange(), From,
            Note.Types.size() > 1
                ? typeOf(Note, 1)
                : AST.getPointerType(
                      From->getPointeeType().getUnqualifiedType()),
            Map.isForeign(Note.Loc) ? calleeName(Call.front()) : "");
    }
  }
}

bool runsOnDevice(const FunctionDecl &F) {
  return F.hasAttr<CUDADeviceAttr>() || F.hasAttr<CUDAGlobalAttr>();
}

StringRef calleeName(const Expr *Callee) {
  Callee = Callee->IgnoreParenImpCasts();
  DeclarationName Name;
  if (const auto *Overloads = dyn_cast<OverloadExpr>(Callee))
    Name = Overloads->getName();
  else if (const auto *Reference = dyn_cast<DeclRefExpr>(Callee))
    Name = Reference->getDecl()->getDeclName();
  const IdentifierInfo *Identifier = Name.getAsIdentifierInfo();
  return Identifier ? Identifier->getName() : StringRef();
}

std::optional<VectorShape> vectorShape(QualType Type) {
  const auto *Class = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Type.getNonReferenceType()->getAsCXXRecordDecl());
  if (!Class || Class->getName() != "HIP_vector_type")
    return std::nullopt;
  const TemplateArgumentList &Arguments = Class->getTemplateArgs();
  return VectorShape{Arguments[0].getAsType(),
                     unsigned(Arguments[1].getAsIntegral().getZExtValue())};
}

} // namespace hipify
