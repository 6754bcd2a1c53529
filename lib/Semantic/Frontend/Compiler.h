//===- Compiler.h - Sets Clang up for one pass over one file ----*- C++ -*-===//

#ifndef HIPIFY_LIB_SEMANTIC_COMPILER_H
#define HIPIFY_LIB_SEMANTIC_COMPILER_H

#include "Frontend/Toolchain.h"
#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include <memory>

namespace clang {
class CompilerInstance;
class DiagnosticConsumer;
} // namespace clang

namespace llvm::vfs {
class FileSystem;
} // namespace llvm::vfs

namespace hipify {

enum class Pass {
  Host,
  Device,
  C,
  Cxx,      ///< As plain C++, which is how a host compiler reads the file.
  External, ///< By the host compiler that the build names, and not by Clang.
};

struct CompilerJob {
  Pass Side;
  StringRef Path;
  ArrayRef<std::string> Flags;
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk;
  /// The path of a precompiled header to start from, if any.
  StringRef Precompiled;
};

/// A compiler that is ready for an action, and reports errors and a few
/// warnings. It is null if \p Errors has been told of a bad flag. It is never
/// freed: it serves in a worker, which then exits.
clang::CompilerInstance *createCompiler(const Toolchain &Tools,
                                        const CompilerJob &Job,
                                        clang::DiagnosticConsumer &Errors);

} // namespace hipify

#endif
