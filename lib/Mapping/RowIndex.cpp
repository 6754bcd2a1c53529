//===- RowIndex.cpp - Finds a table's row by its first field --------------===//

#include "RowIndex.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

namespace hipify {

static StringRef firstField(StringRef Text) {
  return Text.substr(0, Text.find('\t'));
}

static uint8_t tagOf(uint64_t Hash) { return Hash >> 56 | 1; }

RowIndex::RowIndex(ArrayRef<DataFile> Tables) : Tables(Tables) {
  std::vector<std::pair<uint32_t, uint64_t>> Rows;
  for (auto [Number, Table] : llvm::enumerate(Tables))
    for (size_t At = 0; At < Table.Text.size();) {
      StringRef Line = Table.Text.slice(At, Table.Text.find('\n', At));
      if (!Line.empty() && Line.front() != '#')
        Rows.emplace_back((Number + 1) << OffsetBits | At,
                          llvm::xxh3_64bits(firstField(Line)));
      At += Line.size() + 1;
    }

  // The text is read once, while it is in the cache. Of two rows with one key,
  // a search meets the earlier first.
  Slots.resize(llvm::NextPowerOf2(2 * Rows.size()));
  Tags.resize(Slots.size());
  for (auto [Row, Hash] : Rows) {
    size_t I = Hash & (Slots.size() - 1);
    while (Tags[I])
      I = (I + 1) & (Slots.size() - 1);
    Slots[I] = Row;
    Tags[I] = tagOf(Hash);
  }
}

StringRef RowIndex::textAt(uint32_t Slot) const {
  return Tables[(Slot >> OffsetBits) - 1].Text.drop_front(
      Slot & llvm::maskTrailingOnes<uint32_t>(OffsetBits));
}

size_t RowIndex::probe(StringRef Key, uint64_t Hash) const {
  for (size_t I = Hash;; ++I) {
    I &= Slots.size() - 1;
    if (!Tags[I])
      return I;
    if (Tags[I] != tagOf(Hash))
      continue;
    StringRef Row = textAt(Slots[I]);
    if (Row.size() > Key.size() && Row[Key.size()] == '\t' &&
        Row.starts_with(Key))
      return I;
  }
}

std::optional<RowIndex::Hit> RowIndex::find(StringRef Key) const {
  size_t I = probe(Key, llvm::xxh3_64bits(Key));
  if (!Tags[I])
    return std::nullopt;
  uint32_t Slot = Slots[I];
  return Hit{TableRow(textAt(Slot).split('\n').first),
             llvm::sys::path::stem(Tables[(Slot >> OffsetBits) - 1].Path)};
}

void RowIndex::appendKeys(std::vector<StringRef> &Keys) const {
  for (uint32_t Slot : Slots)
    if (Slot)
      Keys.push_back(firstField(textAt(Slot)));
}

} // namespace hipify
