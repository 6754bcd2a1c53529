//===- Diff.cpp - Edits as lines ------------------------------------------===//

#include "hipify/Report/Diff.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

namespace hipify {

namespace {
/// Whole lines of the original, and the lines that take their place.
struct Block {
  size_t Begin = 0;
  size_t End = 0;
  std::string Text;
};
} // namespace

constexpr unsigned ContextLines = 3;

/// The start of the line that holds the byte at \p Offset.
static size_t lineStart(StringRef Text, size_t Offset) {
  return Text.take_front(Offset).rfind('\n') + 1;
}

/// The start of the line after it, or the end of the text.
static size_t lineEnd(StringRef Text, size_t Offset) {
  size_t Feed = Text.find('\n', Offset);
  return Feed == StringRef::npos ? Text.size() : Feed + 1;
}

static StringRef firstLine(StringRef Text) {
  return Text.take_front(lineEnd(Text, 0));
}

static StringRef lastLine(StringRef Text) {
  return Text.empty() ? Text : Text.substr(lineStart(Text, Text.size() - 1));
}

/// Drops the lines at either end of \p B that stay as they were.
static void trim(Block &B, StringRef Original) {
  StringRef Old = Original.slice(B.Begin, B.End);
  StringRef New = B.Text;
  while (!Old.empty() && lastLine(Old) == lastLine(New)) {
    size_t Size = lastLine(Old).size();
    Old = Old.drop_back(Size);
    New = New.drop_back(Size);
  }
  while (!Old.empty() && firstLine(Old) == firstLine(New)) {
    size_t Size = firstLine(Old).size();
    Old = Old.drop_front(Size);
    New = New.drop_front(Size);
  }
  size_t Begin = Old.begin() - Original.begin();
  B = {Begin, Begin + Old.size(), New.str()};
}

/// Widens \p Edits to whole lines. Edits that share a line share a block.
static std::vector<Block> makeBlocks(StringRef Original, ArrayRef<Edit> Edits) {
  std::vector<Block> Blocks;
  while (!Edits.empty()) {
    size_t Copied = lineStart(Original, Edits.front().Offset);
    Block B{Copied, Copied, {}};
    do {
      const Edit &E = Edits.consume_front();
      B.Text += Original.slice(Copied, E.Offset);
      B.Text += E.Text;
      Copied = E.end();
      if (Copied >= B.End)
        B.End = lineEnd(Original, Copied);
    } while (!Edits.empty() &&
             (Edits.front().Offset < B.End || B.End == Original.size()));
    B.Text += Original.slice(Copied, B.End);
    trim(B, Original);
    if (B.Begin != B.End || !B.Text.empty())
      Blocks.push_back(std::move(B));
  }
  return Blocks;
}

/// Appends the lines of \p Text, and returns their number.
static unsigned addLines(Hunk &H, char Sign, StringRef Text) {
  unsigned Count = 0;
  for (; !Text.empty(); ++Count) {
    StringRef Line = firstLine(Text);
    H.Lines.push_back({Sign, Line.str()});
    Text = Text.drop_front(Line.size());
  }
  return Count;
}

static StringRef contextAfter(StringRef Gap) {
  size_t End = 0;
  for (unsigned I = 0; I < ContextLines; ++I)
    End = lineEnd(Gap, End);
  return Gap.take_front(End);
}

static StringRef contextBefore(StringRef Gap) {
  size_t Begin = Gap.size();
  for (unsigned I = 0; I < ContextLines && Begin > 0; ++I)
    Begin = lineStart(Gap, Begin - 1);
  return Gap.substr(Begin);
}

/// Adds an empty block before the line at each of \p Offsets that no block
/// holds.
static void addEmptyBlocks(std::vector<Block> &Blocks, StringRef Original,
                           ArrayRef<size_t> Offsets) {
  std::vector<Block> Empty;
  for (size_t Offset : Offsets) {
    size_t Begin = lineStart(Original, Offset);
    auto Next = llvm::partition_point(
        Blocks, [&](const Block &B) { return B.End < Begin; });
    if (Next == Blocks.end() || Next->Begin > Begin)
      Empty.push_back({Begin, Begin, {}});
  }
  llvm::append_range(Blocks, Empty);
  llvm::stable_sort(
      Blocks, [](const Block &A, const Block &B) { return A.Begin < B.Begin; });
}

std::vector<Hunk> makeHunks(StringRef Original, ArrayRef<Edit> Edits,
                            ArrayRef<size_t> AlsoShown) {
  std::vector<Block> Blocks = makeBlocks(Original, Edits);
  addEmptyBlocks(Blocks, Original, AlsoShown);
  std::vector<Hunk> Hunks;
  size_t Done = 0;
  unsigned OldLine = 1;
  unsigned NewLine = 1;
  for (const Block &B : Blocks) {
    StringRef Gap = Original.slice(Done, B.Begin);
    unsigned GapLines = Gap.count('\n');
    OldLine += GapLines;
    NewLine += GapLines;
    if (Hunks.empty() || GapLines > 2 * ContextLines) {
      if (!Hunks.empty())
        addLines(Hunks.back(), ' ', contextAfter(Gap));
      unsigned Before = std::min(GapLines, ContextLines);
      Hunks.push_back({OldLine - Before, NewLine - Before, {}});
      Gap = contextBefore(Gap);
    }
    addLines(Hunks.back(), ' ', Gap);
    OldLine += addLines(Hunks.back(), '-', Original.slice(B.Begin, B.End));
    NewLine += addLines(Hunks.back(), '+', B.Text);
    Done = B.End;
  }
  if (!Hunks.empty())
    addLines(Hunks.back(), ' ', contextAfter(Original.substr(Done)));
  return Hunks;
}

/// \p Path under the folder \p Side, in C's quotes if git would put it in them.
static std::string patchPath(StringRef Side, StringRef Path) {
  llvm::SmallString<128> Name(Side);
  llvm::sys::path::append(Name, Path);
  llvm::sys::path::remove_dots(Name);

  std::string Escaped;
  llvm::raw_string_ostream OS(Escaped);
  OS.write_escaped(Name);
  return Escaped == Name ? Escaped : '"' + Escaped + '"';
}

static void printRange(raw_ostream &OS, char Sign, unsigned Start,
                       ArrayRef<DiffLine> Lines) {
  size_t Count = llvm::count_if(Lines, [&](const DiffLine &Line) {
    return Line.Sign == Sign || Line.Sign == ' ';
  });
  // An empty range is named by the line before it.
  OS << Sign << (Count == 0 ? Start - 1 : Start) << ',' << Count;
}

static void printLines(raw_ostream &OS, char Sign, ArrayRef<DiffLine> Lines) {
  for (const DiffLine &Line : Lines) {
    if (Line.Sign != Sign)
      continue;
    OS << Sign << Line.Text;
    if (Line.Text.back() != '\n')
      OS << "\n\\ No newline at end of file\n";
  }
}

static void printHunk(raw_ostream &OS, const Hunk &H) {
  OS << "@@ ";
  printRange(OS, '-', H.OldLine, H.Lines);
  OS << ' ';
  printRange(OS, '+', H.NewLine, H.Lines);
  OS << " @@\n";

  // In a run of changed lines, all old lines come first.
  for (ArrayRef<DiffLine> Rest = H.Lines; !Rest.empty();) {
    ArrayRef<DiffLine> Run = Rest.take_while([&](const DiffLine &Line) {
      return (Line.Sign == ' ') == (Rest.front().Sign == ' ');
    });
    for (char Sign : {' ', '-', '+'})
      printLines(OS, Sign, Run);
    Rest = Rest.drop_front(Run.size());
  }
}

void printPatch(raw_ostream &OS, StringRef Path, ArrayRef<Hunk> Hunks,
                PatchStyle Style) {
  if (Hunks.empty())
    return;
  std::string Old = patchPath("a", Path);
  std::string New = patchPath("b", Path);
  // Without a tab, `patch` takes a name to end at its first space.
  StringRef End = Path.contains(' ') ? "\t\n" : "\n";
  if (Style.HasGitHeader)
    OS << "diff --git " << Old << ' ' << New << '\n';
  if (Style.IsNewFile)
    OS << "new file mode 100644\n--- /dev/null\n";
  else
    OS << "--- " << Old << End;
  OS << "+++ " << New << End;
  for (const Hunk &H : Hunks)
    printHunk(OS, H);
}

} // namespace hipify
