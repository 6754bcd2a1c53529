//===- BuildOptions.h - What only an option builds --------------*- C++ -*-===//
//
// The result only orders the findings in reports, and no edit depends on it. In
// doubt, code counts as part of the default build.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_BUILDFILES_BUILDOPTIONS_H
#define HIPIFY_BUILDFILES_BUILDOPTIONS_H

#include "hipify/Core/LLVM.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace hipify {

/// The macros, sources and folders that CMake and Make files name only under an
/// option that is off by default:
///   option(WITH_DNN "" OFF)
///   if(WITH_DNN) add_definitions(-DHAVE_DNN) add_subdirectory(dnn) endif()
/// An option such as USE_CUDA counts as on, since the port is of that build.
class BuildOptions {
public:
  /// Reads a build file. One that sets options comes before those that use
  /// them.
  void read(StringRef Path, StringRef Text);

  /// The option that defines the macro \p Name; empty if there is none.
  StringRef optionOfMacro(StringRef Name) const;
  /// The option that builds the file at the relative \p Path.
  StringRef optionOfFile(StringRef Path) const;
  /// Whether \p Text holds the name of any macro that has an option.
  bool mayTestOption(StringRef Text) const;

private:
  void readCMake(StringRef Text);
  void readMakefile(StringRef Text);
  /// Records the words of \p Text as used under \p Option, or by default.
  void addWords(StringRef Text, StringRef Option);

  llvm::StringSet<> OffOptions;
  /// Each name's option, which is empty once the default build names it too.
  llvm::StringMap<std::string> Macros, Files;
  bool GlobsSources = false;
};

} // namespace hipify

#endif
