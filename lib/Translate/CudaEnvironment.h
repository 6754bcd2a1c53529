//===- CudaEnvironment.h - What the resolver knows of CUDA ------*- C++ -*-===//

#ifndef HIPIFY_LIB_TRANSLATE_CUDAENVIRONMENT_H
#define HIPIFY_LIB_TRANSLATE_CUDAENVIRONMENT_H

#include "hipify/Mapping/Mapping.h"
#include "hipify/Project/VisibleDeclarations.h"
#include "hipify/Syntax/Resolver.h"

namespace hipify {

/// Answers the resolver from the tables and from the project's other files.
class CudaEnvironment final : public Environment {
public:
  CudaEnvironment(const Mapping &Tables, const VisibleDeclarations &Visible)
      : Tables(Tables), Visible(Visible) {}

  SmallVector<const ExportedDeclaration *, 2>
  declarations(StringRef Name) const override;
  bool isLibraryName(StringRef Name) const override;
  bool isLibraryType(StringRef Name) const override;
  ValueType libraryValue(const Token *Use,
                         const Resolver &Names) const override;
  ValueType libraryMember(StringRef Type, StringRef Member) const override;

private:
  const Mapping &Tables;
  const VisibleDeclarations &Visible;
};

/// Whether \p T is one of the classes of cooperative groups.
bool isGroup(const Type &T);

} // namespace hipify

#endif
