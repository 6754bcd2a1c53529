//===- FileContext.h - What files need to know of each other ----*- C++ -*-===//
//
// A project is read twice. The first pass keeps a few FileFacts of each file;
// from those and the include graph comes each file's FileContext, which is all
// that the rules know of the world outside the file.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_TRANSLATE_FILECONTEXT_H
#define HIPIFY_TRANSLATE_FILECONTEXT_H

#include "hipify/Core/LLVM.h"
#include <map>
#include <set>
#include <string>
#include <vector>

namespace hipify {

/// How the user's own code declares a name that is also in our tables.
enum OwnUse : unsigned {
  /// Outside any class, namespace and conditional: every use is the user's.
  OwnEverywhere = 1,
  /// In a class or namespace: qualified uses are the user's.
  OwnMember = 2,
  /// In a conditional, or as an overload: it stands in for CUDA's, or beside
  /// it, and so is renamed along with it.
  OwnStandIn = 4,
  /// As a macro's argument in a class, so members are renamed along with it.
  OwnMemberByMacro = 8,
};

/// Each name's OwnUse bits.
using OwnNames = std::map<std::string, unsigned, std::less<>>;

/// ROCm's headers, by their path, and ours as `hipify_support/NAME.h`.
using HeaderSet = std::set<std::string, std::less<>>;

struct IncludeFact {
  std::string Path;
  bool IsAngled = false;
  bool IsConditional = false;
  /// It stands inside a function, class, namespace or `extern "C"` block.
  bool IsNested = false;
};

struct FileFacts {
  /// One for each #include, in order.
  std::vector<IncludeFact> Includes;
  OwnNames Own;
  /// It has kernels or device functions.
  bool HasDeviceCode = false;
  /// It has names that only CUDA knows, outside arms that HIP does not compile.
  bool HasCudaNames = false;
  /// It includes HIP's runtime, or calls it.
  bool HasHip = false;
  /// Its macros expand to names of the runtime.
  bool MacrosUseRuntime = false;
  /// No rule can have anything to say of it, unless it is compiled as CUDA.
  bool IsPlain = false;
};

struct IncludeContext {
  /// It names one of the project's files, whatever our tables say of the path.
  bool IsProjectFile = false;
  /// What that file is sure to include, and what it includes in some arm.
  HeaderSet Provides;
  HeaderSet MayProvide;
  /// What that file needs and cannot include itself.
  HeaderSet Needs;
};

struct FileContext {
  /// It is no header: a compiler is run on it.
  bool IsUnit = true;
  /// nvcc compiles it, or a file that includes it, with the runtime header
  /// included implicitly.
  bool CompiledAsCuda = true;
  /// It is HIP already, and passes through.
  bool IsHip = false;
  /// It is included inside brackets, so its includers add what it needs.
  bool IsFragment = false;
  /// Its own, those of what it includes, and those that all includers have.
  OwnNames Own;
  /// What every includer has included before it.
  HeaderSet Inherited;
  /// One for each #include, in order. If there are fewer, the rest are not the
  /// project's.
  std::vector<IncludeContext> Includes;
  /// The path from its folder to that of the support headers, with a closing
  /// slash. If empty, they are pasted into the file.
  std::string SupportFolder;
};

} // namespace hipify

#endif
