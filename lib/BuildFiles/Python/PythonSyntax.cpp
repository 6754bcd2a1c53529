//===- PythonSyntax.cpp - Tokens and statements of a Python file ----------===//

#include "Python/PythonSyntax.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

using Kind = PythonToken::Kind;

/// Python itself allows no more replacement fields inside each other.
static constexpr unsigned MaxFieldDepth = 150;

static bool isNameCharacter(char C) {
  return llvm::isAlnum(C) || C == '_' || !llvm::isASCII(C);
}

static bool isQuote(char C) { return C == '"' || C == '\''; }

static bool isStringPrefix(StringRef Name) {
  return Name.size() <= 2 && llvm::is_contained({"r", "u", "b", "f", "t", "br",
                                                 "rb", "fr", "rf", "tr", "rt"},
                                                Name.lower());
}

class PythonLexer {
public:
  PythonLexer(StringRef Text, PythonFile &File) : Rest(Text), File(File) {}
  void run();

private:
  StringRef take(size_t Length) {
    StringRef Taken = Rest.take_front(Length);
    Rest = Rest.drop_front(Taken.size());
    return Taken;
  }
  void noteUnclosed(StringRef Opener) {
    if (File.Unclosed.empty())
      File.Unclosed = Opener;
  }
  bool skipContinuation();
  PythonToken lexToken(unsigned Depth);
  PythonToken lexString(StringRef Prefix, unsigned Depth);
  void skipField(StringRef Quote, unsigned Depth);
  void addToken(const PythonToken &Token);
  void endStatement();
  void makeStatements();

  StringRef Rest;
  PythonFile &File;
  std::vector<size_t> OpenBrackets;
  /// The index of each statement's first token, and its column.
  std::vector<std::pair<size_t, size_t>> Starts;
  size_t Indent = 0;
  bool InStatement = false;
};

/// Skips a backslash that joins two lines.
bool PythonLexer::skipContinuation() {
  return Rest.consume_front("\\\r\n") || Rest.consume_front("\\\n") ||
         Rest.consume_front("\\\r");
}

/// Skips a replacement field of an f-string, whose `{` has been read. Since
/// Python 3.12 it may hold strings in the same quotes.
void PythonLexer::skipField(StringRef Quote, unsigned Depth) {
  size_t Brackets = 0;
  bool InFormat = false;
  while (!Rest.empty()) {
    char C = Rest[0];
    if (C == '}' && !Brackets) {
      take(1);
      return;
    }
    if (InFormat) {
      if (Rest.starts_with(Quote))
        return;
      if (take(1) == "{" && Depth < MaxFieldDepth)
        skipField(Quote, Depth + 1);
    } else if (isQuote(C) || isNameCharacter(C)) {
      lexToken(Depth + 1);
    } else {
      Brackets += C == '(' || C == '[' || C == '{';
      Brackets -= Brackets && (C == ')' || C == ']' || C == '}');
      InFormat = C == ':' && !Brackets;
      take(1);
    }
  }
}

PythonToken PythonLexer::lexString(StringRef Prefix, unsigned Depth) {
  bool IsTriple = Rest.starts_with("\"\"\"") || Rest.starts_with("'''");
  StringRef Quote = take(IsTriple ? 3 : 1);
  bool HasFields =
      Prefix.find_first_of("fFtT") != StringRef::npos && Depth < MaxFieldDepth;
  while (!Rest.empty() && !Rest.starts_with(Quote)) {
    if (!IsTriple && (Rest[0] == '\n' || Rest[0] == '\r'))
      break;
    if (skipContinuation() || (HasFields && Rest.consume_front("{{")))
      continue;
    // Even in a raw string, a backslash keeps the quote after it.
    if (Rest[0] == '\\')
      take(Rest.starts_with("\\{") ? 1 : 2);
    else if (take(1) == "{" && HasFields)
      skipField(Quote, Depth);
  }
  StringRef Contents = slice(Quote.end(), Rest.begin());
  if (!Rest.consume_front(Quote))
    noteUnclosed(Quote);
  return {Kind::String, slice(Prefix.begin(), Rest.begin()), Contents};
}

PythonToken PythonLexer::lexToken(unsigned Depth) {
  char C = Rest[0];
  if (isQuote(C))
    return lexString(Rest.take_front(0), Depth);
  if (llvm::isDigit(C))
    return {Kind::Number, take(Rest.take_while([](char Next) {
                                     return isNameCharacter(Next) ||
                                            Next == '.';
                                   })
                                   .size())};
  if (isNameCharacter(C)) {
    StringRef Name = take(Rest.take_while(isNameCharacter).size());
    if (!Rest.empty() && isQuote(Rest[0]) && isStringPrefix(Name))
      return lexString(Name, Depth);
    return {Kind::Name, Name};
  }
  if (StringRef("([{").contains(C))
    return {Kind::Open, take(1)};
  if (StringRef(")]}").contains(C))
    return {Kind::Close, take(1)};
  // Of the longer operators, the rules must only tell `==` or `+=` from `=`.
  bool TakesEquals = StringRef("+-*/%&|^@<>=!:").contains(C);
  return {Kind::Operator,
          take(TakesEquals && Rest.substr(1).starts_with("=") ? 2 : 1)};
}

