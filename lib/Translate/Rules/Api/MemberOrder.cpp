//===- MemberOrder.cpp - Braces that fill a struct of CUDA's --------------===//
//
// The values of a braced list go to the members in order, and HIP declares some
// structs' members in another order. data/generated/layouts.tsv lists them.
//
//   cudaMemsetParams p = {dst, 0, 7};
//   hipMemsetParams p = HIPIFY_CUDA_ORDER(hipMemsetParams, {dst, 0, 7});
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "hipify/Findings/layouts.h"
#include "hipify/Mapping/Differences.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/SetVector.h"

namespace hipify {

using BraceSet = llvm::SetVector<const Token *>;

static SmallVector<TokenRange, 8> valuesOf(const Token *Brace) {
  SmallVector<TokenRange, 8> Values = splitArguments(contents(Brace));
  llvm::erase_if(Values, [](TokenRange Value) { return Value.empty(); });
  return Values;
}

/// Adds \p Brace or, if it fills an array, the braces of its elements.
static void addBraces(const Token *Brace, unsigned Dimensions, BraceSet &Out) {
  if (!Brace->is(tok::l_brace) || !Brace->partner())
    return;
  if (!Dimensions)
    Out.insert(Brace);
  else
    for (TokenRange Element : valuesOf(Brace))
      addBraces(Element.begin(), Dimensions - 1, Out);
}

static bool isAssignedBraces(const Token *Name) {
  return Name[1].is(tok::equal) && Name[2].is(tok::l_brace);
}

/// The braced lists that fill an object of CUDA's type \p Cuda.
static BraceSet bracesOf(const RuleContext &In, StringRef Cuda) {
  BraceSet Braces;
  for (const BracedList &List : In.bracedLists())
    if (List.Element.is(Cuda))
      addBraces(List.Brace, List.Dimensions, Braces);
  return Braces;
}

static bool isDesignated(TokenRange Value) { return Value[0].is(tok::period); }

static bool isZero(TokenRange Value) {
  return llvm::all_of(Value, [](const Token &Tok) {
    return Tok.text() == "0" ||
           Tok.isOneOf(tok::l_brace, tok::r_brace, "NULL", "nullptr");
  });
}

/// Whether \p Value is an object of the struct itself, which braces copy.
static bool isCopy(const RuleContext &In, TokenRange Value,
                   const NameRow &Row) {
  return In.Resolver.typeOf(Value).is(Row.Cuda);
}

static void reorder(const RuleContext &In, const Token *Brace,
                    const NameRow &Row, const StructLayout &Layout,
                    Changes &Out) {
  SmallVector<TokenRange, 8> Values = valuesOf(Brace);
  if (llvm::all_of(Values, isZero) || isCopy(In, Values[0], Row))
    return;
  // Designators keep their meaning, but g++ needs them in the members' order.
  bool HasDesignators = llvm::all_of(Values, isDesignated);
  if (Values.size() <= (HasDesignators ? 1 : *Layout.InPlace))
    return;
  if (In.Tables.target().Support && Values.size() <= Layout.Reordered.size() &&
      !holdsDirective(TokenRange(Brace, Brace->partner() + 1))) {
    StringRef List = span(Brace->text(), Brace->partner()->text());
    SmallVector<Patch, 3> Patches{insertAfter(List, ")")};
    if (Brace[-1].is(Row.Cuda))
      Patches.append({insertBefore(Brace[-1].text(), "HIPIFY_CUDA_ORDER("),
                      insertBefore(List, ", ")});
    else
      Patches.push_back(insertBefore(
          List,
          Twine(Brace[-1].isIdentifier() && !Brace[-1].is("return") ? " = "
                                                                    : "") +
              "HIPIFY_CUDA_ORDER(" + Row.Hip + ", "));
    if (Out.edit(Patches))
      Out.needSupport("member_order.h", Brace->text());
  } else if (!HasDesignators) {
    Out.report(finding::MemberOrder, Brace->text(),
               "these values go to other members of '" + Row.Hip +
                   "' than of '" + Row.Cuda + "'",
               Row.Cuda);
  }
}

/// HIP's `__half_raw` is a union that starts with the number, not its bits.
static void nameHalfBits(const RuleContext &In, StringRef Type, Changes &Out) {
  const NameRow *Row = In.known(Type) ? &In.known(Type)->Row : nullptr;
  bool IsPair = Type.contains('2');
  // For host compilers, HIP's pair is as CUDA's.
  if (!Row || (IsPair && !In.Context.CompiledAsCuda))
    return;
  for (const Token *Brace : bracesOf(In, Type))
    for (TokenRange Value : valuesOf(Brace)) {
      if (isZero(Value) || isCopy(In, Value, *Row) ||
          Value[0].isOneOf(tok::l_brace, "__half_raw"))
        continue;
      if (IsPair) {
        StringRef Bits =
            textOf(isDesignated(Value) && Value.size() > 3 ? Value.drop_front(3)
                                                           : Value);
        Out.edit(
            {insertBefore(Bits, "__half_raw{.x = "), insertAfter(Bits, "}")});
      } else if (!isDesignated(Value)) {
        Out.edit(insertBefore(textOf(Value), ".x = "));
      }
    }
}

void keepMemberOrder(const RuleContext &In, Changes &Out) {
  for (const KnownName &Name : In.Names) {
    if (Name.Row.Kind != NameKind::Type || Name.HasStandIn)
      continue;
    if (Name.Row.Library == "fp16") {
      if (Name.Row.Cuda.ends_with("_raw"))
        nameHalfBits(In, Name.Row.Cuda, Out);
    } else if (auto Layout = layoutDifference(Name.Row);
               Layout && Layout->InPlace) {
      for (const Token *Brace : bracesOf(In, Name.Row.Cuda))
        reorder(In, Brace, Name.Row, *Layout, Out);
    }
  }
  // The one such struct that programs fill as the member of another.
  for (const Token *Member : In.File.uses("accessPolicyWindow"))
    if (isMemberAccess(Member) && isAssignedBraces(Member) &&
        Member[2].partner())
      if (auto Row = In.Tables.name("cudaAccessPolicyWindow"))
        if (auto Layout = layoutDifference(*Row))
          reorder(In, Member + 2, *Row, *Layout, Out);
}

} // namespace hipify
