//===- Restore.h - Undoes a run in place ------------------------*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_OUTPUT_RESTORE_H
#define HIPIFY_LIB_DRIVER_OUTPUT_RESTORE_H

#include "InPlace.h"

namespace hipify {

/// Puts back each backup among \p Files, and removes the support files that
/// nothing includes any more. \p Trees are the translated trees around them.
std::vector<FileResult> restore(const FileList &Files,
                                ArrayRef<std::string> Trees, Ledgers &State);

} // namespace hipify

#endif
