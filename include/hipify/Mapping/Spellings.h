//===- Spellings.h - Text that both passes write ----------------*- C++ -*-===//
//
// The token pass and --repair mend some faults in the same way. They differ
// only in how they find them.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_MAPPING_SPELLINGS_H
#define HIPIFY_MAPPING_SPELLINGS_H

#include "hipify/Core/LLVM.h"
#include <string>

namespace hipify {

/// From prefer.h: makes a function win over HIP's of the same signature.
inline constexpr StringRef PreferMacro = "HIPIFY_PREFER";
inline constexpr StringRef PreferHeader = "prefer.h";

/// From warp_size.h: caps the warpSize among a device's properties at 32.
inline constexpr StringRef WarpSizeOfMacro = "HIPIFY_WARP_SIZE_OF";
inline constexpr StringRef WarpSizeHeader = "warp_size.h";

/// `Make(Value.x, Value.y, Value.z)`, which converts between dim3 and uint3.
inline std::string rebuildExtent(StringRef Make, StringRef Value) {
  return (Make + "(" + Value + ".x, " + Value + ".y, " + Value + ".z)").str();
}

/// The zeros that fill the \p Count last members of a vector in braces.
inline std::string trailingZeros(size_t Count) {
  std::string Text;
  while (Count--)
    Text += ", 0";
  return Text;
}

} // namespace hipify

#endif
