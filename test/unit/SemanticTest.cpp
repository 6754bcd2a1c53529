//===- SemanticTest.cpp - The parts that need no ROCm ---------------------===//

#include "Engine/Archive.h"
#include "Frontend/ParseResult.h"
#include "Frontend/Units.h"
#include "gtest/gtest.h"

using namespace hipify;

TEST(Archive, CarriesAResultWhole) {
  ParseResult Sent{{{1, 2, CompileError::Kind::UnknownName, "message",
                     std::string("a\0b", 3)}},
                   {1, 4}};
  Sent.Fixes.push_back(
      {"repaired", "cast", 4, 7, {{4, 9, 2, Patch::Action::InsertAfter, ")"}}});
  auto Got = unpacked<ParseResult>(packed(Sent));
  EXPECT_EQ(Got.Errors.at(0).Subject, Sent.Errors[0].Subject);
  EXPECT_EQ(Got.Fixes.at(0).Patches.at(0).Text, ")");
  EXPECT_EQ(Got.FilesRead, Sent.FilesRead);
}

TEST(Workspace, MapsOffsetsBackThroughBothPasses) {
  SemanticFile File{"/nowhere/a.cu"};
  File.Original = "cudaFree(p); q;";
  File.Result.Edits = {{0, 8, "hipFree"}};
  Workspace Project(File);
  Project.setRepairs(0, {{8, 0, "(void *)"}});
  EXPECT_EQ(Project.text(0), "hipFree((void *)p); q;");
  EXPECT_EQ(Project.toOriginal(0, Project.text(0).find('q')),
            File.Original.find('q'));
  EXPECT_TRUE(Project.isRepaired(0, 9));
  EXPECT_FALSE(Project.isRepaired(0, 16));
}

TEST(Units, AreTheSourcesThatNothingIncludes) {
  std::vector<SemanticFile> Files{
      {"/nowhere/a.cu"}, {"/nowhere/part.cu"}, {"/nowhere/a.h"}};
  Files[0].IsUnit = Files[1].IsUnit = true;
  Files[0].Includes = {1};
  Files[1].Includes = {2};
  Files[1].IncludeFolders = {"/nowhere/include"};
  std::vector<Unit> Units = llvm::cantFail(findUnits(Workspace(Files), {}));
  ASSERT_EQ(Units.size(), 1u);
  EXPECT_EQ(Units[0].Flags, std::vector<std::string>{"-I/nowhere/include"});
}
