//===- Tokenizer.cpp - Reads a file with Clang's raw lexer ----------------===//

#include "Tokenizer.h"
#include "PlainTokens.h"
#include "SymbolKey.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringSwitch.h"

namespace hipify {

static const clang::LangOptions &language() {
  static const clang::LangOptions Options = [] {
    clang::LangOptions O;
    O.CPlusPlus = O.CPlusPlus11 = O.CPlusPlus14 = O.CPlusPlus17 = true;
    O.LineComment = O.RawStringLiterals = O.DollarIdents = O.CUDA = true;
    return O;
  }();
  return Options;
}

static Directive::Kind directiveKind(StringRef Name) {
  using Kind = Directive::Kind;
  return llvm::StringSwitch<Kind>(Name)
      .Case("if", Kind::If)
      .Case("ifdef", Kind::Ifdef)
      .Case("ifndef", Kind::Ifndef)
      .Case("elif", Kind::Elif)
      .Case("elifdef", Kind::Elifdef)
      .Case("elifndef", Kind::Elifndef)
      .Case("else", Kind::Else)
      .Case("endif", Kind::Endif)
      .Case("define", Kind::Define)
      .Case("undef", Kind::Undef)
      .Cases({"include", "include_next", "import"}, Kind::Include)
      .Case("pragma", Kind::Pragma)
      .Cases({"error", "warning"}, Kind::Message)
      .Default(Kind::Other);
}

/// Drops a backslash and the line end after it from the start of \p Text.
static bool consumeSplice(StringRef &Text) {
  StringRef Rest = Text;
  if (!Rest.consume_front("\\"))
    return false;
  Rest = Rest.ltrim(" \t\f\v");
  if (!Rest.consume_front("\r\n") && !Rest.consume_front("\n\r") &&
      !Rest.consume_front("\n") && !Rest.consume_front("\r"))
    return false;
  Text = Rest;
  return true;
}

class Tokenizer {
public:
  explicit Tokenizer(ParsedFile &File)
      : File(File),
        Lexer(clang::SourceLocation(), language(), File.Text.begin(),
              File.Text.begin(), File.Text.end()) {}

  BracketList run() {
    // Pages that are reserved and never touched cost nothing.
    File.Code.reserve(File.Text.size() / 2 + TokenBounds::Width);
    File.DirectiveTokens.reserve(128);
    File.Directives.reserve(16);
    Uses.reserve(File.Text.size() / 4 + TokenBounds::Width);
    Brackets.reserve(File.Text.size() / 4 + TokenBounds::Width);
    File.Code.emplace_back(tok::eof, File.Text.take_front(0), 0);
    endDirectiveRun(File.Text.take_front(0));

    for (bool StartsLine = true;;) {
      readPlainTokens(StartsLine);
      Lexer.LexFromRawLexer(Raw);
      if (Raw.is(tok::eof))
        break;
      StartsLine = Raw.is(tok::hash) && Raw.isAtStartOfLine();
      if (StartsLine) {
        readDirective();
        continue;
      }
      if (tok::isStringLiteral(Raw.getKind()))
        Strings.push_back(File.Code.size());
      else if (Raw.isOneOf(tok::less, tok::lessless, tok::lesslessless))
        LessSigns.push_back(File.Code.size());
      else if (bracketFlag(Raw.getKind()))
        Brackets.push_back(File.Code.size());
      appendRaw(File.Code, /*Flags=*/0, /*IsUse=*/true);
    }
    File.Code.emplace_back(tok::eof, File.Text.take_back(0), 0);
    resolveIndexes();
    indexSymbols();
    return std::move(Brackets);
  }

private:
  /// While the arrays grow, a token is known by its index.
  struct Use {
    uint32_t Index : 30;
    uint32_t InDirective : 1;
    uint32_t HasSplice : 1;
  };
  struct DirectivePlace {
    size_t Begin, End, NextCode;
  };

  /// Clang counts a line splice before a token as part of it.
  StringRef rawText() const {
    StringRef Text(Lexer.getBufferLocation() - Raw.getLength(),
                   Raw.getLength());
    if (Raw.needsCleaning())
      while (consumeSplice(Text)) {
      }
    return Text;
  }

