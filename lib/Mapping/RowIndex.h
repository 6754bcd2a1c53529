//===- RowIndex.h - Finds a table's row by its first field ------*- C++ -*-===//

#ifndef HIPIFY_LIB_MAPPING_ROWINDEX_H
#define HIPIFY_LIB_MAPPING_ROWINDEX_H

#include "hipify/Core/Data.h"
#include <optional>

namespace hipify {

/// The tables of data/generated/names/ that hipify-tablegen derives.
std::vector<DataFile> derivedNameTables();

/// The words of a RowIndex: a filter with a bit for how each key starts, which
/// turns away most names, then a hash table of places in the text of \p Tables.
/// A slot holds eight bits of the key's hash, the table's number from 1, and
/// the row's offset; a free one is zero.
std::vector<uint64_t> hashRows(ArrayRef<DataFile> Tables);

/// A row is split only when it is found. Of two with one key, the first wins.
class RowIndex {
public:
  struct Hit {
    TableRow Fields;
    StringRef Table; ///< The file's name, without folder and extension.
  };

  /// \p Hashed, if given, is the result of hashRows(\p Tables) from build time.
  explicit RowIndex(ArrayRef<DataFile> Tables, ArrayRef<uint64_t> Hashed = {});
  RowIndex(const RowIndex &) = delete;

  std::optional<Hit> find(StringRef Key) const;
  void appendKeys(std::vector<StringRef> &Keys) const;

private:
  const DataFile &tableOf(uint64_t Slot) const;
  StringRef textAt(uint64_t Slot) const;

  std::vector<DataFile> Tables;
  std::vector<uint64_t> OwnWords;
  ArrayRef<uint64_t> Filter, Slots;
};

} // namespace hipify

#endif
