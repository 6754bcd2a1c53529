//===- DevicePointers.cpp - CUdeviceptr was an integer --------------------===//
//
// hipDeviceptr_t is `void *`. Each operand is cast to the integer that it was,
// and an integer is cast back where a pointer is wanted, so the arithmetic
// stays CUDA's and the text also compiles on HIP's NVIDIA platform.
//
//===----------------------------------------------------------------------===//

#include "Repairs/Nodes.h"
#include "hipify/Syntax/Expressions.h"
#include "clang/Basic/DiagnosticSema.h"

namespace hipify {

using namespace clang;

static constexpr StringRef Integer = "unsigned long long";
static constexpr StringRef Pointer = "hipDeviceptr_t";
static constexpr StringRef AsInteger =
    "cast a device pointer, which HIP does not make an integer";

static bool isAddress(QualType Type) {
  return Type->isVoidPointerType() && !Type->getPointeeType().hasQualifiers();
}

/// The last token of the assignment whose operator is \p Operator.
static const Token *assignmentEnd(const Token *Operator) {
  const Token *Next = Operator + 1;
  while (!Next->closes() && !Next->isOneOf(tok::semi, tok::comma, tok::eof))
    Next = Next->nextSibling();
  return Next - 1;
}

/// Rewrites `p += n` as `p = (To)((Via)p + n)`, and a statement `p++` alike.
static Patches spellOutUpdate(const Token *Operator, StringRef Target,
                              StringRef Via, StringRef To) {
  if (!isPlainPath(Target))
    return {};
  std::string Start = ("= (" + To + ")((" + Via + ")" + Target + " ").str();
  StringRef Sign = Operator->text().drop_back();
  if (!Operator->isOneOf(tok::plusplus, tok::minusminus)) {
    const Token *Last = assignmentEnd(Operator);
    Patches Result =
        Last == Operator + 1
            ? wrap(Last->text(), "", ")")
            : wrap(span(Operator[1].text(), Last->text()), "(", "))");
    Result.push_back(replace(Operator->text(), Start + Sign));
    return Result;
  }

  std::string Step = (" " + Start + Sign + " 1)").str();
  if (Operator->text().begin() < Target.begin())
    return {replace(Operator->text(), "("), insertAfter(Target, Step + ")")};
  // The value of `p++` is the old one, so it must not be used.
  if (statementBegin(Operator)->text().begin() != Target.begin() ||
      !(Operator[1].is(tok::semi) ||
        (Operator[1].is(tok::r_paren) && Operator[1].partner() &&
         Operator[1].partner()[-1].is("for"))))
    return {};
  return {replace(Operator->text(), Step)};
}

static bool updates(const Token &Operator) {
  return Operator.isOneOf(tok::plusplus, tok::minusminus, tok::plusequal,
                          tok::minusequal, tok::starequal, tok::slashequal,
                          tok::percentequal, tok::ampequal, tok::pipeequal,
                          tok::caretequal, tok::lesslessequal,
                          tok::greatergreaterequal);
}

/// Computes with \p Operands, of the operator that \p Error rejects, as \p Via.
static void computeAs(RepairContext &In, const ClangError &Error,
                      ArrayRef<SourceRange> Operands, StringRef Via,
                      StringRef Back, StringRef Message) {
  const Token *Operator = In.token(Error.Loc);
  if (!Operator || Operands.empty())
    return;
  StringRef First = In.Map.text(Operands.front());
  Patches Changes;
  if (updates(*Operator) &&
      (Operator->isOneOf(tok::plusplus, tok::minusminus) ||
       First.end() <= Operator->text().begin()))
    Changes = spellOutUpdate(Operator, First, Via, Back);
  else
    for (SourceRange Operand : Operands)
      Changes.append(castTo(Via, In.Map.text(Operand)));
  if (!Changes.empty())
    In.propose({&Error, First, Message.str(), Changes});
}

/// nvcc also counts a plain `void *` in bytes.
static void repairVoidArithmetic(RepairContext &In, const Nodes &Tree,
                                 const ClangError &Error, bool HasAddresses) {
  const Expr *Operand = Tree.at(Error.Ranges.front());
  bool IsConst = Operand && Operand->getType()->isPointerType() &&
                 Operand->getType()->getPointeeType().isConstQualified();
  if (HasAddresses && !IsConst)
    computeAs(In, Error, Error.Ranges, Integer, Pointer, AsInteger);
  else
    computeAs(In, Error, Error.Ranges, IsConst ? "const char *" : "char *",
              IsConst ? "const void *" : "void *",
              "counted a 'void *' in bytes, as nvcc does");
}

static void repairOperator(RepairContext &In, const ClangError &Error) {
  SmallVector<SourceRange, 2> Addresses;
  for (size_t I = 0; I < std::min(Error.Types.size(), Error.Ranges.size());
       ++I) {
    if (isAddress(typeOf(Error, I)))
      Addresses.push_back(Error.Ranges[I]);
    else if (!typeOf(Error, I)->isArithmeticType())
      return;
  }
  computeAs(In, Error, Addresses, Integer, Pointer, AsInteger);
}

/// Sends a cast that C++ refuses by way of the integer.
static void repairCast(RepairContext &In, const Nodes &Tree,
                       const ClangError &Error) {
  if (Error.Types.size() != 2 || Error.Ranges.size() != 2)
    return;
  QualType From = typeOf(Error, 0), To = typeOf(Error, 1);
  StringRef Operand = In.Map.text(Error.Ranges[1]);
  Patches Changes;
  if (isAddress(From) && To->isArithmeticType())
    Changes = castTo(Integer, Operand);
  else if (isAddress(To) && Tree.spell(To) == Pointer &&
           (From->isIntegerType() || From->isPointerType()))
    Changes = castTo(Pointer, Operand);
  if (!Changes.empty())
    In.propose({&Error, Operand, AsInteger.str(), Changes});
}

void repairDevicePointers(RepairContext &In, const Nodes &Tree) {
  bool HasAddresses = !In.Errors.empty() && In.mentions(Pointer);
  for (const ClangError &Error : In.Errors) {
    if (Error.Ranges.empty())
      continue;
    if (Error.is(diag::err_typecheck_pointer_arith_void_type))
      repairVoidArithmetic(In, Tree, Error, HasAddresses);
    else if (HasAddresses &&
             Error.is(diag::err_typecheck_invalid_operands,
                      diag::err_typecheck_comparison_of_pointer_integer,
                      diag::err_typecheck_cond_incompatible_operands,
                      diag::err_typecheck_unary_expr))
      repairOperator(In, Error);
    else if (HasAddresses &&
             Error.is(diag::err_bad_cxx_cast_generic,
                      diag::err_bad_static_cast_pointer_nonpointer,
                      diag::err_bad_cxx_cast_qualifiers_away,
                      diag::err_bad_reinterpret_cast_small_int))
      repairCast(In, Tree, Error);
  }
  if (!HasAddresses)
    return;

  for (const Mismatch &M : Tree.Mismatches) {
    if (isAddress(M.From) && M.To->isIntegerType())
      In.propose({M.Error, M.Text, AsInteger.str(), castTo(Integer, M.Text)});
    else if (isAddress(M.To) && M.From->isIntegerType() &&
             (Tree.spell(M.To) == Pointer ||
              Tree.AST.getTypeSize(M.From) == 64))
      In.propose({M.Error, M.Text,
                  "cast an integer to a device pointer, which in HIP is none",
                  castTo(Pointer, M.Text)});
  }
}

} // namespace hipify