  StringRef withoutSplices(StringRef Text) {
    std::string &Name = File.SplicedNames.emplace_back();
    while (!Text.empty())
      if (!consumeSplice(Text)) {
        Name += Text.front();
        Text = Text.drop_front();
      }
    return Name;
  }

  void appendRaw(SmallVector<Token, 0> &Run, unsigned Flags, bool IsUse) {
    if (IsUse && Raw.is(tok::raw_identifier))
      Uses.push_back({uint32_t(Run.size()), bool(Flags & Token::InDirective),
                      Raw.needsCleaning()});
    Run.emplace_back(Raw.getKind(), rawText(),
                     Flags | bracketFlag(Raw.getKind()));
  }

  /// Reads the plain tokens that lie within TokenBounds::Width characters of
  /// \p At, and moves \p At past them. Returns whether more may follow.
  bool readPlainBlock(const char *&At) {
    const char *Block = At;
    TokenBounds Bounds(Block);
    uint32_t Index = File.Code.size();
    Token *NextToken = spareRoom(File.Code);
    // Each token is written to both lists, and counted only where it belongs.
    Use *NextUse = spareRoom(Uses);
    uint32_t *NextBracket = spareRoom(Brackets);
    const char *Done = Block;
    for (; Bounds.Ends; Bounds.next(), ++Index) {
      StringRef Text = slice(Block + llvm::countr_zero(Bounds.Starts),
                             Block + llvm::countr_zero(Bounds.Ends));
      CharacterRole First = roleOf(*Text.begin());
      if (LLVM_UNLIKELY(!(First.Starts & roleOf(*Text.end()).Ends))) {
        First.Kind = pairKind(Text.begin());
        if (First.Kind == tok::unknown)
          break;
        Text = StringRef(Text.begin(), 2);
        Bounds.next();
      }
      if (*Text.begin() == '<' && First.Kind != tok::lessequal)
        LessSigns.push_back(Index);
      *NextToken++ = Token(First.Kind, Text, First.Flags);
      *NextUse = {Index, false, false};
      NextUse += First.Starts == CharacterRole::Word;
      *NextBracket = Index;
      NextBracket += First.Flags != 0;
      Done = Text.end();
    }
    File.Code.truncate(Index);
    Uses.truncate(NextUse - Uses.begin());
    Brackets.truncate(NextBracket - Brackets.begin());
    At = Done;
    return !Bounds.Ends && Done != Block;
  }

  /// Adds room for the tokens of one block to \p List, and returns its start.
  template <class T> static T *spareRoom(SmallVector<T, 0> &List) {
    List.resize_for_overwrite(List.size() + TokenBounds::Width);
    return List.end() - TokenBounds::Width;
  }

  /// Reads code up to the next token that takes Clang, and puts Clang there.
  void readPlainTokens(bool StartsLine) {
    const char *Begin = Lexer.getBufferLocation(), *At = Begin;
    while (size_t(File.Text.end() - At) > TokenBounds::Width &&
           readPlainBlock(At)) {
    }
    Lexer.seek(At - File.Text.begin(), StartsLine && At == Begin);
  }

  void endDirectiveRun(StringRef At) {
    File.DirectiveTokens.emplace_back(tok::eof, At, Token::InDirective);
  }

  void readDirective() {
    Directive Line;
    const char *Hash = rawText().begin();
    Lexer.setParsingPreprocessorDirective(true);
    Lexer.LexFromRawLexer(Raw);
    if (Raw.is(tok::raw_identifier)) {
      Line.What = directiveKind(rawText());
      if (Line.What == Directive::Kind::Include)
        Lexer.LexIncludeFilename(Raw);
      else
        Lexer.LexFromRawLexer(Raw);
    }

    size_t Begin = File.DirectiveTokens.size();
    for (; !Raw.isOneOf(tok::eod, tok::eof); Lexer.LexFromRawLexer(Raw))
      appendRaw(File.DirectiveTokens, Token::InDirective,
                Line.What != Directive::Kind::Message);
    Places.push_back({Begin, File.DirectiveTokens.size(), File.Code.size()});

    StringRef Rest = slice(Lexer.getBufferLocation(), File.Text.end());
    // After a line comment, Clang ends the directive between CR and LF.
    if (Rest.begin()[-1] == '\r')
      Rest.consume_front("\n");
    Line.Text = slice(Hash, Rest.begin());
    endDirectiveRun(Line.Text.take_back(0));
    File.Directives.push_back(Line);
  }

