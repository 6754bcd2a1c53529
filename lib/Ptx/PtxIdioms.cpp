//===- PtxIdioms.cpp - Matches PTX against data/rules/ptx.tsv -------------===//

#include "hipify/Ptx/PtxIdioms.h"
#include "hipify/Core/Data.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Regex.h"
#include <map>

namespace hipify {
namespace {

using Words = SmallVector<StringRef, 16>;

struct IdiomRow {
  llvm::Regex Instruction;
  Words Operands;
  StringRef Statement, Headers, Note;
};

struct TypeRow {
  StringRef Scalar, Vector;
};

struct Table {
  std::vector<IdiomRow> Idioms;
  llvm::StringMap<TypeRow> Types;
};

/// What a placeholder stands for: an operand or else a number, and for an
/// address its offset.
struct Binding {
  const AsmOperand *Operand = nullptr;
  StringRef Number;
  StringRef Offset;
};
using Bindings = std::map<char, Binding>;

} // namespace

static Words splitWords(StringRef Text) {
  constexpr StringRef Breaks = ",[]{}+| ";
  Words Result;
  while (!(Text = Text.ltrim()).empty()) {
    Result.push_back(
        Text.take_front(std::max<size_t>(Text.find_first_of(Breaks), 1)));
    Text = Text.drop_front(Result.back().size());
  }
  return Result;
}

static const Table &table() {
  static const Table Rows = [] {
    Table Result;
    for (const TableRow &Row : tableRows(dataFile("rules/ptx.tsv"))) {
      if (Row[0].starts_with("."))
        Result.Types[Row[0].drop_front()] = {Row[1], Row[2]};
      else
        Result.Idioms.push_back({llvm::Regex(("^" + Row[0] + "$").str()),
                                 splitWords(Row[1]), Row[2], Row[3], Row[4]});
    }
    return Result;
  }();
  return Rows;
}

static bool isFloating(const AsmOperand *Operand) {
  return Operand && (Operand->Class == 'f' || Operand->Class == 'd');
}

static std::optional<long long> integerValue(StringRef Number) {
  long long Value = 0;
  if (Number.rtrim("uU").getAsInteger(0, Value))
    return std::nullopt;
  return Value;
}

/// Reads `%2` or an integer.
static std::optional<Binding> readOperand(StringRef Word,
                                          const AsmStatement &Asm) {
  if (integerValue(Word))
    return Binding{nullptr, Word, {}};
  unsigned Index = 0;
  if (!Word.consume_front("%") || Word.getAsInteger(10, Index) ||
      Index >= Asm.Operands.size())
    return std::nullopt;
  const AsmOperand &Operand = Asm.Operands[Index];
  bool IsOneToken = Operand.Open->partner() == Operand.Open + 2;
  return Binding{
      &Operand, IsOneToken ? Operand.Open[1].text() : StringRef(), {}};
}

static std::optional<Bindings> bind(ArrayRef<StringRef> Pattern,
                                    ArrayRef<StringRef> Given,
                                    const AsmStatement &Asm) {
  Bindings Bound;
  for (auto [Index, Wanted] : llvm::enumerate(Pattern)) {
    if (Given.empty())
      return std::nullopt;
    StringRef Word = Given.consume_front();
    std::optional<Binding> Found = readOperand(Word, Asm);
    if (!StringRef("$@?").contains(Wanted[0])) {
      bool IsSameNumber = Found && integerValue(Wanted) &&
                          integerValue(Wanted) == integerValue(Found->Number);
      if (Word != Wanted && !IsSameNumber)
        return std::nullopt;
      continue;
    }
    if (!Found ||
        (Wanted[0] != '?' && (Wanted[0] == '@') != isFloating(Found->Operand)))
      return std::nullopt;
    if (Index > 0 && Pattern[Index - 1] == "[") {
      if (!Found->Operand || Found->Operand->Class != 'l')
        return std::nullopt;
      if (Given.size() > 2 && Given[0] == "+" && integerValue(Given[1])) {
        Found->Offset = Given[1];
        Given = Given.drop_front(2);
      }
    }
    Bound[Wanted[1]] = *Found;
  }
  return Given.empty() ? std::optional(std::move(Bound)) : std::nullopt;
}

/// Whether the operands that \p Pattern lets be of either kind are of one kind,
/// and every output has a place.
static bool isConsistent(ArrayRef<StringRef> Pattern, const Bindings &Bound,
                         const AsmStatement &Asm) {
  SmallVector<bool, 4> Kinds;
  for (StringRef Wanted : Pattern)
    if (Wanted[0] == '?')
      Kinds.push_back(isFloating(Bound.at(Wanted[1]).Operand));
  return llvm::all_equal(Kinds) &&
         llvm::all_of(Asm.Operands, [&](const AsmOperand &Operand) {
           return !Operand.IsOutput ||
                  llvm::any_of(Bound, [&](const auto &Entry) {
                    return Entry.second.Operand == &Operand;
                  });
         });
}

/// The type in which the instruction's bits reach its operands.
static TypeRow typeOf(StringRef Instruction, const AsmStatement &Asm) {
  std::string Type = Instruction.rsplit('.').second.str();
  if (llvm::any_of(Asm.Operands, [](const AsmOperand &Operand) {
        return isFloating(&Operand);
      }))
    Type.replace(0, 1, "f");
  else if (StringRef(Type).starts_with("f"))
    Type[0] = 'b';
  return table().Types.lookup(Type);
}

/// Fills in the placeholders of \p Statement. It fails for want of a type.
static bool expand(StringRef Statement, const Bindings &Bound, TypeRow Type,
                   SmallVector<StatementPiece, 6> &Pieces) {
  Pieces.emplace_back();
  while (true) {
    auto [Before, Rest] = Statement.split('$');
    Pieces.back().Text += Before;
    if (Rest.empty())
      return true;
    Statement = Rest.drop_front();
    if (Rest[0] == 'T' || Rest[0] == 'V') {
      if (Type.Scalar.empty())
        return false;
      Pieces.back().Text += Rest[0] == 'T' ? Type.Scalar : Type.Vector;
      continue;
    }
    const Binding &Value = Bound.at(Rest[0]);
    if (!Value.Operand) {
      Pieces.back().Text += Value.Number;
      continue;
    }
    bool HasOffset = !Value.Offset.empty();
    Pieces.back().Text += HasOffset ? "((char *)" : "";
    Pieces.back().Operand = Value.Operand;
    Pieces.push_back({HasOffset ? (" + " + Value.Offset + ")").str() : ""});
  }
}

/// The statement of \p Row for \p Instruction. Where it moves 64 bits of any
/// kind, a pointer may give or receive them, so they are cast.
static std::string statementOf(const IdiomRow &Row, StringRef Instruction,
                               const Bindings &Bound) {
  std::string Statement = Row.Instruction.sub(Row.Statement, Instruction);
  StringRef Value = Statement;
  if (!Value.consume_front("$d = ") || Row.Operands.front() != "?d")
    return Statement;
  const AsmOperand *Destination = Bound.at('d').Operand;
  return Destination && Destination->Class == 'l'
             ? ("$d = (decltype(+$d))" + Value).str()
             : Statement;
}

/// \p Opcode without the modifiers that make no difference to the result.
static std::string essentialOpcode(StringRef Opcode) {
  SmallVector<StringRef, 8> Parts(llvm::split(Opcode, '.'));
  llvm::erase_if(Parts, [](StringRef Part) {
    return Part == "global" || Part.starts_with("L1::") ||
           Part.starts_with("L2::");
  });
  return llvm::join(Parts, ".");
}

std::optional<PtxIdiom> matchPtxIdiom(const AsmStatement &Asm) {
  auto [Code, After] = StringRef(Asm.Text).ltrim("{ \t\r\n").split(';');
  if (!Asm.IsComplete || !After.trim("} \t\r\n").empty())
    return std::nullopt;
  auto [Opcode, Operands] = llvm::getToken(Code);
  std::string Instruction = essentialOpcode(Opcode);
  Words Given = splitWords(Operands);

  for (const IdiomRow &Row : table().Idioms) {
    if (!Row.Instruction.match(Instruction))
      continue;
    std::optional<Bindings> Bound = bind(Row.Operands, Given, Asm);
    PtxIdiom Idiom{Opcode.str(), {}, {}, Row.Note};
    if (!Bound || !isConsistent(Row.Operands, *Bound, Asm) ||
        !expand(statementOf(Row, Instruction, *Bound), *Bound,
                typeOf(Instruction, Asm), Idiom.Pieces))
      continue;
    Row.Headers.split(Idiom.Headers, ' ', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
    return Idiom;
  }
  return std::nullopt;
}

} // namespace hipify
