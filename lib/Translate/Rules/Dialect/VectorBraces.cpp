//===- VectorBraces.cpp - Braces that fill a vector -----------------------===//
//
// CUDA's vectors are plain structs, so braces may name members, leave the last
// ones out as zero, or fill an array's elements in one run. HIP's are classes
// whose constructors take all members or one value, which goes to every member.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "hipify/Findings/types.h"
#include "hipify/Mapping/Spellings.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static bool isBraced(TokenRange Element) {
  return !Element.empty() && Element[0].is(tok::l_brace) &&
         Element[0].nextSibling() == Element.end();
}

namespace {

/// Adapts the braces of one vector, or of one array of vectors.
class Filler {
public:
  Filler(const RuleContext &In, const BracedList &List, unsigned Length,
         Changes &Out)
      : In(In), Length(Length), Out(Out) {
    // An alias that the arms of an #if define differently has no one spelling.
    if (List.Element.choices().size() == 1) {
      NameRow Row = *In.cudaType(List.Element.choices()[0]);
      TypeName = Row.Hip.empty() ? Row.Cuda : Row.Hip;
    }
  }

  void fill(const Token *Brace, unsigned Dimensions) {
    if (!Brace->partner() ||
        holdsDirective(TokenRange(Brace, Brace->partner() + 1)))
      return;
    SmallVector<TokenRange, 8> Elements = BracedList{Brace}.values();
    if (Elements.empty() || llvm::any_of(Elements, [&](TokenRange Element) {
          return Element.empty() ||
                 Element.back().isOneOf(tok::semi, tok::ellipsis,
                                        "__VA_ARGS__") ||
                 In.Resolver.isListMacro(Element[0]);
        }))
      return;

    if (!Dimensions)
      return fillVector(Brace, Elements);
    if (llvm::all_of(Elements, [&](TokenRange E) {
          return In.Resolver.typeOf(E).isNumber();
        }))
      return groupRun(Elements, Dimensions);
    for (TokenRange Element : Elements)
      if (isBraced(Element))
        fill(Element.begin(), Dimensions - 1);
  }

private:
  /// Whether a name or type stands right before \p Brace. Only then may it call
  /// the constructor from one value, which is explicit.
  bool isDirect(const Token *Brace) const {
    return Brace[-1].isIdentifier() && !Brace[-1].is("return");
  }

  /// One value is a number for the first member, or a vector to copy.
  bool isFirstMember(const Token *Brace, TokenRange Only) {
    ValueType Value = In.Resolver.typeOf(Only);
    if (Value.isNumber())
      return true;
    bool IsCopy = Value.isAlways(
        [&](const Type &T) { return In.vectorLength(T) || T.IsUsers; });
    if (!IsCopy && Length > 1 && isDirect(Brace) && !isBraced(Only) &&
        availability("..6.4", In.Tables.target().Rocm) != Availability::Never)
      Out.report(finding::VectorOneValue, Brace->text(),
                 "if this value is a number, CUDA gives it to the first "
                 "member, and ROCm 6.4 to all of them");
    return false;
  }

  void fillVector(const Token *Brace, ArrayRef<TokenRange> Elements) {
    SmallVector<Patch, 4> Patches;
    size_t Filled = 0;
    for (TokenRange Element : Elements) {
      if (Element.size() > 3 && Element[0].is(tok::period) &&
          Element[2].is(tok::equal)) {
        size_t Member = StringRef("xyzw").find(Element[1].text());
        if (Member < Filled || Member >= Length)
          return;
        std::string Skipped;
        for (; Filled < Member; ++Filled)
          Skipped += "0, ";
        Patches.push_back(
            replace(slice(Element[0].text().begin(), Element[3].text().begin()),
                    Skipped));
      } else if (Elements.size() == 1 && !isFirstMember(Brace, Element)) {
        return;
      }
      ++Filled;
    }
    if (Filled < Length)
      Patches.push_back(
          insertAfter(textOf(Elements.back()), trailingZeros(Length - Filled)));
    if (Length == 1 && !isDirect(Brace))
      Patches.push_back(insertBefore(Brace->text(), TypeName));
    Out.edit(Patches);
  }

  /// Puts braces around each vector of an array that lists only numbers.
  void groupRun(ArrayRef<TokenRange> Numbers, unsigned Dimensions) {
    // Bare braces would be read as those of a row.
    bool NeedsType = Length == 1 || Dimensions > 1;
    if (NeedsType && TypeName.empty())
      return;
    SmallVector<Patch, 4> Patches;
    for (; !Numbers.empty(); Numbers = Numbers.drop_front(
                                 std::min<size_t>(Length, Numbers.size()))) {
      ArrayRef<TokenRange> Members = Numbers.take_front(Length);
      Patches.push_back(insertBefore(textOf(Members.front()),
                                     (NeedsType ? TypeName : "") + "{"));
      Patches.push_back(
          insertAfter(textOf(Members.back()),
                      trailingZeros(Length - Members.size()) + "}"));
    }
    Out.edit(Patches);
  }

  const RuleContext &In;
  unsigned Length;
  Changes &Out;
  StringRef TypeName;
};

} // namespace

/// Whether \p Value is a plain struct whose first member is a vector, or is
/// such a struct in turn.
static bool startsWithVector(const RuleContext &In, ValueType Value) {
  constexpr unsigned MaxDepth = 8;
  for (unsigned Depth = 0; Depth < MaxDepth && Value.choices().size() == 1;
       ++Depth) {
    Value = In.Resolver.firstMemberOf(Value.choices()[0]);
    if (Value.isAlways([&](const Type &T) { return In.vectorLength(T); }))
      return true;
  }
  return false;
}

/// Turns `= {0}` and `= {{0}}` into `= {}`, which zeroes a struct too.
static void emptyZeroBraces(const RuleContext &In, const BracedList &List,
                            Changes &Out) {
  const Token *Brace = List.Brace, *Zero = Brace;
  while (Zero->is(tok::l_brace))
    ++Zero;
  // An array without a size would lose its one element.
  const Token *Last = Brace - 1 - Brace[-1].is(tok::equal);
  for (unsigned I = 1; I < List.Dimensions; ++I)
    Last = Last->previousSibling();
  if (Zero->text() == "0" && Brace->partner() == Zero + (Zero - Brace) &&
      !(List.Dimensions && Last[-1].is(tok::l_square)) &&
      !holdsDirective(TokenRange(Brace, Brace->partner() + 1)) &&
      startsWithVector(In, List.Element))
    Out.edit(replace(textOf(contents(Brace)), ""));
}

void fillVectorBraces(const RuleContext &In, Changes &Out) {
  for (const BracedList &List : In.bracedLists()) {
    const Type &First = List.Element.choices()[0];
    if (unsigned Length = In.vectorLength(First)) {
      if (List.Element.isAlways(
              [&](const Type &T) { return In.vectorLength(T) == Length; }))
        Filler(In, List, Length, Out).fill(List.Brace, List.Dimensions);
    } else if (!In.Context.CompiledAsCuda) {
      continue;
    } else if (First.IsUsers) {
      emptyZeroBraces(In, List, Out);
    } else if (List.How == BracedList::Form::Assignment &&
               (List.Element.is("half2") || List.Element.is("__half2"))) {
      // For HIP's half2, `pair = {...}` may as well mean its raw form.
      Out.edit(insertBefore(List.Brace->text(), First.Name));
    }
  }
}

} // namespace hipify
