//===- RowIndex.h - Finds a table's row by its first field ------*- C++ -*-===//

#ifndef HIPIFY_LIB_MAPPING_ROWINDEX_H
#define HIPIFY_LIB_MAPPING_ROWINDEX_H

#include "hipify/Core/Data.h"
#include <optional>

namespace hipify {

/// The tables of data/names/ that hipify-tablegen derives.
std::vector<DataFile> derivedNameTables();

/// A hash table of places in the text of \p Tables, for RowIndex. A slot holds
/// eight bits of the key's hash, the table's number from 1, and the row's
/// offset; a free one is zero. The bits of the hash settle nearly every miss
/// without a look at the text.
std::vector<uint64_t> hashRows(ArrayRef<DataFile> Tables);

/// A row is split only when it is found. Of two with one key, the first wins.
class RowIndex {
public:
  struct Hit {
    TableRow Fields;
    StringRef Table; ///< The file's name, without folder and extension.
  };

  explicit RowIndex(ArrayRef<DataFile> Tables)
      : Tables(Tables), OwnSlots(hashRows(Tables)), Slots(OwnSlots) {}
  /// With the result of hashRows(\p Tables) from build time.
  RowIndex(ArrayRef<DataFile> Tables, ArrayRef<uint64_t> Slots)
      : Tables(Tables), Slots(Slots) {}
  RowIndex(const RowIndex &) = delete;

  std::optional<Hit> find(StringRef Key) const;
  void appendKeys(std::vector<StringRef> &Keys) const;

private:
  const DataFile &tableOf(uint64_t Slot) const;
  StringRef textAt(uint64_t Slot) const;

  std::vector<DataFile> Tables;
  std::vector<uint64_t> OwnSlots;
  ArrayRef<uint64_t> Slots;
};

} // namespace hipify

#endif
