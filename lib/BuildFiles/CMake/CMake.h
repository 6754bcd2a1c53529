//===- CMake.h - What the rules for CMake files know ------------*- C++ -*-===//

#ifndef HIPIFY_LIB_BUILDFILES_CMAKE_H
#define HIPIFY_LIB_BUILDFILES_CMAKE_H

#include "hipify/Core/Changes.h"
#include "hipify/Mapping/Mapping.h"

namespace hipify {

/// What the CMake files of a project declare for themselves.
struct CMakeFacts {
  llvm::StringSet<> Assigned; ///< Variables.
  llvm::StringSet<> Found;    ///< Variables of option() and find_library().
  llvm::StringSet<> Targets;
  llvm::StringSet<> Commands; ///< In lower case.
  bool UsesFindCuda = false;

  void merge(const CMakeFacts &Other);
};

struct CMakeContext {
  const CMakeFacts &Project;
  const Mapping &Tables;
  /// Leads from the file's folder to our support files, and ends with a slash.
  StringRef SupportFolder;
  /// Whether it is configured and read elsewhere, where they cannot be found.
  bool IsTemplate = false;
};

} // namespace hipify

#endif
