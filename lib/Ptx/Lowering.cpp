//===- Lowering.cpp - Turns parsed PTX into C++ ---------------------------===//
//
// One instruction works on the user's own expressions:
//
//   x = hipify_bfe_u32(word, 8, 4);
//
// Several get a variable for each register and each asm operand, since PTX
// reads all of a statement's inputs before it writes an output:
//
//   unsigned ptx_out = 0;
//   unsigned ptx_v = v;
//   ...
//   out = ptx_out;
//
//===----------------------------------------------------------------------===//

#include "Expression.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify::ptx {
namespace {

/// What the instructions do with a register or an asm operand.
struct Usage {
  /// How often its C++ would be evaluated; 2 if that depends on a condition.
  unsigned Reads = 0;
  unsigned Writes = 0;
  /// Some path through the statement may leave it unwritten.
  bool IsWriteConditional = true;
};

class Lowerer {
public:
  Lowerer(const Program &Code, ArrayRef<AsmOperand> Operands,
          const Surroundings &Around)
      : Code(Code), Operands(Operands), Around(Around), Values{Code, Operands},
        Writer(Values, Around, Out), RegisterUse(Code.Registers.size()),
        OperandUse(Operands.size()), Names(Around.TakenNames) {}

  Expected<Lowered> run() &&;

private:
  Error selectRows();
  Usage *usageOf(const Value &Given);
  void countUses(const Instruction &Given, const Selection &Chosen);
  std::string freshName(const Twine &Hint);
  void placeRegisters();
  bool dependsOnOutput(size_t Index) const;
  void placeOperand(size_t Index);
  void placeCarry();
  void writeInstruction(size_t Index);
  void writeBody();

  const Program &Code;
  ArrayRef<AsmOperand> Operands;
  const Surroundings &Around;
  Storage Values;
  Lowered Out;
  ExpressionWriter Writer;
  /// Nothing for `bra` and `exit`, which have no row.
  std::vector<std::optional<Selection>> Selections;
  std::vector<Usage> RegisterUse, OperandUse;
  std::set<std::string> Names;
  std::vector<std::string> LabelNames;
  /// It is one instruction, which always runs.
  bool IsSingle = false;
  /// The lines that follow the instructions.
  std::vector<std::string> Epilogue;
};

} // namespace

Error Lowerer::selectRows() {
  for (const Instruction &Given : Code.Instructions) {
    const Type *Guard = Given.Guard ? Values.typeOf(*Given.Guard) : nullptr;
    if (Given.Guard && (!Guard || !Guard->isPredicate()))
      return refuse("its guard is no predicate in sight", Given.spelling());
    if (Given.Opcode == "exit" && !Around.MayReturn)
      return refuse("outside a kernel's own body, nothing ends one thread of a "
                    "wavefront; return from each function up to the kernel",
                    Given.spelling());
    if (Given.Opcode == "exit" || Given.Opcode == "bra") {
      Selections.emplace_back();
      continue;
    }
    Expected<Selection> Chosen = select(Given, Values);
    if (!Chosen)
      return Chosen.takeError();
    Selections.emplace_back(std::move(*Chosen));
  }
  return Error::success();
}

Usage *Lowerer::usageOf(const Value &Given) {
  return Given.What == Value::Kind::Register     ? &RegisterUse[Given.Index]
         : Given.What == Value::Kind::AsmOperand ? &OperandUse[Given.Index]
                                                 : nullptr;
}

void Lowerer::countUses(const Instruction &Given, const Selection &Chosen) {
  StringRef Text = Chosen.Row->Code;
  bool MaySkip =
      Text.contains(" ? ") || Text.contains("&&") || Text.contains("||");
  for (const BoundOperand &Bound : Chosen.Operands)
    for (const Value &Each : Bound.Given->Values) {
      Usage *Use = usageOf(Each);
      if (Use && Bound.Pattern->IsResult) {
        ++Use->Writes;
        Use->IsWriteConditional &= Given.Guard || !Code.Labels.empty();
      } else if (Use) {
        Use->Reads += Text.count(std::string("$") + Bound.Pattern->Letter) *
                      (MaySkip ? 2 : 1);
      }
    }
}

std::string Lowerer::freshName(const Twine &Hint) {
  std::string Stem = "ptx_";
  for (char C : Hint.str())
    if (llvm::isAlnum(C) || Stem.back() != '_')
      Stem += llvm::isAlnum(C) ? C : '_';
  const auto IsMentioned = [&](StringRef Name) {
    return llvm::is_contained(Around.MacroParameters, Name) ||
           llvm::any_of(Operands, [&](const AsmOperand &Each) {
             return StringRef(Each.Text).contains(Name);
           });
  };
  std::string Name = Stem;
  for (unsigned Number = 2; IsMentioned(Name) || !Names.insert(Name).second;
       ++Number)
    Name = Stem + "_" + llvm::utostr(Number);
  return Name;
}

