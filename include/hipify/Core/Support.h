//===- Support.h - The files that translated trees carry --------*- C++ -*-===//

#ifndef HIPIFY_CORE_SUPPORT_H
#define HIPIFY_CORE_SUPPORT_H

#include "hipify/Core/LLVM.h"
#include <string>
#include <vector>

namespace hipify {

/// The folder, at the top of a translated tree, that holds them.
inline constexpr llvm::StringLiteral SupportFolderName = "hipify_support";

/// The text of the support file \p Name, such as `warp.h`.
StringRef supportText(StringRef Name);

bool isSupportFile(StringRef Name);

/// \p Name, as a string that lives as long as the program.
StringRef supportFileName(StringRef Name);

/// \p Names and all that they include, each once and after what it includes.
std::vector<StringRef> supportClosure(ArrayRef<StringRef> Names);

/// The macro that guards the header \p Name.
StringRef supportGuard(StringRef Name);

/// The headers \p Closure as one text for a file to carry, which a later run
/// leaves alone.
std::string pastedSupport(ArrayRef<StringRef> Closure);

} // namespace hipify

#endif
