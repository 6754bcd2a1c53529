//===- Make.cpp - Translates a Makefile -----------------------------------===//

#include "Make/Make.h"
#include "Common/Flags.h"
#include "Make/MakeVariables.h"
#include "hipify/Findings/build.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

using Kind = MakeStatement::Kind;

static constexpr llvm::StringLiteral RocmPath = "$(ROCM_PATH)";
static constexpr llvm::StringLiteral HipArch = "$(HIP_ARCH)";
static constexpr llvm::StringLiteral HostFlags = "$(HIP_CPPFLAGS)";

namespace {
/// Which compilers may read some words.
struct Readers {
  bool Nvcc = false;
  bool Host = true;
};

class MakeRules {
public:
  MakeRules(const MakeVariables &Variables, const MakeContext &Context,
            Editor &Out)
      : Variables(Variables), Context(Context), Out(Out) {}

  void translate(ArrayRef<MakeStatement> Statements);

private:
  std::string sortedHostFlags(StringRef Text) const;
  void translateList(ArrayRef<Word> Words, Readers By, StringRef Function);
  void translateWords(ArrayRef<Word> Words, Readers By);
  void translateAssignment(const MakeStatement &Assignment);
  void translateCondition(StringRef Condition);
  void translateCommand(ArrayRef<Word> Command);
  void completeHipcc(ArrayRef<Word> Command);
  void completeHostCompiler(ArrayRef<Word> Command, bool MayBeHipcc);
  void chooseCompiler(ArrayRef<Word> Command);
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

/// What hipcc takes in place of \p Text, which expands to a host compiler's
/// flags.
std::string MakeRules::sortedHostFlags(StringRef Text) const {
  return Variables.isHarmlessOnDevice(Text)
             ? Text.str()
             : ("$(call HIP_SORT_FLAGS," + Text + ")").str();
}

/// Translates \p Words, but not the calls in them. They are an argument of
/// \p Function, if that is not empty.
void MakeRules::translateList(ArrayRef<Word> Words, Readers By,
                              StringRef Function) {
  if (onlyPrints(Words))
    return;
  reportProbes(Words, Out);
  // NVIDIA's other tools have flags that look like nvcc's.
  if (!Words.empty() && isListed("probe", programName(Words[0].Text)))
    return;
  if (Function != "wildcard")
    translateLinkFlags(Words, Context.Tables.target(), Out);
  auto Architecture = [&](const NvccFlag &Flag) {
    bool IsOwn = Variables.onlyNamesGpu(variableNamedBy(Flag.Value));
    return ("--offload-arch=" + (IsOwn ? Flag.Value : StringRef(HipArch)))
        .str();
  };
  auto HostVariable = [&](const Word &, StringRef Text) {
    return sortedHostFlags(Text);
  };
  if (By.Nvcc || hasNvccOnlyFlag(Words))
    translateFlags(Words,
                   {Architecture, HostVariable, /*AlsoLinks=*/false,
                    /*OptimizesDevice=*/false,
                    /*IsShared=*/By.Host || !Function.empty()},
                   Out);
  translateDefines(Words, Context.Tables, Out);
  auto MayBeLib64 = [&](StringRef Folder) {
    return !variableNamedBy(Folder).empty() &&
           (Variables.traitsOf(Word{Folder}) & HasLib64);
  };
  for (const Word &W : Words) {
    if (StringRef Flags = prefixedHostFlags(W.Text); !Flags.empty())
      Out.edit(replace(W.Text, sortedHostFlags(Flags)));
    translateCompiler(W.Text, Out);
    auto References = referencesIn(W.Text);
    if (llvm::none_of(References, [](auto &R) { return R.IsCall; }))
      translatePaths(W.Text, RocmPath, Out, MayBeLib64);
    for (const MakeReference &Reference : References)
      if (isListed("root-variable", Reference.Name) &&
          !Variables.isAssigned(Reference.Name))
        Out.edit(replace(Reference.Name, "ROCM_PATH"));
  }
}

void MakeRules::translateWords(ArrayRef<Word> Words, Readers By) {
  translateList(Words, By, "");
  for (const Word &W : Words)
    forEachArgument(W.Text, [&](StringRef Function, ArrayRef<Word> Argument) {
      translateList(Argument, {By.Nvcc && Function != "shell"}, Function);
    });
}

void MakeRules::translateAssignment(const MakeStatement &Assignment) {
  WordList Words = splitWords(Assignment.Value);
  if (Variables.onlyNamesGpu(Assignment.Variable)) {
    Out.edit(replace(Words[0].Text, HipArch));
    return;
  }
  translateWords(Words, {Variables.reachesNvcc(Assignment.Variable),
                         Variables.reachesHostCompiler(Assignment.Variable)});
  // The environment's CUDA_HOME is still NVIDIA's, and must no longer win.
  if (isListed("root-variable", Assignment.Variable) &&
      mayMentionCuda(Assignment.Value))
    if (StringRef Operator =
            slice(Assignment.Variable.end(), Assignment.Value.begin()).trim();
        Operator == "?=")
      Out.edit(replace(Operator, "="));
  // Bare names, to which the file adds `-l` later.
  if (Assignment.Variable.contains("LIB"))
    for (const Word &W : Words)
      if (auto Row = findLibrary(W.Text, Context.Tables.target());
          Row && W.Text != "cuda")
        replaceLibrary(W, W.Text, *Row, Row->Link, Out);
}

/// Keeps a test such as `ifeq ($(CC),nvcc)` in step with the assignments.
void MakeRules::translateCondition(StringRef Condition) {
  if (isListed("root-variable", Condition) && !Variables.isAssigned(Condition))
    Out.edit(replace(Condition, "ROCM_PATH"));
  if (Condition.consume_front("("))
    Condition.consume_back(")");
  for (StringRef Side : splitArguments(Condition))
    translateWords(splitWords(Side), {});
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
      return Out.report(finding::BuildUnsupported, Objects->Text,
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

/// The empty slice after the last argument of \p Command, before any `> file`.
static StringRef endOfArguments(ArrayRef<Word> Command) {
  Command = Command.take_front(
      1 + Command.drop_front()
              .take_until([](const Word &W) {
                return W.Text.ltrim("12").starts_with(">") || W.Text == ")";
              })
              .size());
  StringRef Text = Command.back().Text;
  // The end of a subshell or of a command in backquotes.
  while (Text.ends_with("`") ||
         (Text.ends_with(")") && Text.count(')') > Text.count('(')))
    Text = Text.drop_back();
  return Text.take_back(0);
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
  // hipcc compiles a .c file as plain C, like any host compiler.
  if (Context.HostUsesHip && (Traits & HasCSource) && !(Traits & HasPlatform))
    Added += (" " + HostFlags).str();
  if (!Added.empty())
    Out.edit(insertAfter(Command[0].Text, Added));
  if (Links && !(Traits & HasLanguage))
    separateObjects(Command.drop_front());

  // Of these flags, the last one counts.
  std::string Last;
  bool IsC = (Traits & Sources) == HasCSource && !(Traits & HasLanguage);
  // nvcc ignores a C++ standard for a C file.
  if (IsC && (Traits & HasCxxStandard))
    Last += " -std=gnu17";
  if (!IsC && (Traits & Sources)) {
    if (!(Traits & HasDeviceOptimization) &&
        Variables.sharesLowOptimization(Command))
      Last += " -Xarch_device -O3";
    if (!(Traits & HasQuietFlags))
      Last += " $(HIP_WARNING_FLAGS)";
  }
  if (!Last.empty())
    Out.edit(insertBefore(endOfArguments(Command), Last));
}

/// Lets hipcc stand in for the host compiler that starts \p Command, when the
/// rule runs for a source that only hipcc compiles.
void MakeRules::chooseCompiler(ArrayRef<Word> Command) {
  Out.edit({insertBefore(Command[0].Text,
                         "$(if $(HIP_ONLY_INPUTS),$(HIP_COMPILER),"),
            insertAfter(Command[0].Text, ")"),
            insertBefore(endOfArguments(Command), " $(HIP_ONLY_FLAGS)")});
}

/// Adds what a host compiler must be told of ROCm, to a \p Command that starts
/// with it.
void MakeRules::completeHostCompiler(ArrayRef<Word> Command, bool MayBeHipcc) {
  unsigned Traits = Variables.traitsOf(Command, Inputs);
  if (!Context.HipOnlySources.empty() && (Traits & HasNoLink) &&
      (Traits & Sources) != HasCSource &&
      Command.back().Text != "$(HIP_ONLY_FLAGS)")
    chooseCompiler(Command);
  // A Makefile may link with $(AR), which for other targets is the archiver.
  const bool MayArchive = variableNamedBy(Command[0].Text) == "AR";
  if (Context.HostUsesHip && (Traits & (Sources | HasNoLink)) && !MayArchive &&
      !(Traits & HasPlatform))
    Out.edit(insertAfter(Command[0].Text, " " + HostFlags));
  if (!MayBeHipcc && (Traits & HasRocmLibrary) &&
      !(Traits & (HasRocmLibraryPath | HasNoLink)))
    Out.edit(insertBefore(endOfArguments(Command), " -L" + RocmPath + "/lib"));
  // Clang's code for OpenMP needs LLVM's runtime, which serves GCC's code too.
  const StringRef OpenMp = MayArchive
                               ? "$(if $(filter %ar,$(AR)),,$(HIP_OPENMP_LIBS))"
                               : "$(HIP_OPENMP_LIBS)";
  if (Variables.compilesOpenMp() && (Traits & HasOpenMp) &&
      !(Traits & HasNoLink) &&
      llvm::none_of(Command, [&](const Word &W) { return W.Text == OpenMp; }))
    Out.edit(insertBefore(endOfArguments(Command), " " + OpenMp));
}

void MakeRules::translateCommand(ArrayRef<Word> Command) {
  if (onlyPrints(Command))
    return;
  std::optional<CompilerWord> Compiler = Variables.findCompiler(Command);
  unsigned Program = Compiler ? Compiler->Traits : 0;
  translateWords(Command, {bool(Program & IsNvcc), Program != IsNvcc});
  if (!Compiler)
    return;
  Command = Command.drop_front(Compiler->Index);
  // Of a variable that may be either compiler, only nvcc can take a .cu file.
  if (Program == IsNvcc ||
      ((Program & IsNvcc) &&
       (Variables.traitsOf(Command, Inputs) & Sources) == HasCudaSource))
    completeHipcc(Command);
  else
    completeHostCompiler(Command, Program & IsNvcc);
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

/// The value of \p Row, with the list that it stands for filled in.
static std::string valueOf(const MakeDefinition &Row,
                           const MakeContext &Context) {
  if (Row.Value == "{hip-only}")
    return llvm::join(Context.HipOnlySources, " ");
  if (Row.Value != "{host-only}" && Row.Value != "{gcc-only}")
    return Row.Value.str();
  constexpr size_t FlagsPerLine = 6;
  std::string Text;
  for (auto [Index, Flag] :
       llvm::enumerate(Row.Value == "{host-only}" ? hostFlagPatterns().HostOnly
                                                  : hostFlagPatterns().GccOnly))
    Text += ((!Index                 ? ""
              : Index % FlagsPerLine ? " "
                                     : " \\\n  ") +
             Flag)
                .str();
  return Text;
}

/// Defines the variables that the edits use, from data/rules/build/make.tsv.
void MakeRules::addDefinitions() {
  std::string Lines;
  for (const MakeDefinition &Row : llvm::reverse(makeDefinitions())) {
    if ((!Out.wrote(Row.Name) && !StringRef(Lines).contains(Row.Name)) ||
        Out.text().contains((Row.Name + " ?= " + valueOf(Row, Context)).str()))
      continue;
    std::string Comment =
        Row.Comment.empty() ? "" : ("# " + Row.Comment + "\n").str();
    // Debian's hipcc cannot find its libraries if ROCM_PATH is /usr.
    if (Row.Name == "ROCM_PATH" && Context.ExportsAll)
      Lines.insert(0, "ifeq ($(origin ROCM_PATH),file)\n"
                      "unexport ROCM_PATH\nendif\n");
    Lines.insert(
        0, (Comment + Row.Name + " ?= " + valueOf(Row, Context) + "\n").str());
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
      translateWords(splitWords(Statement.Value), {});
      break;
    case Kind::Include:
    case Kind::Else:
    case Kind::EndCondition:
      break;
    }
  }
  if (HasRules && Context.HostUsesHip && Variables.needsBuiltInRules())
    Out.addPrelude(Out.text().end(),
                   "\n# For Make's built-in rules.\noverride CPPFLAGS += " +
                       HostFlags + "\n");
  addDefinitions();
}

/// Whether \p Text, with the statements \p File, builds for another kind of GPU
/// than CUDA's, or for HIP already.
static bool isForOtherPlatform(StringRef Text, ArrayRef<MakeStatement> File,
                               const Target &For) {
  // SYCL's compilers take flags for CUDA that are not ours to change.
  if (Text.contains("-fsycl") && !Text.contains("nvcc"))
    return true;
  // The file that includes it may include one for CUDA in its place.
  if (Text.contains("-lOpenCL") && !MakeVariables(File, For).usesCuda())
    return true;
  // Such a file keeps nvcc for NVIDIA's GPUs on purpose.
  return llvm::any_of(File, [](const MakeStatement &Statement) {
    return Statement.What == Kind::Condition &&
           choosesHipPlatform(Statement.Value);
  });
}

Translation translateMakefile(StringRef Text, const MakeContext &Context) {
  std::vector<MakeStatement> Statements = parseMakefile(Text);
  if (isForOtherPlatform(Text, Statements, Context.Tables.target()))
    return {};
  std::vector<ArrayRef<MakeStatement>> Files{Statements};
  llvm::append_range(Files, Context.Related);
  MakeVariables Variables(Files, Context.Tables.target());
  if (!Variables.usesCuda())
    return {};
  Editor Out(Text);
  MakeRules(Variables, Context, Out).translate(Statements);
  Translation Result = std::move(Out).finish();
  tidy(Text, Result, tidyMakefile);
  return Result;
}

} // namespace hipify
