//===- MakeDigest.h - Shortens a Makefile that many include -----*- C++ -*-===//

#ifndef HIPIFY_LIB_BUILDFILES_MAKE_MAKEDIGEST_H
#define HIPIFY_LIB_BUILDFILES_MAKE_MAKEDIGEST_H

#include "Make/MakeSyntax.h"

namespace hipify {

/// \p Statements without the assignments and rules that tell MakeVariables
/// nothing new. Of these lines, only the first of each pair stays:
///   FLAGS += -DA        a.o: a.cu ; $(NVCC) -c a.cu
///   FLAGS += -DB        b.o: b.cu ; $(NVCC) -c b.cu
/// \p IsUnused says that no other statement of any file names a variable.
std::vector<MakeStatement> digest(ArrayRef<MakeStatement> Statements,
                                  llvm::function_ref<bool(StringRef)> IsUnused);

} // namespace hipify

#endif
