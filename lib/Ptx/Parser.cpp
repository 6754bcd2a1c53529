//===- Parser.cpp - Parses the PTX of one asm statement -------------------===//

#include "hipify/Ptx/Program.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace hipify::ptx {

char Refusal::ID;

void Refusal::log(raw_ostream &OS) const {
  OS << Instruction << (Instruction.empty() || Reason.empty() ? "" : ": ")
     << Reason;
}

std::string Instruction::spelling() const {
  return Modifiers.empty() ? Opcode : Opcode + "." + llvm::join(Modifiers, ".");
}

bool Instruction::has(StringRef Modifier) const {
  return llvm::is_contained(Modifiers, Modifier);
}

static std::string withoutComments(StringRef Text) {
  std::string Result;
  while (!Text.empty()) {
    if (Text.starts_with("//") || Text.starts_with("/*")) {
      Text = Text.drop_front(2).split(Text[1] == '/' ? "\n" : "*/").second;
      Result += ' ';
    } else {
      Result += Text.front();
      Text = Text.drop_front();
    }
  }
  return Result;
}

static bool isNameCharacter(char C) {
  return llvm::isAlnum(C) || C == '_' || C == '$';
}

static std::optional<long long> integerValue(StringRef Literal) {
  bool IsNegative = Literal.consume_front("-");
  unsigned long long Size = 0;
  if (Literal.rtrim("uU").getAsInteger(0, Size))
    return std::nullopt;
  return IsNegative ? -Size : Size;
}

namespace {

/// A recursive-descent parser on characters. After the first error it sees the
/// end of the text, so that every loop stops.
class Parser {
public:
  Parser(StringRef Text, ArrayRef<AsmOperand> Operands, const Scope &Before)
      : Rest(Text), Operands(Operands) {
    Result.Registers = Before.Registers;
    Result.Depth = Before.Depth;
    for (unsigned Index = 0; Index < Before.Registers.size(); ++Index)
      Result.Visible.push_back(Index);
  }

  Expected<Program> run() &&;

private:
  /// More registers than any GPU has, and few enough to search.
  static constexpr size_t MaxRegisters = 4096;

  /// The blocks around a place, outermost first, each as a number of its own.
  using BlockPath = SmallVector<unsigned, 4>;

  void fail(const Twine &Reason);
  void failAtRest() {
    fail(peek() ? "cannot read it from '" +
                      Rest.take_until([](char C) {
                            return C == ';' || !llvm::isPrint(C);
                          })
                          .take_front(24) +
                      "'"
                : Twine("it ends too early"));
  }
  char peek() { return (Rest = Rest.ltrim()).empty() ? '\0' : Rest.front(); }
  bool eat(StringRef Text) { return peek() && Rest.consume_front(Text); }
  void expect(StringRef Text) {
    if (!eat(Text))
      failAtRest();
  }
  StringRef take(size_t Size) {
    StringRef Taken = Rest.take_front(Size);
    Rest = Rest.drop_front(Taken.size());
    return Taken;
  }

  std::string name();
  SmallVector<std::string, 4> modifiers();
  std::optional<unsigned> asmOperand();
  bool atConstant();
  Value floatLiteral();
  Value constant();
  std::optional<unsigned> findRegister(StringRef Name) const;
  Value value();
  Operand operand();
  void declare(const std::string &Name, StringRef Type);
  void directive();
  void instruction();
  void closeBlock();
  void resolveBranches();

  StringRef Rest;
  ArrayRef<AsmOperand> Operands;
  Program Result;
  std::optional<Refusal> Failure;
  /// The instruction that is being read.
  std::string Current;
  BlockPath Path;
  unsigned Blocks = 0;
  std::vector<BlockPath> LabelPaths, InstructionPaths;
};

} // namespace

void Parser::fail(const Twine &Reason) {
  if (!Failure)
    Failure.emplace(Reason.str(), Current);
  Rest = {};
}

