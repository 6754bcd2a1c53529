//===- Units.h - Which files are parsed, with which flags -------*- C++ -*-===//

#ifndef HIPIFY_LIB_SEMANTIC_UNITS_H
#define HIPIFY_LIB_SEMANTIC_UNITS_H

#include "Frontend/Workspace.h"

namespace hipify {

/// A file that a compiler is run on.
struct Unit {
  unsigned File = 0;
  bool IsC = false;
  /// What relative paths in Flags start from. If empty, the current folder.
  std::string Folder;
  /// Clang's, and only those that bear on a parse. Each is one word.
  std::vector<std::string> Flags;
  /// The build gives it to a compiler such as g++, and not to a HIP compiler.
  bool IsForHostCompiler = false;
  /// The path of that compiler, if it is installed.
  std::string HostCompiler;
};

/// The units among the output, in the order of the files. If there are none,
/// the headers that no other includes stand in.
Expected<std::vector<Unit>> findUnits(const Workspace &Project,
                                      const SemanticOptions &Options);

} // namespace hipify

#endif
