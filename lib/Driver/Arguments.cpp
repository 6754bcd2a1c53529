//===- Arguments.cpp - Reads a command line by an option table ------------===//

#include "Arguments.h"
#include "llvm/Support/raw_ostream.h"
#include <map>

namespace hipify {

using llvm::opt::Option;

Expected<llvm::opt::InputArgList>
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

} // namespace hipify
