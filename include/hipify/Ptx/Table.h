//===- Table.h - The tables of data/rules/ptx -------------------*- C++ -*-===//
//
// Each table's first lines give its format.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_PTX_TABLE_H
#define HIPIFY_PTX_TABLE_H

#include "hipify/Ptx/Program.h"

namespace hipify::ptx {

struct Type {
  StringRef Name;
  unsigned Bits;
  /// The C++ type of its values, and its name as a template argument.
  StringRef Value, Tag;

  bool isReal() const { return Name == "f32" || Name == "f64"; }
  bool isPredicate() const { return Name == "pred"; }
};

/// Null if PTX has no such type, or none that we translate.
const Type *findType(StringRef Name);

/// What the rows for instructions and for special registers have in common.
struct Row {
  /// Its first columns, which name it in a test's report.
  std::string Title;
  StringRef Code;
  SmallVector<StringRef, 4> Headers;
  StringRef Note;
};

struct SpecialRegister : Row {
  const Type *Holds = nullptr;
};

const SpecialRegister *findSpecialRegister(StringRef Name);

/// One place in an instruction's name: a part of the opcode, or a modifier.
struct Slot {
  SmallVector<StringRef, 4> Choices;
  bool IsOptional = false;
  /// Its number among the row's braces, from 1, or 0 if it has none.
  unsigned Group = 0;
};

struct OperandPattern {
  enum class Kind { Value, Constant, Number, Vector, Address };

  Kind What = Kind::Value;
  bool IsResult = false;
  char Letter = 0;
  /// A type, a word such as `wide`, a state space, or the number.
  StringRef Detail;
};

struct InstructionRow : Row {
  SmallVector<Slot, 2> Opcode;
  SmallVector<Slot, 6> Modifiers;
  SmallVector<OperandPattern, 4> Operands;
};

ArrayRef<InstructionRow> instructionRows();

/// The rows of both kinds.
std::vector<const Row *> allRows();

/// How an instruction's name fills the slots of a row.
struct NameMatch {
  /// The choice in each pair of braces, from index 1.
  SmallVector<StringRef, 8> Groups;
  SmallVector<const Type *, 4> Types;
  /// The modifiers for `$M`: flags that the row's code does not name otherwise.
  SmallVector<StringRef, 4> Flags;
};

std::optional<NameMatch> matchName(const InstructionRow &Row,
                                   const Instruction &Given);

/// The C++ that spellings.tsv has for \p Word.
StringRef spellingOf(StringRef Word);

/// The advice for PTX with no translation, or nothing.
StringRef routeFor(StringRef Text);

} // namespace hipify::ptx

#endif
