//===- Semantic.cpp - Parses the output as HIP, and repairs it ------------===//

#include "hipify/Semantic/Semantic.h"
#include "Toolchain.h"
#include "llvm/Support/Error.h"

namespace hipify {

Expected<SemanticOutcome> checkProject(std::vector<SemanticFile> &,
                                       const Mapping &,
                                       const SemanticOptions &Options,
                                       const ProgressCallback &) {
  Expected<Toolchain> Tools = findToolchain(Options);
  if (!Tools)
    return Tools.takeError();
  return llvm::createStringError("this build cannot parse HIP");
}

} // namespace hipify