void PythonLexer::endStatement() {
  if (std::exchange(InStatement, false))
    File.Tokens.push_back({Kind::End, Rest.take_front(0)});
}

void PythonLexer::addToken(const PythonToken &Token) {
  std::vector<PythonToken> &Tokens = File.Tokens;
  if (OpenBrackets.empty() && Token.is(";"))
    return endStatement();
  if (!std::exchange(InStatement, true))
    Starts.emplace_back(Tokens.size(), Indent);
  Tokens.push_back(Token);
  if (Token.What == Kind::Open) {
    OpenBrackets.push_back(Tokens.size() - 1);
  } else if (Token.What == Kind::Close && !OpenBrackets.empty()) {
    auto Distance = ptrdiff_t(Tokens.size() - 1 - OpenBrackets.back());
    Tokens[OpenBrackets.back()].Partner = Distance;
    Tokens.back().Partner = -Distance;
    OpenBrackets.pop_back();
  } else if (Token.is(":") && OpenBrackets.empty() &&
             llvm::is_contained({"if", "elif", "else", "for", "while", "def",
                                 "class", "with", "try", "except", "finally",
                                 "async"},
                                Tokens[Starts.back().first].Text)) {
    endStatement();
    ++Indent;
  }
}

void PythonLexer::makeStatements() {
  std::vector<PythonStatement> &Statements = File.Statements;
  std::vector<size_t> Blocks;
  auto CloseBlocksFrom = [&](size_t Column) {
    for (; !Blocks.empty() && Statements[Blocks.back()].Indent >= Column;
         Blocks.pop_back())
      Statements[Blocks.back()].BlockSize =
          Statements.size() - 1 - Blocks.back();
  };
  for (auto [First, Column] : Starts) {
    CloseBlocksFrom(Column);
    Statements.push_back(
        {PythonTokens(File.Tokens)
             .drop_front(First)
             .take_until([](const PythonToken &T) { return T.isEnd(); }),
         Column});
    if (Statements.back().startsBlock())
      Blocks.push_back(Statements.size() - 1);
  }
  CloseBlocksFrom(0);
}

void PythonLexer::run() {
  Rest.consume_front(ByteOrderMark);
  File.Tokens.assign(PythonFile::Margin, {Kind::End, Rest.take_front(0)});
  bool AtLineStart = true;
  while (!Rest.empty()) {
    char C = Rest[0];
    if (C == '\n' || C == '\r') {
      take(1);
      if (OpenBrackets.empty()) {
        endStatement();
        AtLineStart = true;
        Indent = 0;
      }
    } else if (C == ' ' || C == '\t' || C == '\f') {
      take(1);
      if (AtLineStart)
        Indent = C == '\f' ? 0 : C == '\t' ? Indent / 8 * 8 + 8 : Indent + 1;
    } else if (C == '#') {
      take(Rest.find_first_of("\r\n"));
    } else if (!skipContinuation()) {
      AtLineStart = false;
      addToken(lexToken(0));
    }
  }
  endStatement();
  if (!OpenBrackets.empty())
    noteUnclosed(File.Tokens[OpenBrackets.front()].Text);
  File.Tokens.insert(File.Tokens.end(), PythonFile::Margin, {Kind::End, Rest});
  makeStatements();
}

PythonFile::PythonFile(StringRef Text) { PythonLexer(Text, *this).run(); }

const PythonToken *findOutsideBrackets(PythonTokens Range, StringRef Spelling) {
  for (const PythonToken *Token = Range.begin(); Token < Range.end();
       Token = Token->nextSibling())
    if (Token->is(Spelling))
      return Token;
  return nullptr;
}

PythonTokens expressionAt(const PythonToken *First) {
  const PythonToken *End = First;
  while (!End->isEnd() && End->What != Kind::Close && !End->is(","))
    End = End->nextSibling();
  return {First, End};
}

SmallVector<PythonTokens, 8> itemsOf(const PythonToken *Open) {
  PythonTokens Inside(Open + 1, Open->partner());
  if (findOutsideBrackets(Inside, "for"))
    return {Inside};
  SmallVector<PythonTokens, 8> Items;
  for (const PythonToken *First = Inside.begin(); First < Inside.end();) {
    PythonTokens Item = expressionAt(First);
    if (!Item.empty())
      Items.push_back(Item);
    First = Item.end() + 1;
  }
  return Items;
}

bool startsList(const PythonToken *Open) {
  const PythonToken &Before = Open[-1];
  return Open->is("[") && Open->opens() && !Before.isString() &&
         Before.What != Kind::Close &&
         (!Before.isName() ||
          llvm::is_contained({"return", "else", "in", "and", "or", "yield"},
                             Before.Text));
}

} // namespace hipify
