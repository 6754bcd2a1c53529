//===- MakeVariables.cpp - What a Makefile's variables may hold -----------===//

#include "Make/MakeVariables.h"
#include "Common/Flags.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace hipify {

using Kind = MakeStatement::Kind;

StringRef variableNamedBy(StringRef Text) {
  auto References = referencesIn(Text);
  bool IsPlain = References.size() == 1 && References[0].Text == Text &&
                 References[0].Arguments.empty();
  return IsPlain ? References[0].Name : StringRef();
}

StringRef prefixedHostFlags(StringRef Text) {
  auto References = referencesIn(Text);
  if (References.size() != 1 || References[0].Text != Text ||
      References[0].Name != "addprefix")
    return {};
  auto [Prefix, Flags] = References[0].Arguments.split(',');
  Prefix = Prefix.trim(" =");
  return Prefix == "-Xcompiler" || Prefix == "--compiler-options" ? Flags.trim()
                                                                  : StringRef();
}

/// The variable whose value ends \p Text, as in `$(QUIET)$(NVCC)`.
static StringRef lastVariableOf(StringRef Text) {
  Text = Text.trim('"');
  auto References = referencesIn(Text);
  if (References.empty() || References.back().Text.end() != Text.end())
    return {};
  return variableNamedBy(References.back().Text);
}

bool onlyPrints(ArrayRef<Word> Command) {
  Command = Command.drop_while(
      [](const Word &W) { return isListed("shell-keyword", W.Text); });
  return !Command.empty() &&
         (isListed("printer", programName(Command[0].Text)) ||
          lastVariableOf(Command[0].Text) == "ECHO");
}

/// The traits of the program that \p Text names by itself.
static unsigned programTraits(StringRef Text) {
  if (Text.starts_with("$(shell which ") ||
      Text.starts_with("$(shell command -v "))
    return Text.contains("nvcc") ? unsigned(IsNvcc) : 0;
  StringRef Name = programName(Text);
  if (Name == "nvcc" || Text == "@NVCC@")
    return IsNvcc;
  // Versions and targets, as in aarch64-linux-gnu-g++-12, make no difference.
  Name = Name.rtrim("0123456789.-");
  return isListed("host-compiler", Name.substr(Name.rfind('-') + 1))
             ? unsigned(IsHostCompiler)
             : 0;
}

/// The kinds of file whose extensions \p Text spells. Sources that are only
/// named to derive objects, as in `$(SOURCES:.cu=.o)`, do not count.
static unsigned fileTraits(StringRef Text) {
  if (Text.starts_with("-"))
    return 0;
  unsigned Traits = 0;
  for (StringRef Part : llvm::drop_begin(llvm::split(Text, '.'))) {
    StringRef Extension = Part.take_while(llvm::isAlnum);
    if (Extension.size() == Part.size() && Part.end() != Text.end())
      continue;
    Traits |= llvm::StringSwitch<unsigned>(Extension)
                  .Case("cu", HasCudaSource)
                  .Cases({"cpp", "cc", "cxx", "C"}, HasCxxSource)
                  .Case("c", HasCSource)
                  .Cases({"o", "a", "so", "obj"}, HasObject)
                  .Default(0);
  }
  return Traits & HasObject ? unsigned(HasObject) : Traits;
}

static unsigned hipFlagTraits(StringRef Flag) {
  return llvm::StringSwitch<unsigned>(Flag)
      .Cases({"-c", "-E", "-S", "-M", "-MM", "--version", "-V"}, HasNoLink)
      .Case("-fgpu-rdc", HasRelocatableCode)
      .StartsWith("--offload-arch", HasArchitecture)
      .StartsWith("-std=c++", HasCxxStandard)
      .StartsWith("-std=gnu++", HasCxxStandard)
      .StartsWith("-x", HasLanguage)
      .StartsWith("-D__HIP_PLATFORM_", HasPlatform)
      .Cases({"-w", "$(HIP_WARNING_FLAGS)"}, HasQuietFlags)
      .Case("lib64", HasLib64)
      .Default(0);
}

