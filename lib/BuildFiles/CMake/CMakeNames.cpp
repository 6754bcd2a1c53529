//===- CMakeNames.cpp - CMake's own names for CUDA ------------------------===//

#include "CMake/CMakeRules.h"
#include "Common/Flags.h"
#include "hipify/Findings/build.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

using Form = CMakeName::Form;

static Form formOf(StringRef Name, StringRef Value) {
  StringRef Before = slice(Value.begin(), Name.begin());
  StringRef After = slice(Name.end(), Value.end());
  if (Before.ends_with("${") || Before.ends_with("$CACHE{") ||
      (Before.ends_with("@") && After.starts_with("@")))
    return Form::Reference;
  if (Before.ends_with("$ENV{") && After.starts_with("}"))
    return Form::Environment;
  if ((Before.empty() && (After.empty() || After.starts_with("${"))) ||
      Before == "-D")
    return Form::Argument;
  return Form::Other;
}

void forEachName(const CMakeArgument &Argument,
                 llvm::function_ref<void(const CMakeName &)> Visit) {
  auto IsPart = [](char C) { return llvm::isAlnum(C) || C == '_'; };
  StringRef Rest = Argument.Value;
  if (Rest.starts_with("-DCMAKE_"))
    Rest = Rest.drop_front(2);
  while (!(Rest = Rest.drop_until(IsPart)).empty()) {
    const char *Begin = Rest.begin();
    do
      Rest = Rest.drop_while(IsPart);
    while (Rest.consume_front("::"));
    StringRef Name = slice(Begin, Rest.begin());
    Visit({Name, formOf(Name, Argument.Value)});
  }
}

bool isOwnVariable(StringRef Name, const CMakeFacts &Project) {
  return Project.Found.contains(Name) ||
         (!Project.UsesFindCuda && Project.Assigned.contains(Name));
}

static bool isOldStandard(StringRef Number) {
  return llvm::is_contained({"98", "03", "11", "14"}, Number);
}

static void raiseStandard(StringRef Number, Editor &Out) {
  if (isOldStandard(Number) && Out.edit(replace(Number, "17")))
    noteStandard(Number, Out);
}

/// Translates the languages in `$<COMPILE_LANGUAGE:C,CUDA>` and its kin, which
/// start \p Rest.
static void translateLanguageList(StringRef Rest, Editor &Out) {
  StringRef List = Rest.take_while(
      [](char C) { return llvm::isAlnum(C) || C == ',' || C == '_'; });
  auto Items = llvm::split(List, ',');
  if (!llvm::is_contained(Items, "CUDA") || llvm::is_contained(Items, "HIP"))
    return;
  for (StringRef Item : Items) {
    if (Item == "CUDA")
      Out.edit(replace(Item, "HIP"));
    else if (Item == "NVIDIA")
      Out.edit(replace(Item, "Clang"));
  }
}

static void translateVariable(const CMakeName &Name, const CMakeFacts &Project,
                              bool IsProse, Editor &Out) {
  // The flags for one configuration, as in CMAKE_CUDA_FLAGS_RELEASE.
  StringRef Stem = Name.Text;
  if (size_t At = Stem.find("_FLAGS_"); At != StringRef::npos) {
    StringRef Suffix = Stem.substr(At + strlen("_FLAGS_"));
    if (Stem.starts_with("CMAKE_") || Suffix.empty() ||
        isListed("cmake-configuration", Suffix))
      Stem = Stem.drop_back(Suffix.size() + 1);
  }
  std::optional<CMakeRow> Row = findCMakeName("variable", Stem);
  if (!Row || Row->Hip.empty() ||
      (!Stem.starts_with("CMAKE_") && isOwnVariable(Name.Text, Project)))
    return;
  if (Out.edit(replace(Stem, Row->Hip)) &&
      Row->Action == CMakeAction::Version && !IsProse)
    Out.report(finding::BuildVersion, Stem,
               Stem + " became " + Row->Hip +
                   ", which holds the CUDA release that the port stands for",
               Stem);
}

