//===- Arguments.h - Reads a command line by an option table ----*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_COMMANDLINE_ARGUMENTS_H
#define HIPIFY_LIB_DRIVER_COMMANDLINE_ARGUMENTS_H

#include "hipify/Driver/Driver.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Option/OptTable.h"
#include "llvm/Support/Error.h"

namespace hipify {

/// Reads \p Arguments and runs \p Command on them. If either fails, it prints
/// the error and returns ExitUsage.
ExitCode runCommand(
    const llvm::opt::OptTable &Table, ArrayRef<const char *> Arguments,
    llvm::function_ref<Expected<ExitCode>(const llvm::opt::ArgList &)> Command);

/// Prints the options that have a help text, by group.
void printOptions(raw_ostream &OS, const llvm::opt::OptTable &Table);

/// Adds the include folders among a compiler's \p Flags, whose paths are
/// relative to
/// \p Folder.
void addIncludeFolders(ArrayRef<std::string> Flags, StringRef Folder,
                       Invocation &Call);

} // namespace hipify

#endif
