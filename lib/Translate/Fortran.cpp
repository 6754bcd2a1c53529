//===- Fortran.cpp - CUDA Fortran, which is only reported -----------------===//

#include "hipify/Findings/files.h"
#include "hipify/Translate/Translate.h"

namespace hipify {

Translation reportCudaFortran(StringRef Path, StringRef Text) {
  Changes Out(Text);
  size_t At = Path.ends_with_insensitive(".cuf") ? 0 : StringRef::npos;
  for (StringRef Sign : {"use cudafor", "attributes(global)", "!$cuf "})
    At = std::min(At, Text.find_insensitive(Sign));
  if (At != StringRef::npos)
    Out.report(finding::CudaFortran, Text.substr(At, 1),
               "CUDA Fortran is not translated", "CUDA Fortran");
  return std::move(Out).finish();
}

} // namespace hipify
