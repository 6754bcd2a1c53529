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

/// The first AMD GPU that the database at \p Path builds for, or nothing.
std::string gpuOfDatabase(StringRef Path);

/// \p Root and the project's files that it includes, at any depth.
std::vector<unsigned> reachedFrom(ArrayRef<SemanticFile> Files, unsigned Root);

/// The units among the output, in the order of the files: those of the
/// database, if there is one. If there are no sources, the headers that no
/// other includes stand in.
Expected<std::vector<Unit>> findUnits(const Workspace &Project,
                                      const SemanticOptions &Options);

} // namespace hipify

#endif
