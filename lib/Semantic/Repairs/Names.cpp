//===- Names.cpp - Whose name it is: the user's or CUDA's -----------------===//
//
// The token pass goes by the declarations that it can see. Here name look-up
// has the last word.
//
//===----------------------------------------------------------------------===//

#include "Repairs/Nodes.h"
#include "hipify/Findings/device.h"
#include "hipify/Mapping/Spellings.h"
#include "hipify/Syntax/Expressions.h"
#include "clang/AST/CXXInheritance.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"

namespace hipify {

using namespace clang;

/// What the user called the name \p Now, if the token pass renamed it.
static StringRef formerName(const RepairContext &In, StringRef Now) {
  StringRef Was = In.original(Now);
  return Was != Now && isValidAsciiIdentifier(Now) &&
                 isValidAsciiIdentifier(Was)
             ? Was
             : StringRef();
}

static void restore(RepairContext &In, const ClangError *Error, StringRef Now,
                    StringRef Was) {
  In.propose({Error,
              Now,
              ("kept '" + Was + "', which is yours and not CUDA's").str(),
              {replace(Now, Was)}});
}

static bool hasMember(const DeclContext &Scope, DeclarationName Name) {
  if (!Scope.lookup(Name).empty())
    return true;
  const auto *Class = dyn_cast<CXXRecordDecl>(&Scope);
  return Class && Class->hasDefinition() &&
         llvm::any_of(Class->bases(), [&](const CXXBaseSpecifier &Base) {
           const CXXRecordDecl *Parent = Base.getType()->getAsCXXRecordDecl();
           return Parent && hasMember(*Parent, Name);
         });
}

/// Whether a class or namespace around \p E declares \p Name, which then hides
/// CUDA's.
static bool isHiddenAt(const Expr *E, StringRef Name, const Nodes &Tree) {
  for (const DeclContext *Scope = Tree.function(E); Scope;
       Scope = Scope->getParent())
    if ((Scope->isRecord() || Scope->isNamespace()) &&
        hasMember(*Scope, &Tree.AST.Idents.get(Name)))
      return true;
  return false;
}

static void repairUnknownName(RepairContext &In, const ClangError &Error) {
  StringRef Now = In.Map.text(Error.Loc);
  if (Now.empty())
    return;
  if (StringRef Was = formerName(In, Now); !Was.empty())
    return restore(In, &Error, Now, Was);
  std::optional<NameRow> Row = In.Setting.Tables.name(Now);
  if (Row && Row->State == Status::Renamed)
    In.propose({&Error,
                Now,
                ("renamed '" + Now + "', which is CUDA's here").str(),
                {replace(Now, Row->Hip)}});
}

/// A device's `warpSize` is capped at 32, and a member of the user's is not.
static void repairWarpSize(RepairContext &In, const Nodes &Tree,
                           const MemberExpr &Member) {
  StringRef Text = Tree.text(&Member);
  const Token *Name = In.token(Member.getMemberLoc());
  if (!Name || !In.wasCuda(Text))
    return;
  const Token *Open = Name[1].is(tok::r_paren) ? Name[1].partner() : nullptr;
  bool IsCapped = Open && Open[-1].is(WarpSizeOfMacro);

  if (!Tree.isForeign(Member.getMemberDecl())) {
    if (IsCapped && In.original(Open[-1].text()) != WarpSizeOfMacro)
      In.propose({nullptr,
                  Name->text(),
                  "kept 'warpSize', which is yours and not CUDA's",
                  {replace(span(Open[-1].text(), Open->text()), ""),
                   replace(Name[1].text(), "")}});
    else
      In.propose({nullptr,
                  Name->text(),
                  "",
                  {},
                  finding::Repaired,
                  {},
                  finding::WarpSizeQuery});
    return;
  }
  const auto *Read = dyn_cast_or_null<ImplicitCastExpr>(Tree.parent(&Member));
  if (!IsCapped && Read && Read->getCastKind() == CK_LValueToRValue &&
      !Member.HasSideEffects(Tree.AST, /*IncludePossibleEffects=*/false) &&
      !In.hasNativeWarps(Name->text()) && In.Setting.Tables.target().Support)
    In.propose({nullptr, Name->text(),
                "capped the device's 'warpSize' at 32, the width of a warp",
                wrap(Text, WarpSizeOfMacro + "(", ")"), finding::Repaired,
                WarpSizeHeader, finding::WarpSizeQuery});
}

void repairNames(RepairContext &In, const Nodes &Tree) {
  for (const ClangError &Error : In.Errors)
    if (Error.is(diag::err_no_member, diag::err_no_member_template,
                 diag::err_undeclared_var_use, diag::err_undeclared_use,
                 diag::err_unknown_typename,
                 diag::err_typename_nested_not_found,
                 diag::err_mem_init_not_member_or_class,
                 diag::err_field_designator_unknown,
                 diag::err_member_decl_does_not_match,
                 diag::err_function_marked_override_not_overriding,
                 diag::err_expected_unqualified_id))
      repairUnknownName(In, Error);

  const SourceManager &Sources = Tree.AST.getSourceManager();
  for (const Expr *E : Tree.Expressions) {
    if (const auto *Member = dyn_cast<MemberExpr>(E)) {
      if (const auto *Field = dyn_cast<FieldDecl>(Member->getMemberDecl());
          Field && Field->getName() == "warpSize")
        repairWarpSize(In, Tree, *Member);
      continue;
    }
    // A bare `warpSize` has become a macro for a number.
    const FunctionDecl *Function = Tree.function(E);
    if (!isa<DeclRefExpr, UnresolvedLookupExpr, IntegerLiteral>(E) ||
        !Function || Function->getDeclContext()->isTranslationUnit())
      continue;
    SourceLocation Loc = E->getExprLoc();
    if (Sources.isMacroBodyExpansion(Loc))
      Loc = Sources.getImmediateMacroCallerLoc(Loc);
    const Token *Name = In.token(Loc);
    if (!Name || Name->inDirective() || Name[-1].is(tok::coloncolon))
      continue;
    StringRef Was = formerName(In, Name->text());
    if (!Was.empty() && isHiddenAt(E, Was, Tree))
      restore(In, nullptr, Name->text(), Was);
  }
}

} // namespace hipify