void Lowerer::placeRegisters() {
  std::vector<bool> Outlives(Code.Registers.size());
  for (unsigned Index : Code.Visible)
    Outlives[Index] = Around.MayDeclare;
  for (auto [Index, Each] : llvm::enumerate(Code.Registers)) {
    const Usage &Use = RegisterUse[Index];
    const Type *Kept = findType(Each.Type);
    std::string Name = Each.Variable;
    if (Name.empty() && Kept && (Outlives[Index] || Use.Reads || Use.Writes)) {
      Name = freshName(Each.Name);
      // Without an initialiser, a later `case` may jump past a declaration.
      if (Outlives[Index])
        Out.Declarations.push_back((Kept->Value + " " + Name + ";").str());
      else
        Out.Lines.push_back((Kept->Value + " " + Name +
                             (Kept->isPredicate() ? " = false;" : " = 0;"))
                                .str());
    }
    Writer.Registers.push_back({Name});
  }
  Out.After.Depth = Code.Depth;
  for (unsigned Index : Code.Visible)
    if (!Writer.Registers[Index].Text.empty() &&
        (Around.MayDeclare || !Code.Registers[Index].Variable.empty())) {
      Out.After.Registers.push_back(Code.Registers[Index]);
      Out.After.Registers.back().Variable = Writer.Registers[Index].Text;
    }
}

static bool isName(StringRef Text) {
  return llvm::all_of(Text,
                      [](char C) { return llvm::isAlnum(C) || C == '_'; });
}

/// Whether writing another output may change which object this one is, as in
/// `"=r"(i), "=r"(a[i])`.
bool Lowerer::dependsOnOutput(size_t Index) const {
  return llvm::any_of(Operands, [&](const AsmOperand &Other) {
    if (Other.Access == AsmOperand::Use::In || !isName(Other.Text))
      return false;
    StringRef Text = Operands[Index].Text;
    for (size_t At = 0; (At = Text.find(Other.Text, At)) != StringRef::npos;
         ++At)
      if (Text.size() != Other.Text.size() &&
          (At == 0 || !isName(Text.substr(At - 1, 1))) &&
          (At + Other.Text.size() == Text.size() ||
           !isName(Text.substr(At + Other.Text.size(), 1))))
        return true;
    return false;
  });
}

void Lowerer::placeOperand(size_t Index) {
  const AsmOperand &Given = Operands[Index];
  const Usage &Use = OperandUse[Index];
  Place Own{Given.Text, /*IsExact=*/false, Given.IsPostfix, Given.HasComma};
  const auto Whole = [&] {
    return Own.IsPostfix ? Own.Text : "(" + Own.Text + ")";
  };
  std::string Hint = isName(Given.Text) ? Given.Text : llvm::utostr(Index);
  bool IsOutput = Given.Access != AsmOperand::Use::In;

  if (Given.Class == 'n' || Use.Reads + Use.Writes == 0) {
    if (Given.Class != 'n' && !Given.IsPure)
      Out.Lines.push_back("(void)" + Whole() + ";");
    return Writer.AsmOperands.push_back(Own);
  }

  // Code relies on an `"=r"` keeping its value if a guard skips the write.
  bool IsRead = Given.Access != AsmOperand::Use::Out || Use.IsWriteConditional;
  bool IsRepeated = IsSingle ? Use.Reads + Use.Writes > 1 : IsRead;
  if (IsOutput && ((IsRepeated && !Given.IsPure) || dependsOnOutput(Index))) {
    std::string Name = freshName(Hint + (IsSingle ? "" : "_place"));
    Out.Lines.push_back("auto &" + Name + " = " + Whole() + ";");
    Own = {Name, /*IsExact=*/false};
  }
  bool IsCheap = Given.IsPure && isName(Given.Text);
  if (IsSingle && (IsOutput || (!Use.Writes && (!IsRepeated || IsCheap))))
    return Writer.AsmOperands.push_back(Own);

  const Type *Kept = Values.typeOf({Value::Kind::AsmOperand, unsigned(Index)});
  std::string Name = freshName(Hint);
  bool MayBePointer = !Kept || Kept->Name == "b64";
  StringRef Declared = Kept ? Kept->Value : "unsigned long long";
  std::string Start = !IsRead        ? "0"
                      : MayBePointer ? ("(" + Declared + ")" + Whole()).str()
                      : Own.HasComma ? Whole()
                                     : Own.Text;
  Out.Lines.push_back((Declared + " " + Name + " = " + Start + ";").str());
  Writer.AsmOperands.push_back({Name});
  if (!IsOutput || !Use.Writes)
    return;
  if (MayBePointer)
    Out.Headers.insert("assign.h");
  Epilogue.push_back(MayBePointer
                         ? "hipify_assign(" + Whole() + ", " + Name + ");"
                         : Whole() + " = " + Name + ";");
}

