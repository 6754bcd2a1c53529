//===- RowIndex.h - Finds a table's row by its first field ------*- C++ -*-===//

#ifndef HIPIFY_LIB_MAPPING_ROWINDEX_H
#define HIPIFY_LIB_MAPPING_ROWINDEX_H

#include "hipify/Core/Data.h"
#include <optional>

namespace hipify {

/// A hash table of places in the embedded text. Building it is most of the
/// start-up time, so a slot is four bytes and a row is split only when found.
class RowIndex {
public:
  struct Hit {
    TableRow Fields;
    StringRef Table; ///< The file's name, without folder and extension.
  };

  /// Of two rows with one key, the first wins.
  explicit RowIndex(ArrayRef<DataFile> Tables);

  std::optional<Hit> find(StringRef Key) const;
  void appendKeys(std::vector<StringRef> &Keys) const;

private:
  static constexpr unsigned OffsetBits = 24;

  StringRef textAt(uint32_t Slot) const;
  /// The slot that holds \p Key, or the free one where it belongs.
  size_t probe(StringRef Key, uint64_t Hash) const;

  std::vector<DataFile> Tables;
  /// The table's number, from 1, above the row's offset. Zero is a free slot.
  std::vector<uint32_t> Slots;
  /// Seven bits of each slot's hash and a set bit, or zero. Nearly every
  /// identifier is a miss, which these settle without a look at the text.
  std::vector<uint8_t> Tags;
};

} // namespace hipify

#endif