/// The traits of \p Text, a flag that is not nvcc's own.
static unsigned hostFlagTraits(StringRef Text) {
  if (!Text.starts_with("-"))
    return 0;
  unsigned Traits = lowersOptimization(Text) ? unsigned(HasLowOptimization) : 0;
  if (hostFlagWords(Text).size() != 1 || Text.contains(','))
    Traits |= HasHostOnlyFlag;
  return Traits;
}

/// The traits of the flag for the link at the front of \p Words.
static unsigned linkTraits(ArrayRef<Word> Words) {
  StringRef Text = Words[0].Text;
  if (Text.starts_with("-L") &&
      (Text.contains_insensitive("cuda") || Text.contains("ROCM_PATH")))
    return HasRocmLibraryPath;
  std::optional<LibraryRow> Row =
      findLibrary(linkedLibrary(Words).split(',').first, {});
  return Row && !Row->Link.empty() ? unsigned(HasRocmLibrary) : 0;
}

/// The traits of the flags that \p Words spell, once they are translated.
static unsigned flagTraits(ArrayRef<Word> Words) {
  unsigned Traits = 0;
  auto Add = [&](StringRef, ArrayRef<Word> Rest) {
    for (; !Rest.empty(); Rest = Rest.drop_front()) {
      std::optional<NvccFlag> Flag = flagAt(Rest);
      Traits |= linkTraits(Rest);
      if (Rest[0].Text.contains("-fopenmp"))
        Traits |= HasOpenMp;
      if (Rest[0].Text == "-Xarch_device" ||
          (Flag && Flag->Name == "device-debug"))
        Traits |= HasDeviceOptimization;
      if (!Flag)
        Traits |= hipFlagTraits(Rest[0].Text) | hostFlagTraits(Rest[0].Text);
      else if (Flag->Role == FlagRole::Architecture)
        Traits |= HasArchitecture;
      else
        for (const std::string &Hip : Flag->Hip)
          Traits |= hipFlagTraits(Hip);
    }
  };
  Add("", Words);
  for (const Word &W : Words)
    forEachArgument(W.Text, Add);
  return Traits;
}

/// The traits that the word \p Text takes from the variables in it.
static unsigned inheritedTraits(StringRef Text) {
  return Text.starts_with("-") || fileTraits(Text) ? Flags : Flags | Files;
}

/// Whether \p Text is `NAME=value`, which the shell puts in the environment.
static bool setsEnvironment(StringRef Text) {
  StringRef Name =
      Text.take_while([](char C) { return llvm::isAlnum(C) || C == '_'; });
  return !Name.empty() && Text.drop_front(Name.size()).starts_with("=");
}

/// \p Command from the first word that is not a launcher such as ccache, nor a
/// setting of the environment.
static ArrayRef<Word> withoutLaunchers(ArrayRef<Word> Command) {
  return Command.drop_while([](const Word &W) {
    return isListed("launcher", programName(W.Text)) ||
           isListed("shell-keyword", W.Text) || setsEnvironment(W.Text);
  });
}

void MakeVariables::addAssignment(const MakeStatement &Assignment) {
  Variable &Assigned = Variables[Assignment.Variable];
  Assigned.Assigned = true;
  WordList Words = splitWords(Assignment.Value);
  Assigned.Traits |= flagTraits(Words);
  for (const Word &W : Words) {
    Assigned.Traits |= fileTraits(W.Text);
    unsigned Inherited = inheritedTraits(W.Text);
    forEachVariable(W.Text, [&](const MakeReference &Reference) {
      Variable &Part = Variables[Reference.Name];
      Part.Users.push_back({&Assigned, Inherited});
      Assigned.Parts.push_back(&Part);
    });
    Assigned.IsOpen |=
        llvm::any_of(referencesIn(W.Text), [](auto &R) { return R.IsCall; });
  }
  // The first word may be a variable for a launcher, which is often empty.
  for (const Word &W : withoutLaunchers(Words).take_front(2)) {
    if (W.Text.starts_with("-"))
      break;
    Assigned.Traits |= programTraits(W.Text);
    if (StringRef Name = lastVariableOf(W.Text); !Name.empty())
      Variables[Name].Users.push_back({&Assigned, Programs});
  }
  bool IsGpu = Words.size() == 1 && (Words[0].Text.starts_with("sm_") ||
                                     Words[0].Text.starts_with("compute_") ||
                                     Words[0].Text == "native");
  Assigned.HasOtherUse |= !IsGpu;
}

