//===- CMakeCommands.cpp - Commands that ask for CUDA ---------------------===//

#include "CMake/CMakeRules.h"
#include "hipify/Findings/build.h"

namespace hipify {

/// Translates the language in project(), enable_language() and the checks.
static void translateLanguage(const CMakeCommand &Command, Editor &Out) {
  ArrayRef<CMakeArgument> Arguments = Command.Arguments;
  bool IsProject = Command.Name == "project";
  if (IsProject && !Arguments.empty())
    Arguments = Arguments.drop_front();
  else if (Command.Name != "enable_language")
    Arguments = Arguments.take_front();
  bool HasHip = Command.has("HIP");
  // ROCm's packages cannot be found unless a host language is enabled.
  bool NeedsHost = IsProject && !Command.has("C") && !Command.has("CXX");
  for (const Word &Language : wordsOf(Arguments, /*IsString=*/false)) {
    if (Language.Text != "CUDA")
      continue;
    if (HasHip)
      Out.remove(Language.Extent);
    else
      Out.edit(replace(Language.Text, NeedsHost
                                          ? "CXX" + Language.Separator + "HIP"
                                          : Twine("HIP")));
  }
}

/// Translates CUDA where it is put in, or looked for in, a list of languages.
static void translateLanguageVariable(const CMakeCommand &Command,
                                      Editor &Out) {
  bool Assigns = assignedVariable(Command).contains_insensitive("LANGUAGES") &&
                 !Command.has("HIP");
  for (auto [Index, Argument] : llvm::enumerate(Command.Arguments))
    if (Argument.Value == "CUDA" &&
        (Assigns || (Command.value(Index + 1) == "IN_LIST" &&
                     Command.value(Index + 2).contains_insensitive("LANG"))))
      Out.edit(replace(Argument.Value, "HIP"));
}

/// Makes \p Command find ROCm's `hip` package in place of the toolkit.
static void findHip(const CMakeCommand &Command, ProjectState State,
                    Editor &Out) {
  bool IsInclude = Command.Name == "include";
  bool IsFindCuda = Command.value(0).ends_with("CUDA");
  std::string Call = IsInclude ? "find_package" : Command.Spelling.str();
  Call += "(hip";
  // Versions and components are the toolkit's, and mean nothing to ROCm.
  for (const CMakeArgument &Argument : Command.Arguments)
    if (Argument.Value.contains("REQUIRED") || Argument.Value.contains("QUIET"))
      Call += (" " + Argument.Text).str();
  if (!Out.edit(replace(Command.Text, Call + ")")))
    return;
  if (State == ProjectState::NotYetDeclared)
    Out.addLinesBefore(Command.Text, "enable_language(CXX)");
  if (IsFindCuda && Command.Name != "find_dependency" &&
      State != ProjectState::EnablesGpu)
    Out.addLinesAfter(Command.Text,
                      Command.has("REQUIRED")
                          ? "enable_language(HIP)"
                          : "if(hip_FOUND)\n  enable_language(HIP)\nendif()");
}

/// Does what the table says of \p Name, which \p Command stands or falls with.
/// True if the command is gone.
static bool applyRow(const CMakeCommand &Command, StringRef Name,
                     const CMakeRow &Row, Editor &Out) {
  if (Row.Action == CMakeAction::Unsupported)
    Out.report(finding::BuildUnsupported, Name,
               Name + " has no counterpart for HIP: " + Row.Note, Name);
  if (Row.Action != CMakeAction::Delete)
    return false;
  if (!Row.Note.empty())
    Out.report(finding::BuildSetting, Name,
               Name + " is no longer set: " + Row.Note, Name);
  Out.removeStatement(Command.Text);
  return true;
}

bool translateCommand(const CMakeCommand &Command, const CMakeContext &Context,
                      ProjectState State, Editor &Out) {
  if (isListed("cmake-language", Command.Name))
    translateLanguage(Command, Out);
  else
    translateLanguageVariable(Command, Out);

  if (isListed("cmake-finds", Command.Name)) {
    StringRef Package = Command.value(0);
    if (Command.Name == "include" && !Package.consume_front("Find"))
      return false;
    std::optional<CMakeRow> Row = findCMakeName("package", Package);
    if (Row && Row->Action == CMakeAction::Toolkit) {
      findHip(Command, State, Out);
      return true;
    }
    return Row && applyRow(Command, Package, *Row, Out);
  }

  if (std::optional<CMakeRow> Row = findCMakeName("command", Command.Name);
      Row && !Context.Project.Commands.contains(Command.Name)) {
    if (!Row->Hip.empty())
      Out.edit(replace(Command.Spelling, Row->Hip));
    return applyRow(Command, Command.Spelling, *Row, Out);
  }

  StringRef Variable = assignedVariable(Command);
  std::optional<CMakeRow> Row = findCMakeName("variable", Variable);
  return Row && applyRow(Command, Variable, *Row, Out);
}

} // namespace hipify
