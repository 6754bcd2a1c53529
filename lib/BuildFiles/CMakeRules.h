//===- CMakeRules.h - The rules for one CMake command -----------*- C++ -*-===//

#ifndef HIPIFY_LIB_BUILDFILES_CMAKERULES_H
#define HIPIFY_LIB_BUILDFILES_CMAKERULES_H

#include "CMake.h"
#include "CMakeSyntax.h"
#include "llvm/ADT/MapVector.h"

namespace hipify {

/// The packages that a command comes to use. Each is required if the command
/// fails without it.
using PackageNeeds = llvm::SmallMapVector<StringRef, /*Required=*/bool, 2>;

/// Deletes \p Command, or rewrites its shape: the language, the toolkit's
/// package, FindCUDA's commands. True if no other rule is to look at it.
/// \p BeforeProject: no language is enabled yet.
bool translateCommand(const CMakeCommand &Command, const CMakeContext &Context,
                      bool BeforeProject, Editor &Out);

/// Translates the properties of targets and sources.
void translateProperties(const CMakeCommand &Command, Editor &Out);

/// Renames CMake's own variables, features and generator expressions for CUDA.
void translateNames(const CMakeCommand &Command, const CMakeContext &Context,
                    Editor &Out);

/// Translates nvcc's flags, nvcc itself and the toolkit's paths.
void translateCommandLines(const CMakeCommand &Command, Editor &Out);

/// Translates CUDA's libraries, as targets, variables, flags or bare names.
PackageNeeds translateLibraries(const CMakeCommand &Command,
                                const CMakeContext &Context, Editor &Out);

/// A name in an argument.
struct CMakeName {
  enum class Form {
    Reference,   ///< `${Name}` or `@Name@`.
    Environment, ///< `$ENV{Name}`.
    Argument,    ///< The whole of one, or `-DName=`.
    Other,
  };
  StringRef Text;
  Form Use;
};

/// Calls \p Visit with each run of letters, digits, `_` and `::`.
void forEachName(const CMakeArgument &Argument,
                 llvm::function_ref<void(const CMakeName &)> Visit);

/// Whether \p Name, which FindCUDA defines, is the project's own variable.
bool isOwnVariable(StringRef Name, const CMakeFacts &Project);

} // namespace hipify

#endif
