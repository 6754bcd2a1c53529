//===- DropInInputs.cpp - The files that AMD's tools would read -----------===//

#include "DropInInputs.h"
#include "Arguments.h"
#include "Files.h"
#include "hipify/Semantic/CompileCommands.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

namespace hipify {

namespace path = llvm::sys::path;

Error filterByExtension(StringRef Kind, Invocation &Call) {
  if (!llvm::is_contained({"all", "headers", "sources", "custom"}, Kind))
    return llvm::createStringError(
        "-filter takes all, headers, sources or custom, not '" + Kind + "'");

  std::vector<StringRef> Extensions;
  if (Kind != "headers")
    Extensions = {".cu"};
  if (Kind == "all" || Kind == "sources")
    llvm::append_values(Extensions, ".c", ".cc", ".cpp", ".cxx");
  if (Kind == "all" || Kind == "headers")
    llvm::append_values(Extensions, ".cuh", ".h", ".hdl", ".hh", ".hpp", ".hxx",
                        ".inc", ".inl");
  Call.Filter = [Extensions](StringRef Path) {
    return llvm::is_contained(Extensions, path::extension(Path).lower());
  };
  return Error::success();
}

void excludePaths(ArrayRef<std::string> Paths, Invocation &Call) {
  if (Paths.empty())
    return;
  std::vector<std::string> Excluded;
  Excluded.reserve(Paths.size());
  for (StringRef Path : Paths)
    Excluded.push_back(absolutePath(Path));
  auto IsExcluded = [Excluded](StringRef Absolute) {
    return llvm::any_of(
        Excluded, [&](StringRef Other) { return isWithin(Absolute, Other); });
  };

  llvm::erase_if(Call.Inputs, [&](StringRef Input) {
    return Input != "-" && IsExcluded(absolutePath(Input));
  });
  Call.Filter = [IsExcluded, Earlier = Call.Filter](StringRef Path) {
    return !IsExcluded(Path) && (!Earlier || Earlier(Path));
  };
}

Error readCompileCommands(StringRef Path, Invocation &Call) {
  Expected<std::vector<CompileCommand>> Commands = loadCompileCommands(Path);
  if (!Commands)
    return Commands.takeError();

  llvm::StringSet<> Named;
  for (StringRef Input : Call.Inputs)
    Named.insert(absolutePath(Input));
  llvm::StringSet<> Listed;
  for (const CompileCommand &Command : *Commands) {
    std::string Source = absolutePath(Command.Filename, Command.Directory);
    if (Named.empty() && Listed.insert(Source).second)
      Call.Inputs.push_back(Source);
    if (Named.empty() || Named.contains(Source))
      addIncludeFolders(Command.CommandLine, Command.Directory, Call);
  }
  return Error::success();
}

} // namespace hipify
