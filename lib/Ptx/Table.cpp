//===- Table.cpp - The tables of data/rules/ptx ---------------------------===//

#include "hipify/Ptx/Table.h"
#include "hipify/Core/Support.h"
#include "hipify/Mapping/Table.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify::ptx {

using Words = SmallVector<StringRef, 4>;

namespace {
/// A row of a table that maps a word to some text.
struct Entry {
  StringRef Key, Text;
};
} // namespace

static Entry readEntry(RowReader &Fields) {
  return {Fields.text(), Fields.text()};
}
static Table<Entry> Sets("rules/ptx/sets.tsv", readEntry);
static Table<Entry> Spellings("rules/ptx/spellings.tsv", readEntry);
static Table<Entry> Routes("rules/ptx/routes.tsv", readEntry);

static StringRef lookUp(Table<Entry> &Entries, StringRef Key) {
  for (const Entry &Each : Entries.rows())
    if (Each.Key == Key)
      return Each.Text;
  return {};
}

static Table<Type> Types("rules/ptx/types.tsv", [](RowReader &Fields) {
  Type Result{Fields.text(), Fields.number(), Fields.text(),
              Fields.optionalText()};
  if (Result.Tag.empty())
    Result.Tag = Result.Value;
  return Result;
});

const Type *findType(StringRef Name) {
  for (const Type &Each : Types.rows())
    if (Each.Name == Name)
      return &Each;
  return nullptr;
}

/// The words of `a|b|SET`, with each set replaced by its members.
static Words choicesOf(StringRef Text) {
  Words Result;
  for (StringRef Word : llvm::split(Text, '|'))
    if (StringRef Members = lookUp(Sets, Word); !Members.empty())
      llvm::append_range(Result, choicesOf(Members));
    else
      Result.push_back(Word);
  return Result;
}

static void readCommonColumns(RowReader &Fields, Row &Result) {
  Result.Code = Fields.text();
  Result.Headers = Fields.words();
  if (!llvm::all_of(Result.Headers, isSupportFile))
    Fields.fail("is not a list of support headers");
  Result.Note = Fields.optionalText();
}

static Table<SpecialRegister>
    SpecialRegisters("rules/ptx/registers.tsv", [](RowReader &Fields) {
      SpecialRegister Result{{Fields.text().str()}, findType(Fields.text())};
      if (!Result.Holds)
        Fields.fail("is not a type");
      readCommonColumns(Fields, Result);
      return Result;
    });

const SpecialRegister *findSpecialRegister(StringRef Name) {
  for (const SpecialRegister &Each : SpecialRegisters.rows())
    if (Each.Title == Name)
      return &Each;
  return nullptr;
}

/// Takes `word` or `{a|b}` from the front of \p Text, with any `?` after it.
static Slot takeSlot(StringRef &Text, unsigned &Groups) {
  Slot Result;
  if (Text.consume_front("{")) {
    auto [Choices, After] = Text.split('}');
    Result.Choices = choicesOf(Choices);
    Result.Group = ++Groups;
    Text = After;
  } else {
    Result.Choices = {Text.take_front(Text.find_first_of(".{?"))};
    Text = Text.drop_front(Result.Choices[0].size());
  }
  Result.IsOptional = Text.consume_front("?");
  return Result;
}

static OperandPattern readPattern(StringRef Text) {
  using Kind = OperandPattern::Kind;
  if (llvm::isDigit(Text[0]))
    return {Kind::Number, false, 0, Text};
  OperandPattern Result;
  Result.IsResult = Text.consume_front("=");
  Result.What = Text.consume_front("{")   ? Kind::Vector
                : Text.consume_front("[") ? Kind::Address
                : Text.consume_front("#") ? Kind::Constant
                                          : Kind::Value;
  Result.Letter = Text[0];
  Result.Detail = Text.rtrim("}]").split(':').second;
  return Result;
}

static InstructionRow readInstruction(RowReader &Fields) {
  StringRef Name = Fields.text(), Operands = Fields.optionalText();
  InstructionRow Result{{(Name + " " + Operands).str()}};
  unsigned Groups = 0;
  while (!Name.empty() && Name[0] != '.')
    Result.Opcode.push_back(takeSlot(Name, Groups));
  while (Name.consume_front("."))
    Result.Modifiers.push_back(takeSlot(Name, Groups));
  if (!Operands.empty())
    for (StringRef Pattern : llvm::split(Operands, ", "))
      Result.Operands.push_back(readPattern(Pattern));
  readCommonColumns(Fields, Result);
  return Result;
}

static Table<InstructionRow> Instructions("rules/ptx/instructions.tsv",
                                          readInstruction);

ArrayRef<InstructionRow> instructionRows() { return Instructions.rows(); }

std::vector<const Row *> allRows() {
  std::vector<const Row *> Result;
  for (const Row &Each : SpecialRegisters.rows())
    Result.push_back(&Each);
  for (const Row &Each : instructionRows())
    Result.push_back(&Each);
  return Result;
}

static void choose(const Slot &Filled, StringRef Choice, NameMatch &Match) {
  if (Filled.Group) {
    Match.Groups.resize(Filled.Group + 1);
    Match.Groups[Filled.Group] = Choice;
  }
}

static bool matchOpcode(ArrayRef<Slot> Parts, StringRef Opcode,
                        NameMatch &Match) {
  if (Parts.empty())
    return Opcode.empty();
  return llvm::any_of(Parts[0].Choices, [&](StringRef Choice) {
    if (!Opcode.starts_with(Choice))
      return false;
    choose(Parts[0], Choice, Match);
    return matchOpcode(Parts.drop_front(), Opcode.drop_front(Choice.size()),
                       Match);
  });
}

static bool namesGroup(StringRef Code, unsigned Group) {
  return Group && (Code.contains("\\" + llvm::utostr(Group)) ||
                   Code.contains("$" + llvm::utostr(Group)));
}

std::optional<NameMatch> matchName(const InstructionRow &Row,
                                   const Instruction &Given) {
  NameMatch Match;
  if (!matchOpcode(Row.Opcode, Given.Opcode, Match))
    return std::nullopt;

  static const Words Flags = choicesOf("FLAG");
  Words TypeNames, Others;
  for (StringRef Modifier : Given.Modifiers)
    if (!Modifier.starts_with("L1::") && !Modifier.starts_with("L2::"))
      (findType(Modifier) ? TypeNames : Others).push_back(Modifier);
  for (const Slot &Wanted : Row.Modifiers) {
    bool IsType = findType(Wanted.Choices[0]);
    Words &Left = IsType ? TypeNames : Others;
    auto *End = IsType && !Left.empty() ? Left.begin() + 1 : Left.end();
    auto *Found = std::find_first_of(Left.begin(), End, Wanted.Choices.begin(),
                                     Wanted.Choices.end());
    choose(Wanted, Found == End ? "" : *Found, Match);
    if (Found == End && !Wanted.IsOptional)
      return std::nullopt;
    if (Found == End)
      continue;
    if (IsType)
      Match.Types.push_back(findType(*Found));
    else if (llvm::is_contained(Flags, *Found) &&
             !namesGroup(Row.Code, Wanted.Group))
      Match.Flags.push_back(*Found);
    Left.erase(Found);
  }
  if (!TypeNames.empty() || !Others.empty())
    return std::nullopt;
  return Match;
}

StringRef spellingOf(StringRef Word) { return lookUp(Spellings, Word); }

StringRef routeFor(StringRef Text) {
  for (const Entry &Each : Routes.rows())
    if (Text.contains(Each.Key))
      return Each.Text;
  return {};
}

} // namespace hipify::ptx
