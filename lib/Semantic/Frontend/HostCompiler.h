//===- HostCompiler.h - Runs the build's own g++ or gcc ---------*- C++ -*-===//

#ifndef HIPIFY_LIB_SEMANTIC_HOSTCOMPILER_H
#define HIPIFY_LIB_SEMANTIC_HOSTCOMPILER_H

#include "Frontend/Parse.h"
#include "llvm/Support/Error.h"

namespace hipify {

/// A temporary copy of the workspace on disk, for a compiler that cannot read
/// it from memory. Each file lies at its own absolute path below root().
class Mirror {
public:
  explicit Mirror(const Workspace &Project) : Project(Project) {}
  Mirror(const Mirror &) = delete;
  ~Mirror();

  /// Writes what has changed since the last call. It writes nothing as long as
  /// the workspace is the same as the disk, and root() is then empty.
  Error update();
  StringRef root() const { return Root; }

private:
  const Workspace &Project;
  std::string Root;
  /// By path, the hash of what was written.
  llvm::StringMap<uint64_t> Written;
};

/// Checks the syntax of \p Source with its HostCompiler. Runs in a worker.
ParseResult runHostCompiler(const ParseSettings &Setting, const Unit &Source,
                            StringRef MirrorRoot);

} // namespace hipify

#endif
