//===- Archive.h - Carries plain structs between processes ------*- C++ -*-===//
//
// A struct takes part through a member `fields()` that ties its members.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_SEMANTIC_ARCHIVE_H
#define HIPIFY_LIB_SEMANTIC_ARCHIVE_H

#include "hipify/Core/LLVM.h"
#include <cstring>
#include <string>
#include <tuple>
#include <vector>

namespace hipify {

template <class T> inline constexpr bool IsSequence = false;
template <class T> inline constexpr bool IsSequence<std::vector<T>> = true;

/// Appends \p Value to \p Bytes.
template <class T> void pack(T &Value, std::string &Bytes) {
  if constexpr (std::is_scalar_v<T>) {
    Bytes.append(reinterpret_cast<const char *>(&Value), sizeof(T));
  } else if constexpr (std::is_same_v<T, std::string>) {
    size_t Size = Value.size();
    pack(Size, Bytes);
    Bytes += Value;
  } else if constexpr (IsSequence<T>) {
    size_t Size = Value.size();
    pack(Size, Bytes);
    for (auto &Element : Value)
      pack(Element, Bytes);
  } else {
    std::apply([&](auto &...Field) { (pack(Field, Bytes), ...); },
               Value.fields());
  }
}

/// Takes from the front of \p Bytes what pack() put there.
template <class T> void unpack(T &Value, StringRef &Bytes) {
  if constexpr (std::is_scalar_v<T>) {
    std::memcpy(&Value, Bytes.begin(), sizeof(T));
    Bytes = Bytes.drop_front(sizeof(T));
  } else if constexpr (std::is_same_v<T, std::string>) {
    size_t Size = 0;
    unpack(Size, Bytes);
    Value = Bytes.take_front(Size);
    Bytes = Bytes.drop_front(Size);
  } else if constexpr (IsSequence<T>) {
    size_t Size = 0;
    unpack(Size, Bytes);
    Value.resize(Size);
    for (auto &Element : Value)
      unpack(Element, Bytes);
  } else {
    std::apply([&](auto &...Field) { (unpack(Field, Bytes), ...); },
               Value.fields());
  }
}

template <class T> std::string packed(T Value) {
  std::string Bytes;
  pack(Value, Bytes);
  return Bytes;
}

template <class T> T unpacked(StringRef Bytes) {
  T Value;
  unpack(Value, Bytes);
  return Value;
}

} // namespace hipify

#endif
