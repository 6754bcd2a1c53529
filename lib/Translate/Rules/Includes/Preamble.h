//===- Preamble.h - Adds the includes that the rules asked for --*- C++ -*-===//

#ifndef HIPIFY_LIB_TRANSLATE_PREAMBLE_H
#define HIPIFY_LIB_TRANSLATE_PREAMBLE_H

#include "Rules.h"
#include "hipify/Project/Project.h"

namespace hipify {

/// Includes each needed header that the file does not get already, inside the
/// conditionals that guard its uses. Returns the support headers that the
/// output includes by path.
std::vector<StringRef> addIncludes(const RuleContext &In, Changes &Out);

/// The spelling of a need in a HeaderSet.
std::string headerKey(const HeaderNeed &Need);

} // namespace hipify

#endif
