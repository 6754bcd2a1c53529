//===- CompileCommands.h - Reads a compilation database ---------*- C++ -*-===//

#ifndef HIPIFY_SEMANTIC_COMPILECOMMANDS_H
#define HIPIFY_SEMANTIC_COMPILECOMMANDS_H

#include "hipify/Core/LLVM.h"
#include "clang/Tooling/CompilationDatabase.h"

namespace hipify {

using clang::tooling::CompileCommand;

/// The commands of the database at, or in, \p Path. A relative folder of theirs
/// counts from the database's own.
Expected<std::vector<CompileCommand>> loadCompileCommands(StringRef Path);

} // namespace hipify

#endif
