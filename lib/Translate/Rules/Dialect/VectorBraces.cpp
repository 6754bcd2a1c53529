//===- VectorBraces.cpp - Braces that fill a vector -----------------------===//
//
// CUDA's vectors are plain structs, so braces may name members, leave the last
// ones out as zero, or fill an array's elements in one run. HIP's are classes
// whose constructors take all members or one value, which goes to every member.
//
//===----------------------------------------------------------------------===//

#include "Shorthands.h"
#include "hipify/Syntax/Expressions.h"
#include "hipify/Syntax/Variables.h"
#include "llvm/ADT/SetVector.h"

namespace hipify {

static bool isBraced(TokenRange Element) {
  return !Element.empty() && Element[0].is(tok::l_brace) &&
         Element[0].nextSibling() == Element.end();
}

namespace {

/// Adapts the initializers of one vector type.
class Filler {
public:
  Filler(const RuleContext &In, StringRef Type, unsigned Length, Changes &Out)
      : In(In), Type(Type), Length(Length), Out(Out) {}

  /// \p Name declares or is assigned a vector, or an array of them.
  void fillAfter(const Token *Name) {
    auto [Tok, Dimensions] = initializerOf(Name);
    if (Tok->is(tok::l_brace))
      fill(Tok, Dimensions);
  }

  void fill(const Token *Brace, unsigned Dimensions) {
    if (!Brace->partner() ||
        holdsDirective(TokenRange(Brace, Brace->partner() + 1)))
      return;
    SmallVector<TokenRange, 8> Elements = splitArguments(contents(Brace));
    if (!Elements.empty() && Elements.back().empty())
      Elements.pop_back();
    if (Elements.empty() || llvm::any_of(Elements, [&](TokenRange Element) {
          return Element.empty() ||
                 Element.back().isOneOf(tok::semi, tok::ellipsis,
                                        "__VA_ARGS__") ||
                 In.Context.Short.Lists.count(Element[0].text());
        }))
      return;

    if (!Dimensions)
      return fillVector(Brace, Elements);
    if (llvm::all_of(Elements, [&](TokenRange E) { return isNumber(E); }))
      return groupRun(Elements, Dimensions);
    for (TokenRange Element : Elements)
      if (isBraced(Element))
        fill(Element.begin(), Dimensions - 1);
  }

private:
  /// Whether \p Element is sure to be no vector, which braces would copy.
  bool isNumber(TokenRange Element) const {
    constexpr size_t Reach = 32;
    return Element.size() < Reach &&
           llvm::all_of(
               Element,
               [&](const Token &Tok) {
                 if (!Tok.isIdentifier())
                   return !Tok.isOneOf(tok::l_brace, tok::l_square,
                                       tok::period);
                 const Token *Declared = lastDeclaration(In.File, &Tok);
                 if (Declared && startsDirective(Declared))
                   return Declared[1].is(tok::numeric_constant);
                 return isScalarType(Declared ? Declared[-1] : Tok,
                                     In.Context.Short);
               });
  }

  static std::string zeros(size_t Count, StringRef Each) {
    std::string Text;
    while (Count--)
      Text += Each;
    return Text;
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
        Patches.push_back(
            replace(slice(Element[0].text().begin(), Element[3].text().begin()),
                    zeros(Member - Filled, "0, ")));
        Filled = Member;
      } else if (Elements.size() == 1 && !isNumber(Element)) {
        return;
      }
      ++Filled;
    }
    if (Filled < Length)
      Patches.push_back(
          insertAfter(textOf(Elements.back()), zeros(Length - Filled, ", 0")));
    // The constructor from one value is explicit.
    if (Length == 1 && !Brace[-1].isIdentifier())
      Patches.push_back(insertBefore(Brace->text(), Type));
    Out.edit(Patches);
  }

  /// Puts braces around each vector of an array that lists only numbers.
  void groupRun(ArrayRef<TokenRange> Numbers, unsigned Dimensions) {
    SmallVector<Patch, 4> Patches;
    for (; !Numbers.empty(); Numbers = Numbers.drop_front(
                                 std::min<size_t>(Length, Numbers.size()))) {
      ArrayRef<TokenRange> Members = Numbers.take_front(Length);
      // Bare braces would be read as those of a row.
      bool NeedsType = Length == 1 || Dimensions > 1;
      Patches.push_back(
          insertBefore(textOf(Members.front()), (NeedsType ? Type : "") + "{"));
      Patches.push_back(insertAfter(
          textOf(Members.back()), zeros(Length - Members.size(), ", 0") + "}"));
    }
    Out.edit(Patches);
  }

  const RuleContext &In;
  StringRef Type;
  unsigned Length;
  Changes &Out;
};

} // namespace

static bool isGivenBraces(const Token *Name) {
  return Name[1].is(tok::equal) && Name[2].is(tok::l_brace);
}

static void fillAll(const RuleContext &In, StringRef Type, unsigned Length,
                    ArrayRef<const Token *> Uses, Changes &Out) {
  Filler Fill(In, Type, Length, Out);
  llvm::SetVector<const Token *> Names;
  for (const Token *Use : Uses) {
    if (startsTemporary(In.File, Use))
      Fill.fill(Use + 1, 0);
    Names.insert_range(declaratorsAfter(Use));
  }
  Names.insert_range(variableUses(In.File, Uses, isGivenBraces));
  for (const Token *Name : Names)
    Fill.fillAfter(Name);
}

/// Turns `= {0}` and `= {{0}}` into `= {}`, which zeroes a struct too.
static void emptyZeroBraces(const Token *Name, Changes &Out) {
  const Token *Brace = initializerOf(Name).first, *Zero = Brace;
  while (Zero->is(tok::l_brace))
    ++Zero;
  // An array without a size would lose its one element.
  if (Zero != Brace && Zero->text() == "0" &&
      Brace->partner() == Zero + (Zero - Brace) &&
      !(Name[1].is(tok::l_square) && Name[2].is(tok::r_square)) &&
      !holdsDirective(TokenRange(Brace, Brace->partner() + 1)))
    Out.edit(replace(textOf(contents(Brace)), ""));
}

/// For HIP's half2, `pair = {...}` may as well mean its raw form.
static void nameHalfPairs(const RuleContext &In, Changes &Out) {
  for (StringRef Type : {"half2", "__half2"}) {
    llvm::DenseSet<const Token *> Declared;
    for (const Token *Use : In.cudaUses(Type))
      Declared.insert_range(declaratorsAfter(Use));
    for (const Token *Name :
         variableUses(In.File, In.cudaUses(Type), isGivenBraces))
      if (!Declared.contains(Name))
        Out.edit(insertBefore(Name[2].text(), Type));
  }
}

void fillVectorBraces(const RuleContext &In, Changes &Out) {
  for (const KnownName &Name : In.Names)
    if (unsigned Length = vectorLength(Name.Row); Length && !Name.HasStandIn)
      fillAll(In, Name.Row.Hip.empty() ? Name.Row.Cuda : Name.Row.Hip, Length,
              Name.Uses, Out);
  if (!In.Context.CompiledAsCuda)
    return;
  nameHalfPairs(In, Out);
  const Shorthands &Short = In.Context.Short;
  for (const auto &[Alias, Length] : Short.Vectors)
    if (Length && !In.known(Alias) && !Short.Scalars.count(Alias))
      fillAll(In, Alias, Length, In.File.uses(Alias), Out);
  for (StringRef Holder : Short.VectorHolders)
    for (const Token *Use : In.File.uses(Holder))
      for (const Token *Name : declaratorsAfter(Use))
        emptyZeroBraces(Name, Out);
}

} // namespace hipify
