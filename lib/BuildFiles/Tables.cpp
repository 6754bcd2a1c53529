//===- Tables.cpp - The tables of data/rules/build/ -----------------------===//

#include "Tables.h"
#include "hipify/Core/Data.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace hipify {

/// Whether \p Name fits \p Pattern, which has at most one `*`.
static bool fits(StringRef Name, StringRef Pattern) {
  auto [Prefix, Suffix] = Pattern.split('*');
  if (Prefix.size() == Pattern.size())
    return Name == Pattern;
  return Name.consume_front(Prefix) && Name.ends_with(Suffix);
}

std::optional<BuildSystem> buildSystemOf(StringRef Path) {
  static const auto Patterns = [] {
    std::vector<std::pair<StringRef, BuildSystem>> All;
    for (const TableRow &Row : tableRows(dataFile("rules/build/systems.tsv")))
      for (StringRef Pattern : llvm::split(Row[1], ' '))
        All.push_back({Pattern, {Row[0], Row[2]}});
    return All;
  }();
  // CMake writes that folder anew whenever it runs.
  if (Path.contains("/CMakeFiles/"))
    return std::nullopt;
  StringRef Name = llvm::sys::path::filename(Path);
  for (const auto &[Pattern, System] : Patterns)
    if (fits(Name, Pattern))
      return System.Name.empty() ? std::nullopt : std::optional(System);
  return std::nullopt;
}

std::optional<LibraryRow> findLibrary(StringRef Name, const Target &For) {
  enum Column { Cuda, Link, Package, CMakeTarget, Roc, Note };
  static const auto Rows = [] {
    llvm::StringMap<TableRow> Index;
    for (const TableRow &Row : tableRows(dataFile("rules/build/libraries.tsv")))
      for (StringRef Spelling : llvm::split(Row[Cuda], ' '))
        Index.try_emplace(Spelling.lower(), Row);
    return Index;
  }();
  Name.consume_back("_static");
  auto It = Rows.find(Name.lower());
  if (It == Rows.end())
    return std::nullopt;
  const TableRow &Row = It->second;
  if (For.Roc && !Row[Roc].empty()) {
    StringRef Library = Row[Roc].split("::").second;
    return LibraryRow{Library, Library, Row[Roc]};
  }
  return LibraryRow{Row[Link], Row[Package], Row[CMakeTarget], Row[Note]};
}

std::optional<CMakeRow> findCMakeName(StringRef Kind, StringRef Name) {
  static const auto Rows = [] {
    llvm::StringMap<llvm::StringMap<CMakeRow>> Index;
    for (const TableRow &Row : tableRows(dataFile("rules/build/cmake.tsv")))
      Index[Row[0]][Row[1]] = {Row[2], Row[3], Row[4]};
    return Index;
  }();
  const llvm::StringMap<CMakeRow> &OfKind = Rows.at(Kind);
  auto It = OfKind.find(Name);
  return It == OfKind.end() ? std::nullopt : std::optional(It->second);
}

const llvm::StringSet<> &listedWords(StringRef List) {
  static const auto Lists = [] {
    llvm::StringMap<llvm::StringSet<>> Index;
    for (const TableRow &Row : tableRows(dataFile("rules/build/words.tsv")))
      Index[Row[0]].insert_range(llvm::split(Row[1], ' '));
    return Index;
  }();
  return Lists.at(List);
}

} // namespace hipify