/// The flag is a variable, unless a chain crosses the statement's edge.
void Lowerer::placeCarry() {
  bool IsWritten = false, IsSet = false, IsPending = false;
  for (auto [Given, Chosen] : llvm::zip(Code.Instructions, Selections)) {
    bool Reads = Chosen && Chosen->Row->Code.contains("$<");
    bool Writes = Chosen && Chosen->Row->Code.contains("$>");
    Out.ImportsCarry |= Reads && !IsSet;
    IsWritten |= Writes;
    IsSet |= Writes && !Given.Guard && Code.Labels.empty();
    IsPending = Writes || (IsPending && !Reads);
  }
  Writer.Carry = "hipify_ptx_carry()";
  if (IsSingle || !IsWritten)
    return;
  std::string Shared = std::exchange(Writer.Carry, freshName("carry"));
  bool Exports = IsPending || Around.CarryIsReadElsewhere;
  Out.Lines.push_back(
      "bool " + Writer.Carry + " = " +
      (Out.ImportsCarry || (Exports && !IsSet) ? Shared : "false") + ";");
  if (Exports)
    Epilogue.insert(Epilogue.begin(), Shared + " = " + Writer.Carry + ";");
}

void Lowerer::writeInstruction(size_t Index) {
  const Instruction &Given = Code.Instructions[Index];
  std::vector<std::string> Lines;
  if (Selections[Index])
    Lines = Writer.statements(Given, *Selections[Index]);
  else if (Given.Opcode == "bra")
    Lines = {"goto " + LabelNames[Given.Target] + ";"};
  else
    Lines = {"return;"};

  bool HasBraces = Lines.size() > 1 && !IsSingle;
  if (Given.Guard)
    Out.Lines.push_back("if (" + Writer.condition(*Given.Guard) +
                        (HasBraces ? ") {" : ")"));
  else if (HasBraces)
    Out.Lines.emplace_back("{");
  for (const std::string &Line : Lines)
    Out.Lines.push_back((HasBraces || Given.Guard ? "  " : "") + Line);
  if (HasBraces)
    Out.Lines.emplace_back("}");
}

void Lowerer::writeBody() {
  // These stop the compiler by themselves.
  bool IsBarrier =
      IsSingle && llvm::is_contained({"bar", "barrier", "membar", "fence"},
                                     Code.Instructions[0].Opcode);
  const auto Clobber = [&] {
    if (Around.ClobbersMemory && !IsBarrier) {
      Out.Lines.emplace_back("hipify_ptx_clobber_memory();");
      Out.Headers.insert("ptx_base.h");
    }
  };
  Clobber();
  size_t NextLabel = 0;
  for (size_t Index = 0; Index <= Code.Instructions.size(); ++Index) {
    for (; NextLabel < Code.Labels.size() &&
           Code.Labels[NextLabel].Position == Index;
         ++NextLabel)
      Out.Lines.push_back(LabelNames[NextLabel] + ":;");
    if (Index < Code.Instructions.size())
      writeInstruction(Index);
  }
  Clobber();
}

Expected<Lowered> Lowerer::run() && {
  if (Error Failure = selectRows())
    return Failure;
  for (auto [Given, Chosen] : llvm::zip(Code.Instructions, Selections)) {
    if (Chosen)
      countUses(Given, *Chosen);
    if (Given.Guard)
      ++usageOf(*Given.Guard)->Reads;
  }
  IsSingle = Code.Instructions.size() == 1 && !Code.Instructions[0].Guard &&
             Code.Labels.empty();
  for (const Register &Each : Code.Registers)
    Names.insert(Each.Variable);

  // A local label may be declared again, by a macro's next use.
  for (const Label &Each : Code.Labels) {
    LabelNames.push_back(freshName(Each.Name));
    Out.Lines.push_back("__label__ " + LabelNames.back() + ";");
  }
  placeRegisters();
  for (size_t Index = 0; Index < Operands.size(); ++Index)
    placeOperand(Index);
  placeCarry();
  Writer.Results = freshName("results");
  writeBody();
  llvm::append_range(Out.Lines, Epilogue);

  for (const Row *Used : Out.Rows)
    Out.Headers.insert(Used->Headers.begin(), Used->Headers.end());
  Out.IsPortable = IsSingle && Selections[0] && Out.Lines.size() == 1 &&
                   Code.Registers.empty() && Code.Depth == 0 &&
                   llvm::none_of(Out.Headers, [](StringRef Name) {
                     return Name.starts_with("ptx_");
                   });
  return std::move(Out);
}

Expected<Lowered> lower(const Program &Code, ArrayRef<AsmOperand> Operands,
                        const Surroundings &Around) {
  return Lowerer(Code, Operands, Around).run();
}

} // namespace hipify::ptx
