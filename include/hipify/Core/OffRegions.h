//===- OffRegions.h - Text between `hipify: off` and `on` -------*- C++ -*-===//

#ifndef HIPIFY_CORE_OFFREGIONS_H
#define HIPIFY_CORE_OFFREGIONS_H

#include "hipify/Core/LLVM.h"

namespace hipify {

/// Whether \p Text may have a marker. It is a cheap test to make first.
bool mayHaveMarker(StringRef Text);

/// The slices of \p Text that are switched off. \p Comments are slices of it in
/// order, each from the character after its `//`, `/*` or `#`. A marker counts
/// only at the start of one.
SmallVector<StringRef, 2> offRegions(StringRef Text,
                                     ArrayRef<StringRef> Comments);

} // namespace hipify

#endif
