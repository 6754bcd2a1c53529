//===- EditTest.cpp - Edits, patches and conditions -----------------------===//

#include "hipify/Core/Edit.h"
#include "hipify/Syntax/Condition.h"
#include "llvm/Support/Error.h"
#include "gtest/gtest.h"
#include <random>

namespace hipify {
namespace {

std::string patched(StringRef Text, const EditSet &Set) {
  return applyEdits(Text, Set.editsIn(Text));
}

TEST(EditSet, EarlierInsertionsWrapLaterOnes) {
  StringRef Text = "ab";
  EditSet Set;
  Set.add({insertBefore(Text.take_front(), "("),
           insertAfter(Text.take_front(), ")")});
  Set.add({insertBefore(Text.take_back(), "<"),
           insertAfter(Text.take_back(), ">")});
  Set.add({insertBefore(Text.take_front(), "["),
           insertAfter(Text.take_front(), "]")});
  Set.add(replace(Text.take_front(), "A"));
  EXPECT_EQ(patched(Text, Set), "([A])<b>");
}

TEST(EditSet, AGroupThatCollidesChangesNothing) {
  StringRef Text = "one two three";
  EditSet Set;
  Set.protect(Text.take_back(5));
  EXPECT_TRUE(Set.add(insertBefore(Text.drop_front(1), "-")));
  EXPECT_FALSE(Set.add(
      {replace(Text.substr(4, 3), "2"), replace(Text.take_front(3), "1")}));
  EXPECT_FALSE(Set.add(insertBefore(Text.take_back(2), "-")));
  EXPECT_EQ(patched(Text, Set), "o-ne two three");
}

TEST(Edits, OffsetsMapBack) {
  std::vector<Edit> Edits = {{1, 2, "WXYZ"}, {4, 1, ""}};
  ASSERT_EQ(applyEdits("abcdef", Edits), "aWXYZdf");
  std::vector<size_t> Original(7);
  for (size_t Offset = 0; Offset < Original.size(); ++Offset)
    Original[Offset] = originalOffset(Edits, Offset);
  EXPECT_EQ(Original, (std::vector<size_t>{0, 1, 1, 1, 1, 3, 5}));
}

TEST(Edits, ComposingEqualsApplyingInTurn) {
  std::seed_seq Seed{1};
  std::mt19937 Random(Seed);
  auto RandomEdits = [&](size_t Size, char Letter) {
    std::vector<Edit> Edits;
    for (size_t At = Random() % 3; At <= Size;
         At = Edits.back().end() + Random() % 3)
      Edits.push_back({At, std::min<size_t>(Random() % 3, Size - At),
                       std::string(Random() % 3, Letter)});
    return Edits;
  };
  StringRef Text = "abcdefgh";
  for (int Round = 0; Round < 5000; ++Round) {
    std::vector<Edit> First = RandomEdits(Text.size(), 'X');
    std::string Middle = applyEdits(Text, First);
    std::vector<Edit> Second = RandomEdits(Middle.size(), 'Y');
    ASSERT_EQ(applyEdits(Text, composeEdits(First, Middle, Second)),
              applyEdits(Middle, Second));
  }
}

std::optional<bool> decide(StringRef Condition) {
  std::string Text = ("#if " + Condition).str();
  ParsedFile File = llvm::cantFail(ParsedFile::parse(Text));
  return holds(File.directives().front(), [](StringRef Name) {
    return Name == "TEN"   ? MacroState::of(10)
           : Name == "OFF" ? MacroState::undefined()
                           : MacroState();
  });
}

TEST(Condition, KnowsWhatTheKnownMacrosSettle) {
  EXPECT_EQ(decide("defined(TEN) && TEN * 10 + 2 == 0x66L"), true);
  EXPECT_EQ(decide("!defined OFF || OTHER"), true);
  EXPECT_EQ(decide("OTHER && (OFF >= 1)"), false);
  EXPECT_EQ(decide("TEN - 4 - 6"), false);
  EXPECT_EQ(decide("TEN && OTHER"), std::nullopt);
  EXPECT_EQ(decide("__has_include(<a.h>) && TEN"), std::nullopt);
  EXPECT_EQ(decide("TEN / OFF"), std::nullopt);
  EXPECT_EQ(decide("(TEN"), std::nullopt);
}

} // namespace
} // namespace hipify