/// Notes the variables in the value of each `-Xcompiler` among \p Words.
void MakeVariables::addHostFlagUses(ArrayRef<Word> Words) {
  for (; !Words.empty(); Words = Words.drop_front()) {
    std::optional<NvccFlag> Flag = flagAt(Words);
    StringRef Value = Flag && Flag->Name == "compiler-options"
                          ? Flag->Value
                          : prefixedHostFlags(Words[0].Text);
    forEachVariable(Value, [&](const MakeReference &Reference) {
      HostVariables.push_back(&Variables[Reference.Name]);
    });
  }
}

void MakeVariables::addWords(ArrayRef<Word> Words) {
  addHostFlagUses(Words);
  UsesCuda |= hasNvccOnlyFlag(Words);
  for (; !Words.empty(); Words = Words.drop_front()) {
    StringRef Text = Words[0].Text;
    UsesCuda |= programName(Text) == "nvcc" ||
                isListed("probe", programName(Text)) ||
                findLibrary(linkedLibrary(Words).split(',').first, For) ||
                !findToolkitRoot(Text).empty();
    std::optional<NvccFlag> Flag = flagAt(Words);
    if (!Flag || Flag->Name != "gpu-architecture")
      continue;
    if (StringRef Name = variableNamedBy(Flag->Value); !Name.empty()) {
      Variables[Name].NamesGpu = true;
      --Variables[Name].OtherReferences;
    }
  }
}

void MakeVariables::addUses(const MakeStatement &Statement, bool InFirstFile) {
  if (Statement.What == Kind::Assignment && !InFirstFile)
    Variables[Statement.Variable].HasOtherUse = true;
  for (const WordList &Command : splitCommands(Statement.Value)) {
    if (onlyPrints(Command))
      continue;
    AllTraits |= flagTraits(Command);
    addWords(Command);
    for (const Word &W : Command) {
      forEachArgument(
          W.Text, [&](StringRef, ArrayRef<Word> Words) { addWords(Words); });
      forEachVariable(W.Text, [&](const MakeReference &Reference) {
        Variable &Used = Variables[Reference.Name];
        ++Used.OtherReferences;
        Used.HasOtherUse |= !InFirstFile;
      });
    }
  }
}

void MakeVariables::propagateTraits() {
  std::vector<Variable *> Work;
  for (auto &[Name, Entry] : Variables) {
    // Make or the environment gives these their values.
    if (!Entry.Assigned) {
      if (Name == "CC" || Name == "CXX")
        Entry.Traits |= IsHostCompiler;
      if (Name == "NVCC")
        Entry.Traits |= IsNvcc;
      UsesCuda |= isListed("root-variable", Name);
    }
    Work.push_back(&Entry);
  }
  // A variable comes back only when it gains a trait, so at most once for each.
  while (!Work.empty()) {
    const Variable *Part = Work.back();
    Work.pop_back();
    for (auto [User, Mask] : Part->Users) {
      if (Part->Traits & Mask & ~User->Traits) {
        User->Traits |= Part->Traits & Mask;
        Work.push_back(User);
      }
    }
  }
}

/// Sets \p Mark in each variable that \p Next leads to from those in \p Work.
template <class Variable, class Neighbours>
static void spread(std::vector<Variable *> Work, bool Variable::*Mark,
                   Neighbours Next) {
  llvm::SmallPtrSet<Variable *, 16> Seen;
  while (!Work.empty()) {
    Variable *Reached = Work.back();
    Work.pop_back();
    Reached->*Mark = true;
    if (Seen.insert(Reached).second)
      llvm::append_range(Work, Next(*Reached));
  }
}

