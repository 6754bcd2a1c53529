//===- Expression.cpp - The C++ of one instruction ------------------------===//

#include "Expression.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify::ptx {

static std::string postfix(const Place &Of) {
  return Of.IsPostfix ? Of.Text : "(" + Of.Text + ")";
}

static std::string argument(const Place &Of) {
  return Of.HasComma ? "(" + Of.Text + ")" : Of.Text;
}

static std::string cast(const Type &To, const std::string &Text) {
  return ("(" + To.Value + ")" + Text).str();
}

/// The call that gives the bits of a float, or makes one of its bits.
static std::string reinterpret(const Type &To, const std::string &Text) {
  if (To.Bits == 32)
    return (To.isReal() ? "__uint_as_float(" : "__float_as_uint(") + Text + ")";
  return (To.isReal() ? "__longlong_as_double(" : "__double_as_longlong(") +
         Text + ")";
}

Place ExpressionWriter::placeOf(const Value &Given) {
  if (Given.What == Value::Kind::Register)
    return Registers[Given.Index];
  if (Given.What == Value::Kind::AsmOperand)
    return AsmOperands[Given.Index];
  if (Given.What == Value::Kind::Constant)
    return {Given.Text, /*IsExact=*/!Given.Type.empty()};

  const SpecialRegister &Special = *findSpecialRegister(Given.Text);
  Out.Rows.push_back(&Special);
  auto [Object, Member] = Special.Code.split('.');
  if (!llvm::is_contained(Around.MacroParameters, Member))
    return {Special.Code.str(), /*IsExact=*/Special.Holds->Bits == 32};
  Out.Headers.insert("ptx_base.h");
  return {("hipify_ptx_axis<" + Twine(Member[0] - 'x') + ">(" + Object + ")")
              .str()};
}

std::string ExpressionWriter::read(const Value &Given, const Type &Wanted,
                                   Position At) {
  Place From = placeOf(Given);
  if (Given.IsInverted)
    return "!" + postfix(From);
  const Type *Kept = Values.typeOf(Given);
  bool IsConstant = Given.What == Value::Kind::Constant;
  if (Kept && Kept->isReal() != Wanted.isReal()) {
    bool IsWide = !From.IsExact && !Kept->isReal() && Kept->Bits == 64;
    std::string Text = reinterpret(Wanted, IsWide ? cast(*Kept, postfix(From))
                                                  : argument(From));
    bool IsTyped = Wanted.isReal() || Wanted.Value == "unsigned" ||
                   At >= Position::Argument;
    return IsTyped ? Text : cast(Wanted, Text);
  }

  bool IsSame =
      Kept && Kept->Value == Wanted.Value && (From.IsExact || Kept->isReal());
  bool Converts =
      IsConstant ? Wanted.Bits >= 32 : Wanted.Bits == 32 && Kept->Bits == 32;
  if (IsSame || At == Position::Element ||
      (At == Position::Argument && Converts && !Wanted.isReal()))
    return At == Position::Operator && Given.Text[0] != '-' ? postfix(From)
           : At == Position::Operator ? "(" + From.Text + ")"
                                      : argument(From);
  // A small number has the same value in any type, and an operator with a typed
  // neighbour does the rest. It keeps its cast where it may have no neighbour.
  if (Given.Number && *Given.Number >= 0 && *Given.Number <= INT_MAX &&
      llvm::isAlnum(From.Text.back()) &&
      llvm::toLower(From.Text.back()) != 'u' && Wanted.Bits == 32 &&
      !Wanted.isReal())
    return From.Text + (Wanted.Value == "unsigned" ? "u" : "");
  return cast(Wanted, postfix(From));
}

std::string ExpressionWriter::address(const BoundOperand &Bound,
                                      bool IsOpaque) {
  ArrayRef<Value> Parts = Bound.Given->Values;
  std::string Text = argument(placeOf(Parts[0]));
  if (IsOpaque)
    Text = "hipify_ptx_opaque(" + Text + ")";
  if (Parts.size() == 2)
    Text += ", " + Parts[1].Text;
  return ("hipify_ptx_" + Bound.Space + "(" + Text + ")").str();
}

/// Whether the compiler would be free to merge or move this access.
static bool isPlainAccess(const Instruction &Given) {
  return (Given.Opcode == "ld" || Given.Opcode == "ldu" ||
          Given.Opcode == "st") &&
         llvm::none_of(ArrayRef<StringRef>{"volatile", "relaxed", "acquire",
                                           "release", "cg", "cv", "wt"},
                       [&](StringRef Order) { return Given.has(Order); });
}

std::string ExpressionWriter::operand(const Instruction &Given,
                                      const BoundOperand &Bound, Position At) {
  if (Bound.Pattern->What == OperandPattern::Kind::Address)
    return address(Bound, Around.IsVolatile && isPlainAccess(Given));
  if (Bound.Pattern->What == OperandPattern::Kind::Constant)
    return Bound.Given->Values[0].Text;
  if (Bound.Pattern->What != OperandPattern::Kind::Vector)
    return read(Bound.Given->Values[0], *Bound.Wanted, At);
  SmallVector<std::string, 8> Elements;
  for (const Value &Each : Bound.Given->Values)
    Elements.push_back(read(Each, *Bound.Wanted, Position::Element));
  return ("hipify_ptx_vector<" + Bound.Wanted->Value + ">(" +
          llvm::join(Elements, ", ") + ")")
      .str();
}

