//===- SymbolKey.h - An identifier as the key of a hash table ---*- C++ -*-===//

#ifndef HIPIFY_LIB_SYNTAX_SYMBOLKEY_H
#define HIPIFY_LIB_SYNTAX_SYMBOLKEY_H

#include "hipify/Syntax/ParsedFile.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/Endian.h"

namespace hipify {

/// A name of up to this length is its own key, which no other name has.
inline constexpr size_t MaxExactKeyLength = 7;

/// Every identifier of every file is looked up, and most are short. So the key
/// of a short name is its bytes, and that of another is a hash, which reads
/// eight at a time. The bytes up to \p Readable may be read, which is faster.
inline uint64_t symbolKey(StringRef Name, const char *Readable) {
  using llvm::support::endian::read64le;
  constexpr size_t WordSize = 8;
  size_t Size = Name.size();
  uint64_t Key = 0;
  if (Size > MaxExactKeyLength) {
    constexpr uint64_t Spread = 0x9e3779b97f4a7c15;
    Key = read64le(Name.end() - WordSize) * Spread;
    for (size_t At = 0; At + WordSize < Size; At += WordSize)
      Key = (llvm::rotl(Key, 29) ^ read64le(Name.begin() + At)) * Spread;
    // Above all short names, and far below the keys that DenseMap reserves.
    return Key >> 4 | uint64_t(1) << 60;
  }
  if (size_t(Readable - Name.begin()) >= WordSize)
    return read64le(Name.begin()) & ((uint64_t(1) << 8 * Size) - 1);
  for (unsigned char C : llvm::reverse(Name))
    Key = Key << 8 | C;
  return Key;
}

/// The index of the symbol \p Name, whose key is \p Key. If there is none, the
/// result is null, and \p Key is one that is free.
inline const unsigned *
findSymbol(const llvm::DenseMap<uint64_t, unsigned> &Index,
           ArrayRef<Symbol> Symbols, StringRef Name, uint64_t &Key) {
  for (;; ++Key) {
    auto Entry = Index.find(Key);
    if (Entry == Index.end())
      return nullptr;
    if (Name.size() <= MaxExactKeyLength || Symbols[Entry->second].Name == Name)
      return &Entry->second;
  }
}

} // namespace hipify

#endif