void MakeVariables::readRecipes(ArrayRef<ArrayRef<MakeStatement>> Files) {
  std::vector<Variable *> Work;
  for (const ArrayRef<MakeStatement> &File : Files) {
    unsigned Inputs = 0;
    for (const MakeStatement &Statement : File) {
      if (Statement.What == Kind::Rule)
        Inputs = traitsOf(splitWords(Statement.Value));
      if (Statement.What != Kind::Recipe)
        continue;
      for (const WordList &Command : splitCommands(Statement.Value)) {
        std::optional<CompilerWord> Compiler = findCompiler(Command);
        if (!Compiler)
          continue;
        unsigned Traits = traitsOf(Command, Inputs);
        LinksObjects |= (Traits & HasObject) && !(Traits & HasNoLink);
        CompilesOpenMp |= Compiler->Traits == IsNvcc && (Traits & HasNoLink) &&
                          (Traits & HasOpenMp);
        CompilesHostFiles |=
            (Traits & HasNoLink) && ((Compiler->Traits & IsHostCompiler) ||
                                     (Traits & (HasCxxSource | HasCSource)));
        for (const Word &W : Command)
          forEachVariable(W.Text, [&](const MakeReference &Reference) {
            if (Compiler->Traits & IsNvcc)
              Work.push_back(&Variables[Reference.Name]);
            if (Compiler->Traits & IsHostCompiler)
              HostVariables.push_back(&Variables[Reference.Name]);
          });
      }
    }
  }
  // Make's built-in rules give these to CC and CXX.
  bool IsBuiltIn = (Variables["CC"].Traits | Variables["CXX"].Traits) & IsNvcc;
  for (auto &[Name, Entry] : Variables)
    if ((Entry.Traits & IsNvcc) ||
        (Name.contains("NVCC") && Name.contains("FLAGS")) ||
        (IsBuiltIn && isListed("make-flags", Name)))
      Work.push_back(&Entry);
  spread(std::move(Work), &Variable::ReachesNvcc,
         [](Variable &V) -> auto & { return V.Parts; });
}

void MakeVariables::markHostVariables() {
  bool IsBuiltIn =
      (Variables["CC"].Traits | Variables["CXX"].Traits) & IsHostCompiler;
  for (auto &[Name, Entry] : Variables)
    if (IsBuiltIn && isListed("make-flags", Name))
      HostVariables.push_back(&Entry);
  spread(std::move(HostVariables), &Variable::ReachesHostCompiler,
         [](Variable &V) -> auto & { return V.Parts; });

  std::vector<Variable *> Open, Low;
  for (auto &[Name, Entry] : Variables) {
    if (Entry.IsOpen || !Entry.Assigned || isListed("make-flags", Name))
      Open.push_back(&Entry);
    if (Entry.ReachesHostCompiler && (Entry.Traits & HasLowOptimization))
      Low.push_back(&Entry);
  }
  auto Users = [](Variable &V) { return llvm::make_first_range(V.Users); };
  spread(std::move(Open), &Variable::IsOpen, Users);
  spread(std::move(Low), &Variable::SharesLowOptimization, Users);
}

/// Whether \p File is likely to assign \p Name on every path: outside any
/// conditional, or in an `else`.
static bool alwaysAssigns(ArrayRef<MakeStatement> File, StringRef Name) {
  SmallVector<bool> IsInElse;
  for (const MakeStatement &Statement : File) {
    const bool Continues =
        &Statement != File.begin() && (&Statement)[-1].What == Kind::Else &&
        (&Statement)[-1].Line.begin() == Statement.Line.begin();
    if (Statement.What == Kind::Condition && Continues && !IsInElse.empty())
      IsInElse.back() = false;
    else if (Statement.What == Kind::Condition)
      IsInElse.push_back(false);
    else if (Statement.What == Kind::Else && !IsInElse.empty())
      IsInElse.back() = true;
    else if (Statement.What == Kind::EndCondition && !IsInElse.empty())
      IsInElse.pop_back();
    else if (Statement.What == Kind::Assignment && Statement.Variable == Name &&
             (IsInElse.empty() || IsInElse.back()))
      return true;
  }
  return false;
}

