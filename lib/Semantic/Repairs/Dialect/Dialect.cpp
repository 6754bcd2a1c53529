//===- Dialect.cpp - What nvcc lets pass and Clang does not ---------------===//

#include "Repairs/Nodes.h"
#include "hipify/Syntax/Expressions.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"

namespace hipify {

namespace diag = clang::diag;

static bool narrows(const ClangError &Error) {
  return Error.is(diag::ext_init_list_type_narrowing,
                  diag::ext_init_list_variable_narrowing,
                  diag::ext_init_list_constant_narrowing,
                  diag::ext_init_list_type_narrowing_const_reference,
                  diag::ext_init_list_variable_narrowing_const_reference,
                  diag::ext_init_list_constant_narrowing_const_reference);
}

/// The errors whose fix is one word, which says what nvcc assumes.
static bool lacksWord(const ClangError &Error) {
  return Error.is(diag::err_missing_dependent_template_keyword,
                  diag::err_template_kw_missing, diag::err_typename_missing,
                  diag::err_typename_missing_template);
}

/// nvcc never runs the constructor of a shared variable, and Clang refuses one
/// that does anything. So the variable becomes a reference to bare bytes.
static void shareBytes(RepairContext &In, const ClangError &Error) {
  const Token *Name = In.token(Error.Loc);
  if (!Name || Name->inDirective())
    return;
  const Token *Shared = declarationBegin(*In.fileAt(Error.Loc), Name),
              *End = Name + 1;
  while (End->is(tok::l_square))
    End = End->nextSibling();
  const Token *Type = Shared + 1 + Shared->is("static");
  if (!Type[-1].is("__shared__") || Type >= Name || !End->is(tok::semi) ||
      splitArguments(TokenRange(Type, Name)).size() != 1 ||
      !In.fileAt(Error.Loc)->enclosing(Name))
    return;
  std::string Element = spell(TokenRange(Type, Name));
  std::string Bounds = spell(TokenRange(Name + 1, End));
  std::string Bytes = (Name->text() + "_bytes").str();
  In.propose(
      {&Error,
       Name->text(),
       "left a shared variable unconstructed, as nvcc does",
       {insertBefore(Shared->text(), "alignas(" + Element + ") "),
        replace(textOf(TokenRange(Type, End)),
                "char " + Bytes + "[sizeof(" + Element + Bounds + ")]; auto &" +
                    Name->text() + " = reinterpret_cast<" + Element + " (&)" +
                    Bounds + ">(" + Bytes + ")")}});
}

/// The errors whose fix is to remove a word that nvcc ignores.
static bool hasSurplusWord(const ClangError &Error) {
  return Error.is(diag::err_member_extra_qualification,
                  diag::err_explicit_instantiation_inline,
                  diag::err_explicit_instantiation_storage_class);
}

static void removeSurplus(RepairContext &In, const ClangError &Error) {
  StringRef Words = In.Map.text(Error.FixIts.front().RemoveRange.getAsRange());
  In.propose({&Error,
              Words,
              ("removed '" + Words + "', which nvcc ignores").str(),
              {replace(Words, "")}});
}

/// `a < b <= c` compares the truth of `a < b` with c, which Clang wants spelled
/// out. That is rarely what the author meant, but it is what CUDA computed.
static void groupComparison(RepairContext &In, const Nodes &Tree,
                            const ClangError &Error) {
  for (const clang::Expr *E : Tree.Expressions)
    if (const auto *Outer = llvm::dyn_cast<clang::BinaryOperator>(E);
        Outer && Outer->getOperatorLoc() == Error.Loc) {
      StringRef Left = Tree.text(Outer->getLHS());
      return In.propose(
          {&Error, Left,
           "put the first of two chained comparisons in parentheses, as nvcc "
           "reads it; '&&' may have been meant",
           wrap(Left, "(", ")")});
    }
}

/// nvcc lets a constructor bind a reference member to a temporary. Clang
/// refuses that, unless it cannot see the temporary.
static void hideTemporary(RepairContext &In, const ClangError &Error) {
  StringRef Value = In.Map.text(Error.Ranges.front());
  In.propose(
      {&Error, Value,
       "this reference dangles once the constructor returns, as it did in CUDA",
       wrap(Value, "[](const auto &value) -> const auto & { return value; }(",
            ")"),
       finding::UndefinedBehaviour});
}

void repairDialect(RepairContext &In, const Nodes &Tree) {
  for (const ClangError &Error : In.Errors) {
    if (lacksWord(Error) && Error.FixIts.size() == 1) {
      const clang::FixItHint &Hint = Error.FixIts.front();
      StringRef At = In.Map.text(Hint.RemoveRange.getBegin());
      In.propose({&Error,
                  At,
                  "added '" + StringRef(Hint.CodeToInsert).trim().str() +
                      "', which nvcc does without",
                  {insertBefore(At, Hint.CodeToInsert)}});
    } else if (Error.is(diag::err_found_in_dependent_base)) {
      StringRef At = In.Map.text(Error.Loc);
      In.propose({&Error,
                  At,
                  "added 'this->', which nvcc does without",
                  {insertBefore(At, "this->")}});
    } else if (hasSurplusWord(Error) && Error.FixIts.size() == 1) {
      removeSurplus(In, Error);
    } else if (Error.is(diag::warn_consecutive_comparison)) {
      groupComparison(In, Tree, Error);
    } else if (Error.is(diag::err_dangling_member) && !Error.Ranges.empty()) {
      hideTemporary(In, Error);
    } else if (Error.is(diag::err_shared_var_init)) {
      shareBytes(In, Error);
    } else if (narrows(Error) && !Error.Ranges.empty()) {
      StringRef Value = In.Map.text(Error.Ranges.front());
      // The note's hint names the type, but has no place inside a macro.
      for (const ClangError &Note : Error.Notes)
        if (Note.is(diag::note_init_list_narrowing_silence) &&
            !Note.FixIts.empty())
          In.propose({&Error, Value,
                      "spelled out a narrowing, which nvcc lets pass",
                      wrap(Value, Note.FixIts.front().CodeToInsert, ")")});
    }
  }
}

} // namespace hipify