/// Translates the property \p Name, to which \p Values are given.
static void translateProperty(StringRef Name, ArrayRef<CMakeArgument> Values,
                              Editor &Out) {
  if (Name.ends_with("LANGUAGE") && !Values.empty() &&
      Values[0].Value == "CUDA")
    Out.edit(replace(Values[0].Value, "HIP"));
  std::optional<CMakeRow> Row = findCMakeName("property", Name);
  if (!Row)
    return;
  if (Row->Action == CMakeAction::Unsupported)
    return Out.report(finding::BuildUnsupported, Name,
                      Name + " has no counterpart for HIP: " + Row->Note, Name);
  auto [Hip, Value] = Row->Hip.split(' ');
  if (!Value.empty() && !Values.empty())
    Out.edit(replace(span(Values.front().Text, Values.back().Text), Value));
  if (Row->Action == CMakeAction::Standard && !Values.empty())
    raiseStandard(Values[0].Value, Out);
  Out.edit(replace(Name, Hip));
}

void translateProperties(const CMakeCommand &Command, Editor &Out) {
  // `PROPERTY PUBLIC NAME` is a common slip, which CMake accepts.
  if (auto One =
          Command.after("PROPERTY").drop_while([](const CMakeArgument &A) {
            return isListed("cmake-scope", A.Value);
          });
      !One.empty())
    translateProperty(One[0].Value, One.drop_front(), Out);
  for (auto Rest = Command.after("PROPERTIES"); Rest.size() >= 2;) {
    // So is a list without quotes, as in `CUDA_ARCHITECTURES 60 70 80`.
    size_t Count =
        1 + Rest.drop_front(2)
                .take_while([](const CMakeArgument &A) {
                  return !A.Value.empty() && llvm::isDigit(A.Value[0]);
                })
                .size();
    translateProperty(Rest[0].Value, Rest.slice(1, Count), Out);
    Rest = Rest.drop_front(1 + Count);
  }
  if (Command.Name == "get_target_property")
    translateProperty(Command.value(2), {}, Out);
}

/// In `if(CMAKE_CUDA_COMPILER_ID STREQUAL "NVIDIA")`, the arm's flags are
/// translated, so it must be taken for HIP's compiler.
static void translateCompilerTests(const CMakeCommand &Command, Editor &Out) {
  if (Command.Name != "if" && Command.Name != "elseif")
    return;
  for (size_t At = 0; At < Command.Arguments.size(); ++At)
    if (Command.value(At).trim("${}") == "CMAKE_CUDA_COMPILER_ID" &&
        llvm::is_contained({"STREQUAL", "MATCHES"}, Command.value(At + 1)) &&
        Command.value(At + 2) == "NVIDIA")
      Out.edit(replace(Command.value(At + 2), "Clang"));
}

void translateNames(const CMakeCommand &Command, const CMakeContext &Context,
                    Editor &Out) {
  if (Command.Name == "set" && Command.value(0) == "CMAKE_CUDA_STANDARD")
    raiseStandard(Command.value(1), Out);
  translateCompilerTests(Command, Out);
  bool IsProse = Command.Name == "message";
  for (const CMakeArgument &Argument : Command.Arguments) {
    forEachName(Argument, [&](const CMakeName &Name) {
      StringRef Rest = slice(Name.Text.end(), Argument.Value.end());
      if (Name.Use == Form::Environment) {
        if (isListed("root-variable", Name.Text))
          Out.edit(replace(
              slice(Name.Text.begin() - strlen("ENV{"), Name.Text.end()),
              "{ROCM_PATH"));
      } else if (Name.Use == Form::Reference ||
                 (Name.Use == Form::Argument && !IsProse)) {
        translateVariable(Name, Context.Project, IsProse, Out);
      } else if (isListed("cmake-language-test", Name.Text) &&
                 Rest.consume_front(":")) {
        translateLanguageList(Rest, Out);
      } else if (Name.Text == "CUDA_COMPILER_ID" && Rest.consume_front(":")) {
        if (Out.edit(replace(Name.Text, "HIP_COMPILER_ID")) &&
            Rest.starts_with("NVIDIA>"))
          Out.edit(replace(Rest.take_front(strlen("NVIDIA")), "Clang"));
      }
      if (StringRef Number = Name.Text;
          !IsProse && Number.consume_front("cuda_std_")) {
        Out.edit(replace(Name.Text.take_front(strlen("cuda")), "hip"));
        raiseStandard(Number, Out);
      }
    });
  }
}

} // namespace hipify
