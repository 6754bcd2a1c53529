//===- Capability.cpp - Tests of a device's compute capability ------------===//

#include "Rules/Includes/Preamble.h"
#include "hipify/Findings/hazards.h"
#include "hipify/Syntax/Condition.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

/// Whether \p Tok may be part of a sum such as `p->major * 10 + p->minor`.
static bool isInSum(const Token &Tok) {
  return (Tok.isIdentifier() && !isExpressionKeyword(Tok)) ||
         Tok.isOneOf(tok::numeric_constant, tok::period, tok::arrow, tok::star,
                     tok::plus, tok::minus, tok::slash, tok::pipe,
                     tok::lessless, tok::coloncolon);
}

/// The sum that holds \p Use, through the parentheses that only group.
static TokenRange sumAround(const Token *Use) {
  constexpr unsigned Reach = 24;
  const Token *First = Use, *Last = Use;
  for (unsigned Steps = 0; Steps < Reach; ++Steps) {
    if (isInSum(Last[1]) ||
        (Last[1].isOneOf(tok::l_paren, tok::l_square) && Last[1].partner()))
      Last = Last[1].nextSibling() - 1;
    else if (isInSum(First[-1]) ||
             (First[-1].isOneOf(tok::r_paren, tok::r_square) &&
              First[-1].partner() && !First[-1].previousSibling()->is("if")))
      First = First[-1].previousSibling() + 1;
    else if (First[-1].is(tok::l_paren) && Last[1].is(tok::r_paren) &&
             (!First[-2].isIdentifier() || First[-2].is("return")))
      --First, ++Last;
    else
      break;
  }
  return TokenRange(First, Last + 1);
}

namespace {

/// The uses of a major version: the member of a device's properties, what a
/// query of the attribute fills, and what is computed from those.
class Versions {
public:
  explicit Versions(const RuleContext &In) : In(In) {
    addMembers();
    for (StringRef Attribute : {"cudaDevAttrComputeCapabilityMajor",
                                "CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR"})
      for (const Token *Use : In.cudaUses(Attribute))
        addFirstArgument(In.File.enclosing(Use));
    for (const Token *Use : In.cudaUses("cuDeviceComputeCapability"))
      addFirstArgument(Use[1].partner() ? Use + 1 : nullptr);
    // The list grows on the way.
    for (size_t Done = 0; Done < Uses.size();)
      addResultOf(sumAround(Uses[Done++]));
    llvm::sort(Uses, [](const Token *A, const Token *B) {
      return A->text().begin() < B->text().begin();
    });
  }

  std::vector<const Token *> Uses;

private:
  void addMembers() {
    for (const Token *Use : In.File.uses("major"))
      if (isMemberAccess(Use) && mayBeProperties(Use - 2) &&
          Seen.insert(Use).second)
        Uses.push_back(Use);
  }

  /// Whether the operand that ends at \p Last may be a cudaDeviceProp.
  bool mayBeProperties(const Token *Last) const {
    ValueType Object = In.Resolver.typeOfOperand(Last);
    if (Object.isAlways([](const Type &T) {
          return T.IsUsers || T.Name == "cudaDeviceProp";
        }))
      return !Object.choices()[0].IsUsers;
    if (In.known("cudaDeviceProp") || In.known("cudaGetDeviceProperties"))
      return true;
    // Its type is in a header that we do not see, such as PyTorch's. This rule
    // only warns, so it may guess from the name.
    return (Last->closes() ? Last->previousSibling() : Last)
               ->text()
               .contains_insensitive("prop") &&
           (In.Context.CompiledAsCuda || In.sees(AnyToolkitHeader));
  }

  void addName(const Token &Name) {
    if (Name.isIdentifier() && !Seen.contains(&Name))
      for (const Token *Use : In.Resolver.usesOf(&Name))
        if (Seen.insert(Use).second)
          Uses.push_back(Use);
  }

  void addFirstArgument(const Token *Open) {
    if (Open && Open[1].is(tok::amp) && Open[3].is(tok::comma))
      addName(Open[2]);
  }

  /// Adds the variable that \p Sum is assigned to, or the function that returns
  /// it.
  void addResultOf(TokenRange Sum) {
    const Token *Before = Sum.begin() - 1;
    if (!Sum.end()->isOneOf(tok::semi, tok::comma))
      return;
    if (Before->is(tok::equal) && !Before[-1].isOneOf("major", "minor"))
      return addName(Before[-1]);
    const Token *Body =
        Before->is("return") ? In.File.enclosing(Before) : nullptr;
    if (Body && Body[-1].is(tok::r_paren) &&
        !Body[-1].previousSibling()->isOneOf("if", "for", "while"))
      addName(*Body[-1].previousSibling());
  }

  const RuleContext &In;
  llvm::DenseSet<const Token *> Seen;
};

} // namespace

/// Whether \p Number is a generation before Volta: as a major version or, if
/// \p HasMinor, in one of the usual ways to join both, as 61, 610 and 0x61.
static bool isBeforeVolta(const Token &Number, bool HasMinor) {
  int64_t Value = integerValue(Number).value_or(7);
  if (Value < 7 || !HasMinor)
    return Value < 7;
  if (Number.text().starts_with_insensitive("0x"))
    return Value < 0x70;
  return (Value >= 10 && Value < 70) ||
         (Value > 120 && Value < 700 && Value % 10 == 0);
}

/// Whether \p Use is tested in a way that an AMD GPU may answer otherwise than
/// NVIDIA's current ones do.
static bool isTested(const Resolver &Names, const Token *Use) {
  TokenRange Sum = sumAround(Use);
  const Token *Before = Sum.begin() - 1, *After = Sum.end();
  if (Before->is(tok::l_paren) && Before[-1].is("switch"))
    return true;
  if (!isComparison(*Before) && !isComparison(*After))
    return false;
  const Token *Other = isComparison(*After) ? After + 1 : Before - 1;
  bool IsMajor = Use->text().contains_insensitive("major");
  if (Other->isIdentifier()) {
    // Two versions that are compared with each other still find the newer GPU.
    if (!IsMajor && llvm::any_of(Other->text(), llvm::isLower))
      return false;
    if (Resolver::Candidates Found = Names.lookup(Other);
        Found.size() == 1 && Found[0].Name && startsDirective(Found[0].Name))
      Other = Found[0].Name + 1 + Found[0].Name[1].is(tok::l_paren);
  }
  bool HasMinor = !IsMajor || llvm::any_of(Sum, [](const Token &Tok) {
    return Tok.text().contains_insensitive("minor");
  });
  // CUDA's old device emulator reported this version, and no GPU does.
  bool MarksEmulation = Other->text() == "9999";
  return Other->isEnd() || sumAround(Other).size() > 3 ||
         !(isBeforeVolta(*Other, HasMinor) || MarksEmulation);
}

void reportCapabilityTests(const RuleContext &In, Changes &Out) {
  // One finding for `major > 7 || (major == 7 && minor >= 5)`.
  const Token *Reported = nullptr;
  for (const Token *Use : Versions(In).Uses) {
    if (!isTested(In.Resolver, Use) ||
        (Reported && Reported->inDirective() == Use->inDirective() &&
         Use >= Reported && Use - Reported < 20))
      continue;
    Reported = Use;
    Out.report(finding::ComputeCapability, Use->text(),
               "on AMD this is the GPU's gfx generation, such as 9 or 11, and "
               "says nothing of CUDA's features");
  }
}

} // namespace hipify