  void resolveIndexes() {
    for (auto [Line, Place] : llvm::zip_equal(File.Directives, Places)) {
      Line.Operands = TokenRange(&File.DirectiveTokens[Place.Begin],
                                 Place.End - Place.Begin);
      Line.NextCode = &File.Code[Place.NextCode];
      File.Code[Place.NextCode].setFollowsDirective();
    }

    File.Strings.reserve(Strings.size());
    for (uint32_t Index : Strings)
      File.Strings.push_back(&File.Code[Index]);
    File.LessSigns.reserve(LessSigns.size());
    for (uint32_t Index : LessSigns)
      File.LessSigns.push_back(&File.Code[Index]);
  }

  const Token &tokenOf(Use U) const {
    return (U.InDirective ? File.DirectiveTokens : File.Code)[U.Index];
  }

  /// The index of the symbol \p Name, which is added if it is new.
  LLVM_ATTRIBUTE_ALWAYS_INLINE unsigned symbolOf(StringRef Name,
                                                 const char *Readable) {
    uint64_t Key = symbolKey(Name, Readable);
    const unsigned *Found =
        findSymbol(File.SymbolIndex, File.Symbols, Name, Key);
    return Found ? *Found : addSymbol(Name, Key);
  }

  LLVM_ATTRIBUTE_NOINLINE unsigned addSymbol(StringRef Name, uint64_t Key) {
    File.SymbolIndex.try_emplace(Key, File.Symbols.size());
    File.Shapes.set(ParsedFile::shapeOf(Name));
    File.Symbols.emplace_back().Name = Name;
    return File.Symbols.size() - 1;
  }

  LLVM_ATTRIBUTE_NOINLINE unsigned splicedSymbolOf(StringRef Text) {
    StringRef Name = withoutSplices(Text);
    return symbolOf(Name, Name.end());
  }

  void indexSymbols() {
    size_t Expected = std::min<size_t>(Uses.size() / 3, 3000);
    File.SymbolIndex.reserve(Expected);
    File.Symbols.reserve(Expected);
    File.AllUses.resize_for_overwrite(Uses.size());
    SmallVector<uint32_t, 0> SymbolOf;
    SymbolOf.resize_for_overwrite(Uses.size());
    uint32_t *Number = SymbolOf.begin();
    for (Use U : Uses) {
      StringRef Text = tokenOf(U).text();
      *Number++ =
          U.HasSplice ? splicedSymbolOf(Text) : symbolOf(Text, File.Text.end());
    }

    // A counting sort by symbol, which keeps the order of the text.
    SmallVector<uint32_t, 512> Next(File.Symbols.size());
    for (uint32_t Sym : SymbolOf)
      ++Next[Sym];
    uint32_t Start = 0;
    for (auto [Sym, Count] : llvm::zip_equal(File.Symbols, Next)) {
      Sym.Uses = ArrayRef(File.AllUses).slice(Start, Count);
      Start += std::exchange(Count, Start);
    }
    Number = SymbolOf.begin();
    for (Use U : Uses)
      File.AllUses[Next[*Number++]++] = &tokenOf(U);
  }

  ParsedFile &File;
  clang::Lexer Lexer;
  clang::Token Raw;
  SmallVector<Use, 0> Uses;
  BracketList Brackets;
  SmallVector<uint32_t, 256> Strings, LessSigns;
  SmallVector<DirectivePlace, 64> Places;
};

BracketList tokenize(ParsedFile &File) { return Tokenizer(File).run(); }

} // namespace hipify