/// Appends `$M`. Without flags, a last template argument is left out.
static void appendFlags(ArrayRef<StringRef> Flags, StringRef &Rest,
                        std::string &Text) {
  llvm::ListSeparator Or(" | ");
  for (StringRef Flag : Flags)
    Text += (StringRef(Or) + "HIPIFY_PTX_" + Flag.upper()).str();
  if (!Flags.empty())
    return;
  if (StringRef(Text).ends_with(", "))
    Text.resize(Text.size() - 2);
  else if (Rest.consume_front(">"))
    Text.pop_back();
}

std::string ExpressionWriter::fillIn(const Instruction &Given,
                                     const Selection &Chosen) {
  const NameMatch &Name = Chosen.Name;
  const auto Find = [&](auto Wanted) -> const BoundOperand & {
    return *llvm::find_if(Chosen.Operands, [&](const BoundOperand &Bound) {
      return Wanted(*Bound.Pattern);
    });
  };
  const auto Lettered = [&](char Letter) -> const BoundOperand & {
    return Find([&](const OperandPattern &P) { return P.Letter == Letter; });
  };

  std::string Text;
  StringRef Rest = Chosen.Row->Code;
  while (true) {
    size_t At = Rest.find_first_of("$\\");
    Text += Rest.take_front(At);
    if (At == StringRef::npos)
      return Text;
    char Mark = Rest[At], Key = Rest[At + 1];
    Rest = Rest.drop_front(At + 2);
    if (llvm::isDigit(Key)) {
      StringRef Choice = Name.Groups[Key - '0'];
      Text += Mark == '$' ? spellingOf(Choice) : Choice;
    } else if (Key >= 'T' && Key <= 'V') {
      Text += Name.Types[Key - 'T']->Tag;
    } else if (Key == 'B') {
      Text += findType("b" + llvm::utostr(Name.Types[0]->Bits))->Value;
    } else if (Key == 'M') {
      appendFlags(Name.Flags, Rest, Text);
    } else if (Key == 'N') {
      Text += llvm::utostr(Find([](const OperandPattern &P) {
                             return P.What == OperandPattern::Kind::Vector;
                           }).Given->Values.size());
    } else if (Key == '<' || Key == '>') {
      Text += Carry;
    } else if (Key == '\'') {
      Text += '"' + Lettered(Rest[0]).Given->Values[0].Selector + '"';
      Rest = Rest.drop_front();
    } else {
      bool IsTyped = StringRef(Text).ends_with("+");
      Text.resize(Text.size() - IsTyped);
      bool IsArgument =
          (StringRef(Text).ends_with("(") || StringRef(Text).ends_with(", ")) &&
          (Rest.starts_with(")") || Rest.starts_with(","));
      bool IsAssigned = Chosen.Row->Code.size() == 2;
      Text += operand(Given, Lettered(Key),
                      IsTyped                    ? Position::TypedArgument
                      : IsArgument || IsAssigned ? Position::Argument
                                                 : Position::Operator);
    }
  }
}

std::string ExpressionWriter::assign(const Value &To, const Type &Made,
                                     std::string Text) {
  if (To.What == Value::Kind::Sink)
    return "(void)(" + Text + ");";
  const Type &Kept = *Values.typeOf(To);
  if (Kept.isReal() != Made.isReal())
    Text = reinterpret(Kept, Text);
  Place Target = placeOf(To);
  if (Target.IsExact || Kept.Name != "b64")
    return postfix(Target) + " = " + Text + ";";
  Out.Headers.insert("assign.h");
  return "hipify_assign(" + argument(Target) + ", " + Text + ");";
}

std::vector<std::string> ExpressionWriter::statements(const Instruction &Given,
                                                      const Selection &Chosen) {
  Out.Rows.push_back(Chosen.Row);
  std::string Text = fillIn(Given, Chosen);
  if (Chosen.Operands.empty() || !Chosen.Operands[0].Pattern->IsResult)
    return {Text + ";"};

  const BoundOperand &Result = Chosen.Operands[0];
  ArrayRef<Value> Targets = Result.Given->Values;
  if (Result.Pattern->What == OperandPattern::Kind::Vector) {
    if (Targets.size() > 1) {
      std::vector<std::string> Lines{"const auto " + Results + " = " + Text +
                                     ";"};
      for (auto [Index, To] : llvm::enumerate(Targets))
        if (To.What != Value::Kind::Sink)
          Lines.push_back(assign(To, *Result.Wanted,
                                 Results + "[" + llvm::utostr(Index) + "]"));
      return Lines;
    }
    Text += "[0]";
  }
  return {assign(Targets[0], *Result.Wanted, Text)};
}

std::string ExpressionWriter::condition(const Value &Guard) {
  return read(Guard, *findType("pred"), Position::Argument);
}

} // namespace hipify::ptx
