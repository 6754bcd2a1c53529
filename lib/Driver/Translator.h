//===- Translator.h - The second pass over each file ------------*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_TRANSLATOR_H
#define HIPIFY_LIB_DRIVER_TRANSLATOR_H

#include "Output/Output.h"
#include "RunSummary.h"

namespace hipify {

/// Translates each file, runs the semantic pass if asked to, and hands the
/// results to the output. It calls \p BeforePrinting once it has read all.
Error translateAll(const RunState &Run, const Mapping &Tables, RunSummary &Out,
                   llvm::function_ref<void()> BeforePrinting);

} // namespace hipify

#endif
