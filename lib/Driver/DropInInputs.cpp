//===- DropInInputs.cpp - The files that AMD's tools would read -----------===//

#include "DropInInputs.h"
#include "Files.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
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
  llvm::transform(Paths, std::back_inserter(Excluded), absolutePath);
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

static std::string pathFrom(StringRef Folder, StringRef Path) {
  return absolutePath(path::is_absolute(Path) ? Path.str()
                                              : joinPath(Folder, Path));
}

void addIncludeFolders(ArrayRef<std::string> Flags, StringRef Folder,
                       Invocation &Call) {
  while (!Flags.empty()) {
    StringRef Flag = Flags.consume_front();
    if (!Flag.consume_front("-I") && !Flag.consume_front("-iquote"))
      continue;
    if (Flag.empty() && !Flags.empty())
      Flag = Flags.consume_front();
    if (std::string Found = pathFrom(Folder, Flag);
        !llvm::is_contained(Call.IncludeFolders, Found))
      Call.IncludeFolders.push_back(std::move(Found));
  }
}

Error readCompileCommands(StringRef Path, Invocation &Call) {
  using namespace clang::tooling;
  std::string File = fs::is_directory(Path)
                         ? joinPath(Path, "compile_commands.json")
                         : Path.str();
  std::string Problem;
  std::unique_ptr<CompilationDatabase> Database =
      JSONCompilationDatabase::loadFromFile(File, Problem,
                                            JSONCommandLineSyntax::Gnu);
  if (!Database)
    return llvm::createStringError(File + ": " + Problem);

  llvm::StringSet<> Named;
  for (StringRef Input : Call.Inputs)
    Named.insert(absolutePath(Input));
  llvm::StringSet<> Listed;
  for (const CompileCommand &Command : Database->getAllCompileCommands()) {
    std::string Source = pathFrom(Command.Directory, Command.Filename);
    if (Named.empty() && Listed.insert(Source).second)
      Call.Inputs.push_back(Source);
    if (Named.empty() || Named.contains(Source))
      addIncludeFolders(Command.CommandLine, Command.Directory, Call);
  }
  return Error::success();
}

} // namespace hipify
