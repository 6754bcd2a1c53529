//===- SymbolKey.h - An identifier as the key of a hash table ---*- C++ -*-===//

#ifndef HIPIFY_SYNTAX_SYMBOLKEY_H
#define HIPIFY_SYNTAX_SYMBOLKEY_H

#include "hipify/Core/LLVM.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/Endian.h"

namespace hipify {

/// Every identifier of every file is looked up, and most are short. So the hash
/// reads eight bytes at a time, and for a short name it is the name itself.
class SymbolKey {
public:
  explicit SymbolKey(StringRef Name) : SymbolKey(Name, Name.end()) {}

  /// The bytes up to \p Readable may be read, which is faster.
  SymbolKey(StringRef Name, const char *Readable) : Name(Name) {
    using llvm::support::endian::read32le, llvm::support::endian::read64le;
    size_t Size = Name.size();
    if (Size > WordSize) {
      Number = read64le(Name.end() - WordSize);
      for (size_t At = 0; At + WordSize < Size; At += WordSize)
        Number = llvm::rotl(Number * Spread, 29) ^ read64le(Name.begin() + At);
    } else if (Size && size_t(Readable - Name.begin()) >= WordSize) {
      Number = read64le(Name.begin()) & ~uint64_t(0) >> 8 * (WordSize - Size);
    } else if (Size >= WordSize / 2) {
      // The two halves overlap, in bytes that are the same in both.
      Number = read32le(Name.begin()) | uint64_t(read32le(Name.end() - 4))
                                            << 8 * (Size - 4);
    } else {
      for (unsigned char C : llvm::reverse(Name))
        Number = Number << 8 | C;
    }
  }

  /// The traits for llvm::DenseMap.
  struct Info {
    static SymbolKey getEmptyKey() { return SymbolKey(1); }
    static SymbolKey getTombstoneKey() { return SymbolKey(2); }
    static unsigned getHashValue(const SymbolKey &Key) {
      return (Key.Number ^ Key.Number >> 32) * Spread >> 32;
    }
    LLVM_ATTRIBUTE_ALWAYS_INLINE static bool isEqual(const SymbolKey &A,
                                                     const SymbolKey &B) {
      return A.Number == B.Number && A.Name.size() == B.Name.size() &&
             (A.Name.size() <= WordSize || A.Name == B.Name);
    }
  };

private:
  static constexpr size_t WordSize = 8;
  static constexpr uint64_t Spread = 0x9e3779b97f4a7c15;

  explicit SymbolKey(uint64_t Mark) : Number(Mark) {}

  StringRef Name;
  uint64_t Number = 0;
};

} // namespace hipify

#endif
