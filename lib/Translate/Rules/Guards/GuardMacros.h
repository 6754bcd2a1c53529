//===- GuardMacros.h - The macros that tell builds apart --------*- C++ -*-===//

#ifndef HIPIFY_LIB_TRANSLATE_GUARDMACROS_H
#define HIPIFY_LIB_TRANSLATE_GUARDMACROS_H

#include "hipify/Mapping/RuleTables.h"
#include "hipify/Syntax/Comments.h"
#include "hipify/Syntax/Condition.h"

namespace hipify {

/// Whether what \p Macro becomes is defined by HIP's runtime header, whose
/// counterpart nvcc includes implicitly.
inline bool isDefinedByRuntimeHeader(const GuardMacro &Macro) {
  return Macro.Flag.contains("HIP_RUNTIME") || Macro.Flag == "HIP_VERSION";
}

/// Whether a condition of the conditional \p First tests a macro of \p Kind.
bool testsMacro(const Arm &First, GuardMacro::Kind Kind);

/// An arm that the author wrote for one vendor: in a conditional that tests
/// HIP's macros, one that only HIP compiles, or that no AMD build does.
struct VendorArm {
  StringRef Body;
  bool IsForHip;
};
std::vector<VendorArm> vendorArms(const ParsedFile &File);

/// An arm that depends on `USE_ROCM` or `USE_HIP`, which a project's own build
/// for AMD defines, and PyTorch's does. The translated build may not, so both
/// sides are still translated.
struct OptionArm {
  StringRef Body;
  StringRef Macro;
  bool NeedsMacro; ///< Or else it is compiled only without the macro.
};
std::vector<OptionArm> optionArms(const ParsedFile &File);

/// \p A, or the nearest arm around it that hipcc may skip; null if there is
/// none. An include guard and `#ifdef __CUDACC__` are never skipped.
const Arm *nearestOptionalArm(const Arm *A, const Arm *IncludeGuard);

} // namespace hipify

#endif
