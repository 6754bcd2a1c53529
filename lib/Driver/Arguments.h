//===- Arguments.h - Reads a command line by an option table ----*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_ARGUMENTS_H
#define HIPIFY_LIB_DRIVER_ARGUMENTS_H

#include "hipify/Core/LLVM.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Option/OptTable.h"
#include "llvm/Support/Error.h"

namespace hipify {

/// Fails for an unknown option, naming the nearest known one, and for an option
/// that lacks its value.
Expected<llvm::opt::InputArgList>
parseArguments(const llvm::opt::OptTable &Table,
               ArrayRef<const char *> Arguments);

/// Prints the options that have a help text, by group.
void printOptions(raw_ostream &OS, const llvm::opt::OptTable &Table);

} // namespace hipify

#endif
