//===- Prologue.h - Where a new #include goes -------------------*- C++ -*-===//

#ifndef HIPIFY_SYNTAX_PROLOGUE_H
#define HIPIFY_SYNTAX_PROLOGUE_H

#include "hipify/Syntax/ParsedFile.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace hipify {

/// Where a new #include must stand in relation to one that is there.
enum class IncludeOrder { Before, After, Any };

/// The start of the line for a new #include at the top of \p Within, or of the
/// file if that is null. It is before \p Need, and after the opening comment,
/// the include guard and any macros that configure headers. \p OrderOf places
/// it among the includes that follow those.
const char *
placeInPrologue(const ParsedFile &File, const Arm *Within, const char *Need,
                llvm::function_ref<IncludeOrder(const Directive &)> OrderOf);

} // namespace hipify

#endif
