//===- Limits.h - What AMD's GPUs and runtime lack --------------*- C++ -*-===//

#ifndef HIPIFY_MAPPING_LIMITS_H
#define HIPIFY_MAPPING_LIMITS_H

#include "hipify/Core/LLVM.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <string>

namespace hipify {

/// A row of data/rules/gpus.tsv.
struct GpuFamily {
  StringRef Prefix;
  StringRef Example;
  unsigned Lanes;
  unsigned SharedKiB;
  bool HasTextureUnit;
};

/// The family of a GPU such as `gfx942`, or null if it is not AMD's.
const GpuFamily *gpuFamily(StringRef Name);

/// Those of \p Gpus for which \p Concerns holds, as in "gfx90a and gfx942". It
/// is empty if there are none. No \p Gpus means an example of each family.
std::string gpusWhere(ArrayRef<std::string> Gpus,
                      llvm::function_ref<bool(const GpuFamily &)> Concerns);

/// A row of data/rules/stand-ins.tsv.
struct StandIn {
  SmallVector<StringRef, 4> Functions;
  StringRef Name;
  StringRef Header;
  unsigned Argument;
  SmallVector<StringRef, 4> Values;
};

ArrayRef<StandIn> standIns();

} // namespace hipify

#endif
