//===- Differences.cpp - What a rename does not settle --------------------===//

#include "hipify/Mapping/Differences.h"
#include "hipify/Core/Data.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/ErrorHandling.h"

namespace hipify {

namespace {

/// A table whose rows are sorted by their first field, which may repeat. Rows
/// are split only when found, because most runs need none.
class SortedTable {
public:
  explicit SortedTable(StringRef Path) {
    dataFile(Path).split(Lines, '\n', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
    llvm::erase_if(Lines, [](StringRef Line) { return Line.front() == '#'; });
  }

  SmallVector<TableRow, 2> find(StringRef Key) const {
    SmallVector<TableRow, 2> Rows;
    const auto *Line = llvm::partition_point(
        Lines, [&](StringRef Line) { return keyOf(Line) < Key; });
    for (; Line != Lines.end() && keyOf(*Line) == Key; ++Line)
      Rows.emplace_back(*Line);
    return Rows;
  }

private:
  static StringRef keyOf(StringRef Line) { return Line.split('\t').first; }

  SmallVector<StringRef, 0> Lines;
};

struct ForeignIndex {
  /// The first four bytes of \p Name, or 0. No prefix is shorter.
  static uint64_t keyOf(StringRef Name) {
    return Name.size() < 4 ? 0 : llvm::support::endian::read32le(Name.data());
  }

  std::vector<ForeignLibrary> Libraries;
  /// The libraries that have a prefix which starts with the key.
  llvm::DenseMap<uint64_t, SmallVector<const ForeignLibrary *, 2>> ByStart;

  ForeignIndex();
};

} // namespace

static SmallVector<StringRef, 4> words(StringRef Field) {
  SmallVector<StringRef, 4> Words;
  llvm::SplitString(Field, Words);
  return Words;
}

static CallEdit::Action parseAction(StringRef Field) {
  static constexpr StringRef Names[] = {"cast",   "wrap",   "symbol", "insert",
                                        "borrow", "drop",   "rename", "erase",
                                        "untag",  "define", "caveat", "refuse"};
  const StringRef *Found = llvm::find(Names, Field);
  if (Found == std::end(Names))
    llvm::reportFatalInternalError("calls.tsv has the unknown action " + Field);
  return CallEdit::Action(Found - Names);
}

static std::optional<unsigned> parseNumber(StringRef Field) {
  unsigned Number = 0;
  return llvm::to_integer(Field, Number) ? std::optional(Number) : std::nullopt;
}

SmallVector<CallEdit, 4> callEdits(const NameRow &Row) {
  enum { Cuda, Target, Arguments, Action, Position, Text, Header, When };
  static const SortedTable Calls("generated/calls.tsv");
  SmallVector<CallEdit, 4> Edits;
  for (const TableRow &Fields : Calls.find(Row.Cuda))
    if (Fields[Target] == Row.Hip)
      Edits.push_back({parseNumber(Fields[Arguments]),
                       parseAction(Fields[Action]),
                       parseNumber(Fields[Position]).value_or(0), Fields[Text],
                       Fields[Header], words(Fields[When])});
  return Edits;
}

ArrayRef<FeatureMacro> featureMacros() {
  static const std::vector<FeatureMacro> Macros = [] {
    enum { Name, Library, Rocm, Headers };
    std::vector<FeatureMacro> Rows;
    for (const TableRow &Fields :
         tableRows(dataFile("rules/feature-macros.tsv")))
      Rows.push_back({Fields[Name], Fields[Rocm], words(Fields[Headers])});
    return Rows;
  }();
  return Macros;
}

StringRef renumberingExample(const NameRow &Row) {
  static const SortedTable Enums("generated/renumbered-enums.tsv");
  SmallVector<TableRow, 2> Rows = Enums.find(Row.Cuda);
  return Rows.empty() ? "" : Rows.front()[1];
}

std::optional<StructLayout> layoutDifference(const NameRow &Row) {
  enum { Cuda, Hip, Size, HipSize, Align, HipAlign, InPlace, Reordered };
  static const SortedTable Layouts("generated/layouts.tsv");
  for (const TableRow &Fields : Layouts.find(Row.Cuda))
    if (Fields[Hip] == Row.Hip)
      return StructLayout{parseNumber(Fields[Align]).value_or(0),
                          parseNumber(Fields[HipAlign]).value_or(0),
                          parseNumber(Fields[InPlace]),
                          words(Fields[Reordered])};
  return std::nullopt;
}

StringRef handleAdvice(const NameRow &Row) {
  static const SortedTable Handles("rules/handles.tsv");
  SmallVector<TableRow, 2> Rows = Handles.find(Row.Cuda);
  return Rows.empty() ? "" : Rows.front()[1];
}

StringRef rocObstacle(const NameRow &Row) {
  static const SortedTable Layers("rules/roc-layers.tsv");
  // A roc target comes with no header, and what the runtime's header declares
  // suits every library.
  bool IsOfHipLayer =
      !Row.Header.empty() && Row.Header != RuntimeHeader && !Row.Hip.empty();
  SmallVector<TableRow, 2> Rows = Layers.find(Row.Library);
  return IsOfHipLayer && !Rows.empty() ? Rows.front()[1] : "";
}

ForeignIndex::ForeignIndex() {
  enum { Name, Headers, Prefixes, Route };
  for (const TableRow &Fields :
       tableRows(dataFile("rules/foreign-libraries.tsv")))
    Libraries.push_back({Fields[Name], words(Fields[Headers]),
                         words(Fields[Prefixes]), Fields[Route]});
  for (const ForeignLibrary &Library : Libraries)
    for (StringRef Prefix : Library.Prefixes) {
      auto &Candidates = ByStart[keyOf(Prefix)];
      if (!llvm::is_contained(Candidates, &Library))
        Candidates.push_back(&Library);
    }
}

static const ForeignIndex &foreignIndex() {
  static const ForeignIndex Index;
  return Index;
}

const ForeignLibrary *foreignLibraryOf(const HeaderRow &Header) {
  if (Header.State == Status::Missing)
    for (const ForeignLibrary &Library : foreignIndex().Libraries)
      if (llvm::is_contained(Library.Headers, Header.Cuda))
        return &Library;
  return nullptr;
}

static bool startsAs(StringRef Identifier, StringRef Member, StringRef Prefix) {
  auto [Scope, Inner] = Prefix.split("::");
  if (!Inner.empty())
    return Identifier == Scope && Member == Inner;
  return Identifier.consume_front(Prefix) && !Identifier.empty() &&
         (!llvm::isLower(Prefix.back()) || !llvm::isLower(Identifier.front()));
}

const ForeignLibrary *foreignLibraryOf(StringRef Identifier, StringRef Member) {
  for (const ForeignLibrary *Library :
       foreignIndex().ByStart.lookup(ForeignIndex::keyOf(Identifier)))
    for (StringRef Prefix : Library->Prefixes)
      if (startsAs(Identifier, Member, Prefix))
        return Library;
  return nullptr;
}

bool mayBeForeign(StringRef Identifier) {
  return foreignIndex().ByStart.contains(ForeignIndex::keyOf(Identifier));
}

} // namespace hipify
