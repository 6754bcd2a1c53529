//===- Lookup.cpp - --query and --explain ---------------------------------===//

#include "Lookup.h"
#include "hipify/Core/Support.h"
#include "hipify/Translate/Registry.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

namespace hipify {

/// "; did you mean a, b or c?", or nothing.
static std::string nearest(StringRef Typed, ArrayRef<StringRef> Known) {
  unsigned Limit = std::min<size_t>(Typed.size() / 3 + 1, 8);
  std::vector<std::pair<unsigned, StringRef>> Near;
  for (StringRef Name : Known) {
    unsigned Distance = Typed.edit_distance_insensitive(Name, true, Limit);
    if (Distance <= Limit ||
        (Typed.size() > 3 && Name.contains_insensitive(Typed)))
      Near.emplace_back(Distance, Name);
  }
  if (Near.empty())
    return {};
  llvm::sort(Near);
  Near.resize(std::min<size_t>(Near.size(), 5));
  return "; nearest: " + llvm::join(llvm::make_second_range(Near), ", ");
}

static void printField(raw_ostream &OS, StringRef Label, StringRef Value) {
  if (!Value.empty())
    OS << "  " << llvm::left_justify((Label + ":").str(), 10) << Value << '\n';
}

static std::string headerPath(Status State, StringRef Header) {
  bool IsOurs = State == Status::Support && !Header.contains('/');
  return IsOurs ? (SupportFolderName + "/" + Header).str() : Header.str();
}

ExitCode query(raw_ostream &OS, const Mapping &Tables, StringRef Cuda) {
  Cuda = Cuda.trim("<>\"()");
  if (std::optional<NameRow> Row = Tables.name(Cuda)) {
    OS << Cuda << '\n';
    printField(OS, "hip", Row->Hip.empty() ? "none" : Row->Hip);
    printField(OS, "status", spelling(Row->State));
    printField(OS, "kind", spelling(Row->Kind));
    printField(OS, "library", Row->Library);
    printField(OS, "category", Row->Category);
    printField(OS, "header", headerPath(Row->State, Row->Header));
    if (!Row->Releases.empty())
      printField(OS, "rocm", describeRange(Row->Releases));
    printField(OS, "note", Row->Note);
    return ExitDone;
  }
  if (std::optional<HeaderRow> Row = Tables.header(Cuda)) {
    SmallVector<std::string, 2> Paths;
    for (StringRef Header : Row->Hip)
      Paths.push_back(headerPath(Row->State, Header));
    OS << Cuda << '\n';
    printField(OS, "hip", Paths.empty() ? "none" : llvm::join(Paths, " "));
    printField(OS, "status", spelling(Row->State));
    printField(OS, "kind", "header");
    printField(OS, "category", Row->Category);
    if (!Row->Releases.empty())
      printField(OS, "rocm", describeRange(Row->Releases));
    printField(OS, "note", Row->Note);
    return ExitDone;
  }
  std::vector<StringRef> Known = Tables.allHeaders();
  llvm::append_range(Known, Tables.allNames());
  printError("'" + Cuda + "' is not in the tables" + nearest(Cuda, Known));
  return ExitFailed;
}

static void printParagraph(raw_ostream &OS, StringRef Text) {
  constexpr size_t Width = 80;
  size_t Column = 0;
  OS << '\n';
  for (StringRef Word : llvm::split(Text, ' ')) {
    bool Fits = Column + 1 + Word.size() <= Width;
    OS << (!Column ? "" : Fits ? " " : "\n") << Word;
    Column = (Column && Fits ? Column + 1 : 0) + Word.size();
  }
  OS << '\n';
}

static void printKind(raw_ostream &OS, const FindingKind &Kind) {
  OS << "## " << Kind.Name << '\n';
  printParagraph(OS,
                 Kind.Title + ". Effort: " + spelling(Kind.Work).str() + ".");
  printParagraph(OS, "Cause: " + Kind.Cause);
  printParagraph(OS, "Fix: " + Kind.Fix);
}

ExitCode explain(raw_ostream &OS, StringRef Name) {
  Name = Name.trim("[]");
  if (const FindingKind *Kind = findingKind(Name)) {
    printKind(OS, *Kind);
    return ExitDone;
  }
  std::vector<StringRef> Known;
  for (const FindingKind &Kind : findingKinds()) {
    if (Name == "all")
      printKind(OS << (Known.empty() ? "" : "\n"), Kind);
    Known.push_back(Kind.Name);
  }
  if (Name == "all")
    return ExitDone;
  printError("there is no finding '" + Name + "'" + nearest(Name, Known));
  return ExitFailed;
}

ExitCode listRules(raw_ostream &OS) {
  for (const RuleInfo &Rule :
       llvm::concat<const RuleInfo>(allRules(), allRepairs()))
    OS << llvm::left_justify(Rule.Name, 22) << ' ' << Rule.Summary << '\n';
  return ExitDone;
}

Error checkRuleNames(ArrayRef<std::string> Names) {
  std::vector<StringRef> Known;
  for (const RuleInfo &Rule :
       llvm::concat<const RuleInfo>(allRules(), allRepairs()))
    Known.push_back(Rule.Name);
  for (StringRef Name : Names)
    if (!llvm::is_contained(Known, Name))
      return llvm::createStringError("there is no rule '" + Name +
                                     "' in --list-rules" +
                                     nearest(Name, Known));
  return Error::success();
}

} // namespace hipify
