//===- MakeTidy.cpp - Lines that the edits left with no effect ------------===//

#include "Make/Make.h"

namespace hipify {

using Kind = MakeStatement::Kind;

/// In `$(foreach sm,$(LIST),--offload-arch=$(HIP_ARCH))`, the loop is of no use
/// any more, and its list may come from a probe that now finds nothing.
static void unwrapArchitectureLoop(const Word &W, Editor &Out) {
  auto References = referencesIn(W.Text);
  if (References.size() != 1 || References[0].Name != "foreach")
    return;
  auto Arguments = splitArguments(References[0].Arguments, 3);
  StringRef Flag = "--offload-arch=$(HIP_ARCH)";
  if (Arguments.size() == 3 && Arguments[2].trim() == Flag)
    Out.edit(replace(References[0].Text, Flag));
}

/// As in `FLAGS +=`.
static bool appendsNothing(const MakeStatement &Statement) {
  return Statement.What == Kind::Assignment && Statement.Value.trim().empty() &&
         Statement.Line.starts_with(Statement.Variable) &&
         slice(Statement.Line.begin(), Statement.Value.begin()).ends_with("+=");
}

static std::string negate(StringRef If) {
  auto [Before, After] = If.split("if");
  bool WasNegated = After.consume_front("n");
  return (Before + (WasNegated ? "if" : "ifn") + After).str();
}

void tidyMakefile(const EditedText &In, Editor &Out) {
  ConditionalTidier Conditionals(In, negate, Out);
  for (const MakeStatement &Statement : parseMakefile(In.text())) {
    StringRef Line = Statement.Line;
    if (Statement.What == Kind::EndCondition)
      Conditionals.close(Line);
    else if (Statement.What == Kind::Else)
      Conditionals.addArm(Line, /*IsElse=*/true);
    else if (Statement.What != Kind::Condition)
      Conditionals.addStatement();
    else if (Line.starts_with("else"))
      Conditionals.addArm(Line, /*IsElse=*/false);
    else
      Conditionals.open(Line);

    if ((Statement.What != Kind::Assignment &&
         Statement.What != Kind::Recipe) ||
        !In.wasEdited(Line))
      continue;
    if (appendsNothing(Statement))
      Out.removeStatement(Line);
    for (const WordList &Words : splitCommands(Statement.Value)) {
      removeRepeats(Words, In, Out);
      for (const Word &W : Words)
        unwrapArchitectureLoop(W, Out);
    }
  }
}

} // namespace hipify
