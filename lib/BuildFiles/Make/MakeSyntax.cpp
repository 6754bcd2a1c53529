//===- MakeSyntax.cpp - Statements and words of a Makefile ----------------===//

#include "Make/MakeSyntax.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

using Kind = MakeStatement::Kind;

static constexpr unsigned MaxCallDepth = 32;
static constexpr llvm::StringLiteral RecipePrefixes = " \t@+-";

/// The end of the reference whose `$` is at \p At. One that is never closed
/// takes the rest of \p Text.
static size_t endOfReference(StringRef Text, size_t At) {
  char Open = At + 1 < Text.size() ? Text[At + 1] : ' ';
  if (Open != '(' && Open != '{')
    return At + (llvm::isSpace(Open) ? 1 : 2);
  char Close = Open == '(' ? ')' : '}';
  size_t Depth = 0;
  for (size_t I = At + 1; I < Text.size(); ++I) {
    Depth += Text[I] == Open;
    if (Text[I] == Close && --Depth == 0)
      return I + 1;
  }
  return Text.size();
}

/// The first of \p Characters that is in no reference and follows no backslash.
static size_t findOutside(StringRef Text, StringRef Characters) {
  for (size_t I = 0; I < Text.size();) {
    if (Characters.contains(Text[I]))
      return I;
    I = Text[I] == '$' ? endOfReference(Text, I) : I + 1 + (Text[I] == '\\');
  }
  return StringRef::npos;
}

StringRef takeLogicalLine(StringRef &Text) {
  const char *Begin = Text.begin();
  while (true) {
    StringRef Line = Text.take_front(Text.find('\n'));
    Text = Text.substr(Line.size() + 1);
    Line.consume_back("\r");
    if (Text.empty() || (Line.size() - Line.rtrim('\\').size()) % 2 == 0)
      return slice(Begin, Line.end());
  }
}

bool exportsAll(StringRef Text) {
  if (Text.contains(".EXPORT_ALL_VARIABLES"))
    return true;
  if (Text.contains("export"))
    while (!Text.empty())
      if (takeLogicalLine(Text).split('#').first.trim() == "export")
        return true;
  return false;
}

/// Takes \p Keyword from \p Line, unless a variable of that name is assigned.
static bool consumeKeyword(StringRef &Line, StringRef Keyword) {
  StringRef Rest = Line;
  if (!Rest.consume_front(Keyword) ||
      (!Rest.empty() && !llvm::isSpace(Rest[0]) && Rest[0] != '('))
    return false;
  Rest = Rest.ltrim();
  if (Rest.ltrim(":+?!").starts_with("="))
    return false;
  Line = Rest;
  return true;
}

static bool consumeAny(StringRef &Line, ArrayRef<StringRef> Keywords) {
  return llvm::any_of(Keywords,
                      [&](StringRef K) { return consumeKeyword(Line, K); });
}

static StringRef withoutModifiers(StringRef Line) {
  while (consumeAny(Line, {"export", "override", "private"}))
    ;
  return Line;
}

static std::optional<MakeStatement> parseAssignment(StringRef Line) {
  size_t Equals = findOutside(Line, "=");
  if (Equals == StringRef::npos)
    return std::nullopt;
  StringRef Name = withoutModifiers(Line.take_front(Equals).ltrim());
  Name = Name.rtrim(":+?!").rtrim();
  if (findOutside(Name, ":; \t") != StringRef::npos)
    return std::nullopt;
  return MakeStatement{Kind::Assignment, Line.substr(Equals + 1), Name};
}

namespace {
class MakeParser {
public:
  std::vector<MakeStatement> parse(StringRef Text) && {
    Text.consume_front(ByteOrderMark);
    while (!Text.empty()) {
      size_t Before = Statements.size();
      StringRef Line = takeLogicalLine(Text);
      parseLine(Line);
      for (MakeStatement &Added : llvm::drop_begin(Statements, Before))
        Added.Line = Line.ltrim();
    }
    return std::move(Statements);
  }

private:
  void parseLine(StringRef Line);
  bool parseDirective(StringRef Line);
  void parseRule(StringRef Rest);

  std::vector<MakeStatement> Statements;
  SmallVector<StringRef, 1> OpenDefines;
  bool InRule = false;
};
} // namespace

bool MakeParser::parseDirective(StringRef Line) {
  Line = withoutModifiers(Line);
  bool IsElse = consumeKeyword(Line, "else");
  if (consumeAny(Line, {"ifeq", "ifneq", "ifdef", "ifndef"})) {
    Statements.push_back({Kind::Condition, Line});
  } else if (consumeAny(Line, {"include", "-include", "sinclude"})) {
    Statements.push_back({Kind::Include, Line});
  } else if (consumeKeyword(Line, "define")) {
    OpenDefines.push_back(Line.rtrim(" \t:+?="));
    InRule = false;
  } else if (!OpenDefines.empty() && consumeKeyword(Line, "endef")) {
    OpenDefines.pop_back();
    InRule = false;
  } else if (IsElse || consumeKeyword(Line, "endif")) {
    Statements.push_back({IsElse ? Kind::Else : Kind::EndCondition});
  } else {
    return false;
  }
  return true;
}

/// \p Rest is what follows the targets and their colon.
void MakeParser::parseRule(StringRef Rest) {
  size_t Semicolon = findOutside(Rest, ";");
  if (parseAssignment(Rest.take_front(Semicolon)))
    return Statements.push_back(*parseAssignment(Rest));
  InRule = true;
  Statements.push_back({Kind::Rule, Rest.take_front(Semicolon)});
  if (Semicolon != StringRef::npos)
    Statements.push_back(
        {Kind::Recipe, Rest.substr(Semicolon + 1).ltrim(RecipePrefixes)});
}

