//===- CMakeSyntax.cpp - Commands and words of a CMake file ---------------===//

#include "CMake/CMakeSyntax.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

ArrayRef<CMakeArgument> CMakeCommand::after(StringRef Keyword) const {
  auto Rest = ArrayRef(Arguments).drop_until(
      [&](const CMakeArgument &A) { return A.Value == Keyword; });
  return Rest.empty() ? Rest : Rest.drop_front();
}

bool CMakeCommand::has(StringRef Keyword) const {
  return llvm::any_of(
      Arguments, [&](const CMakeArgument &A) { return A.Value == Keyword; });
}

static bool isNameCharacter(char C) { return llvm::isAlnum(C) || C == '_'; }

static StringRef take(StringRef &Text, size_t Length) {
  StringRef Taken = Text.take_front(Length);
  Text = Text.drop_front(Taken.size());
  return Taken;
}

/// Takes `[==[...]==]` from \p Text. One that is never closed takes the rest.
static std::optional<CMakeArgument> takeBracket(StringRef &Text) {
  size_t Second = Text.find_first_not_of('=', 1);
  if (!Text.starts_with("[") || !Text.substr(Second).starts_with("["))
    return std::nullopt;
  size_t Open = Second + 1;
  for (size_t At = Open; (At = Text.find(']', At)) != StringRef::npos;) {
    size_t Last = Text.find_first_not_of('=', At + 1);
    if (Last - At == Second && Text.substr(Last).starts_with("]")) {
      StringRef Value = Text.slice(Open, At);
      return CMakeArgument{take(Text, Last + 1), Value};
    }
    At = Last;
  }
  StringRef Rest = take(Text, Text.size());
  return CMakeArgument{Rest, Rest.drop_front(Open)};
}

static void skipComment(StringRef &Text) {
  Text = Text.drop_front();
  if (!takeBracket(Text))
    Text = Text.substr(Text.find('\n'));
}

/// The first of \p Stops from \p At on that follows no backslash, or the end.
static size_t findUnescaped(StringRef Text, size_t At, StringRef Stops) {
  while (At < Text.size() && !Stops.contains(Text[At]))
    At += 1 + (Text[At] == '\\');
  return std::min(At, Text.size());
}

static CMakeArgument takeArgument(StringRef &Text) {
  if (std::optional<CMakeArgument> Bracket = takeBracket(Text))
    return *Bracket;
  if (Text[0] == '"') {
    size_t Close = findUnescaped(Text, 1, "\"");
    StringRef Value = Text.slice(1, Close);
    return {take(Text, Close + 1), Value};
  }
  // An unquoted argument may hold `-DX="a b"` and Make's `$(X)`.
  size_t End = 0;
  while ((End = findUnescaped(Text, End, " \t\r\n()#\"")) < Text.size()) {
    StringRef Rest = Text.substr(End);
    if (Rest[0] == '"')
      End = findUnescaped(Text, End + 1, "\"") + 1;
    else if (Rest[0] == '(' && Text[End - 1] == '$' &&
             Rest.drop_front().drop_while(isNameCharacter).starts_with(")"))
      End = Text.find(')', End) + 1;
    else
      break;
  }
  StringRef Argument = take(Text, End);
  return {Argument, Argument};
}

/// Reads up to the parenthesis that closes the one before \p Text.
static bool takeArguments(StringRef &Text, CMakeCommand &Command) {
  size_t Depth = 1;
  while (!(Text = Text.ltrim(" \t\r\n")).empty()) {
    if (Text.consume_front("("))
      ++Depth;
    else if (Text[0] == '#')
      skipComment(Text);
    else if (!Text.consume_front(")"))
      Command.Arguments.push_back(takeArgument(Text));
    else if (--Depth == 0)
      return true;
  }
  return false;
}

