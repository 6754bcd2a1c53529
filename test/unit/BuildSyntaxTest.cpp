//===- BuildSyntaxTest.cpp - The readers of CMake, Make and Python --------===//

#include "CMake/CMakeSyntax.h"
#include "Make/MakeSyntax.h"
#include "Python/PythonRoles.h"
#include "llvm/ADT/StringExtras.h"
#include <gtest/gtest.h>

using namespace hipify;

namespace {

/// The Text of each of \p Items, with `|` between them.
template <class Range> std::string joined(const Range &Items) {
  return llvm::join(
      llvm::map_range(Items, [](const auto &Item) { return Item.Text; }), "|");
}

TEST(CMakeSyntax, ReadsQuotesBracketsAndComments) {
  CMakeFile File =
      parseCMake("#[[ a() ]] SET(x \"a \\\" b\" [=[ ]] ]=] # )\n y)");
  ASSERT_EQ(File.Commands.size(), 1u);
  EXPECT_EQ(File.Commands[0].Name, "set");
  EXPECT_EQ(joined(File.Commands[0].Arguments), "x|\"a \\\" b\"|[=[ ]] ]=]|y");
  EXPECT_EQ(parseCMake("a() b(\"").Unclosed, "b");
}

TEST(CMakeSyntax, SplitsWordsAroundGeneratorExpressions) {
  CMakeFile File =
      parseCMake("f(\"$<$<CONFIG:Debug>:-G;-g>\" \"SHELL:-a -b\")");
  EXPECT_EQ(joined(wordsOf(File.Commands[0].Arguments, false)),
            "Debug|-G|-g|-a|-b");
}

TEST(MakeSyntax, TellsRecipesFromAssignments) {
  using Kind = MakeStatement::Kind;
  std::vector<Kind> Kinds;
  for (const MakeStatement &Statement :
       parseMakefile("ifdef A\n\tX = 1\nelse\na: b\n\tX=1 run\nendif\n"))
    Kinds.push_back(Statement.What);
  EXPECT_EQ(Kinds, (std::vector{Kind::Condition, Kind::Assignment, Kind::Else,
                                Kind::Rule, Kind::Recipe, Kind::EndCondition}));
}

TEST(MakeSyntax, KeepsReferencesAndQuotesInOneWord) {
  EXPECT_EQ(joined(splitWords("$(f a, b)x \"c d\" \\\n e")),
            "$(f a, b)x|\"c d\"|e");
  EXPECT_EQ(splitCommands("a; b && c # d; e").size(), 3u);
}

std::string pythonTokens(StringRef Text) {
  return joined(PythonFile(Text).statements().front().Tokens);
}

TEST(PythonSyntax, ReadsEveryKindOfString) {
  EXPECT_EQ(pythonTokens(R"(a = r'\'' + b"#" # c)"), R"(a|=|r'\''|+|b"#")");
  EXPECT_EQ(pythonTokens("'''a\n'b''' c"), "'''a\n'b'''|c");
  EXPECT_EQ(pythonTokens(R"(f"{d["k"]:{w}'} {{" x)"),
            R"(f"{d["k"]:{w}'} {{"|x)");
  EXPECT_EQ(pythonTokens("if'a'in b"), "if|'a'|in|b");
  EXPECT_EQ(PythonFile("a = 'b\nc = 'd'").unclosed(), "'");
}

TEST(PythonSyntax, JoinsLinesAndFindsBlocks) {
  PythonFile File("if a[1:2]:\r\n\tb = (1,\r\n2); c \\\r\n += 1\r\n\r\n  # "
                  "d\r\nelse: e\r\nf");
  std::vector<size_t> Sizes;
  for (const PythonStatement &Statement : File.statements())
    Sizes.push_back(Statement.BlockSize);
  EXPECT_EQ(Sizes, (std::vector<size_t>{2, 0, 0, 1, 0, 0}));
  EXPECT_EQ(joined(File.statements()[2].Tokens), "c|+=|1");
}

TEST(PythonRoles, FollowNamesAndFunctions) {
  PythonFile File(
      "def f():\n  return ['a']\n"
      "x = ['b']\ny = ['c']\nx.append('d')\n"
      "load(extra_cuda_cflags=x + f(), extra_cflags=x + y, name='e')");
  PythonRoles Roles(File);
  std::vector<unsigned> Found;
  for (const PythonToken &Token : File.tokens())
    if (Token.isString())
      Found.push_back(Roles.of(Token));
  unsigned Both = ForNvcc | ForHostCompiler;
  EXPECT_EQ(Found,
            (std::vector<unsigned>{ForNvcc, Both, ForHostCompiler, Both, 0}));
}

TEST(PythonRoles, FindTheBlocksForNvidia) {
  PythonFile File("if not torch.version.hip: a\nelse: b\n"
                  "if IS_HIP_EXTENSION: c\nelif x: d\nelse: e\n"
                  "if torch.version.hip or x: f\nelse: g\n");
  EXPECT_EQ(llvm::join(nvidiaBlocks(File), ""), "ade");
}

} // namespace
