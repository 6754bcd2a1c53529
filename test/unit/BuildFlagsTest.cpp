//===- BuildFlagsTest.cpp - What all build systems share ------------------===//

#include "Common/Flags.h"
#include "Common/Tidy.h"
#include "Make/MakeSyntax.h"
#include "hipify/BuildFiles/BuildFiles.h"
#include <gtest/gtest.h>

using namespace hipify;

namespace {

std::string translated(StringRef Flags, const FlagStyle &Style = {}) {
  Editor Out(Flags);
  translateFlags(splitWords(Flags), Style, Out);
  return applyEdits(Flags, std::move(Out).finish().Edits);
}

TEST(BuildFlags, KeepHostFlagsFromTheDevice) {
  EXPECT_EQ(translated("-Xcompiler -Wall,-ffast-math"),
            "-Wall -Xarch_host -ffast-math");
  EXPECT_EQ(translated("-Xcompiler=-Ofast"), "-O3 -Xarch_host -ffast-math");
  EXPECT_EQ(translated("-c -Xcompiler -flto"), "-c");
  EXPECT_EQ(translated("-fmad=false"), "-Xarch_device -ffp-contract=off");
}

TEST(BuildFlags, FollowNvccsLevelsOfOptimization) {
  EXPECT_EQ(translated("-O1"), "-O1 -Xarch_device -O3");
  EXPECT_EQ(translated("-Xcompiler -O1 -O3"), "-O3");
  EXPECT_EQ(translated("-Xptxas -O0 -O3"), "-Xarch_device -O0 -Xarch_host -O3");
  EXPECT_EQ(translated("-O1 -Xarch_device -O3"), "-O1 -Xarch_device -O3");
}

TEST(BuildFlags, StayReadableToAHostCompiler) {
  FlagStyle Style;
  Style.IsShared = true;
  EXPECT_EQ(translated("-O0 -ffast-math -std=c++11", Style),
            "-O0 -ffast-math -std=c++17");
}

TEST(EditedText, KnowsWhatWasWrittenAndRemoved) {
  EditedText In("ab cd ef gh", {Edit{0, 2, "xyz"}, Edit{6, 2, ""}});
  StringRef Text = In.text();
  ASSERT_EQ(Text, "xyz cd  gh");
  EXPECT_TRUE(In.wasEdited(Text.substr(1, 1)));
  EXPECT_FALSE(In.wasEdited(Text.substr(3, 3)));
  EXPECT_TRUE(In.wasEdited(Text.substr(4, 3)));
  EXPECT_FALSE(In.wasEdited(Text.substr(7)));
}

TEST(BuildProject, PutsSupportHeadersBesideAPackagesSources) {
  Mapping Tables;
  BuildProject Project(Tables);
  Project.scan("/r/p/setup.py", "");
  Project.scan("/r/p/pkg/ops.py", "from torch.utils.cpp_extension import load");
  EXPECT_EQ(Project.supportHomeOf("/r/p/pkg/csrc/gpu/a.cu"), "/r/p/pkg/csrc");
  EXPECT_EQ(Project.supportHomeOf("/r/p/pkg/a.cu"), "/r/p/pkg");
  EXPECT_EQ(Project.supportHomeOf("/r/p/a.cu"), "/r/p");
  EXPECT_EQ(Project.supportHomeOf("/r/other/a.cu"), "");
}

} // namespace
