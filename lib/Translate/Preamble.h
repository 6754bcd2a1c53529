//===- Preamble.h - Adds the includes that the rules asked for --*- C++ -*-===//

#ifndef HIPIFY_LIB_TRANSLATE_PREAMBLE_H
#define HIPIFY_LIB_TRANSLATE_PREAMBLE_H

#include "Rules.h"

namespace hipify {

/// Includes each needed header that the file does not get already, inside the
/// conditionals that guard its uses. Returns the support headers that the
/// output includes by path.
std::vector<StringRef> addIncludes(const Source &In, Changes &Out);

/// The spelling of a need in a HeaderSet.
std::string headerKey(const HeaderNeed &Need);

/// What an #include of \p Path provides once translated, by \p Row if it has
/// one.
HeaderSet providedHeaders(StringRef Path, const std::optional<HeaderRow> &Row);

/// In a HeaderSet: any header of CUDA's or ROCm's.
inline constexpr StringRef AnyToolkitHeader = "*";

} // namespace hipify

#endif
