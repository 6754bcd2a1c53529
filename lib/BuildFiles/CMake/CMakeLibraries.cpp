//===- CMakeLibraries.cpp - CUDA's libraries in CMake ---------------------===//

#include "CMake/CMakeRules.h"
#include "hipify/Findings/build.h"

namespace hipify {

using Form = CMakeName::Form;

/// The package that the file finds in place of the toolkit.
static constexpr llvm::StringLiteral RuntimePackage = "hip";

namespace {
class LibraryRules {
public:
  LibraryRules(const CMakeCommand &Command, const CMakeContext &Context,
               Editor &Out)
      : Command(Command), Context(Context), Out(Out) {}

  PackageNeeds translate() &&;

private:
  std::optional<LibraryRow> find(StringRef Name) const {
    return findLibrary(Name, Context.Tables.target());
  }
  void translateTarget(StringRef Target, const CMakeArgument &Argument);
  void translateVariable(const CMakeName &Variable);
  void translateBareName(const Word &Name);
  void translateHeader(StringRef Header);

  const CMakeCommand &Command;
  const CMakeContext &Context;
  Editor &Out;
  PackageNeeds Needs;
};
} // namespace

/// Translates `CUDA::cublas`.
void LibraryRules::translateTarget(StringRef Target,
                                   const CMakeArgument &Argument) {
  if (Context.Project.Targets.contains(Target))
    return;
  StringRef Name = Target.split("::").second;
  std::optional<LibraryRow> Row = find(Name);
  if (!Row)
    return Out.report(finding::BuildLibrary, Target,
                      "ROCm has no known counterpart of " + Target, Target);
  // With no target of its own, a library is linked by its name.
  StringRef Hip = Row->Target.empty() ? Row->Link : Row->Target;
  if (Row->Link.empty() && Row->Note.empty() && Command.isCondition())
    Out.edit(replace(Target, "hip::host"));
  else
    replaceLibrary({Target, Target == Argument.Value ? Argument.Text : Target},
                   Name, *Row, Hip, Out);
  if (!Row->Package.empty() && Row->Package != RuntimePackage)
    Needs[Row->Package] = !Command.isCondition();
}

/// Translates `CUDA_CUBLAS_LIBRARIES` and `CUDA_curand_LIBRARY`. Like them,
/// what they become is empty where the library is not installed.
void LibraryRules::translateVariable(const CMakeName &Variable) {
  StringRef Name = Variable.Text;
  if (!Name.consume_front("CUDA_") ||
      !(Name.consume_back("_LIBRARY") || Name.consume_back("_LIBRARIES")) ||
      isOwnVariable(Variable.Text, Context.Project))
    return;
  std::optional<LibraryRow> Row = find(Name);
  // The variable of a library that ROCm does not need is now simply empty.
  if (!Row || (Row->Link.empty() && Row->Note.empty()))
    return;
  if (Row->Package == RuntimePackage) {
    // Several variables become this one, so setting one must not set it.
    bool IsSet = (Command.Name == "set" || Command.Name == "unset") &&
                 Command.value(0).data() == Variable.Text.data();
    if (!IsSet || Variable.Text == "CUDA_LIBRARIES")
      Out.edit(replace(Variable.Text, "HIPIFY_LIBRARIES"));
  } else if (isListed("cmake-sets-libraries", Row->Package)) {
    if (Out.edit(replace(Variable.Text, Row->Package + "_LIBRARIES")))
      Needs.insert({Row->Package, false});
  } else if (!Row->Note.empty()) {
    replaceLibrary({Variable.Text}, Name, *Row, "", Out);
  } else if (const char *Begin = Variable.Text.begin();
             Variable.Use == Form::Reference && Begin[-1] == '{' &&
             Begin[-2] == '$' && *Variable.Text.end() == '}') {
    Out.edit(replace(slice(Begin - 2, Variable.Text.end() + 1), Row->Link));
  }
}

/// Translates `cublas`, where \p Command takes the names of libraries.
void LibraryRules::translateBareName(const Word &Name) {
  std::optional<LibraryRow> Row = find(Name.Text);
  if (!Row || Context.Project.Targets.contains(Name.Text) ||
      Name.Text.upper() == Name.Text)
    return;
  bool Links = StringRef(Command.Name).ends_with("link_libraries");
  // Outside these commands `cuda` is as likely to be a folder or a label.
  if (Name.Text == "cuda" && !Links && Command.Name != "find_library")
    return;
  // A search must still succeed, if for a library that does no harm.
  if (Command.Name == "find_library" && Row->Link.empty() && Row->Note.empty())
    Row = find("cudart");
  bool AsTarget = Links && !Row->Target.empty();
  if (AsTarget)
    Needs[Row->Package] = true;
  replaceLibrary(Name, Name.Text, *Row, AsTarget ? Row->Target : Row->Link,
                 Out);
}

void LibraryRules::translateHeader(StringRef Header) {
  std::optional<HeaderRow> Row = Context.Tables.header(Header);
  if (Row && !Row->Hip.empty() && Row->Hip[0].contains('/'))
    Out.edit(replace(Header, Row->Hip[0]));
}

PackageNeeds LibraryRules::translate() && {
  StringRef Name = Command.Name;
  bool IsProse = Name == "message" || Name == "option";
  for (const CMakeArgument &Argument : Command.Arguments) {
    forEachName(Argument, [&](const CMakeName &Found) {
      if (!IsProse && Found.Text.starts_with("CUDA::"))
        translateTarget(Found.Text, Argument);
      else if (!IsProse && isListed("cmake-header-targets", Found.Text) &&
               !Context.Project.Targets.contains(Found.Text))
        Out.edit(replace(Found.Text, "hip::host"));
      else if (Found.Use == Form::Reference ||
               (!IsProse && Found.Use == Form::Argument))
        translateVariable(Found);
    });
  }
  if (IsProse || Command.Arguments.empty())
    return std::move(Needs);

  // The first argument names a target or a variable.
  auto Values = ArrayRef(Command.Arguments)
                    .drop_front(Name != "link_libraries")
                    .take_until([](const CMakeArgument &A) {
                      return isListed("cmake-after-values", A.Value);
                    });
  std::vector<Word> Words = wordsOf(Values, /*IsString=*/false);
  if (!Command.isCondition())
    translateLinkFlags(Words, Context.Tables.target(), Out);
  bool TakesLibraries = Name.ends_with("link_libraries") ||
                        Name == "find_library" ||
                        assignedVariable(Command).contains_insensitive("LIB");
  for (const Word &W : Words) {
    if (TakesLibraries)
      translateBareName(W);
    else if (Name == "find_path" || Name == "find_file")
      translateHeader(W.Text);
  }
  return std::move(Needs);
}

PackageNeeds translateLibraries(const CMakeCommand &Command,
                                const CMakeContext &Context, Editor &Out) {
  return LibraryRules(Command, Context, Out).translate();
}

} // namespace hipify
