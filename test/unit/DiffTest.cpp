//===- DiffTest.cpp - Tests of hunks and patches --------------------------===//

#include "hipify/Report/Diff.h"
#include "llvm/Support/raw_ostream.h"
#include "gtest/gtest.h"

namespace hipify {
namespace {

std::string patch(StringRef Original, ArrayRef<Edit> Edits,
                  StringRef Path = "f", bool IsNewFile = false) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  printPatch(OS, Path, makeHunks(Original, Edits), {true, IsNewFile});
  return Text;
}

std::string hunks(StringRef Original, ArrayRef<Edit> Edits) {
  std::string Text = patch(Original, Edits);
  return Text.substr(std::min(Text.find("@@"), Text.size()));
}

/// Applies \p Hunks as a strict `patch` would, line numbers included.
std::string applyHunks(StringRef Rest, ArrayRef<Hunk> Hunks) {
  std::string Result;
  unsigned OldLine = 1;
  for (const Hunk &H : Hunks) {
    for (; OldLine < H.OldLine; ++OldLine) {
      Result += Rest.take_front(Rest.find('\n') + 1);
      Rest = Rest.split('\n').second;
    }
    EXPECT_EQ(H.NewLine, StringRef(Result).count('\n') + 1);
    for (const auto &[Sign, Text] : H.Lines) {
      if (Sign != '+') {
        EXPECT_TRUE(Rest.consume_front(Text));
        EXPECT_TRUE(Text.back() == '\n' || Rest.empty());
        ++OldLine;
      }
      if (Sign != '-') {
        EXPECT_TRUE(Result.empty() || Result.back() == '\n');
        Result += Text;
      }
    }
  }
  EXPECT_TRUE(Rest.empty() || Result.empty() || Result.back() == '\n');
  return Result + Rest.str();
}

std::vector<Edit> allEdits(StringRef Text) {
  std::vector<Edit> Edits;
  for (size_t Offset = 0; Offset <= Text.size(); ++Offset)
    for (size_t Length = 0; Length <= 2 && Offset + Length <= Text.size();
         ++Length)
      for (const char *New : {"", "x", "\n", "a\n", "\na"})
        Edits.push_back({Offset, Length, New});
  return Edits;
}

TEST(Diff, HunksDoWhatAnyTwoEditsDo) {
  for (StringRef Text :
       {"", "a", "a\n", "\n\na", "a\r\nb\n", "a\n\n\n\n\n\n\n\n\n\n\nb"}) {
    std::vector<Edit> Edits = allEdits(Text);
    for (const Edit &First : Edits) {
      for (const Edit &Second : Edits) {
        if (Second.Offset < First.end())
          continue;
        ASSERT_EQ(applyHunks(Text, makeHunks(Text, {First, Second})),
                  applyEdits(Text, {First, Second}));
      }
    }
  }
}

TEST(Diff, AnInsertedLineRemovesNothing) {
  EXPECT_EQ(hunks("a\nb\n", {{2, 0, "new\n"}}),
            "@@ -1,2 +1,3 @@\n a\n+new\n b\n");
}

TEST(Diff, AnEditThatChangesNothingGivesNoPatch) {
  EXPECT_EQ(patch("a\n", {{0, 1, "a"}}), "");
}

TEST(Diff, OldLinesComeBeforeNewOnes) {
  EXPECT_EQ(hunks("a\nb", {{0, 1, "x"}, {2, 1, "y"}}),
            "@@ -1,2 +1,2 @@\n-a\n-b\n\\ No newline at end of file\n"
            "+x\n+y\n\\ No newline at end of file\n");
}

TEST(Diff, HunksSplitWhereTheirContextsDoNotMeet) {
  EXPECT_EQ(makeHunks("a\n\n\n\n\n\n\nb", {{0, 1, "x"}, {8, 1, "y"}}).size(),
            1U);
  EXPECT_EQ(makeHunks("a\n\n\n\n\n\n\n\nb", {{0, 1, "x"}, {9, 1, "y"}}).size(),
            2U);
}

TEST(Diff, ANewFileWithAnOddName) {
  EXPECT_EQ(patch("", {{0, 0, "x\n"}}, "./a \"b\"\xE9", /*IsNewFile=*/true),
            R"(diff --git "a/a \"b\"\351" "b/a \"b\"\351")"
            "\nnew file mode 100644\n--- /dev/null\n"
            R"(+++ "b/a \"b\"\351")"
            "\t\n@@ -0,0 +1,1 @@\n+x\n");
}

} // namespace
} // namespace hipify