MakeVariables::MakeVariables(ArrayRef<ArrayRef<MakeStatement>> Files,
                             const Target &For)
    : For(For) {
  for (const ArrayRef<MakeStatement> &File : Files) {
    for (const MakeStatement &Statement : File) {
      if (Statement.What == Kind::Assignment)
        addAssignment(Statement);
      if (Statement.What != Kind::Rule && Statement.What != Kind::Include)
        addUses(Statement, &File == Files.begin());
    }
  }
  // Make's own compilers remain where a conditional does not replace them.
  for (StringRef Name : {"CC", "CXX"})
    if (isAssigned(Name) && llvm::none_of(Files, [&](auto File) {
          return alwaysAssigns(File, Name);
        }))
      Variables[Name].Traits |= IsHostCompiler;
  propagateTraits();
  readRecipes(Files);
  markHostVariables();
}

const MakeVariables::Variable *MakeVariables::find(StringRef Name) const {
  auto It = Variables.find(Name);
  return It == Variables.end() ? nullptr : &It->second;
}

bool MakeVariables::needsBuiltInRules() const {
  const Variable *Preprocessor = find("CPPFLAGS");
  return LinksObjects && !CompilesHostFiles &&
         !(Preprocessor && (Preprocessor->Traits & HasPlatform));
}

bool MakeVariables::isAssigned(StringRef Name) const {
  const Variable *Found = find(Name);
  return Found && Found->Assigned;
}

bool MakeVariables::reachesNvcc(StringRef Name) const {
  const Variable *Found = find(Name);
  return Found && Found->ReachesNvcc;
}

bool MakeVariables::reachesHostCompiler(StringRef Name) const {
  const Variable *Found = find(Name);
  return Found && Found->ReachesHostCompiler;
}

bool MakeVariables::isHarmlessOnDevice(StringRef Text) const {
  const Variable *Found = find(variableNamedBy(Text));
  return Found && !Found->IsOpen && !(Found->Traits & HasHostOnlyFlag);
}

bool MakeVariables::sharesLowOptimization(ArrayRef<Word> Words) const {
  bool Shares = false;
  for (const Word &W : Words)
    forEachVariable(W.Text, [&](const MakeReference &Reference) {
      const Variable *Found = find(Reference.Name);
      Shares |= Found && Found->SharesLowOptimization;
    });
  return Shares;
}

bool MakeVariables::onlyNamesGpu(StringRef Name) const {
  const Variable *Found = find(Name);
  return Found && Found->Assigned && Found->NamesGpu && !Found->HasOtherUse &&
         Found->OtherReferences == 0;
}

unsigned MakeVariables::traitsOf(ArrayRef<Word> Words, unsigned Inputs) const {
  unsigned Traits = flagTraits(Words);
  for (const Word &W : Words) {
    Traits |= fileTraits(W.Text);
    unsigned Inherited = inheritedTraits(W.Text);
    forEachVariable(W.Text, [&](const MakeReference &Reference) {
      if (isListed("make-inputs", Reference.Name))
        Traits |= Inputs & Inherited;
      else if (const Variable *Found = find(Reference.Name))
        Traits |= Found->Traits & Inherited;
    });
  }
  return Traits;
}

std::optional<CompilerWord>
MakeVariables::findCompiler(ArrayRef<Word> Command) const {
  for (const Word &W : withoutLaunchers(Command).take_front(2)) {
    unsigned Traits = programTraits(W.Text);
    StringRef Name = lastVariableOf(W.Text);
    if (const Variable *Found = find(Name); Found && !Name.empty())
      Traits |= Found->Traits & Programs;
    // `CC=nvcc make` sets a variable, and runs no compiler.
    if (Traits && !W.Text.contains('='))
      return CompilerWord{size_t(&W - Command.begin()), Traits};
    if (Name.empty() || Name == "MAKE")
      break;
  }
  return std::nullopt;
}

} // namespace hipify
