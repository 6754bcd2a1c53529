//===- DeviceShared.cpp - __device__ beside __shared__ --------------------===//

#include "Rules.h"

namespace hipify {

/// Clang takes `__device__ __shared__` only outside functions.
void removeDeviceBesideShared(const RuleContext &In, Changes &Out) {
  for (const Token *Use : In.cudaUses("__shared__"))
    for (const Token *Other : {Use - 1, Use + 1})
      if (Other->is("__device__") && In.File.enclosing(Use))
        removeWord(Other, Out);
}

} // namespace hipify
