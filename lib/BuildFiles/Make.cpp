//===- Make.cpp - Translates a Makefile -----------------------------------===//

#include "Make.h"
#include "MakeVariables.h"
#include "hipify/Core/Data.h"

namespace hipify {

using Kind = MakeStatement::Kind;

static constexpr llvm::StringLiteral RocmPath = "$(ROCM_PATH)";
static constexpr llvm::StringLiteral HipArch = "$(HIP_ARCH)";
static constexpr llvm::StringLiteral HostFlags = "$(HIP_CPPFLAGS)";

namespace {
class MakeRules {
public:
  MakeRules(const MakeVariables &Variables, const MakeContext &Context,
            Editor &Out)
      : Variables(Variables), Context(Context), Out(Out) {}

  void translate(ArrayRef<MakeStatement> Statements);

private:
  void translateList(ArrayRef<Word> Words, bool ForNvcc, StringRef Function);
  void translateWords(ArrayRef<Word> Words, bool ForNvcc);
  void translateAssignment(const MakeStatement &Assignment);
  void translateCondition(StringRef Condition);
  void translateCommand(ArrayRef<Word> Command);
  void completeHipcc(ArrayRef<Word> Command);
  void separateObjects(ArrayRef<Word> Arguments);
  void addDefinitions();

  const MakeVariables &Variables;
  const MakeContext &Context;
  Editor &Out;
  /// The kinds of file among the prerequisites of the current rule: of all,
  /// and of the first.
  unsigned Inputs = 0;
  unsigned FirstInput = 0;
};
} // namespace

/// Translates \p Words, but not the calls in them. They are an argument of
/// \p Function, if that is not empty.
void MakeRules::translateList(ArrayRef<Word> Words, bool ForNvcc,
                              StringRef Function) {
  if (onlyPrints(Words))
    return;
  reportProbes(Words, Out);
  // NVIDIA's other tools have flags that look like nvcc's.
  if (!Words.empty() && isListed("probe", programName(Words[0].Text)))
    return;
  if (Function != "wildcard")
    translateLinkFlags(Words, Context.For, Out);
  auto Architecture = [&](const NvccFlag &Flag) {
    bool IsOwn = Variables.onlyNamesGpu(variableNamedBy(Flag.Value));
    return ("--offload-arch=" + (IsOwn ? Flag.Value : StringRef(HipArch)))
        .str();
  };
  if (ForNvcc || hasNvccOnlyFlag(Words))
    translateFlags(Words, {Architecture}, Out);
  for (const Word &W : Words) {
    translateCompiler(W.Text, Out);
    auto References = referencesIn(W.Text);
    if (llvm::none_of(References, [](auto &R) { return R.IsCall; }))
      translatePaths(W.Text, RocmPath, Out);
    for (const MakeReference &Reference : References)
      if (isListed("root-variable", Reference.Name) &&
          !Variables.isAssigned(Reference.Name))
        Out.edit(replace(Reference.Name, "ROCM_PATH"));
  }
}

void MakeRules::translateWords(ArrayRef<Word> Words, bool ForNvcc) {
  translateList(Words, ForNvcc, "");
  for (const Word &W : Words)
    forEachArgument(W.Text, [&](StringRef Function, ArrayRef<Word> Argument) {
      translateList(Argument, ForNvcc && Function != "shell", Function);
    });
}

void MakeRules::translateAssignment(const MakeStatement &Assignment) {
  WordList Words = splitWords(Assignment.Value);
  if (Variables.onlyNamesGpu(Assignment.Variable)) {
    Out.edit(replace(Words[0].Text, HipArch));
    return;
  }
  translateWords(Words, Variables.reachesNvcc(Assignment.Variable));
  // Bare names, to which the file adds `-l` later.
  if (Assignment.Variable.contains("LIB"))
    for (const Word &W : Words)
      if (auto Row = findLibrary(W.Text, Context.For); Row && W.Text != "cuda")
        replaceLibrary(W, W.Text, *Row, Row->Link, Out);
}

/// Keeps a test such as `ifeq ($(CC),nvcc)` in step with the assignments.
void MakeRules::translateCondition(StringRef Condition) {
  if (isListed("root-variable", Condition) && !Variables.isAssigned(Condition))
    Out.edit(replace(Condition, "ROCM_PATH"));
  if (Condition.consume_front("("))
    Condition.consume_back(")");
  for (StringRef Side : splitArguments(Condition))
    translateWords(splitWords(Side), /*ForNvcc=*/false);
}

/// hipcc puts `-x hip` before a source, after which Clang would compile every
/// file, objects included.
void MakeRules::separateObjects(ArrayRef<Word> Arguments) {
  bool AfterSource = false;
  const Word *Objects = nullptr;
  for (const Word &W : Arguments) {
    if (&W != Arguments.begin() && (&W)[-1].Text == "-o")
      continue;
    unsigned Traits =
        Variables.traitsOf(W, W.Text == "$<" ? FirstInput : Inputs);
    if (Objects && (Traits & Sources))
      return Out.report("build-unsupported", Objects->Text,
                        "hipcc would compile these objects as sources: name "
                        "them before the first source",
                        "objects among sources");
    AfterSource |= Traits & Sources;
    if (AfterSource && !Objects && (Traits & HasObject))
      Objects = &W;
  }
  if (!Objects)
    return;
  StringRef Text = Objects->Text;
  if (Variables.traitsOf(*Objects, Inputs) & Sources)
    Out.edit(
        {insertBefore(Text, "$(filter-out %.o %.a %.so,"),
         insertAfter(Text, ") -x none $(filter %.o %.a %.so," + Text + ")")});
  else
    Out.edit(insertBefore(Text, "-x none "));
}

/// Adds what hipcc must be told and nvcc did not, to a \p Command that starts
/// with the compiler.
void MakeRules::completeHipcc(ArrayRef<Word> Command) {
  unsigned Traits = Variables.traitsOf(Command, Inputs);
  bool Links = !(Traits & HasNoLink);
  bool LinksDeviceCode = Links && Variables.relocatesCode();
  std::string Added;
  if (!(Traits & HasArchitecture) && ((Traits & HipSources) || LinksDeviceCode))
    Added += (" --offload-arch=" + HipArch).str();
  if (LinksDeviceCode && !(Traits & HasRelocatableCode))
    Added += " -fgpu-rdc";
  if (!Added.empty())
    Out.edit(insertAfter(Command[0].Text, Added));
  if (Traits & HasLanguage)
    return;
  if (Links)
    separateObjects(Command.drop_front());
  // nvcc ignores a C++ standard for a C file. For Clang the last one counts.
  if ((Traits & Sources) == HasCSource && (Traits & HasCxxStandard) &&
      Command.back().Text != "-std=gnu17")
    Out.edit(insertAfter(Command.back().Text, " -std=gnu17"));
}

void MakeRules::translateCommand(ArrayRef<Word> Command) {
  if (onlyPrints(Command))
    return;
  std::optional<CompilerWord> Compiler = Variables.findCompiler(Command);
  translateWords(Command, Compiler && (Compiler->Traits & IsNvcc));
  if (!Compiler)
    return;
  Command = Command.drop_front(Compiler->Index);
  if (Compiler->Traits == IsNvcc)
    return completeHipcc(Command);
  unsigned Traits = Variables.traitsOf(Command, Inputs);
  if (Context.HostUsesHip && (Traits & (Sources | HasNoLink)) &&
      !(Traits & HasPlatform))
    Out.edit(insertAfter(Command[0].Text, " " + HostFlags));
}

/// Where definitions go: after the comments that open \p Text, if a blank line
/// ends them.
static const char *afterHeading(StringRef Text) {
  Text.consume_front(ByteOrderMark);
  StringRef Rest = Text;
  while (Rest.starts_with("#")) {
    auto [Line, Next] = Rest.split('\n');
    if (Line.rtrim().ends_with("\\") || Line.contains("hipify: off"))
      return Text.begin();
    Rest = Next;
  }
  auto [Line, Next] = Rest.split('\n');
  return Line.trim().empty() && !Next.empty() ? Next.begin() : Text.begin();
}

/// Defines the variables that the edits use, from data/rules/build/make.tsv.
void MakeRules::addDefinitions() {
  static const std::vector<TableRow> Rows =
      tableRows(dataFile("rules/build/make.tsv"));
  std::string Lines;
  for (const TableRow &Row : llvm::reverse(Rows)) {
    std::string Reference = ("$(" + Row[0] + ")").str();
    bool IsUsed = Out.wrote(Row[0]) || StringRef(Lines).contains(Reference);
    std::string Definition = (Row[0] + " ?= " + Row[1]).str();
    if (IsUsed && !Out.text().contains(Definition))
      Lines.insert(0, ("# " + Row[2] + "\n" + Definition + "\n").str());
  }
  if (!Lines.empty())
    Out.addPrelude(afterHeading(Out.text()), Lines + "\n");
}

void MakeRules::translate(ArrayRef<MakeStatement> Statements) {
  bool HasRules = false;
  for (const MakeStatement &Statement : Statements) {
    switch (Statement.What) {
    case Kind::Assignment:
      translateAssignment(Statement);
      break;
    case Kind::Rule: {
      WordList Words = splitWords(Statement.Value);
      Inputs = Variables.traitsOf(Words) & Files;
      FirstInput = Variables.traitsOf(ArrayRef(Words).take_front()) & Files;
      HasRules = true;
      break;
    }
    case Kind::Recipe:
      for (const WordList &Command : splitCommands(Statement.Value))
        translateCommand(Command);
      break;
    case Kind::Condition:
      translateCondition(Statement.Value);
      break;
    case Kind::Other:
      translateWords(splitWords(Statement.Value), /*ForNvcc=*/false);
      break;
    case Kind::Include:
      break;
    }
  }
  if (HasRules && Context.HostUsesHip && Variables.needsBuiltInRules())
    Out.addPrelude(Out.text().end(),
                   "\n# For Make's built-in rules.\noverride CPPFLAGS += " +
                       HostFlags + "\n");
  addDefinitions();
}

Translation translateMakefile(StringRef Text, const MakeContext &Context) {
  // SYCL's compilers take flags for CUDA that are not ours to change.
  if (Text.contains("-fsycl") && !Text.contains("nvcc"))
    return {};
  std::vector<std::vector<MakeStatement>> Files{parseMakefile(Text)};
  // Such a file is HIP already, and keeps nvcc for NVIDIA's GPUs on purpose.
  if (llvm::any_of(Files[0], [](const MakeStatement &Statement) {
        return Statement.What == Kind::Condition &&
               choosesHipPlatform(Statement.Value);
      }))
    return {};
  for (StringRef Other : Context.Related)
    Files.push_back(parseMakefile(Other));
  MakeVariables Variables(Files, Context.For);
  if (!Variables.usesCuda())
    return {};
  Editor Out(Text);
  MakeRules(Variables, Context, Out).translate(Files[0]);
  return std::move(Out).finish();
}

} // namespace hipify
