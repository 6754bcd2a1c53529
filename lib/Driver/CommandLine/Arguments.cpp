//===- Arguments.cpp - Reads a command line by an option table ------------===//

#include "Arguments.h"
#include "Files.h"
#include "Interrupts.h"
#include "llvm/Support/raw_ostream.h"
#include <map>

namespace hipify {

using llvm::opt::Option;

static Expected<llvm::opt::InputArgList>
parseArguments(const llvm::opt::OptTable &Table,
               ArrayRef<const char *> Arguments) {
  unsigned Incomplete = 0, Missing = 0;
  llvm::opt::InputArgList Args =
      Table.ParseArgs(Arguments, Incomplete, Missing);
  if (Missing)
    return llvm::createStringError("'" + Twine(Arguments[Incomplete]) +
                                   "' needs a value");
  for (const llvm::opt::Arg *A : Args) {
    if (A->getOption().getKind() != Option::UnknownClass)
      continue;
    std::string Typed = A->getAsString(Args), Nearest;
    bool IsNear = Table.findNearest(Typed, Nearest) <= 2;
    return llvm::createStringError(
        "unknown option '" + Typed + "'" +
        (IsNear ? "; did you mean '" + Nearest + "'?" : "; see --help"));
  }
  return Args;
}

ExitCode
runCommand(const llvm::opt::OptTable &Table, ArrayRef<const char *> Arguments,
           llvm::function_ref<Expected<ExitCode>(const llvm::opt::ArgList &)>
               Command) {
  handleLackOfMemory();
  Expected<llvm::opt::InputArgList> Args = parseArguments(Table, Arguments);
  Expected<ExitCode> Code = Args ? Command(*Args) : Args.takeError();
  if (!Code) {
    printError(toString(Code.takeError()));
    return ExitUsage;
  }
  if (Error Failure = flushStandardOutput()) {
    printError(toString(std::move(Failure)));
    return ExitFailed;
  }
  return *Code;
}

void printOptions(raw_ostream &OS, const llvm::opt::OptTable &Table) {
  // Groups come first in a table. Within one, options are sorted by name.
  constexpr size_t Column = 26;
  std::map<unsigned, std::string> ByGroup;
  for (unsigned Id = 1; Id <= Table.getNumOptions(); ++Id) {
    const char *Help = Table.getOptionHelpText(Id);
    if (!Help || Table.getOptionKind(Id) == Option::GroupClass)
      continue;
    std::string Line = "  " + Table.getOptionPrefixedName(Id).str();
    if (const char *Value = Table.getOptionMetaVar(Id))
      Line += (Line.back() == '=' ? "" : " ") + std::string(Value);
    Line += Line.size() < Column ? std::string(Column - Line.size(), ' ')
                                 : "\n" + std::string(Column, ' ');
    ByGroup[Table.getOptionGroupID(Id)] += Line + Help + "\n";
  }
  for (const auto &[Group, Lines] : ByGroup)
    OS << '\n'
       << (Group ? Table.getOptionHelpText(Group) : "Options") << ":\n"
       << Lines;
}

void addIncludeFolders(ArrayRef<std::string> Flags, StringRef Folder,
                       Invocation &Call) {
  while (!Flags.empty()) {
    StringRef Flag = Flags.consume_front();
    if (!Flag.consume_front("-I") && !Flag.consume_front("-iquote"))
      continue;
    if (Flag.empty() && !Flags.empty())
      Flag = Flags.consume_front();
    if (std::string Found = absolutePath(Flag, Folder);
        !llvm::is_contained(Call.IncludeFolders, Found))
      Call.IncludeFolders.push_back(std::move(Found));
  }
}

} // namespace hipify
