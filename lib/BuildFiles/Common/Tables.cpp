//===- Tables.cpp - The tables of data/rules/build/ -----------------------===//

#include "Common/Tables.h"
#include "hipify/Core/Support.h"
#include "hipify/Mapping/Table.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace hipify {

bool fitsPattern(StringRef Name, StringRef Pattern, char Wildcard) {
  auto [Prefix, Suffix] = Pattern.split(Wildcard);
  if (Prefix.size() == Pattern.size())
    return Name == Pattern;
  return Name.consume_front(Prefix) && Name.ends_with(Suffix);
}

static Table<SystemRow> Systems("rules/build/systems.tsv", [](RowReader &Row) {
  return SystemRow{Row.optionalText(), Row.words(), Row.words()};
});

const SystemRow *findSystem(StringRef Path) {
  // CMake writes that folder anew whenever it runs.
  if (Path.contains("/CMakeFiles/"))
    return nullptr;
  StringRef Name = llvm::sys::path::filename(Path);
  for (const SystemRow &Row : Systems.rows())
    for (StringRef Pattern : Row.Patterns)
      if (fitsPattern(Name, Pattern, '*'))
        return Row.Name.empty() ? nullptr : &Row;
  return nullptr;
}

namespace {
struct LibraryLine {
  SmallVector<StringRef, 4> Names;
  StringRef Link, Package, Target, RocTarget, Note;
};
struct CMakeLine {
  StringRef Kind, Name;
  CMakeRow Row;
};
struct WordsLine {
  StringRef List;
  SmallVector<StringRef, 4> Words;
};
} // namespace

static Table<LibraryLine>
    Libraries("rules/build/libraries.tsv", [](RowReader &Row) {
      return LibraryLine{Row.words(),        Row.optionalText(),
                         Row.optionalText(), Row.optionalText(),
                         Row.optionalText(), Row.optionalText()};
    });

std::optional<LibraryRow> findLibrary(StringRef Name, const Target &For) {
  static const auto ByName = [] {
    llvm::StringMap<const LibraryLine *> Index;
    for (const LibraryLine &Line : Libraries.rows())
      for (StringRef Spelling : Line.Names)
        Index.try_emplace(Spelling.lower(), &Line);
    return Index;
  }();
  Name.consume_back("_static");
  const LibraryLine *Line = ByName.lookup(Name.lower());
  if (!Line)
    return std::nullopt;
  if (For.Roc && !Line->RocTarget.empty()) {
    StringRef Library = Line->RocTarget.split("::").second;
    return LibraryRow{Library, Library, Line->RocTarget};
  }
  return LibraryRow{Line->Link, Line->Package, Line->Target, Line->Note};
}

bool isRocmLibrary(StringRef Name) {
  return !Name.empty() &&
         llvm::any_of(Libraries.rows(), [&](const LibraryLine &Line) {
           return Name == Line.Link || Name == Line.Target ||
                  Name == Line.RocTarget ||
                  Name == Line.RocTarget.split("::").second;
         });
}

static Table<CMakeLine> CMakeNames("rules/build/cmake.tsv", [](RowReader &Row) {
  return CMakeLine{
      Row.text(),
      Row.text(),
      {Row.optionalText(),
       Row.choice<CMakeAction>(
           {"", "delete", "standard", "version", "toolkit", "unsupported"}),
       Row.optionalText()}};
});

std::optional<CMakeRow> findCMakeName(StringRef Kind, StringRef Name) {
  static const auto ByKind = [] {
    llvm::StringMap<llvm::StringMap<CMakeRow>> Index;
    for (const CMakeLine &Line : CMakeNames.rows())
      Index[Line.Kind][Line.Name] = Line.Row;
    return Index;
  }();
  const llvm::StringMap<CMakeRow> &OfKind = ByKind.at(Kind);
  auto It = OfKind.find(Name);
  return It == OfKind.end() ? std::nullopt : std::optional(It->second);
}

static Table<MakeDefinition>
    Definitions("rules/build/make.tsv", [](RowReader &Row) {
      return MakeDefinition{Row.text(), Row.text(), Row.optionalText()};
    });

ArrayRef<MakeDefinition> makeDefinitions() { return Definitions.rows(); }

static Table<WordsLine> Lists("rules/build/words.tsv", [](RowReader &Row) {
  return WordsLine{Row.text(), Row.words()};
});

const llvm::StringSet<> &listedWords(StringRef List) {
  static const auto ByName = [] {
    llvm::StringMap<llvm::StringSet<>> Index;
    for (const WordsLine &Line : Lists.rows())
      Index[Line.List].insert_range(Line.Words);
    return Index;
  }();
  return ByName.at(List);
}

/// The words of `set(NAME ...)` in host-flags.cmake.
static std::vector<StringRef> readHostFlags(StringRef Name) {
  SmallVector<StringRef> Words;
  llvm::SplitString(supportText("host-flags.cmake")
                        .split(("set(" + Name).str())
                        .second.split(')')
                        .first,
                    Words);
  return {Words.begin(), Words.end()};
}

const HostFlagPatterns &hostFlagPatterns() {
  static const HostFlagPatterns Patterns{
      readHostFlags("HIPIFY_HOST_ONLY_FLAGS"),
      readHostFlags("HIPIFY_GCC_ONLY_FLAGS")};
  return Patterns;
}

} // namespace hipify
