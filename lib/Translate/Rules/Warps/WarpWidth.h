//===- WarpWidth.h - Whether a file needs 64-lane warps ---------*- C++ -*-===//

#ifndef HIPIFY_LIB_TRANSLATE_WARPWIDTH_H
#define HIPIFY_LIB_TRANSLATE_WARPWIDTH_H

#include "Rules.h"

namespace hipify {

/// The macros and constants that a file's arms for AMD set to 64, or to the
/// hardware's width.
ByName<WidthConstant> widthConstants(const Resolver &Names,
                                     const Mapping &Tables);

/// Whether the file counts on whole wavefronts, so that it must be translated
/// as with --warp=native. That is reported.
bool needsNativeWarps(const RuleContext &In, Changes &Out);

} // namespace hipify

#endif