/// In a template `%%r` and `%r` both stand for PTX's `%r`.
std::string Parser::name() {
  bool HasPercent = eat("%%") || eat("%");
  StringRef Word = Rest.take_while(isNameCharacter);
  if (Word.empty() || llvm::isDigit(Word[0])) {
    failAtRest();
    return "";
  }
  std::string Name = (HasPercent ? "%" : "") + take(Word.size()).str();
  // `%=` makes a name unique, which each block's own names already are.
  while (Rest.consume_front("%="))
    Name += take(Rest.take_while(isNameCharacter).size());
  return Name;
}

SmallVector<std::string, 4> Parser::modifiers() {
  SmallVector<std::string, 4> Words;
  while (eat(".")) {
    std::string Word;
    do
      Word += (Word.empty() ? "" : "::") +
              take(Rest.take_while(isNameCharacter).size()).str();
    while (Rest.consume_front("::"));
    Words.push_back(Word);
  }
  return Words;
}

/// Reads `%2` or `%[name]`, if that is next.
std::optional<unsigned> Parser::asmOperand() {
  if (peek() != '%')
    return std::nullopt;
  size_t Index = 0;
  if (Rest.consume_front("%[")) {
    StringRef Name = take(Rest.find(']'));
    expect("]");
    Index = llvm::find_if(Operands,
                          [&](const AsmOperand &O) { return O.Name == Name; }) -
            Operands.begin();
  } else if (StringRef Digits = Rest.drop_front();
             !Digits.consumeInteger(10, Index)) {
    Rest = Digits;
  } else {
    return std::nullopt;
  }
  if (Index < Operands.size())
    return Index;
  fail("it names an operand that the statement lacks");
  return std::nullopt;
}

bool Parser::atConstant() {
  StringRef Start = Rest;
  while (eat("-") || eat("+") || eat("!")) {
  }
  bool Found = llvm::isDigit(peek()) || eat("(") || eat("~") || eat("WARP_SZ");
  if (std::optional<unsigned> Index = Found ? std::nullopt : asmOperand())
    Found = Operands[*Index].Class == 'n';
  if (!Failure)
    Rest = Start;
  return Found;
}

/// Reads `0f3F800000`, `0d...` or `1.5`. If none is next, the text is empty.
Value Parser::floatLiteral() {
  Value Literal{Value::Kind::Constant};
  StringRef Sign = peek() == '-' ? "-" : "";
  StringRef Text = Rest.drop_front(Sign.size());
  StringRef Word =
      Text.take_while([](char C) { return isNameCharacter(C) || C == '.'; });
  if (Word.starts_with_insensitive("0f") ||
      Word.starts_with_insensitive("0d")) {
    bool IsDouble = llvm::toLower(Word[1]) == 'd';
    if (Word.size() != (IsDouble ? 18 : 10) ||
        !llvm::all_of(Word.drop_front(2), llvm::isHexDigit))
      return Literal;
    Literal.Type = IsDouble ? "f64" : "f32";
    Literal.Text =
        (Sign + (IsDouble ? "__longlong_as_double" : "__uint_as_float") +
         "(0x" + Word.drop_front(2) + ")")
            .str();
  } else {
    if (Word.ends_with_insensitive("e") && Text.size() > Word.size())
      Word = Text.take_front(
          Word.size() + 1 +
          Text.drop_front(Word.size() + 1).take_while(llvm::isDigit).size());
    double Unused = 0;
    if (Word.empty() || !llvm::isDigit(Word[0]) ||
        Word.starts_with_insensitive("0x") ||
        Word.find_first_of(".eE") == StringRef::npos ||
        !llvm::to_float(Word, Unused))
      return Literal;
    Literal.Type = "f64";
    Literal.Text = (Sign + Word).str();
  }
  Rest = Text.drop_front(Word.size());
  return Literal;
}

