//===- Selection.cpp - Picks the row for an instruction -------------------===//

#include "Selection.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace hipify::ptx {

const Type *Storage::typeOf(const Value &Given) const {
  switch (Given.What) {
  case Value::Kind::Register:
    return findType(Code.Registers[Given.Index].Type);
  case Value::Kind::AsmOperand:
    return findType(llvm::StringSwitch<StringRef>(
                        StringRef(&AsmOperands[Given.Index].Class, 1))
                        .Case("c", "b8")
                        .Case("h", "b16")
                        .Case("r", "b32")
                        .Case("l", "b64")
                        .Case("f", "f32")
                        .Case("d", "f64")
                        .Default(""));
  case Value::Kind::Symbol:
    if (const SpecialRegister *Special = findSpecialRegister(Given.Text))
      return Special->Holds;
    return nullptr;
  case Value::Kind::Constant:
  case Value::Kind::Sink:
    return findType(Given.Type);
  }
  llvm_unreachable("every kind has a case");
}

static const Type *wantedType(const OperandPattern &Pattern, size_t Count,
                              const NameMatch &Name) {
  const Type *First = Name.Types.empty() ? nullptr : Name.Types[0];
  const auto Sized = [](StringRef Letter, size_t Bits) {
    return findType((Letter + Twine(Bits)).str());
  };
  if (Pattern.Detail.empty())
    return First;
  if (Pattern.Detail == "2")
    return Name.Types[1];
  if (Pattern.Detail == "bits")
    return Sized("b", First->Bits);
  if (Pattern.Detail == "wide")
    return Sized(First->Name.take_front(), 2 * First->Bits);
  if (Pattern.Detail == "part")
    return Count == 2 || Count == 4 ? Sized("b", First->Bits / Count) : nullptr;
  return findType(Pattern.Detail);
}

/// Whether \p Given can be read or written as a \p Wanted. A register may be
/// wider than the instruction's type, as in `ld.u8`, but a float keeps its
/// size.
static bool fits(const Value &Given, const Type &Wanted, bool IsResult,
                 const Storage &Values) {
  const Type *Kept = Values.typeOf(Given);
  if (Given.What == Value::Kind::Sink)
    return IsResult;
  if (IsResult && (Given.IsInverted || Given.What == Value::Kind::Constant ||
                   Given.What == Value::Kind::Symbol))
    return false;
  if (Given.What == Value::Kind::Constant && (!Kept || Wanted.isReal()))
    return true;
  if (!Kept || Kept->isPredicate() != Wanted.isPredicate() ||
      (Given.IsInverted && !Wanted.isPredicate()))
    return false;
  return Kept->isReal() || Wanted.isReal() ? Kept->Bits == Wanted.Bits
                                           : Kept->Bits >= Wanted.Bits;
}

static StringRef spaceOf(const Instruction &Given) {
  return Given.has("shared") || Given.has("shared::cta") ? "shared"
         : Given.has("global") || Given.has("const")     ? "global"
         : Given.has("local")                            ? "local"
                                                         : "generic";
}

static bool isAddress(const Operand &Given, const Storage &Values) {
  const Value &Base = Given.Values[0];
  const Type *Kept = Values.typeOf(Base);
  return Given.What == Operand::Shape::Address && !Base.IsInverted &&
         Base.Selector.empty() && Given.Values.back().Type.empty() &&
         (Kept ? Kept->Bits >= 32 && !Kept->isReal()
               : Base.What == Value::Kind::AsmOperand ||
                     Base.What == Value::Kind::Constant);
}

static bool fits(const BoundOperand &Bound, StringRef Code,
                 const Storage &Values) {
  using Kind = OperandPattern::Kind;
  const OperandPattern &Pattern = *Bound.Pattern;
  const Operand &Given = *Bound.Given;
  if (Pattern.What == Kind::Address)
    return isAddress(Given, Values);
  if (Given.What == Operand::Shape::Address ||
      (Pattern.What != Kind::Vector && Given.Values.size() != 1))
    return false;
  if (Pattern.What == Kind::Number)
    return Given.Values[0].Number &&
           llvm::itostr(*Given.Values[0].Number) == Pattern.Detail;
  if (!Bound.Wanted || (Pattern.What == Kind::Constant &&
                        Given.Values[0].What != Value::Kind::Constant))
    return false;

  bool TakesSelector = Code.contains(std::string("$'") + Pattern.Letter);
  for (auto [Index, Each] : llvm::enumerate(Given.Values)) {
    bool IsSecond = Given.What == Operand::Shape::Pair && Index == 1;
    if ((!Each.Selector.empty() && !TakesSelector) ||
        (IsSecond && !Pattern.IsResult) ||
        !fits(Each, IsSecond ? *findType("pred") : *Bound.Wanted,
              Pattern.IsResult, Values))
      return false;
  }
  return true;
}

static std::optional<Selection> bind(const InstructionRow &Row, NameMatch Name,
                                     const Instruction &Given,
                                     const Storage &Values) {
  ArrayRef<Operand> Operands = Given.Operands;
  if (Given.has("L2::cache_hint") && !Operands.empty())
    Operands = Operands.drop_back();
  if (Operands.size() != Row.Operands.size())
    return std::nullopt;

  Selection Result{&Row, std::move(Name), {}};
  for (auto [Pattern, Each] : llvm::zip(Row.Operands, Operands)) {
    BoundOperand Bound{&Pattern, &Each, nullptr, {}};
    if (Pattern.What == OperandPattern::Kind::Address)
      Bound.Space = Pattern.Detail.empty() ? spaceOf(Given) : Pattern.Detail;
    else
      Bound.Wanted = wantedType(Pattern, Each.Values.size(), Result.Name);
    if (!fits(Bound, Row.Code, Values))
      return std::nullopt;
    Result.Operands.push_back(Bound);
  }
  return Result;
}

static bool hasNarrowAddress(const Selection &Chosen, const Storage &Values) {
  return llvm::any_of(Chosen.Operands, [&](const BoundOperand &Bound) {
    const Type *Kept = Values.typeOf(Bound.Given->Values[0]);
    return (Bound.Space == "global" || Bound.Space == "generic") && Kept &&
           Kept->Bits == 32;
  });
}

/// Why no row fits \p Given, if one of its values is the cause.
static std::string unknownValue(const Instruction &Given,
                                const Storage &Values) {
  for (const Operand &Each : Given.Operands)
    for (const Value &Part : Each.Values) {
      if (Values.typeOf(Part))
        continue;
      if (Part.What == Value::Kind::Symbol)
        return "it names '" + Part.Text +
               (Part.Text[0] == '%' ? "', which AMD's GPUs do not have"
                                    : "', which is no register in sight");
      if (Part.What == Value::Kind::AsmOperand)
        return "the constraint of operand " + llvm::utostr(Part.Index) +
               " is not known";
    }
  return "";
}

Expected<Selection> select(const Instruction &Given, const Storage &Values) {
  bool IsNameKnown = false;
  for (const InstructionRow &Row : instructionRows()) {
    std::optional<NameMatch> Name = matchName(Row, Given);
    if (!Name)
      continue;
    IsNameKnown = true;
    if (auto Chosen = bind(Row, std::move(*Name), Given, Values)) {
      if (hasNarrowAddress(*Chosen, Values))
        return refuse(NarrowAddress, Given.spelling());
      return std::move(*Chosen);
    }
  }
  std::string Reason = IsNameKnown ? unknownValue(Given, Values) : "";
  if (IsNameKnown && Reason.empty())
    Reason = "it is translated only with other operands";
  return refuse(Reason, Given.spelling());
}

} // namespace hipify::ptx
