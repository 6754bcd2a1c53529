//===- RepairLoop.h - Tries fixes, and keeps those that hold ----*- C++ -*-===//

#ifndef HIPIFY_LIB_SEMANTIC_REPAIRLOOP_H
#define HIPIFY_LIB_SEMANTIC_REPAIRLOOP_H

#include "Engine/Checker.h"

namespace hipify {

/// Makes the fixes that \p Results propose for \p Units, and those that
/// follow, until none is left to try. \p Results stay true of \p Project.
/// Returns the fixes that were kept, and the findings that have no fix.
std::vector<Fix> repairUnits(ArrayRef<Unit> Units, Checker &Clang,
                             Workspace &Project,
                             std::vector<ParseResult> &Results);

/// Moves the repairs of \p Project, and the findings of \p Kept, into \p Files.
void commitRepairs(const Workspace &Project, ArrayRef<Fix> Kept,
                   std::vector<SemanticFile> &Files);

} // namespace hipify

#endif