/// PTX's constant expressions are C's, in 64 bits.
Value Parser::constant() {
  Value Constant = floatLiteral();
  if (!Constant.Text.empty())
    return Constant;

  std::string Plain, Wide;
  unsigned Depth = 0, Parts = 0;
  while (peek() && !StringRef(",;]}").contains(peek())) {
    ++Parts;
    if (std::optional<unsigned> Index = asmOperand()) {
      const AsmOperand &Given = Operands[*Index];
      if (Given.Class != 'n')
        fail("a constant expression names an operand that is no constant");
      std::string Text = Given.IsPostfix ? Given.Text : "(" + Given.Text + ")";
      Constant.Number = integerValue(Given.Text);
      Plain += Text;
      Wide += "(long long)" + Text;
    } else if (eat("WARP_SZ")) {
      Plain += "32";
      Wide += "32ll";
    } else if (StringRef Word = Rest.take_while(llvm::isAlnum);
               integerValue(Word)) {
      Plain += take(Word.size());
      Wide += (Word + "ll").str();
    } else if (size_t Size = Rest.find_first_not_of("+-*/%<>=!&|^~?:() \t\n")) {
      // A `%` that starts an operand ends the run.
      StringRef Run = take(std::min(Size, Rest.find('%', 1)));
      for (char C : Run) {
        if (C == ')' && Depth == 0)
          failAtRest();
        Depth += (C == '(') - (C == ')');
        Plain += llvm::isSpace(C) ? ' ' : C;
        Wide += Plain.back();
      }
    } else {
      failAtRest();
    }
    if (!Rest.empty() && llvm::isSpace(Rest.front()))
      Wide += ' ';
  }
  if (Depth != 0 || Parts == 0)
    failAtRest();
  std::optional<long long> Number = integerValue(Plain);
  if (Number || Parts > 1)
    Constant.Number = Number;
  Constant.Text =
      Number || Parts == 1 ? Plain : "(" + StringRef(Wide).rtrim().str() + ")";
  return Constant;
}

std::optional<unsigned> Parser::findRegister(StringRef Name) const {
  for (unsigned Index : llvm::reverse(Result.Visible))
    if (Result.Registers[Index].Name == Name)
      return Index;
  return std::nullopt;
}

Value Parser::value() {
  if (atConstant())
    return constant();
  Value Read;
  Read.IsInverted = eat("!");
  Read.Selector = eat("-") ? "-" : "";
  std::optional<unsigned> Index = asmOperand();
  std::string Name = Index ? "" : name();
  std::string Suffix = llvm::join(modifiers(), ".");
  std::string Whole = Suffix.empty() ? Name : Name + "." + Suffix;
  if (Index) {
    Read.What = Value::Kind::AsmOperand;
  } else if (findRegister(Whole)) {
    Read.What = Value::Kind::Register;
    Index = findRegister(Whole);
    Suffix.clear();
  } else if (findRegister(Name)) {
    Read.What = Value::Kind::Register;
    Index = findRegister(Name);
  } else if (Whole != "_") {
    Read.What = Value::Kind::Symbol;
    Read.Text = Whole;
    Suffix.clear();
  }
  Read.Index = Index.value_or(0);
  Read.Selector += Suffix;
  return Read;
}

Operand Parser::operand() {
  Operand Read;
  if (eat("{")) {
    Read.What = Operand::Shape::Vector;
    do
      Read.Values.push_back(value());
    while (eat(","));
    expect("}");
    return Read;
  }
  if (eat("[")) {
    Read.What = Operand::Shape::Address;
    Read.Values.push_back(value());
    if (eat("+") || peek() == '-')
      Read.Values.push_back(constant());
    expect("]");
    return Read;
  }

  Value First = value();
  // The name of a vector register stands for its elements.
  if (First.What == Value::Kind::Symbol)
    for (StringRef Element : {".x", ".y", ".z", ".w"})
      if (auto Index = findRegister((First.Text + Element).str())) {
        Read.What = Operand::Shape::Vector;
        Read.Values.push_back({Value::Kind::Register, *Index});
      }
  if (Read.Values.empty())
    Read.Values.push_back(First);
  if (eat("|")) {
    Read.What = Operand::Shape::Pair;
    Read.Values.push_back(value());
  }
  return Read;
}

