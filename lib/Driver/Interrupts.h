//===- Interrupts.h - Signals and lack of memory ----------------*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_INTERRUPTS_H
#define HIPIFY_LIB_DRIVER_INTERRUPTS_H

#include <string>

namespace hipify {

/// While one exists, SIGINT, SIGTERM and SIGHUP only make isInterrupted() true,
/// so that the run can stop between files and remove its temporaries. When the
/// last one ends, the signal takes its usual effect.
class DeferInterrupts {
public:
  DeferInterrupts();
  DeferInterrupts(const DeferInterrupts &) = delete;
  ~DeferInterrupts();
};

bool isInterrupted();

/// Makes a failed allocation print an error and exit with ExitFailed, where it
/// would abort.
void handleLackOfMemory();

/// Names a temporary folder for that handler to remove; empty for none.
void removeOnLackOfMemory(std::string Folder);

} // namespace hipify

#endif
