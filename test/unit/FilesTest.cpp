//===- FilesTest.cpp - Paths, atomic writes and the ledger ----------------===//

#include "Files.h"
#include "Output/Ledger.h"
#include "RunLock.h"
#include "llvm/ADT/SmallString.h"
#include "gtest/gtest.h"

using namespace hipify;

namespace {

TEST(Paths, IsWithinComparesWholeComponents) {
  EXPECT_TRUE(isWithin("/a/b", "/a"));
  EXPECT_TRUE(isWithin("/a", "/a"));
  EXPECT_TRUE(isWithin("/a", "/"));
  EXPECT_FALSE(isWithin("/ab", "/a"));
  EXPECT_FALSE(isWithin("/a", "/a/b"));
}

TEST(Paths, RelativePathClimbsToTheCommonFolder) {
  EXPECT_EQ(relativePath("/a/b/c.h", "/a"), "b/c.h");
  EXPECT_EQ(relativePath("/a/x.h", "/a/b/c"), "../../x.h");
  EXPECT_EQ(relativePath("/ab/x.h", "/a"), "../ab/x.h");
  EXPECT_EQ(relativePath("/a", "/a"), ".");
}

class InFolder : public testing::Test {
protected:
  void SetUp() override {
    llvm::SmallString<128> Made;
    ASSERT_FALSE(fs::createUniqueDirectory("hipify-unit", Made));
    Folder = absolutePath(Made);
  }
  void TearDown() override { EXPECT_FALSE(fs::remove_directories(Folder)); }

  std::string at(StringRef Name) const { return joinPath(Folder, Name); }
  std::string read(StringRef Name) const {
    return llvm::cantFail(readText(at(Name))).text().str();
  }
  void write(StringRef Name, StringRef Text) const {
    llvm::cantFail(writeWhole(at(Name), Text));
  }

  std::string Folder;
};

TEST_F(InFolder, AbsolutePathResolvesLinkedFolders) {
  ASSERT_FALSE(fs::create_directory(at("real")));
  ASSERT_FALSE(fs::create_link("real", at("link")));
  EXPECT_EQ(absolutePath("link/new/../a.cu", Folder), at("real/a.cu"));
}

TEST_F(InFolder, WriteWholeReplacesALinkAndNotItsTarget) {
  write("target", "old");
  ASSERT_FALSE(fs::create_link("target", at("link")));
  write("link", "new");
  EXPECT_EQ(read("target"), "old");
  EXPECT_EQ(read("link"), "new");
}

TEST_F(InFolder, LedgerKeepsAnyFileName) {
  StringRef Name = "100% odd\nname.cu";
  Ledger Writer(Folder);
  Writer.replace(Name, Ledger::Record{1, 2});
  llvm::cantFail(Writer.save());
  auto Records = llvm::cantFail(Ledger(Folder).recordsOf(Name));
  ASSERT_EQ(Records.size(), 1u);
  EXPECT_EQ(Records[0].Backup, 1u);
  EXPECT_EQ(Records[0].Output, 2u);
}

TEST_F(InFolder, LedgerSkipsALineThatWasCutShort) {
  write(LedgerName, "hipify-state 1\n0000000000000001 00000");
  llvm::cantFail(Ledger(Folder).append("a.cu", {3, 4}));
  auto Records = llvm::cantFail(Ledger(Folder).recordsOf("a.cu"));
  ASSERT_EQ(Records.size(), 1u);
  EXPECT_EQ(Records[0].Output, 4u);
}

TEST_F(InFolder, LedgerKeepsTheUsersEdit) {
  Ledger Records(Folder);
  auto Write = [&](StringRef Text) {
    return expectedToOptional(Records.writeOwned("a.cu", Text, {}, "a.cu"));
  };
  EXPECT_EQ(Write("first"), Ledger::Written::Yes);
  EXPECT_EQ(Write("second"), Ledger::Written::Replaced);
  write("a.cu", "mine");
  EXPECT_EQ(Write("second"), Ledger::Written::KeptEdit);
  EXPECT_EQ(Write("third"), std::nullopt);
  EXPECT_EQ(read("a.cu"), "mine");
}

TEST_F(InFolder, LocksConflictAlongAPathIfOneWrites) {
  ASSERT_FALSE(fs::create_directories(at("a/b")));
  auto Conflict = [&](StringRef First, bool FirstWrites, StringRef Second,
                      bool SecondWrites) {
    RunLock One({{at(First), FirstWrites}}),
        Other({{at(Second), SecondWrites}});
    EXPECT_TRUE(One.tryAcquire());
    return !Other.tryAcquire();
  };
  EXPECT_TRUE(Conflict("a", true, "a", true));
  EXPECT_TRUE(Conflict("a", true, "a/b/x.cu", false));
  EXPECT_TRUE(Conflict("a", false, "a/b", true));
  EXPECT_TRUE(Conflict("a/b", true, "a", false));
  EXPECT_TRUE(Conflict("new", true, "new/sub", true));
  EXPECT_FALSE(Conflict("a", false, "a/b", false));
  EXPECT_FALSE(Conflict("a/x.cu", true, "a/y.cu", true));
  EXPECT_FALSE(Conflict("a/b", true, "a/x.cu", false));
}

} // namespace
