//===- Conversions.cpp - What CUDA converts and HIP does not --------------===//

#include "Repairs/Nodes.h"
#include "hipify/Mapping/Spellings.h"

namespace hipify {

using namespace clang;

static StringRef className(QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return Class ? Class->getName() : StringRef();
}

static bool isUint3(QualType Type, const ASTContext &AST) {
  std::optional<VectorShape> Shape = vectorShape(Type);
  return Shape && Shape->Length == 3 &&
         AST.hasSameType(Shape->Element, AST.UnsignedIntTy);
}

/// In CUDA, dim3, uint3, threadIdx and its kin all convert to each other.
static void convertExtent(RepairContext &In, const Nodes &Tree,
                          const Mismatch &M) {
  bool ToDim3 = className(M.To) == "dim3";
  bool FromUint3 = isUint3(M.From, Tree.AST);
  if (ToDim3 ? !FromUint3
             : !isUint3(M.To, Tree.AST) ||
                   !(className(M.From) == "dim3" ||
                     className(M.From).starts_with("__hip_builtin_")))
    return;
  StringRef Make = ToDim3 ? "dim3" : "make_uint3";
  // A lambda evaluates any other expression just once.
  In.propose(
      {M.Error, M.Text,
       ToDim3 ? "converted a uint3 to dim3, which HIP does not by itself"
              : "converted a dim3 to uint3, which HIP does not by itself",
       isPlainPath(M.Text)
           ? Patches{replace(M.Text, rebuildExtent(Make, M.Text))}
           : wrap(M.Text,
                  Twine("[](") + (FromUint3 ? "uint3" : "dim3") +
                      " v) { return " + rebuildExtent(Make, "v") + "; }(",
                  ")")});
}

/// Whether memory holds the same for both: `long` and `long long` do.
static bool areSameInteger(QualType A, QualType B, const ASTContext &AST) {
  return A->isIntegerType() && B->isIntegerType() && !A->isEnumeralType() &&
         !B->isEnumeralType() && AST.getIntWidth(A) == AST.getIntWidth(B) &&
         A->isSignedIntegerType() == B->isSignedIntegerType() &&
         B.isAtLeastAsQualifiedAs(A, AST);
}

/// Where ROCm declares a parameter otherwise than CUDA does.
static void convertArgument(RepairContext &In, const Nodes &Tree,
                            const Mismatch &M) {
  if (M.ForeignCallee.empty() || !M.To->isPointerType())
    return;
  StringRef What;
  if (M.To->isVoidPointerType() &&
      (M.From->isFunctionType() || M.From->isFunctionPointerType()))
    What = "a kernel to the untyped pointer";
  else if (M.From->isPointerType() && M.ForeignCallee.starts_with("hip") &&
           M.From->getPointeeType().isConstQualified() &&
           (M.To->isVoidPointerType() ||
            Tree.AST.hasSameUnqualifiedType(M.From->getPointeeType(),
                                            M.To->getPointeeType())) &&
           In.wasCuda(M.Text))
    What = "a pointer to constant data to the plain pointer";
  else if (M.From->isPointerType() &&
           areSameInteger(M.From->getPointeeType(), M.To->getPointeeType(),
                          Tree.AST))
    What = "a pointer to the integer type of the same size";
  if (!What.empty())
    In.propose({M.Error, M.Text, ("cast " + What + " that HIP takes").str(),
                castTo(Tree.spell(M.To), M.Text)});
}

/// The members of CUDA's char4 and its kin are signed chars, and HIP's are
/// plain ones, which a pointer or reference to the former does not take.
static void convertToSignedChar(RepairContext &In, const Mismatch &M) {
  bool IsPointer = M.From->isPointerType() && M.To->isPointerType();
  QualType From = IsPointer ? M.From->getPointeeType() : M.From,
           To = IsPointer ? M.To->getPointeeType() : M.To;
  if (From->isSpecificBuiltinType(BuiltinType::Char_S) &&
      To->isSpecificBuiltinType(BuiltinType::SChar) && In.wasCuda(M.Text))
    In.propose({M.Error, M.Text,
                "cast a vector's member to the signed char that it is in CUDA",
                castTo(Twine(To.isConstQualified() ? "const " : "") +
                           "signed char " + (IsPointer ? "*" : "&"),
                       M.Text)});
}

void repairConversions(RepairContext &In, const Nodes &Tree) {
  for (const Mismatch &M : Tree.Mismatches) {
    convertExtent(In, Tree, M);
    convertArgument(In, Tree, M);
    convertToSignedChar(In, M);
  }
}

} // namespace hipify
