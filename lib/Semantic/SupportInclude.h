//===- SupportInclude.h - Gives a repaired file a support header *- C++ -*-===//

#ifndef HIPIFY_LIB_SEMANTIC_SUPPORTINCLUDE_H
#define HIPIFY_LIB_SEMANTIC_SUPPORTINCLUDE_H

#include "Verdict.h"
#include "Workspace.h"

namespace hipify {

/// The patch that includes, or pastes in, the support header \p Name ahead of
/// the code of \p File and of the offset \p Before. There is none if the file
/// has it there already. The header must need no other.
std::optional<Patch> includeSupport(const Workspace &Project, unsigned File,
                                    StringRef Name, size_t Before);

} // namespace hipify

#endif
