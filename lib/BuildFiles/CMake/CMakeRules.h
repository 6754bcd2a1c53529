//===- CMakeRules.h - The rules for one CMake command -----------*- C++ -*-===//

#ifndef HIPIFY_LIB_BUILDFILES_CMAKERULES_H
#define HIPIFY_LIB_BUILDFILES_CMAKERULES_H

#include "CMake/CMake.h"
#include "CMake/CMakeSyntax.h"
#include "Common/Tidy.h"
#include "llvm/ADT/MapVector.h"

namespace hipify {

/// The packages that a command comes to use. Each is required if the command
/// fails without it.
using PackageNeeds = llvm::SmallMapVector<StringRef, /*Required=*/bool, 2>;

/// What the file's project() command has done by the time of a command.
enum class ProjectState { NotYetDeclared, EnablesGpu, Unknown };

/// Deletes \p Command, or rewrites its shape: the language, the toolkit's
/// package, FindCUDA's commands. True if no other rule is to look at it.
bool translateCommand(const CMakeCommand &Command, const CMakeContext &Context,
                      ProjectState State, Editor &Out);

/// Translates the properties of targets and sources.
void translateProperties(const CMakeCommand &Command, Editor &Out);

/// Renames CMake's own variables, features and generator expressions for CUDA.
void translateNames(const CMakeCommand &Command, const CMakeContext &Context,
                    Editor &Out);

/// Translates nvcc's flags, nvcc itself and the toolkit's paths.
void translateCommandLines(const CMakeCommand &Command, const Mapping &Tables,
                           Editor &Out);

/// Translates the code and names with which \p Command probes the machine.
void translateProbes(const CMakeCommand &Command, const Mapping &Tables,
                     Editor &Out);

/// Clears away what the rules above left behind; a pass for tidy().
void tidyCMake(const EditedText &In, Editor &Out);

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
