//===- Terminal.cpp - Findings and statistics as text ---------------------===//

#include "hipify/Report/Terminal.h"
#include "Summary.h"
#include "hipify/Report/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Unicode.h"
#include "llvm/Support/raw_ostream.h"

namespace hipify {

using Color = raw_ostream::Colors;

/// Prints \p Text in bold and in \p Tint, if \p OS has colours enabled.
static void printBold(raw_ostream &OS, const Twine &Text,
                      Color Tint = Color::SAVEDCOLOR) {
  OS.changeColor(Tint, /*Bold=*/true) << Text;
  OS.resetColor();
}

static Color colorOf(Severity Level) {
  static constexpr Color Colors[] = {Color::CYAN, Color::MAGENTA, Color::RED};
  return Colors[unsigned(Level)];
}

/// White space as wide as \p Text, which must be printable.
static std::string blankOut(StringRef Text) {
  std::string Blank;
  for (StringRef Part : llvm::split(Text, '\t')) {
    Blank.append(std::max(llvm::sys::unicode::columnWidthUTF8(Part), 0), ' ');
    Blank += '\t';
  }
  Blank.pop_back();
  return Blank;
}

void printFinding(raw_ostream &OS, StringRef Path, const Finding &F) {
  printBold(OS, printable(Path) + ":" + Twine(F.Where.Line) + ":" +
                    Twine(F.Where.Column) + ": ");
  printBold(OS, spelling(F.Level) + ": ", colorOf(F.Level));
  printBold(OS, printable(F.Message) + " [" + F.Kind->Name + "]");
  OS << '\n';
  if (F.Excerpt.empty())
    return;
  OS << printable(F.Excerpt) << '\n'
     << blankOut(printable(StringRef(F.Excerpt).take_front(F.Caret)));
  printBold(OS, "^", Color::GREEN);
  OS << '\n';
}

static void printCounts(raw_ostream &OS, const Statistics &Stats,
                        unsigned Warnings, StringRef Name) {
  OS << "info: converted " << Stats.total() << " CUDA->HIP refs ( ";
  for (StringRef Category : categories())
    OS << Category << ':' << Stats.inCategory(Category) << ' ';
  OS << ")\n  warn:" << Warnings << " LOC:" << Stats.Lines << " in '"
     << printable(Name) << "'\n";
  // A conversion that only removes text is listed under its CUDA name.
  auto NameOf = [](const Conversion &C) -> StringRef {
    return C.To.empty() ? C.From : C.To;
  };
  for (const auto &[HipName, Count] : tally(Stats, NameOf))
    OS << "  " << printable(HipName) << ' ' << Count << '\n';
}

void printStatistics(raw_ostream &OS, ArrayRef<FileResult> Files) {
  for (const FileResult &File : Files) {
    unsigned Warnings = countWarnings(File);
    if (File.Failure.empty() &&
        (Files.size() == 1 || Warnings > 0 || File.Stats.total() > 0))
      printCounts(OS, File.Stats, Warnings, File.Path);
  }
  if (Files.size() > 1) {
    Summary All = summarize(Files);
    printCounts(OS, totalStatistics(Files), All.Warnings, "TOTAL");
  }
}

static void printFileCounts(raw_ostream &OS, const Summary &All) {
  auto Print = [&](FileStatus Status, StringRef Label, Color Tint) {
    if (unsigned Count = All.files(Status))
      printBold(OS, Twine(Count) + Label, Tint);
    else
      OS << 0 << Label;
    OS << ", ";
  };
  Print(FileStatus::Ready, " ready", Color::GREEN);
  Print(FileStatus::Review, " to review", Color::YELLOW);
  Print(FileStatus::Blocked, " blocked", Color::RED);
  if (All.files(FileStatus::Failed) > 0)
    Print(FileStatus::Failed, " failed", Color::RED);
  OS << All.files(FileStatus::Unchanged) << " unchanged\n";
}

static void printCause(raw_ostream &OS, const RootCause &Cause) {
  const Finding &F = *Cause.First;
  bool Blocks = F.Kind->Work == Effort::Blocked;
  OS << "  ";
  if (Cause.Where == Scope::Default)
    printBold(OS, spelling(F.Kind->Work) + ": ",
              Blocks ? Color::RED : Color::YELLOW);
  else if (Cause.Where == Scope::Option)
    printBold(OS, "only with " + printable(F.Option) + ": ");
  else
    printBold(OS, Cause.Where == Scope::MissingHeader
                      ? "not on this machine: "
                      : "another build system: ");
  OS << (F.Subject.empty() ? F.Kind->Title : printable(F.Subject)) << ", "
     << counted(Cause.Places, "place") << " in " << counted(Cause.Files, "file")
     << " [" << F.Kind->Name << "]\n";
}

static void printCauses(raw_ostream &OS, const Summary &All) {
  constexpr size_t MostShown = 5;
  ArrayRef<RootCause> Causes = All.Causes;
  for (const RootCause &Cause : Causes.take_front(MostShown))
    printCause(OS, Cause);
  if (Causes.size() > MostShown)
    OS << "  and " << counted(Causes.size() - MostShown, "more cause")
       << "; --report=port.html shows them all\n";
  if (All.BlockedElsewhere)
    OS << "  " << All.BlockedElsewhere << " of "
       << counted(All.files(FileStatus::Blocked), "blocked file")
       << " only for an option that is off, another build system or a missing "
          "header\n";
  if (!Causes.empty())
    OS << "  `hipify --explain " << Causes.front().First->Kind->Name
       << "` says what to do about the first\n";
}

/// What "ready" is worth, as a sentence that starts with a space.
static std::string verification(const Summary &All) {
  if (All.ReadySources == 0)
    return {};
  return All.VerifiedFiles == 0
             ? " Ready files are not verified."
             : " Clang accepted " + std::to_string(All.VerifiedFiles) + " of " +
                   counted(All.ReadySources, "ready file") + ".";
}

void printSummary(raw_ostream &OS, ArrayRef<FileResult> Files, StringRef Next) {
  Summary All = summarize(Files);
  printBold(OS, "hipify: ");
  // An added include, or an edit of a build file, is a change but no
  // conversion.
  OS << (All.Conversions == 0 && All.ChangedFiles > 0
             ? counted(All.ChangedFiles, "change")
             : counted(All.Conversions, "conversion"))
     << " in " << counted(Files.size(), "file") << ": ";
  printFileCounts(OS, All);
  printCauses(OS, All);
  printBold(OS, "next: ");
  OS << printable(Next) << verification(All) << '\n';
}

} // namespace hipify
