//===- CompileCommands.cpp - Reads a compilation database -----------------===//

#include "hipify/Semantic/CompileCommands.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace hipify {

namespace path = llvm::sys::path;

Expected<std::vector<CompileCommand>> loadCompileCommands(StringRef Path) {
  llvm::SmallString<128> File(Path);
  if (llvm::sys::fs::is_directory(File))
    path::append(File, "compile_commands.json");
  auto Text = llvm::MemoryBuffer::getFile(File);
  if (!Text)
    return llvm::createFileError(File, Text.getError());
  std::string Fault;
  auto Database = clang::tooling::JSONCompilationDatabase::loadFromBuffer(
      (*Text)->getBuffer(), Fault, clang::tooling::JSONCommandLineSyntax::Gnu);
  if (!Database)
    return llvm::createStringError("'" + File +
                                   "' is no compilation database: " + Fault);

  std::vector<CompileCommand> Commands = Database->getAllCompileCommands();
  for (CompileCommand &Command : Commands) {
    llvm::SmallString<128> Folder(Command.Directory);
    path::make_absolute(path::parent_path(File), Folder);
    Command.Directory = std::string(Folder);
  }
  return Commands;
}

} // namespace hipify
