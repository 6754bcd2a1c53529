//===- Table.cpp - Typed rows from a table under data/ --------------------===//

#include "hipify/Mapping/Table.h"
#include "hipify/Core/Support.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ErrorHandling.h"

namespace hipify {

void RowReader::fail(const Twine &Problem) const {
  size_t Number = slice(dataFile(Path).begin(), Line.begin()).count('\n') + 1;
  llvm::reportFatalUsageError("data/" + Path + ":" + Twine(Number) +
                              ": field " + Twine(Column) + " " + Problem);
}

StringRef RowReader::text() {
  StringRef Field = optionalText();
  if (Field.empty())
    fail("is empty");
  return Field;
}

SmallVector<StringRef, 4> RowReader::words() {
  SmallVector<StringRef, 4> Words;
  llvm::SplitString(optionalText(), Words);
  return Words;
}

unsigned RowReader::number() {
  unsigned Number = 0;
  if (!llvm::to_integer(text(), Number))
    fail("is not a number");
  return Number;
}

FindingId RowReader::finding() {
  const FindingKind *Kind = findingKind(text());
  if (!Kind)
    fail("names no finding of data/findings/");
  return Kind->id();
}

StringRef RowReader::supportHeader() {
  StringRef Name = text();
  if (!isSupportFile(Name))
    fail("names no file of data/support/");
  return Name;
}

size_t RowReader::indexAmong(ArrayRef<StringRef> Names) {
  const StringRef *Found = llvm::find(Names, optionalText());
  if (Found == Names.end())
    fail("is none of '" + llvm::join(Names, "', '") + "'");
  return Found - Names.begin();
}

void RowReader::finish() {
  if (Line.count('\t') >= Column)
    fail("should be the last");
}

static TableBase *FirstTable = nullptr;

TableBase::TableBase(StringRef Path)
    : Path(Path), Next(std::exchange(FirstTable, this)) {}

void TableBase::load() {
  std::call_once(IsLoaded, [this] {
    for (StringRef Line : llvm::split(dataFile(Path), '\n')) {
      if (Line.empty() || Line.front() == '#')
        continue;
      RowReader Fields(Path, Line);
      addRow(Fields);
      Fields.finish();
    }
  });
}

void TableBase::loadAll() {
  for (TableBase *Table = FirstTable; Table; Table = Table->Next)
    Table->load();
}

} // namespace hipify
