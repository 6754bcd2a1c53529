//===- DropInInputs.h - The files that AMD's tools would read ---*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_COMMANDLINE_DROPININPUTS_H
#define HIPIFY_LIB_DRIVER_COMMANDLINE_DROPININPUTS_H

#include "hipify/Driver/Driver.h"

namespace hipify {

/// Restricts the files that \p Call finds in folders to those that AMD's
/// scripts take under `-filter=`\p Kind.
Error filterByExtension(StringRef Kind, Invocation &Call);

/// Leaves out of \p Call, whether named or found, the files that are one of
/// \p Paths or lie below one.
void excludePaths(ArrayRef<std::string> Paths, Invocation &Call);

/// Adds the include folders that the compilation database at, or in, \p Path
/// gives to the inputs. If there are no inputs, its files become them.
Error readCompileCommands(StringRef Path, Invocation &Call);

} // namespace hipify

#endif
