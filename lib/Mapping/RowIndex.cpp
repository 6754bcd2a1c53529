//===- RowIndex.cpp - Finds a table's row by its first field --------------===//

#include "RowIndex.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

namespace hipify {

static constexpr uint64_t HashBits = uint64_t(0xff) << 56;

static constexpr size_t FilterWords = 128;

/// The bit of the filter for the keys that start as \p Key does.
static unsigned filterBit(StringRef Key) {
  unsigned Start = 0;
  for (unsigned char C : Key.take_front(3))
    Start = Start * 83 + C;
  return Start % (FilterWords * 64);
}

static StringRef firstField(StringRef Text) {
  return Text.substr(0, Text.find('\t'));
}

std::vector<DataFile> derivedNameTables() {
  return dataFiles("generated/names/");
}

std::vector<uint64_t> hashRows(ArrayRef<DataFile> Tables) {
  std::vector<std::pair<uint64_t, uint64_t>> Rows;
  std::vector<uint64_t> Filter(FilterWords);
  for (auto [Number, Table] : llvm::enumerate(Tables))
    for (size_t At = 0; At < Table.Text.size();) {
      StringRef Line = Table.Text.slice(At, Table.Text.find('\n', At));
      if (!Line.empty() && Line.front() != '#') {
        StringRef Key = firstField(Line);
        Rows.emplace_back(uint64_t(Number + 1) << 32 | At,
                          llvm::xxh3_64bits(Key));
        Filter[filterBit(Key) / 64] |= uint64_t(1) << filterBit(Key) % 64;
      }
      At += Line.size() + 1;
    }

  std::vector<uint64_t> Slots(llvm::NextPowerOf2(2 * Rows.size()));
  for (auto [Place, Hash] : Rows) {
    size_t I = Hash & (Slots.size() - 1);
    while (Slots[I])
      I = (I + 1) & (Slots.size() - 1);
    Slots[I] = (Hash & HashBits) | Place;
  }
  llvm::append_range(Filter, Slots);
  return Filter;
}

RowIndex::RowIndex(ArrayRef<DataFile> Tables, ArrayRef<uint64_t> Hashed)
    : Tables(Tables) {
  if (Hashed.empty())
    Hashed = OwnWords = hashRows(Tables);
  Filter = Hashed.take_front(FilterWords);
  Slots = Hashed.drop_front(FilterWords);
}

const DataFile &RowIndex::tableOf(uint64_t Slot) const {
  return Tables[((Slot & ~HashBits) >> 32) - 1];
}

StringRef RowIndex::textAt(uint64_t Slot) const {
  return tableOf(Slot).Text.drop_front(uint32_t(Slot));
}

std::optional<RowIndex::Hit> RowIndex::find(StringRef Key) const {
  if (unsigned Bit = filterBit(Key); !(Filter[Bit / 64] >> Bit % 64 & 1))
    return std::nullopt;
  uint64_t Hash = llvm::xxh3_64bits(Key);
  for (size_t I = Hash;; ++I) {
    uint64_t Slot = Slots[I & (Slots.size() - 1)];
    if (!Slot)
      return std::nullopt;
    if (((Slot ^ Hash) & HashBits) == 0 && firstField(textAt(Slot)) == Key)
      return Hit{TableRow(textAt(Slot).split('\n').first),
                 llvm::sys::path::stem(tableOf(Slot).Path)};
  }
}

void RowIndex::appendKeys(std::vector<StringRef> &Keys) const {
  for (uint64_t Slot : Slots)
    if (Slot)
      Keys.push_back(firstField(textAt(Slot)));
}

} // namespace hipify
