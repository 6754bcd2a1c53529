//===- CMakeTidy.cpp - Commands that the edits left with no effect --------===//

#include "CMake/CMakeRules.h"
#include "Common/Tidy.h"

namespace hipify {

/// Whether \p Value gives a variable nothing but what \p Variable holds.
static bool addsNothing(const CMakeArgument &Value, StringRef Variable) {
  StringRef Text = Value.Value.trim(" ;");
  return Text.empty() || (Text.consume_front("${") && Text.consume_back("}") &&
                          Text == Variable);
}

/// As in `list(APPEND FLAGS)` or `set(FLAGS "${FLAGS}")`.
static bool hasNoEffect(const CMakeCommand &Command) {
  ArrayRef<CMakeArgument> Values = Command.Arguments;
  StringRef Name = Command.Name;
  auto AreEmpty = [](ArrayRef<CMakeArgument> Arguments) {
    return llvm::all_of(Arguments, [](const CMakeArgument &A) {
      return A.Value.trim(" ;").empty() || isListed("cmake-scope", A.Value);
    });
  };
  if (Name == "set")
    return Values.size() == 2 && !AreEmpty(Values[1]) &&
           addsNothing(Values[1], Values[0].Value);
  if (Name == "list" || Name == "string")
    return Command.value(0) == "APPEND" && Values.size() >= 2 &&
           AreEmpty(Values.drop_front(2));
  if (Name == "add_compile_options" || Name == "add_link_options" ||
      Name == "add_definitions")
    return AreEmpty(Values);
  return (Name == "target_compile_options" || Name == "target_link_options" ||
          Name == "target_link_libraries") &&
         !Values.empty() && AreEmpty(Values.drop_front());
}

/// Whether a second \p Command right after the first adds nothing.
static bool isIdempotent(const CMakeCommand &Command) {
  return StringRef(Command.Name).starts_with("target_") ||
         StringRef(Command.Name).ends_with("_directories") ||
         Command.Name == "find_package" || Command.Name == "enable_language";
}

static void tidyArguments(const CMakeCommand &Command, const EditedText &In,
                          Editor &Out) {
  if (Command.Arguments.empty() || Command.isCondition())
    return;
  const CMakeArgument &Last = Command.Arguments.back();
  if (StringRef(Command.Name).starts_with("hipify_") && Last.Text == "OPTIONS")
    Out.remove(Last.Text);
  // `$<$<CONFIG:Debug>:>`
  for (const CMakeArgument &Argument : Command.Arguments)
    if (StringRef Value = Argument.Value;
        Value.starts_with("$<$<") && Value.ends_with(">:>") &&
        Value.count(">:") == 1 && In.wasEdited(Value))
      Out.remove(Argument.Text);
  if (!Command.Text.contains("$<"))
    removeRepeats(wordsOf(Command.Arguments, holdsOneString(Command)), In, Out);
  // The parenthesis that followed the last line's words.
  StringRef Gap = slice(Last.Text.end(), Command.Text.end() - 1);
  if (Gap.contains('\n') && Gap.trim().empty() &&
      In.wasEdited(StringRef(Gap.end() - 1, 1)))
    Out.edit(replace(Gap, ""));
}

static std::string negate(StringRef If) {
  auto [Name, Rest] = If.split('(');
  StringRef Condition = Rest.drop_back().ltrim();
  bool IsOneWord = Condition.rtrim().find_first_of(" \t\n(") == StringRef::npos;
  return (Name + (IsOneWord ? "(NOT " : "(NOT (") + Condition +
          (IsOneWord ? ")" : "))"))
      .str();
}

void tidyCMake(const EditedText &In, Editor &Out) {
  CMakeFile File = parseCMake(In.text());
  ConditionalTidier Conditionals(In, negate, Out);
  const CMakeCommand *Previous = nullptr;
  for (const CMakeCommand &Command : File.Commands) {
    StringRef Name = Command.Name;
    if (Name == "if")
      Conditionals.open(Command.Text);
    else if (Name == "elseif" || Name == "else")
      Conditionals.addArm(Command.Text, Name == "else");
    else if (Name == "endif")
      Conditionals.close(Command.Text);
    else
      Conditionals.addStatement();

    if (Name == "endforeach" && Previous && Previous->Name == "foreach") {
      if (In.wasEdited(slice(Previous->Text.end(), Command.Text.begin())))
        Out.removeStatement(span(Previous->Text, Command.Text));
    } else if (In.wasEdited(Command.Text.drop_back())) {
      if (hasNoEffect(Command) ||
          (Previous && Previous->Text == Command.Text && isIdempotent(Command)))
        Out.removeStatement(Command.Text);
      else
        tidyArguments(Command, In, Out);
    }
    Previous = &Command;
  }
}

} // namespace hipify
