//===- IncludePlace.h - Where a new #include may stand ----------*- C++ -*-===//

#ifndef HIPIFY_LIB_TRANSLATE_INCLUDEPLACE_H
#define HIPIFY_LIB_TRANSLATE_INCLUDEPLACE_H

#include "Rules.h"

namespace hipify {

struct IncludePlace {
  const char *At; ///< The start of a line, at file scope.
  /// The arms whose conditions must be repeated around the new lines,
  /// outermost first.
  SmallVector<const Arm *, 2> Repeated;
};

/// Whether \p Line stands in an `extern "C"` block, where ROCm's headers, which
/// have templates, cannot be read for the first time.
bool hasCLinkage(const ParsedFile &File, const Directive &Line);

/// Whether an #include may stand at the start of \p A: between declarations,
/// and outside all brackets.
bool startsAtFileScope(const ParsedFile &File, const Arm &A);

/// A place for \p Header before \p Need that is compiled just when \p Within
/// is. A null arm is the whole file. It is as early as it can be, because the
/// user's macros may break ROCm's headers.
IncludePlace includePlace(const RuleContext &In, const Arm *Within,
                          const char *Need, StringRef Header);

} // namespace hipify

#endif
