//===- RowIndex.cpp - Finds a table's row by its first field --------------===//

#include "RowIndex.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

namespace hipify {

static constexpr uint64_t HashBits = uint64_t(0xff) << 56;

static StringRef firstField(StringRef Text) {
  return Text.substr(0, Text.find('\t'));
}

std::vector<DataFile> derivedNameTables() {
  std::vector<DataFile> Tables = dataFiles("names/");
  llvm::erase_if(Tables, [](const DataFile &Table) {
    return Table.Path.starts_with("names/support");
  });
  return Tables;
}

std::vector<uint64_t> hashRows(ArrayRef<DataFile> Tables) {
  std::vector<std::pair<uint64_t, uint64_t>> Rows;
  for (auto [Number, Table] : llvm::enumerate(Tables))
    for (size_t At = 0; At < Table.Text.size();) {
      StringRef Line = Table.Text.slice(At, Table.Text.find('\n', At));
      if (!Line.empty() && Line.front() != '#')
        Rows.emplace_back(uint64_t(Number + 1) << 32 | At,
                          llvm::xxh3_64bits(firstField(Line)));
      At += Line.size() + 1;
    }

  std::vector<uint64_t> Slots(llvm::NextPowerOf2(2 * Rows.size()));
  for (auto [Place, Hash] : Rows) {
    size_t I = Hash & (Slots.size() - 1);
    while (Slots[I])
      I = (I + 1) & (Slots.size() - 1);
    Slots[I] = (Hash & HashBits) | Place;
  }
  return Slots;
}

const DataFile &RowIndex::tableOf(uint64_t Slot) const {
  return Tables[((Slot & ~HashBits) >> 32) - 1];
}

StringRef RowIndex::textAt(uint64_t Slot) const {
  return tableOf(Slot).Text.drop_front(uint32_t(Slot));
}

std::optional<RowIndex::Hit> RowIndex::find(StringRef Key) const {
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
