//===- Lookup.h - --query and --explain -------------------------*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_COMMANDLINE_LOOKUP_H
#define HIPIFY_LIB_DRIVER_COMMANDLINE_LOOKUP_H

#include "hipify/Driver/Driver.h"

namespace hipify {

/// Prints what the name or header \p Cuda becomes. If the tables lack it, says
/// so with the nearest spellings, and fails.
ExitCode query(raw_ostream &OS, const Mapping &Tables, StringRef Cuda);

/// Prints the cause and fix of the finding \p Name as Markdown, or of all
/// findings for `all`.
ExitCode explain(raw_ostream &OS, StringRef Name);

/// Prints each rule's name and summary.
ExitCode listRules(raw_ostream &OS);

/// Fails if one of \p Names is not a rule's.
Error checkRuleNames(ArrayRef<std::string> Names);

} // namespace hipify

#endif
