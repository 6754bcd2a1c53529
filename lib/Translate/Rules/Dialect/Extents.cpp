//===- Extents.cpp - Conversions among dim3, uint3 and threadIdx ----------===//
//
// In CUDA they all convert to each other. Only the forms that tokens make plain
// are spelled out here; --repair does the rest.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "hipify/Syntax/Expressions.h"
#include "hipify/Syntax/Variables.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace hipify {

/// Whether \p Element shows a variable wider than an unsigned int, or an int
/// and nothing that makes it unsigned.
static bool narrows(const ParsedFile &File, TokenRange Element) {
  bool HasInt = false, HasWide = false, HasUnsigned = false;
  for (const Token &Tok : Element.take_front(32)) {
    if (!Tok.isIdentifier())
      continue;
    if (Tok.isOneOf("unsigned", "uint", "uint32_t"))
      return false;
    HasUnsigned |= isMemberAccess(&Tok) && Tok.isOneOf("x", "y", "z");
    const Token *Declared =
        isMemberAccess(&Tok) ? nullptr : lastDeclaration(File, &Tok);
    if (!Declared || Declared->inDirective() || Declared[-1].isEnd() ||
        Declared[-2].is("constexpr") ||
        (Declared[-2].is("const") && Declared[1].is(tok::equal) &&
         Declared[2].is(tok::numeric_constant)))
      continue;
    HasUnsigned |= Declared[-1].isOneOf("unsigned", "uint", "uint32_t") ||
                   Declared[-2].is("unsigned");
    HasInt |= Declared[-1].is("int");
    HasWide |= Declared[-1].isOneOf("long", "size_t", "int64_t");
  }
  return HasWide || (HasInt && !HasUnsigned);
}

/// nvcc lets braces narrow an int for dim3's constructor, and Clang does not.
static void callDim3(const ParsedFile &File, const Token *Brace, Changes &Out) {
  if (!Brace->is(tok::l_brace) || !Brace->partner() ||
      llvm::none_of(splitArguments(contents(Brace)),
                    [&](TokenRange Element) { return narrows(File, Element); }))
    return;
  // After a name, `(` could start the parameters of a function.
  StringRef Open = Brace[-1].is("dim3")       ? "("
                   : Brace[-1].is(tok::equal) ? "dim3("
                                              : " = dim3(";
  Out.edit(
      {replace(Brace->text(), Open), replace(Brace->partner()->text(), ")")});
}

static void convertToDim3(const RuleContext &In, Changes &Out) {
  ArrayRef<const Token *> Uses = In.cudaUses("dim3");
  for (const Token *Use : Uses) {
    if (startsTemporary(In.File, Use))
      callDim3(In.File, Use + 1, Out);
    for (const Token *Name : declaratorsAfter(Use))
      if (auto [Brace, Dimensions] = initializerOf(Name); !Dimensions)
        callDim3(In.File, Brace, Out);
  }
  // HIP's dim3 has no constructor from a uint3.
  auto IsGivenUint3 = [&](const Token *Name) {
    return Name[1].is(tok::equal) && Name[2].is("make_uint3") &&
           In.known("make_uint3") && Name[3].is(tok::l_paren) &&
           Name[3].nextSibling()->isOneOf(tok::semi, tok::comma);
  };
  for (const Token *Name : variableUses(In.File, Uses, IsGivenUint3))
    Out.edit(replace(Name[2].text(), "dim3"));
}

/// Builds another type from the members of \p Name, with \p Make.
static void rebuild(const Token &Name, StringRef Make, Changes &Out) {
  StringRef Value = Name.text();
  Out.edit(replace(Value, Make + "(" + Value + ".x, " + Value + ".y, " + Value +
                              ".z)"));
}

/// A uint3 variable may be a launch's grid or block.
static void convertLaunchExtents(const RuleContext &In, Changes &Out) {
  ArrayRef<const Token *> Uses = In.cudaUses("uint3");
  if (Uses.empty())
    return;
  llvm::SmallPtrSet<const Token *, 8> Extents;
  for (const Launch &L : In.Launches)
    for (TokenRange Extent : ArrayRef(L.Configuration).take_front(2))
      if (Extent.size() == 1)
        Extents.insert(Extent.begin());
  for (const Token *Name : variableUses(
           In.File, Uses, [&](const Token *T) { return Extents.contains(T); }))
    rebuild(*Name, "dim3", Out);
}

/// HIP's threadIdx and its kin convert to dim3, and not to uint3.
static void convertToUint3(const RuleContext &In, Changes &Out) {
  auto IsGivenBuiltin = [&](const Token *Name) {
    return Name[1].is(tok::equal) &&
           Name[2].isOneOf("threadIdx", "blockIdx", "blockDim", "gridDim") &&
           In.known(Name[2].text()) && Name[3].isOneOf(tok::semi, tok::comma);
  };
  for (const Token *Name :
       variableUses(In.File, In.cudaUses("uint3"), IsGivenBuiltin))
    rebuild(Name[2], "make_uint3", Out);
}

void convertExtents(const RuleContext &In, Changes &Out) {
  convertToDim3(In, Out);
  convertLaunchExtents(In, Out);
  convertToUint3(In, Out);
}

} // namespace hipify