CMakeFile parseCMake(StringRef Text) {
  CMakeFile File;
  while (!Text.empty()) {
    if (Text[0] == '#') {
      skipComment(Text);
      continue;
    }
    StringRef Name = Text.take_while(isNameCharacter);
    Text = Text.drop_front(std::max<size_t>(Name.size(), 1)).ltrim(" \t");
    if (Name.empty() || !Text.consume_front("("))
      continue;
    CMakeCommand Command{{}, Name, Name.lower()};
    if (!takeArguments(Text, Command)) {
      File.Unclosed = Name;
      break;
    }
    Command.Text = slice(Name.begin(), Text.begin());
    File.Commands.push_back(std::move(Command));
  }
  return File;
}

/// The length of what stands between words at the start of \p Text, or zero.
/// \p Depth counts the open generator expressions.
static size_t gapLength(StringRef Text, size_t &Depth) {
  if (Text.starts_with("$<")) {
    ++Depth;
    StringRef Rest = Text.drop_front(2).drop_while(isNameCharacter);
    Rest.consume_front(":");
    return Text.size() - Rest.size();
  }
  if (Depth && Text[0] == '>') {
    --Depth;
    return Text.starts_with(">:") ? 2 : 1;
  }
  for (StringRef Gap : {"SHELL:", "\\\n", "\\\r\n", ";"})
    if (Text.starts_with(Gap))
      return Gap.size();
  return llvm::isSpace(Text[0]);
}

/// The length of the word that starts \p Text. Quotes keep its blanks.
static size_t wordLength(StringRef Text, size_t Depth) {
  bool InQuotes = false;
  size_t End = 0;
  while (End < Text.size()) {
    StringRef Rest = Text.substr(End);
    if (size_t Ignored = Depth; End && !InQuotes && gapLength(Rest, Ignored))
      break;
    InQuotes ^= Rest.starts_with("\\\"") || Rest[0] == '"' || Rest[0] == '\'';
    End += 1 + (Rest[0] == '\\');
  }
  return End;
}

/// Whether \p Value is only \p Text, or `$<$<CONDITION>:Text>`.
static bool isAllOf(StringRef Text, StringRef Value) {
  StringRef Before = slice(Value.begin(), Text.begin());
  StringRef After = slice(Text.end(), Value.end());
  return (Before.empty() && After.empty()) ||
         (After == ">" && Before.starts_with("$<$<") &&
          Before.find(">:") + 2 == Before.size());
}

std::vector<Word> wordsOf(ArrayRef<CMakeArgument> Arguments, bool IsString) {
  std::vector<Word> Words;
  size_t Depth = 0;
  for (const CMakeArgument &Argument : Arguments) {
    StringRef Rest = Argument.Value;
    bool HasBlanks = IsString || Rest.contains(' ') || Rest.contains("SHELL:");
    while (!Rest.empty()) {
      if (size_t Gap = gapLength(Rest, Depth)) {
        Rest = Rest.drop_front(Gap);
        continue;
      }
      Word Next{take(Rest, wordLength(Rest, Depth))};
      Next.InString = IsString || (Argument.isQuoted() && HasBlanks);
      if (Argument.isQuoted() ? !HasBlanks : Depth > 0)
        Next.Separator = ";";
      if (!IsString && isAllOf(Next.Text, Argument.Value))
        Next.Extent = Argument.Text;
      else if (Rest.starts_with(";"))
        Next.Extent = span(Next.Text, Rest.take_front());
      Words.push_back(Next);
    }
  }
  return Words;
}

bool holdsOneString(const CMakeCommand &Command) {
  return Command.Name == "string" || Command.has("COMPILE_FLAGS") ||
         (Command.Name == "set" && Command.value(0).starts_with("CMAKE_"));
}

StringRef assignedVariable(const CMakeCommand &Command) {
  if (isListed("cmake-assigns", Command.Name))
    return Command.value(0);
  bool Modifies = (Command.Name == "list" || Command.Name == "string") &&
                  isListed("cmake-modifies", Command.value(0));
  return Modifies ? Command.value(1) : StringRef();
}

} // namespace hipify
