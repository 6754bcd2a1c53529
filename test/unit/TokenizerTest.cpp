//===- TokenizerTest.cpp - Our tokens are those of Clang's lexer ----------===//

#include "hipify/Syntax/ParsedFile.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"
#include "gtest/gtest.h"
#include <random>

namespace hipify {
namespace {

/// Each token outside directives: its kind, and the offset of its end.
using Tokens = std::vector<std::pair<tok::TokenKind, size_t>>;

Tokens byClang(StringRef Text) {
  clang::LangOptions Language;
  Language.CPlusPlus = Language.CPlusPlus11 = Language.CPlusPlus14 = true;
  Language.CPlusPlus17 = Language.LineComment = Language.CUDA = true;
  Language.RawStringLiterals = Language.DollarIdents = true;
  clang::Lexer Lexer(clang::SourceLocation(), Language, Text.begin(),
                     Text.begin(), Text.end());
  Tokens Result;
  clang::Token Raw;
  for (Lexer.LexFromRawLexer(Raw); Raw.isNot(tok::eof);
       Lexer.LexFromRawLexer(Raw)) {
    if (Raw.isNot(tok::hash) || !Raw.isAtStartOfLine()) {
      Result.emplace_back(Raw.getKind(), Lexer.getCurrentBufferOffset());
      continue;
    }
    Lexer.setParsingPreprocessorDirective(true);
    while (!Raw.isOneOf(tok::eod, tok::eof))
      Lexer.LexFromRawLexer(Raw);
  }
  return Result;
}

TEST(Tokenizer, AgreesWithClangOnRandomText) {
  std::vector<std::string> Pieces = {
      "e",  "p",  "x1", "u8", "R",  "L",  "0x",   "1",    "1.", " ",
      "\n", "\n", "//", "/*", "*/", "\r", "\r\n", "\\\n", "é",  {'\0'}};
  for (char C : StringRef(" \t\f()[]{},;?~=+-*/%&|^!<>:.#$@'\"\\"))
    Pieces.emplace_back(1, C);

  std::seed_seq Seed{1};
  std::mt19937 Random(Seed);
  for (unsigned Round = 0; Round < 200000; ++Round) {
    std::string Text;
    for (unsigned Count = Random() % 12; Count; --Count)
      Text += Pieces[Random() % Pieces.size()];
    // Plain tokens are read in blocks, but not near the end of the text.
    Text.insert(0, Random() % 70, " a;"[Random() % 3]);
    Text.append(Random() % 100, " a;"[Random() % 3]);
    ParsedFile File = llvm::cantFail(ParsedFile::parse(Text));
    Tokens Ours;
    for (const Token &Tok : File.code())
      Ours.emplace_back(Tok.kind(), Tok.text().end() - Text.data());
    ASSERT_EQ(Ours, byClang(Text)) << testing::PrintToString(Text);
  }
}

TEST(Tokenizer, FindsEachNameWhateverItsLengthAndPlace) {
  for (size_t Length = 1; Length < 40; ++Length) {
    std::string Name(Length, 'a'), Other = Name;
    Other[Length / 2] = 'b';
    std::string Text = llvm::join_items(' ', Name, Other, Name + "a", Name);
    ParsedFile File = llvm::cantFail(ParsedFile::parse(Text));
    EXPECT_EQ(File.symbols().size(), 3u);
    EXPECT_EQ(File.uses(Name).size(), 2u);
    EXPECT_EQ(File.uses(Other).size(), 1u);
  }
}

} // namespace
} // namespace hipify
