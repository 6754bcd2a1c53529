//===- CommandLine.h - The hipify command -----------------------*- C++ -*-===//

#ifndef HIPIFY_DRIVER_COMMANDLINE_H
#define HIPIFY_DRIVER_COMMANDLINE_H

#include "hipify/Driver/Driver.h"

namespace hipify {

/// Runs `hipify` with \p Arguments, which lack the program's name.
ExitCode runCommandLine(ArrayRef<const char *> Arguments);

} // namespace hipify

#endif
