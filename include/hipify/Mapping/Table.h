//===- Table.h - Typed rows from a table under data/ ------------*- C++ -*-===//

#ifndef HIPIFY_MAPPING_TABLE_H
#define HIPIFY_MAPPING_TABLE_H

#include "hipify/Core/Data.h"
#include "hipify/Core/Finding.h"
#include <mutex>

namespace hipify {

/// Reads the fields of one row from left to right. A field that does not fit
/// stops the program with the table's path and line. The build reads every
/// table once, so that happens there and not to a user.
class RowReader {
public:
  RowReader(StringRef Path, StringRef Line)
      : Path(Path), Line(Line), Row(Line) {}

  /// A field that must not be empty.
  StringRef text();
  /// A field that may be `-`, or left out at the end of the row.
  StringRef optionalText() { return Row[Column++]; }
  /// Any number of words, with spaces between them.
  SmallVector<StringRef, 4> words();
  unsigned number();
  FindingId finding();
  /// The name of a file of data/support/.
  StringRef supportHeader();

  /// One of \p Names, which are in the order of the enumerators of \p Enum.
  template <class Enum> Enum choice(ArrayRef<StringRef> Names) {
    return Enum(indexAmong(Names));
  }

  /// Fails if the row has more fields than were read.
  void finish();
  /// Rejects the field that was read last.
  [[noreturn]] void fail(const Twine &Problem) const;

private:
  size_t indexAmong(ArrayRef<StringRef> Names);

  StringRef Path, Line;
  TableRow Row;
  size_t Column = 0;
};

/// What all tables share: they register themselves, and are read at first use.
class TableBase {
public:
  /// Reads every table that is linked into the program.
  static void loadAll();

protected:
  explicit TableBase(StringRef Path);
  ~TableBase() = default;
  void load();

private:
  virtual void addRow(RowReader &Fields) = 0;

  StringRef Path;
  std::once_flag IsLoaded;
  TableBase *Next;
};

/// A table under data/, whose rows a function turns into \p Row. Declare it at
/// file scope:
///
///   static Table<Fruit> Fruits("rules/fruits.tsv", [](RowReader &Fields) {
///     return Fruit{Fields.text(), Fields.number()};
///   });
template <class Row> class Table final : TableBase {
public:
  Table(StringRef Path, Row (*Parse)(RowReader &))
      : TableBase(Path), Parse(Parse) {}

  ArrayRef<Row> rows() {
    load();
    return Rows;
  }

private:
  void addRow(RowReader &Fields) override { Rows.push_back(Parse(Fields)); }

  Row (*Parse)(RowReader &);
  std::vector<Row> Rows;
};

} // namespace hipify

#endif
