//===- Extents.cpp - Conversions among dim3, uint3 and threadIdx ----------===//
//
// In CUDA they all convert to each other. Only the forms that tokens make plain
// are spelled out here; --repair does the rest.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "hipify/Mapping/Spellings.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static bool narrowsToUnsigned(const Type &T) {
  return T.isNumber() && !T.is("unsigned") && !T.is("bool") && !T.is("char") &&
         !T.is("short") && !T.is("number");
}

/// Whether \p Value is no constant, and its type may not fit in an unsigned. If
/// the whole has no known type, one operand is enough: the edit does no harm.
static bool narrows(const Resolver &Names, TokenRange Value) {
  constexpr size_t MaxTokens = 64;
  ValueType Whole = Names.typeOf(Value);
  if (Whole.isKnown() && llvm::none_of(Whole.choices(), narrowsToUnsigned))
    return false;
  return llvm::any_of(Value.take_front(MaxTokens), [&](const Token &Tok) {
    return llvm::any_of(Names.lookup(&Tok), [&](const Declaration &Decl) {
      return !Names.isConstant(Decl) &&
             (Whole.isKnown() ||
              Names.typeOf(Decl).isAlways(narrowsToUnsigned));
    });
  });
}

/// nvcc lets braces narrow an int for dim3's constructor, and Clang does not.
static void callDim3(const RuleContext &In, const BracedList &List,
                     Changes &Out) {
  const Token *Brace = List.Brace;
  // A constructor's `: grid{n}` takes parentheses just as `dim3{n}` does.
  bool IsCall =
      List.How == BracedList::Form::Temporary ||
      (List.How == BracedList::Form::Initializer && Brace[-1].isIdentifier() &&
       !possibleDeclarationAt(In.File, Brace - 1));
  if (List.Dimensions || !List.Element.isAlways([&](const Type &T) {
        return T.is("dim3") && In.cudaType(T);
      }) ||
      llvm::none_of(List.values(), [&](TokenRange Value) {
        return narrows(In.Resolver, Value);
      }))
    return;
  // After a declared name, `(` could start the parameters of a function.
  StringRef Open = IsCall                                    ? "("
                   : Brace[-1].isOneOf(tok::equal, "return") ? "dim3("
                                                             : " = dim3(";
  SmallVector<Patch, 3> Patches{replace(Brace->text(), Open),
                                replace(Brace->partner()->text(), ")")};
  if (Brace->partner()[-1].is(tok::comma))
    Patches.push_back(replace(Brace->partner()[-1].text(), ""));
  Out.edit(Patches);
}

/// Whether \p Value is all that an `=` gives to something of the type \p Cuda.
static bool isAssignedTo(const RuleContext &In, TokenRange Value,
                         StringRef Cuda) {
  const Token *Before = Value.begin() - 1;
  return Before->is(tok::equal) &&
         Value.end()->isOneOf(tok::semi, tok::comma) &&
         In.Resolver.typeOfOperand(Before - 1).is(Cuda);
}

static void convertToDim3(const RuleContext &In, Changes &Out) {
  for (const BracedList &List : In.bracedLists())
    callDim3(In, List, Out);
  // HIP's dim3 has no constructor from a uint3.
  for (const Token *Use : In.cudaUses("make_uint3"))
    if (Use[1].is(tok::l_paren) &&
        isAssignedTo(In, {Use, Use[1].nextSibling()}, "dim3"))
      Out.edit(replace(Use->text(), "dim3"));
}

/// Whether \p Value is one of threadIdx, blockIdx, blockDim and gridDim.
static bool isBuiltinExtent(const RuleContext &In, const Token &Value) {
  return Value.isOneOf("threadIdx", "blockIdx", "blockDim", "gridDim") &&
         llvm::all_of(In.Resolver.lookup(&Value), [](const Declaration &Decl) {
           // At file scope, that can only repeat CUDA's declaration.
           return Decl.What == Declaration::Kind::Variable &&
                  Decl.Scope == ScopeKind::File;
         });
}

/// Builds another type from the members of \p Name, with \p Make.
static void rebuild(const Token &Name, StringRef Make, Changes &Out) {
  Out.edit(replace(Name.text(), rebuildExtent(Make, Name.text())));
}

/// A uint3 variable may be a launch's grid or block.
static void convertLaunchExtents(const RuleContext &In, Changes &Out) {
  if (!In.known("uint3"))
    return;
  for (const Launch &L : In.Launches)
    for (TokenRange Extent : ArrayRef(L.Configuration).take_front(2))
      if (Extent.size() == 1 && In.Resolver.typeOf(Extent).is("uint3") &&
          !isBuiltinExtent(In, Extent[0]))
        rebuild(Extent[0], "dim3", Out);
}

/// HIP's threadIdx and its kin convert to dim3, and not to uint3.
static void convertToUint3(const RuleContext &In, Changes &Out) {
  if (!In.known("uint3"))
    return;
  for (StringRef Builtin : {"threadIdx", "blockIdx", "blockDim", "gridDim"})
    for (const Token *Use : In.File.uses(Builtin))
      if (isAssignedTo(In, *Use, "uint3") && isBuiltinExtent(In, *Use) &&
          !hasSpecifier(In.File, Use - 2, "auto"))
        rebuild(*Use, "make_uint3", Out);
}

void convertExtents(const RuleContext &In, Changes &Out) {
  convertToDim3(In, Out);
  convertLaunchExtents(In, Out);
  convertToUint3(In, Out);
}

} // namespace hipify
