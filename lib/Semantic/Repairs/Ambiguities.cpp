//===- Ambiguities.cpp - Calls that several of HIP's overloads fit --------===//
//
// HIP overloads many functions that CUDA declares once, as __ffs, and lacks
// some of CUDA's overloads. The arguments are cast to the overload that keeps
// most.
//
//===----------------------------------------------------------------------===//

#include "Repairs/Nodes.h"
#include "clang/Basic/DiagnosticSema.h"

namespace hipify {

using namespace clang;

namespace {

/// What a cast does to a value, from the least to the most.
enum Cost { Same, SameValues, Widens, SameBits, Truncates, Unfit };

} // namespace

static bool isHalf(QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return Class &&
         (Class->getName() == "__half" || Class->getName() == "__hip_bfloat16");
}

static Cost costOf(QualType From, QualType To, const ASTContext &AST) {
  if (AST.hasSameUnqualifiedType(From, To))
    return Same;
  if (isHalf(From))
    return AST.hasSameUnqualifiedType(To, AST.FloatTy) ? SameValues : Unfit;
  if (From->isRealFloatingType() && To->isRealFloatingType())
    return AST.getFloatingTypeOrder(From, To) < 0 ? Widens : Unfit;
  // <cmath> reads an integer as a double.
  if (From->isIntegerType() && To->isRealFloatingType())
    return AST.hasSameUnqualifiedType(To, AST.DoubleTy) ? Truncates : Unfit;
  if (!From->isIntegerType() || !To->isIntegerType())
    return Unfit;
  unsigned FromBits = AST.getIntWidth(From), ToBits = AST.getIntWidth(To);
  bool FromSigned = From->isSignedIntegerOrEnumerationType();
  if (ToBits < FromBits)
    return Truncates;
  if (FromSigned == To->isSignedIntegerType())
    return ToBits == FromBits ? SameValues : Widens;
  return ToBits > FromBits && !FromSigned ? Widens : SameBits;
}

/// The type in which C++ would compare \p A with \p B, as CUDA's min and max
/// do.
static QualType commonType(QualType A, QualType B, const ASTContext &AST) {
  auto Promote = [&](QualType Type) -> QualType {
    if (isHalf(Type))
      return AST.FloatTy;
    return AST.isPromotableIntegerType(Type) ? AST.getPromotedIntegerType(Type)
                                             : Type;
  };
  A = Promote(A);
  B = Promote(B);
  if (A->isRealFloatingType() && B->isRealFloatingType())
    return AST.getFloatingTypeOrder(A, B) < 0 ? B : A;
  if (A->isIntegerType() && B->isIntegerType())
    return AST.getIntegerTypeOrder(A, B) < 0 ? B : A;
  return B->isRealFloatingType() ? B : A;
}

/// The functions among which \p Error could not choose, unless one is the
/// user's.
static SmallVector<const FunctionDecl *>
candidates(const ClangError &Error, const Expr *Callee, const Nodes &Tree) {
  SmallVector<const FunctionDecl *> Result;
  if (const auto *Overloads = dyn_cast<OverloadExpr>(Callee))
    for (const NamedDecl *Found : Overloads->decls()) {
      const auto *F = dyn_cast<FunctionDecl>(Found->getUnderlyingDecl());
      if (!F || llvm::none_of(Error.Notes, [&](const ClangError &Note) {
            return Note.Loc == F->getLocation();
          }))
        continue;
      if (!Tree.isForeign(F))
        return {};
      Result.push_back(F);
    }
  return Result;
}

static void repairCall(RepairContext &In, const Nodes &Tree,
                       const ClangError &Error) {
  ArrayRef<const Expr *> Arguments = Tree.failedCall(Error);
  if (Arguments.empty())
    return;
  const Expr *Callee = Arguments.consume_front();
  SmallVector<QualType> Types;
  for (const Expr *Argument : Arguments) {
    if (Argument->isTypeDependent() || holdsLaneMask(Argument, Tree))
      return;
    Types.push_back(Argument->getType());
  }
  StringRef Name = calleeName(Callee);
  if (Types.size() == 2 && (Name == "min" || Name == "max"))
    Types.assign(2, commonType(Types[0], Types[1], Tree.AST));

  // Of equals, the signed one is CUDA's, and the narrow one is C++'s promotion.
  const FunctionDecl *Best = nullptr;
  std::tuple<Cost, unsigned, unsigned, uint64_t> Least{Unfit, 0, 0, 0};
  for (const FunctionDecl *F : candidates(Error, Callee, Tree)) {
    decltype(Least) Rank{Same, 0, 0, 0};
    auto &[Worst, Total, Unsigned, Bits] = Rank;
    for (auto [From, Parameter] : llvm::zip(Types, F->parameters())) {
      QualType To = Parameter->getType().getNonReferenceType();
      Cost C = costOf(From, To, Tree.AST);
      Worst = std::max(Worst, C);
      Total += C;
      Unsigned += To->isUnsignedIntegerType();
      Bits += C == Same || C == Unfit ? 0 : Tree.AST.getTypeSize(To);
    }
    if (Rank < Least)
      std::tie(Best, Least) = std::pair(F, Rank);
  }
  if (!Best)
    return;

  Proposal P{&Error, Tree.text(Callee)};
  std::string Signature;
  for (auto [Argument, Parameter] : llvm::zip(Arguments, Best->parameters())) {
    QualType To = Parameter->getType().getNonReferenceType().getCanonicalType();
    Signature += (Signature.empty() ? "" : ", ") + Tree.spell(To);
    if (!Tree.AST.hasSameUnqualifiedType(Argument->getType(), To))
      P.Changes.append(castTo(Tree.spell(To), Tree.text(Argument)));
  }
  P.Message =
      ("the call is ambiguous in HIP; chose '" + Name + "(" + Signature + ")'")
          .str();
  if (std::get<Cost>(Least) > Widens)
    P.Finding = finding::ChosenOverload;
  if (!P.Changes.empty())
    In.propose(P);
}

/// Does in float what mixes a half with a built-in number.
static void repairHalfOperator(RepairContext &In, const ClangError &Error) {
  if (Error.Types.size() != 2 || Error.Ranges.size() != 2)
    return;
  // Of an assignment, it is the number that has no one way to become a half.
  bool Assigns = Error.quoted() == "=";
  for (size_t Half : {0, 1}) {
    if (!isHalf(typeOf(Error, Half)) ||
        !typeOf(Error, 1 - Half)->isArithmeticType())
      continue;
    StringRef Operand = In.Map.text(Error.Ranges[Assigns ? 1 : Half]);
    In.propose({&Error, Operand,
                "mixing a 16-bit float with this number is ambiguous in HIP; "
                "chose to go by way of 'float'",
                castTo("float", Operand), finding::ChosenOverload});
  }
}

/// Names the type of a braced list that several assignments take: `h = {}`.
static void repairListAssignment(RepairContext &In, const Nodes &Tree,
                                 const ClangError &Error) {
  if (Error.quoted() != "=" || Error.Types.empty() || Error.Ranges.size() != 2)
    return;
  StringRef List = In.Map.text(Error.Ranges[1]);
  if (List.starts_with("{"))
    In.propose({&Error,
                List,
                "named the type of the list, which is ambiguous in HIP",
                {insertBefore(List, Tree.spell(typeOf(Error, 0)))}});
}

void repairAmbiguities(RepairContext &In, const Nodes &Tree) {
  for (const ClangError &Error : In.Errors) {
    if (Error.is(diag::err_ovl_ambiguous_call))
      repairCall(In, Tree, Error);
    if (Error.is(diag::err_ovl_ambiguous_oper_binary,
                 diag::err_conditional_ambiguous))
      repairHalfOperator(In, Error);
    if (Error.is(diag::err_ovl_ambiguous_oper_binary))
      repairListAssignment(In, Tree, Error);
  }
}

} // namespace hipify