void MakeParser::parseLine(StringRef Line) {
  if (InRule && Line.starts_with("\t"))
    return Statements.push_back({Kind::Recipe, Line.ltrim(RecipePrefixes)});
  Line = Line.take_front(findOutside(Line, "#")).trim();
  if (Line.empty() || parseDirective(Line))
    return;
  if (std::optional<MakeStatement> Assignment = parseAssignment(Line)) {
    InRule = false;
    return Statements.push_back(*Assignment);
  }
  size_t Colon = findOutside(Line, ":\"'");
  if (Colon != StringRef::npos && Line[Colon] == ':') {
    StringRef Rest = Line.substr(Colon).ltrim(':');
    // The suffix rule `.cu.o:` has a .cu file for its prerequisite.
    if (Rest.empty() && Line.starts_with(".") && Line.count('.') == 2)
      Rest = Line.take_front(Line.rfind('.'));
    return parseRule(Rest);
  }
  if (OpenDefines.empty())
    Statements.push_back({Kind::Other, Line});
  else
    Statements.push_back({Kind::Assignment, Line, OpenDefines.back()});
}

std::vector<MakeStatement> parseMakefile(StringRef Text) {
  return MakeParser().parse(Text);
}

/// The length of the blank or continuation that starts \p Text, or zero.
static size_t gapLength(StringRef Text) {
  if (Text.starts_with("\\\n") || Text.starts_with("\\\r\n"))
    return 2;
  return llvm::isSpace(Text[0]);
}

/// Splits \p Text into lists of words at \p Breaks, and stops at \p Stops at
/// the start of a word.
static std::vector<WordList> split(StringRef Text, StringRef Breaks,
                                   StringRef Stops) {
  std::vector<WordList> Lists(1);
  while (!Text.empty() && !Stops.contains(Text[0])) {
    if (size_t Gap = gapLength(Text)) {
      Text = Text.drop_front(Gap);
      continue;
    }
    if (Breaks.contains(Text[0])) {
      if (!Lists.back().empty())
        Lists.emplace_back();
      Text = Text.drop_front();
      continue;
    }
    char Quote = 0;
    size_t End = 0;
    while (End < Text.size()) {
      char C = Text[End];
      if (!Quote && (gapLength(Text.substr(End)) || Breaks.contains(C)))
        break;
      if ((C == '"' || C == '\'') && (!Quote || Quote == C))
        Quote = Quote ? 0 : C;
      End = C == '$' ? endOfReference(Text, End) : End + 1 + (C == '\\');
    }
    Lists.back().push_back({Text.take_front(End)});
    Text = Text.substr(End);
  }
  return Lists;
}

WordList splitWords(StringRef Text) {
  return std::move(split(Text, "", "").front());
}

std::vector<WordList> splitCommands(StringRef Text) {
  std::vector<WordList> Commands = split(Text, ";|&", "#");
  if (Commands.back().empty())
    Commands.pop_back();
  return Commands;
}

SmallVector<StringRef, 3> splitArguments(StringRef Text, size_t Limit) {
  SmallVector<StringRef, 3> Arguments;
  while (!Text.empty()) {
    bool IsLast = Arguments.size() + 1 == Limit;
    Arguments.push_back(IsLast ? Text
                               : Text.take_front(findOutside(Text, ",")));
    Text = Text.substr(Arguments.back().size() + 1);
  }
  return Arguments;
}

SmallVector<MakeReference, 2> referencesIn(StringRef Text) {
  SmallVector<MakeReference, 2> References;
  for (size_t At = 0; (At = Text.find('$', At)) != StringRef::npos;) {
    // The text of an `$(eval)` or a `define` doubles its dollars.
    if (Text.substr(At).starts_with("$$")) {
      ++At;
      continue;
    }
    StringRef Whole = Text.slice(At, endOfReference(Text, At));
    At += Whole.size();
    StringRef Inner =
        Whole.size() > 2 ? Whole.drop_front(2).drop_back() : Whole.drop_front();
    StringRef Name = Inner.take_front(findOutside(Inner, ": \t"));
    StringRef Rest = Inner.drop_front(Name.size());
    References.push_back(
        {Whole, Name, Rest.substr(1), !Rest.empty() && Rest[0] != ':'});
  }
  return References;
}

static void visitCalls(StringRef Text, unsigned Depth,
                       llvm::function_ref<void(const MakeReference &)> Visit) {
  for (const MakeReference &Reference : referencesIn(Text)) {
    if (Reference.IsCall && isListed("make-message", Reference.Name))
      continue;
    Visit(Reference);
    if (Depth < MaxCallDepth)
      visitCalls(Reference.Arguments, Depth + 1, Visit);
  }
}

void forEachArgument(
    StringRef Text,
    llvm::function_ref<void(StringRef Function, ArrayRef<Word>)> Visit) {
  visitCalls(Text, 1, [&](const MakeReference &Call) {
    if (!Call.IsCall)
      return;
    // The last argument keeps its commas, as in `arch=compute_70,code=sm_70`.
    size_t Limit = isListed("make-unary", Call.Name) ? 1
                   : Call.Name == "foreach"          ? 3
                                                     : SIZE_MAX;
    for (StringRef Argument : splitArguments(Call.Arguments, Limit))
      for (const WordList &Words :
           split(Argument, Call.Name == "shell" ? ";|&" : "", ""))
        Visit(Call.Name, Words);
  });
}

void forEachVariable(StringRef Text,
                     llvm::function_ref<void(const MakeReference &)> Visit) {
  visitCalls(Text, 1, [&](const MakeReference &Reference) {
    if (!Reference.IsCall)
      Visit(Reference);
  });
}

} // namespace hipify
