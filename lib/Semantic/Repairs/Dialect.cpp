//===- Dialect.cpp - What nvcc lets pass and Clang does not ---------------===//

#include "Repairs/Repairs.h"
#include "hipify/Syntax/Expressions.h"
#include "clang/Basic/Cuda.h"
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

/// nvcc runs a function wherever any of its declarations says, and Clang wants
/// each to say the same.
static void alignExecutionSpaces(RepairContext &In, const ClangError &Error) {
  using Space = clang::CUDAFunctionTarget;
  if (Error.Numbers.size() != 2 || Error.Notes.empty())
    return;
  const Token *Names[] = {In.token(Error.Loc),
                          In.token(Error.Notes.front().Loc)};
  if (llvm::any_of(Names, [](const Token *Name) {
        return !Name || Name->inDirective();
      }))
    return;

  size_t Lesser = Space(Error.Numbers[0]) == Space::HostDevice ||
                  Space(Error.Numbers[0]) == Space::Global;
  const Token *Begin = declarationBegin(
      *In.fileAt(Lesser ? Error.Notes.front().Loc : Error.Loc), Names[Lesser]);
  bool SaysHost = std::any_of(Begin, Names[Lesser], [](const Token &Tok) {
    return Tok.is("__host__");
  });
  StringRef Words = "__host__ __device__ ";
  if (Space(Error.Numbers[1 - Lesser]) == Space::Global)
    Words = "__global__ ";
  else if (Space(Error.Numbers[Lesser]) == Space::Device)
    Words = "__host__ ";
  else if (SaysHost)
    Words = "__device__ ";
  Begin = skipTemplateHeaders(Begin);
  if (Begin->is("extern") && Begin[1].isString())
    Begin += 2;
  In.propose(
      {&Error,
       Names[Lesser]->text(),
       ("added '" + Words.rtrim() + "', as another declaration has it").str(),
       {insertBefore(Begin->text(), Words)}});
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

void repairDialect(RepairContext &In, const Nodes &) {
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
    } else if (Error.is(diag::err_cuda_ovl_target)) {
      alignExecutionSpaces(In, Error);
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
