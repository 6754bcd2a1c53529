//===- Causes.h - Tells the user of the errors that remain ------*- C++ -*-===//

#ifndef HIPIFY_LIB_SEMANTIC_CAUSES_H
#define HIPIFY_LIB_SEMANTIC_CAUSES_H

#include "Frontend/ParseResult.h"
#include "Frontend/Toolchain.h"

namespace hipify {

/// Adds each error of \p Results, one for each unit, to its file's findings,
/// once. Returns the summary: the errors by root cause, and what was checked.
std::string reportErrors(ArrayRef<ParseResult> Results, const Toolchain &Tools,
                         std::vector<SemanticFile> &Files);

} // namespace hipify

#endif
