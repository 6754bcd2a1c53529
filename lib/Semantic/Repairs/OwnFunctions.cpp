//===- OwnFunctions.cpp - The user's functions that HIP has too -----------===//
//
// Clang's enable_if attribute makes a function an overload of its own, which
// wins over an otherwise equal one. So every call keeps the user's behaviour,
// and none has to change.
//
//===----------------------------------------------------------------------===//

#include "Repairs/Nodes.h"
#include "hipify/Mapping/Spellings.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/DiagnosticSema.h"

namespace hipify {

using namespace clang;

/// Every declaration of \p F in the project, if its definition is among them.
/// The attribute is part of the symbol, so all must have it.
static SmallVector<const FunctionDecl *, 2>
declarationsOf(const FunctionDecl &F, const Nodes &Tree) {
  SmallVector<const FunctionDecl *, 2> Result;
  bool IsDefined = false;
  // Clang does not link a declaration that it rejects to the others.
  for (const FunctionDecl *Other : Tree.Functions)
    if (Other->getDeclName() == F.getDeclName() &&
        Other->getDeclContext()->getRedeclContext()->Equals(
            F.getDeclContext()->getRedeclContext()) &&
        Tree.AST.hasSameFunctionTypeIgnoringExceptionSpec(Other->getType(),
                                                          F.getType()) &&
        !Other->isTemplateInstantiation() && !Other->hasAttr<EnableIfAttr>()) {
      Result.push_back(Other);
      IsDefined |= Other->isThisDeclarationADefinition();
    }
  if (!IsDefined)
    Result.clear();
  return Result;
}

static void prefer(RepairContext &In, const Nodes &Tree,
                   const ClangError &Error, const FunctionDecl &F) {
  SmallVector<const FunctionDecl *, 2> Declarations = declarationsOf(F, Tree);
  if (Declarations.empty())
    return;
  Proposal P{&Error, In.Map.text(Declarations.back()->getLocation()),
             "HIP has its own '" + F.getNameAsString() +
                 "'; this one is marked to take the calls, as it did"};
  bool HasSupport = In.Setting.Tables.target().Support;
  if (HasSupport)
    P.Support = PreferHeader;
  for (const FunctionDecl *Declaration : Declarations)
    P.Changes.push_back(
        insertBefore(In.Map.text({Declaration->getInnerLocStart(),
                                  Declaration->getLocation()}),
                     HasSupport ? PreferMacro.str() + " "
                                : "__attribute__((enable_if(true, \"\"))) "));
  In.propose(P);
}

static bool clashes(const ClangError &Error) {
  return Error.is(
      diag::err_redefinition, diag::err_cuda_ovl_target,
      diag::err_static_non_static, diag::err_ovl_diff_return_type,
      diag::err_conflicting_types, diag::err_inline_decl_follows_def,
      diag::err_mismatched_exception_spec, diag::err_constexpr_redecl_mismatch,
      diag::err_using_decl_conflict_reverse);
}

static bool isAmbiguity(const ClangError &Error) {
  return Error.is(diag::err_ovl_ambiguous_call,
                  diag::err_ovl_ambiguous_oper_binary,
                  diag::err_ovl_ambiguous_oper_unary);
}

void repairOwnFunctions(RepairContext &In, const Nodes &Tree) {
  for (const ClangError &Error : In.Errors) {
    if (!clashes(Error) && !isAmbiguity(Error))
      continue;
    SmallVector<const FunctionDecl *, 2> Own;
    bool HasForeign = false;
    for (const ClangError &Note : Error.Notes) {
      // The other notes of an ambiguity tell how a template was reached.
      if (isAmbiguity(Error) && !Note.is(diag::note_ovl_candidate))
        continue;
      if (const FunctionDecl *F = Tree.functionAt(Note.Loc))
        Own.push_back(F);
      else
        HasForeign |= In.Map.isForeign(Note.Loc);
    }
    if (clashes(Error)) {
      if (const FunctionDecl *F = Tree.functionAt(Error.Loc))
        Own.push_back(F);
      else
        HasForeign |= In.Map.isForeign(Error.Loc);
    }
    if (HasForeign && Own.size() == 1)
      prefer(In, Tree, Error, *Own.front());
  }
}

} // namespace hipify
