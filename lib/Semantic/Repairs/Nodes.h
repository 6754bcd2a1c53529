//===- Nodes.h - The project's part of the AST, indexed ---------*- C++ -*-===//

#ifndef HIPIFY_LIB_SEMANTIC_NODES_H
#define HIPIFY_LIB_SEMANTIC_NODES_H

#include "Repairs/Repairs.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"

namespace hipify {

/// A value that does not convert to the type that its place wants.
struct Mismatch {
  const ClangError *Error;
  StringRef Text;
  clang::QualType From;
  clang::QualType To;
  /// If it is an argument of a function of ROCm or the system, that one's name.
  StringRef ForeignCallee;
};

/// What the project's files declare and compute, with every instantiation of
/// their templates. What Clang rejected is there as a RecoveryExpr.
class Nodes {
public:
  Nodes(clang::ASTContext &AST, const RepairContext &In);

  clang::ASTContext &AST;
  std::vector<const clang::Expr *> Expressions;
  std::vector<const clang::FunctionDecl *> Functions;
  std::vector<Mismatch> Mismatches;

  /// The statement or expression around \p S, past any parentheses.
  const clang::Stmt *parent(const clang::Stmt *S) const;
  /// The function whose body holds \p S, or null.
  const clang::FunctionDecl *function(const clang::Stmt *S) const;
  /// An expression of known type with just the tokens of \p Range, or null.
  const clang::Expr *at(clang::SourceRange Range) const;
  /// The callee and the arguments of the call that \p Error rejects, if known.
  ArrayRef<const clang::Expr *> failedCall(const ClangError &Error) const;
  /// The project's function whose name is at \p Loc, or null.
  const clang::FunctionDecl *functionAt(clang::SourceLocation Loc) const;

  bool isForeign(const clang::Decl *D) const {
    return Map.isForeign(D->getLocation());
  }
  StringRef text(const clang::Expr *E) const {
    return Map.text(E->getSourceRange());
  }
  std::string spell(clang::QualType Type) const {
    return Type.getUnqualifiedType().getAsString(AST.getPrintingPolicy());
  }

private:
  class Indexer;
  struct Context {
    const clang::Stmt *Parent;
    const clang::FunctionDecl *Function;
  };

  void findMismatches(const ClangError &Error);

  const Locator &Map;
  llvm::DenseMap<const clang::Stmt *, Context> Contexts;
  llvm::DenseMap<clang::SourceLocation, SmallVector<const clang::Expr *, 2>>
      ByBegin;
};

/// The type that is \p Error's argument number \p Index among its types.
inline clang::QualType typeOf(const ClangError &Error, size_t Index) {
  return clang::QualType::getFromOpaquePtr(Error.Types[Index]);
}

/// Whether \p F is a kernel, or has `__device__`.
bool runsOnDevice(const clang::FunctionDecl &F);

/// The unqualified name by which \p Callee names a function, if it does.
StringRef calleeName(const clang::Expr *Callee);

/// The element type and the length of \p Type, if it is float2 or its kin.
struct VectorShape {
  clang::QualType Element;
  unsigned Length;
};
std::optional<VectorShape> vectorShape(clang::QualType Type);

/// Whether \p E is a ballot of the whole wavefront, or bits picked from one.
bool holdsLaneMask(const clang::Expr *E, const Nodes &Tree);

} // namespace hipify

#endif
