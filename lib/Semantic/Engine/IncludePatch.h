//===- IncludePatch.h - Adds an #include to a repaired file -----*- C++ -*-===//

#ifndef HIPIFY_LIB_SEMANTIC_INCLUDEPATCH_H
#define HIPIFY_LIB_SEMANTIC_INCLUDEPATCH_H

#include "Frontend/Workspace.h"
#include "hipify/Syntax/ParsedFile.h"

namespace hipify {

/// Puts \p Lines where an #include belongs, ahead of the code and of \p Before.
Patch includeAhead(const ParsedFile &File, const char *Before, StringRef Lines);

/// The patch that includes, or pastes in, the support header \p Name ahead of
/// the offset \p Before. There is none if \p File has it there already. The
/// header must need no other.
std::optional<Patch> includeSupport(const Workspace &Project, unsigned File,
                                    StringRef Name, size_t Before);

} // namespace hipify

#endif
