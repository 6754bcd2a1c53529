//===- Tokenizer.cpp - Reads a file with Clang's raw lexer ----------------===//

#include "Tokenizer.h"
#include "PlainTokens.h"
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

static unsigned bracketFlag(tok::TokenKind Kind) {
  switch (Kind) {
  case tok::l_paren:
  case tok::l_square:
  case tok::l_brace:
    return Token::Opens;
  case tok::r_paren:
  case tok::r_square:
  case tok::r_brace:
    return Token::Closes;
  default:
    return 0;
  }
}

class Tokenizer {
public:
  explicit Tokenizer(ParsedFile &File)
      : File(File),
        Lexer(clang::SourceLocation(), language(), File.Text.begin(),
              File.Text.begin(), File.Text.end()) {}

  void run() {
    // Pages that are reserved and never touched cost nothing.
    File.Code.reserve(File.Text.size() / 2 + 2);
    Uses.reserve(File.Text.size() / 8);
    File.SymbolIndex.reserve(std::min<size_t>(File.Text.size() / 32, 3000));
    File.Code.emplace_back(tok::eof, File.Text.take_front(0), 0);
    endDirectiveRun(File.Text.take_front(0));

    unsigned Flags = 0;
    for (bool StartsLine = true;;) {
      Flags = readPlainTokens(Flags, StartsLine);
      Lexer.LexFromRawLexer(Raw);
      if (Raw.is(tok::eof))
        break;
      StartsLine = Raw.is(tok::hash) && Raw.isAtStartOfLine();
      if (StartsLine) {
        readDirective();
        Flags = Token::AfterDirective;
      } else {
        if (tok::isStringLiteral(Raw.getKind()))
          Strings.push_back(File.Code.size());
        else if (Raw.isOneOf(tok::less, tok::lessless, tok::lesslessless))
          LessSigns.push_back(File.Code.size());
        appendRaw(File.Code, std::exchange(Flags, 0), /*IsUse=*/true);
      }
    }
    File.Code.emplace_back(tok::eof, File.Text.take_back(0), Flags);
    resolveIndexes();
  }

private:
  /// While the arrays grow, a token is known by its index.
  struct Use {
    uint32_t Symbol;
    uint32_t Index : 31;
    uint32_t InDirective : 1;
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

  /// Notes that token \p Index of its array is a use of \p Name.
  void noteUse(StringRef Name, const char *Readable, size_t Index,
               bool InDirective) {
    auto [Entry, IsNew] = File.SymbolIndex.try_emplace(
        SymbolKey(Name, Readable), File.Symbols.size());
    if (IsNew)
      File.Symbols.push_back({Name, {}});
    Uses.push_back({Entry->second, uint32_t(Index), InDirective});
  }

  void appendRaw(std::vector<Token> &Run, unsigned Flags, bool IsUse) {
    StringRef Text = rawText();
    if (IsUse && Raw.is(tok::raw_identifier)) {
      StringRef Name = Raw.needsCleaning() ? withoutSplices(Text) : Text;
      noteUse(Name, Name.end(), Run.size(), Flags & Token::InDirective);
    }
    Run.emplace_back(Raw.getKind(), Text, Flags | bracketFlag(Raw.getKind()));
  }

  /// Reads code up to the next token that takes Clang, and puts Clang there.
  /// Returns the flags for that token.
  [[gnu::flatten]] unsigned readPlainTokens(unsigned Flags, bool StartsLine) {
    const char *Done = Lexer.getBufferLocation();
    std::vector<Token> &Code = File.Code;
    const char *End = File.Text.end();
    for (const char *At = Done;; Flags = 0, StartsLine = false, Done = At) {
      At += *At == ' ';
      while (roleOf(*At).IsSpace)
        ++At;
      const CharacterRole &First = roleOf(*At);
      if (First.StandsAlone) {
        Code.emplace_back(First.Starts, StringRef(At++, 1),
                          Flags | bracketFlag(First.Starts));
        continue;
      }
      StringRef Text(At, plainTokenLength(At));
      if (Text.empty())
        break;
      if (First.Starts == tok::raw_identifier)
        noteUse(Text, End, Code.size(), false);
      Code.emplace_back(First.Starts, Text, Flags & Token::AfterDirective);
      At = Text.end();
    }
    Lexer.seek(Done - File.Text.begin(), StartsLine);
    return Flags;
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
    }

    for (uint32_t Index : Strings)
      File.Strings.push_back(&File.Code[Index]);
    for (uint32_t Index : LessSigns)
      File.LessSigns.push_back(&File.Code[Index]);

    // A counting sort by symbol, which keeps the order of the text.
    std::vector<uint32_t> Next(File.Symbols.size());
    for (const Use &U : Uses)
      ++Next[U.Symbol];
    File.AllUses.resize(Uses.size());
    uint32_t Start = 0;
    for (auto [Sym, Count] : llvm::zip_equal(File.Symbols, Next)) {
      Sym.Uses = ArrayRef(File.AllUses).slice(Start, Count);
      Start += std::exchange(Count, Start);
    }
    for (const Use &U : Uses)
      File.AllUses[Next[U.Symbol]++] =
          &(U.InDirective ? File.DirectiveTokens : File.Code)[U.Index];
  }

  ParsedFile &File;
  clang::Lexer Lexer;
  clang::Token Raw;
  std::vector<Use> Uses;
  std::vector<uint32_t> Strings, LessSigns;
  std::vector<DirectivePlace> Places;
};

void tokenize(ParsedFile &File) { Tokenizer(File).run(); }

} // namespace hipify
