//===- ReportTest.cpp - Statuses, root causes and escaped text ------------===//

#include "../../lib/Report/Summary.h"
#include "hipify/Report/Text.h"
#include "gtest/gtest.h"

using namespace hipify;

namespace {

const FindingKind Blocks{"blocks", Effort::Blocked};
const FindingKind Doubts{"doubts", Effort::Review};
const FindingKind Tells{"tells", Effort::None};

FileResult
fileWith(std::initializer_list<std::pair<const FindingKind *, StringRef>> All) {
  FileResult File;
  File.Changed = true;
  for (auto [Kind, Subject] : All) {
    Finding &F = File.Findings.emplace_back();
    F.Kind = Kind;
    F.Subject = Subject;
  }
  return File;
}

TEST(Summary, TheWorstFindingGivesTheStatus) {
  EXPECT_EQ(statusOf(FileResult()), FileStatus::Unchanged);
  EXPECT_EQ(statusOf(fileWith({{&Tells, ""}})), FileStatus::Ready);
  EXPECT_EQ(statusOf(fileWith({{&Doubts, ""}})), FileStatus::Review);
  FileResult File = fileWith({{&Doubts, ""}, {&Blocks, ""}});
  EXPECT_EQ(statusOf(File), FileStatus::Blocked);
  File.Failure = "unreadable";
  EXPECT_EQ(statusOf(File), FileStatus::Failed);
}

TEST(Summary, BlockingCausesComeFirstThenThoseInMostFiles) {
  std::vector<FileResult> Files = {
      fileWith(
          {{&Doubts, "x"}, {&Blocks, "a"}, {&Blocks, "a"}, {&Blocks, "a"}}),
      fileWith({{&Doubts, "x"}, {&Blocks, "b"}, {&Tells, "t"}}),
      fileWith({{&Doubts, "x"}, {&Blocks, "b"}})};
  std::string Order;
  for (const RootCause &Cause : summarize(Files).Causes)
    Order += (Cause.First->Subject + ":" + Twine(Cause.Findings) + "/" +
              Twine(Cause.Files) + " ")
                 .str();
  EXPECT_EQ(Order, "b:2/2 a:3/1 x:3/3 ");
}

TEST(Text, StrayBytesAreSpelled) {
  EXPECT_EQ(validUtf8("caf\xC3\xA9 caf\xE9\n"), "caf\xC3\xA9 caf\\xE9\n");
}

TEST(Text, ControlCharactersAreSpelled) {
  EXPECT_EQ(printable("a\tb\x1B[0m\n"), "a\tb\\x1B[0m\\x0A");
  EXPECT_EQ(printable("\u202E"), "\\u{202E}");
}

} // namespace
