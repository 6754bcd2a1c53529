//===- Warps.h - What the rules about warps share ---------------*- C++ -*-===//

#ifndef HIPIFY_LIB_TRANSLATE_WARPS_H
#define HIPIFY_LIB_TRANSLATE_WARPS_H

#include "Rules.h"
#include "hipify/Mapping/Spellings.h"

namespace hipify {

/// The support headers for warps of 32 lanes, and of the hardware's width.
inline constexpr StringRef WarpHeader = "warp.h";
inline constexpr StringRef WavefrontHeader = "wavefront.h";

/// \p Call, which names one function of WarpHeader, with that function's
/// counterpart in WavefrontHeader.
std::string atNativeWidth(StringRef Call);

/// Turns the call `group.member(x)` at \p Member into `Function(group, x)`.
/// \p Header has \p Function. Returns whether the edit was made.
bool callAsFreeFunction(const RuleContext &In, const Token *Member,
                        const Twine &Function, StringRef Header, Changes &Out);
/// Whether \p Member is called, after a period, on a cooperative group.
bool isCalledOnGroup(const RuleContext &In, const Token *Member);

} // namespace hipify

#endif