void Parser::declare(const std::string &Name, StringRef Type) {
  if (Result.Registers.size() >= MaxRegisters)
    return fail("it declares too many registers");
  Result.Visible.push_back(Result.Registers.size());
  Result.Registers.push_back({Name, Type.str(), Result.Depth});
}

void Parser::directive() {
  SmallVector<std::string, 4> Words = modifiers();
  if (Words[0] == "pragma") { // Advice on unrolling.
    take(Rest.find(';'));
    return expect(";");
  }
  size_t Elements = Words.size() == 2   ? 1
                    : Words.size() != 3 ? 0
                    : Words[1] == "v2"  ? 2
                    : Words[1] == "v4"  ? 4
                                        : 0;
  if (Words[0] != "reg" || Elements == 0)
    return fail("it declares '." + llvm::join(Words, " .") +
                "', and only registers are translated");
  do {
    std::string Name = name();
    if (size_t Count = 0; eat("<")) {
      if (!peek() || Rest.consumeInteger(10, Count))
        failAtRest();
      for (size_t Index = 0; Index < Count && !Failure; ++Index)
        declare(Name + llvm::utostr(Index), Words.back());
      expect(">");
    } else if (Elements == 1) {
      declare(Name, Words.back());
    } else {
      for (char Element : StringRef("xyzw").take_front(Elements))
        declare(Name + "." + Element, Words.back());
    }
  } while (eat(","));
  expect(";");
}

/// Reads an instruction or a label.
void Parser::instruction() {
  Instruction Read;
  if (eat("@"))
    Read.Guard = value();
  Read.Opcode = name();
  if (!Read.Guard && eat(":")) {
    Result.Labels.push_back({Read.Opcode, Result.Instructions.size()});
    LabelPaths.push_back(Path);
    return;
  }
  Read.Modifiers = modifiers();
  Current = Read.spelling();
  if (peek() && peek() != ';')
    do
      Read.Operands.push_back(operand());
    while (eat(","));
  if (peek())
    expect(";");
  Current.clear();
  Result.Instructions.push_back(std::move(Read));
  InstructionPaths.push_back(Path);
}

void Parser::closeBlock() {
  if (Result.Depth == 0)
    return fail("it closes a brace that is not open");
  while (!Result.Visible.empty() &&
         Result.Registers[Result.Visible.back()].Depth == Result.Depth)
    Result.Visible.pop_back();
  --Result.Depth;
  if (!Path.empty())
    Path.pop_back();
}

/// A branch goes to the label of its name in the innermost block around it.
void Parser::resolveBranches() {
  for (auto [Branch, From] : llvm::zip(Result.Instructions, InstructionPaths)) {
    if (Branch.Opcode != "bra")
      continue;
    std::optional<size_t> Best;
    for (auto [Index, To] : llvm::enumerate(LabelPaths))
      if (Branch.Operands.size() == 1 &&
          Result.Labels[Index].Name == Branch.Operands[0].Values[0].Text &&
          ArrayRef(From).take_front(To.size()) == ArrayRef(To) &&
          (!Best || LabelPaths[*Best].size() < To.size()))
        Best = Index;
    Current = Branch.spelling();
    if (!Best)
      return fail("its label is not in the same statement");
    Branch.Target = *Best;
  }
}

Expected<Program> Parser::run() && {
  while (peek()) {
    if (eat("{")) {
      ++Result.Depth;
      Path.push_back(++Blocks);
      if (Path.size() > 64)
        fail("its braces nest too deep");
    } else if (eat("}")) {
      closeBlock();
    } else if (peek() == '.') {
      directive();
    } else if (!eat(";")) {
      instruction();
    }
  }
  if (!Rest.empty())
    fail("it holds a NUL");
  if (!Failure)
    resolveBranches();
  if (Failure)
    return refuse(Failure->Reason, Failure->Instruction);
  return std::move(Result);
}

Expected<Program> parse(StringRef Text, ArrayRef<AsmOperand> Operands,
                        const Scope &Before) {
  std::string Code = withoutComments(Text);
  return Parser(Code, Operands, Before).run();
}

} // namespace hipify::ptx
