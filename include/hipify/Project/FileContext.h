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

/// A macro that builds a name as `Prefix ## parameter ## Suffix`.
struct PasteMacro {
  std::string Prefix;
  std::string Suffix;
  unsigned Parameter = 0;
};

/// The user's macros, aliases and prototypes that rules must see through.
struct Shorthands {
  /// `namespace cg = cooperative_groups;`
  std::map<std::string, std::string, std::less<>> Namespaces;
  /// `using namespace cub;`
  NameSet Opened;
  std::map<std::string, PasteMacro, std::less<>> Pastes;
  /// Macros that expand to a list with commas.
  NameSet Lists;
  /// Macros that paste their two arguments together.
  NameSet Joins;
  /// Other names for CUDA's vector types, with their lengths. That is 0 for a
  /// name that has several meanings.
  std::map<std::string, unsigned, std::less<>> Vectors;
  /// Plain structs that start with a vector.
  NameSet VectorHolders;
  /// Other names for the built-in numbers.
  NameSet Scalars;
  /// Macros and constants that an arm for AMD ties to the hardware's width.
  NameSet NativeWidths;
  /// The prototypes with `__device__`, by name and then by signature, and
  /// whether each has `__host__` too.
  std::map<std::string, std::map<std::string, bool>, std::less<>> Prototypes;

  void merge(const Shorthands &Other);
};

struct IncludeFact {
  std::string Path;
  bool IsAngled = false;
  /// hipcc may skip it; no AMD build reads it.
  bool IsConditional = false;
  bool IsDead = false;
  /// It stands inside a function, class, namespace or `extern "C"` block.
  bool IsNested = false;
};

struct FileFacts {
  /// One for each #include, in order.
  std::vector<IncludeFact> Includes;
  OwnNames Own;
  Shorthands Short;
  bool HasTableNames = false;
  /// It has kernels or device functions.
  bool HasDeviceCode = false;
  /// It has names that HIP spells otherwise, outside arms that HIP does not
  /// compile.
  bool HasCudaNames = false;
  /// It has warp functions with masks, or tests CUDA's macros. HIP code rarely
  /// does.
  bool HasCudaHabits = false;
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
  Shorthands Short;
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
