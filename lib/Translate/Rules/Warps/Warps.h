//===- Warps.h - What the rules about device code share ---------*- C++ -*-===//

#ifndef HIPIFY_LIB_TRANSLATE_WARPS_H
#define HIPIFY_LIB_TRANSLATE_WARPS_H

#include "Rules.h"

namespace hipify {

/// The support headers for warps of 32 lanes, and of the hardware's width.
inline constexpr StringRef WarpHeader = "warp.h";
inline constexpr StringRef WavefrontHeader = "wavefront.h";
/// The support header for the size of a warp of 32 lanes.
inline constexpr StringRef SizeHeader = "warp_size.h";

/// Whether the file may see \p Header, through its includers or its includes.
bool sees(const Source &In, StringRef Header);

/// \p Call, which names one function of WarpHeader, with that function's
/// counterpart in WavefrontHeader.
std::string atNativeWidth(StringRef Call);

/// Reports that \p What, at \p At, would need the support header \p Header.
void reportWithheld(StringRef What, StringRef Header, StringRef At,
                    Changes &Out);

/// Makes \p Patches, which use \p Header, or without support headers reports
/// that \p What needs it. Returns whether the edit was made.
bool editWithSupport(const Source &In, ArrayRef<Patch> Patches,
                     StringRef Header, StringRef What, StringRef At,
                     Changes &Out);

/// The macros and constants that the arms for AMD in \p File tie to the
/// hardware's width.
NameSet nativeWidthNames(const ParsedFile &File, const Mapping &Tables);

/// \p Opts, with native warps if the file's own arms for AMD count on them, or
/// it uses a name that a header's do. That is reported.
TranslateOptions fitWarpWidth(const ParsedFile &File,
                              const FileContext &Context, const Mapping &Tables,
                              TranslateOptions Opts, Changes &Out);

/// Caps each read of the `warpSize` among a device's properties at 32.
void rewriteProperties(const Source &In, Changes &Out);

/// The part of rewriteWarps for warps of the hardware's width.
void rewriteNativeWarps(const Source &In, Changes &Out);

/// Rewrites calls of the members of cooperative groups that ROCm lacks.
void rewriteGroupMembers(const Source &In, Changes &Out);

} // namespace hipify

#endif
