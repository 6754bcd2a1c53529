//===- NvccFlags.cpp - What nvcc's flags become ---------------------------===//

#include "hipify/Mapping/NvccFlags.h"
#include "hipify/Core/Data.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSwitch.h"

namespace hipify {
namespace {
enum Column { Long, Short, Takes, When, Hip, Role, Note };
} // namespace

/// The rows of the flag that is spelled \p Spelling, dashes included.
static ArrayRef<TableRow> rowsOf(StringRef Spelling) {
  static const auto Index = [] {
    llvm::StringMap<std::vector<TableRow>> Rows;
    for (const TableRow &Row : tableRows(dataFile("rules/nvcc-flags.tsv"))) {
      Rows[("--" + Row[Long]).str()].push_back(Row);
      if (!Row[Short].empty())
        Rows[("-" + Row[Short]).str()].push_back(Row);
    }
    return Rows;
  }();
  auto It = Index.find(Spelling);
  if (It == Index.end())
    return {};
  return It->second;
}

/// Splits \p Value at \p Separators, but not in brackets or double quotes, nor
/// after a backslash. The backslash of `\,` is removed.
static SmallVector<std::string, 2> splitList(StringRef Value,
                                             StringRef Separators) {
  SmallVector<std::string, 2> Items(1);
  unsigned Depth = 0;
  bool Quoted = false;
  for (size_t I = 0; I < Value.size(); ++I) {
    char C = Value[I];
    if (C == '\\' && I + 1 < Value.size()) {
      if (Value[++I] != ',')
        Items.back() += C;
      Items.back() += Value[I];
    } else if (!Depth && !Quoted && Separators.contains(C)) {
      Items.emplace_back();
    } else {
      Quoted ^= C == '"';
      Depth += C == '(' || C == '{';
      Depth -= Depth && (C == ')' || C == '}');
      Items.back() += C;
    }
  }
  llvm::erase(Items, "");
  return Items;
}

static SmallVector<std::string, 2> itemsOf(StringRef Value, StringRef Form) {
  if (Form == "list")
    return splitList(Value, ",");
  if (Form != "words")
    return {Value.str()};
  // The shell that nvcc starts removes one more pair of quotes.
  for (StringRef Quote : {"'", "\\\"", "\""})
    if (Value.count(Quote) == 2 && Value.starts_with(Quote) &&
        Value.ends_with(Quote))
      Value = Value.drop_front(Quote.size()).drop_back(Quote.size());
  return splitList(Value, ", \t");
}

/// Adds what the first of \p Rows that fits \p Item says, if one does.
static bool addItem(ArrayRef<TableRow> Rows, StringRef Item, NvccFlag &Flag) {
  const TableRow *Row = llvm::find_if(Rows, [&](const TableRow &R) {
    StringRef Start = R[When];
    return Start.empty() ||
           (Start.consume_back("*") ? Item.starts_with(Start) : Item == Start);
  });
  if (Row == Rows.end())
    return false;
  for (StringRef Word : llvm::split((*Row)[Hip], ' ')) {
    if (Word.consume_back("{}"))
      Flag.Hip.push_back((Word + Item).str());
    else if (!Word.empty())
      Flag.Hip.push_back(Word.str());
  }
  Flag.Role = llvm::StringSwitch<FlagRole>((*Row)[Role])
                  .Case("architecture", FlagRole::Architecture)
                  .Case("options-file", FlagRole::OptionsFile)
                  .Case("lost", FlagRole::Lost)
                  .Case("relaxed", FlagRole::Relaxed)
                  .Default(Flag.Role);
  // Of a list's items, any one may be what is lost.
  if (!(*Row)[Note].empty())
    Flag.Note = (*Row)[Note];
  return true;
}

std::optional<NvccFlag> readNvccFlag(ArrayRef<StringRef> Words) {
  if (Words.empty() || !Words[0].starts_with("-"))
    return std::nullopt;
  StringRef Word = Words[0];
  StringRef Name = Word.take_front(Word.find('='));
  StringRef Value = Word.substr(Name.size() + 1);
  ArrayRef<TableRow> Rows = rowsOf(Name);
  if (Rows.empty()) {
    Name = Word.take_front(2);
    Value = Word.substr(2);
    Rows = rowsOf(Name);
    // `-traditional` is not `-t raditional`.
    if (Rows.empty() || (Rows[0][Takes] == "one" && Rows[0][When].empty() &&
                         Value.find_first_of("0123456789$") != 0))
      return std::nullopt;
  }

  NvccFlag Flag{Rows[0][Long], Value};
  bool HasValue = Name.size() < Word.size();
  if (Rows[0][Takes] == "none") {
    if (HasValue)
      return std::nullopt;
  } else if (!HasValue) {
    if (Words.size() < 2)
      return std::nullopt;
    Flag.Value = Words[1];
    Flag.Words = 2;
  }
  for (const std::string &Item : itemsOf(Flag.Value, Rows[0][Takes]))
    if (!addItem(Rows, Item, Flag))
      return std::nullopt;
  return Flag;
}

} // namespace hipify
