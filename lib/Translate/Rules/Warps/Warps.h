//===- Warps.h - What the rules about warps share ---------------*- C++ -*-===//

#ifndef HIPIFY_LIB_TRANSLATE_WARPS_H
#define HIPIFY_LIB_TRANSLATE_WARPS_H

#include "Rules.h"

namespace hipify {

/// The support headers for warps of 32 lanes, and of the hardware's width.
inline constexpr StringRef WarpHeader = "warp.h";
inline constexpr StringRef WavefrontHeader = "wavefront.h";
/// The support header for the size of a warp of 32 lanes.
inline constexpr StringRef SizeHeader = "warp_size.h";

/// \p Call, which names one function of WarpHeader, with that function's
/// counterpart in WavefrontHeader.
std::string atNativeWidth(StringRef Call);

/// The macros and constants that the arms for AMD in \p File tie to the
/// hardware's width.
NameSet nativeWidthNames(const ParsedFile &File, const Mapping &Tables);

/// \p Opts, with native warps if the file's own arms for AMD count on them, or
/// it uses a name that a header's do. That is reported.
TranslateOptions fitWarpWidth(const ParsedFile &File,
                              const FileContext &Context, const Mapping &Tables,
                              TranslateOptions Opts, Changes &Out);

} // namespace hipify

#endif
