//===- FileContext.h - What files need to know of each other ----*- C++ -*-===//
//
// A project is read twice. The first pass keeps a few FileFacts of each file;
// from those and the include graph comes each file's FileContext, which is all
// that the rules know of the world outside the file.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_PROJECT_FILECONTEXT_H
#define HIPIFY_PROJECT_FILECONTEXT_H

#include "hipify/Core/LLVM.h"
#include "hipify/Project/VisibleDeclarations.h"
#include <map>
#include <set>
#include <string>
#include <vector>

namespace hipify {

/// How the user's own code declares a name that is also in our tables, such as
/// a `float4` or an `atomicAdd` of its own.
enum OwnUse : unsigned {
  /// Outside any class, namespace and conditional: every use is the user's.
  OwnEverywhere = 1,
  /// In a class or namespace: qualified uses are the user's.
  OwnMember = 2,
  /// In a conditional, or beside a support function: it stands in for CUDA's,
  /// and so is renamed along with it.
  OwnStandIn = 4,
  /// As a macro's argument in a class, so members are renamed along with it.
  OwnMemberByMacro = 8,
  /// As a macro with parameters, which only a call expands.
  OwnCallMacro = 16,
  /// As a global function. This bit, shifted left by N, says that it takes N
  /// arguments; other calls are to CUDA's overload.
  OwnArity = 32,
};

/// Each name's OwnUse bits. A member is also listed as `Owner::name`.
using OwnNames = std::map<std::string, unsigned, std::less<>>;

using NameSet = std::set<std::string, std::less<>>;

/// ROCm's headers, by their path, and ours as `hipify_support/NAME.h`.
using HeaderSet = NameSet;

struct IncludeFact {
  std::string Path;
  bool IsAngled = false;
  /// hipcc may skip it; no AMD build reads it.
  bool IsConditional = false;
  bool IsDead = false;
  /// It stands inside a function, class, namespace or `extern "C"` block.
  bool IsNested = false;
  /// A test of `__CUDACC__` or the like may hide it from a host compiler.
  bool DependsOnCompiler = false;
};

struct FileFacts {
  /// One for each #include, in order.
  std::vector<IncludeFact> Includes;
  OwnNames Own;
  /// Null if there are none.
  std::shared_ptr<const FileDeclarations> Declarations;
  bool HasTableNames = false;
  /// It has kernels or device functions.
  bool HasDeviceCode = false;
  /// It has names that HIP spells otherwise, outside arms that HIP does not
  /// compile.
  bool HasCudaNames = false;
  /// It calls a `__*_sync` function or tests `__CUDA_ARCH__`. HIP code may
  /// too, but rarely does, so this hints that the file is still CUDA.
  bool HasCudaHints = false;
  /// It includes HIP's runtime, or calls it.
  bool HasHip = false;
  /// Its macros expand to names of the runtime.
  bool MacrosUseRuntime = false;
  /// It tests whether the runtime's header is included, as under nvcc it is.
  bool TestsForRuntime = false;
  /// It tests for a GPU compiler, or for the device's pass.
  bool TestsCompiler = false;
};

struct IncludeContext {
  /// It names one of the project's files, whatever our tables say of the path.
  bool IsProjectFile = false;
  /// What that file is sure to include, and what it includes in some arm.
  HeaderSet Provides;
  HeaderSet MayProvide;
  /// What that file needs and cannot include itself.
  HeaderSet Needs;
  /// Its macros need the runtime's header in the code that follows.
  bool MacrosUseRuntime = false;
  bool TestsCompiler = false; ///< As in FileFacts.

  /// Whether a rule could act on this #include even in a file with no CUDA.
  bool involvesToolkit() const {
    // The binding stops compiling when a field is added.
    const auto &[IsOwn, Sure, Maybe, Needed, UsesRuntime, Tests] = *this;
    return !Maybe.empty() || !Needed.empty() || UsesRuntime;
  }
};

struct FileContext {
  /// It is no header: a compiler is run on it.
  bool IsUnit = true;
  /// nvcc compiles it, or a file that includes it, with the runtime header
  /// included implicitly.
  bool CompiledAsCuda = true;
  /// A host compiler compiles it, or a file that includes it.
  bool CompiledForHost = false;
  /// It is a .c file, or one includes it.
  bool CompiledAsC = false;
  /// A file of the project gives each thread a default stream of its own.
  bool HasPerThreadStream = false;
  /// It is HIP already, and passes through.
  bool IsHip = false;
  /// It is included inside brackets, so its includers add what it needs.
  bool IsFragment = false;
  /// Names from CUDA's tables that the user declares, and that this file can
  /// see: in itself, in what it includes, or in every file that includes it.
  OwnNames Own;
  VisibleDeclarations Visible;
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
