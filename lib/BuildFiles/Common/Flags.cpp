//===- Flags.cpp - nvcc's flags among the words of a build file -----------===//

#include "Common/Flags.h"
#include "hipify/Findings/build.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace hipify {

/// Whether \p Value could name NVIDIA's GPUs. Apple's `-arch x86_64` does not.
static bool namesGpus(StringRef Value) {
  return !isListed("apple-architecture", Value.trim("\\\"'"));
}

std::optional<NvccFlag> flagAt(ArrayRef<Word> Words) {
  SmallVector<StringRef, 2> Texts;
  for (const Word &W : Words.take_front(2))
    Texts.push_back(W.Text);
  std::optional<NvccFlag> Flag = readNvccFlag(Texts);
  if (Flag && Flag->Name == "gpu-architecture" && !namesGpus(Flag->Value))
    return std::nullopt;
  return Flag;
}

bool hasNvccOnlyFlag(ArrayRef<Word> Words) {
  for (; !Words.empty(); Words = Words.drop_front())
    if (std::optional<NvccFlag> Flag = flagAt(Words))
      if (isListed("nvcc-only", Flag->Name) ||
          (Flag->Role == FlagRole::Architecture &&
           (Flag->Words == 1 || Flag->Value.contains("sm_"))))
        return true;
  return false;
}

/// Replaces \p Old with \p New. The parts of \p Value that are carried over are
/// not touched, so that other rules can still edit them.
static void rewriteWord(const Word &Old, StringRef Value,
                        ArrayRef<std::string> New, Editor &Out) {
  // How far quotes, commas and blanks can put an item from the one before.
  constexpr size_t Slack = 8;
  SmallVector<Patch, 4> Patches;
  std::string Pending;
  const char *Done = Old.Text.begin();
  for (const std::string &Hip : New) {
    if (&Hip != New.begin())
      Pending += Old.Separator;
    StringRef Kept = StringRef(Hip).ends_with(Value) ? Value : StringRef(Hip);
    size_t At = Value.take_front(Kept.size() + Slack).find(Kept);
    if (Kept.empty() || At == StringRef::npos) {
      Pending += Hip;
      continue;
    }
    Pending += StringRef(Hip).drop_back(Kept.size());
    Patches.push_back(replace(slice(Done, Value.begin() + At), Pending));
    Pending.clear();
    Value = Value.drop_front(At + Kept.size());
    Done = Value.begin();
  }
  Patches.push_back(replace(slice(Done, Old.Text.end()), Pending));
  llvm::erase_if(Patches, [](const Patch &P) { return P.Range == P.Text; });
  Out.edit(Patches);
}

/// Whether Clang reads \p Old as it would read what the table gives for it.
static bool needsNoChange(ArrayRef<Word> Old, const NvccFlag &Flag) {
  // A host compiler may read the same flags, and it keeps a macro's commas.
  if (Old[0].Text.starts_with("-D"))
    return true;
  std::string Spelled = Old[0].Text.str();
  if (Old.size() == 2)
    Spelled += Old[1].Text;
  std::string Hip = llvm::join(Flag.Hip, "");
  return Spelled == Hip || (Flag.Name == "std" && Spelled == "-" + Hip);
}

void noteStandard(StringRef At, Editor &Out) {
  Out.report(finding::BuildStandard, At,
             "HIP code is now compiled as C++17, which ROCm's libraries need");
}

static void translateFlag(ArrayRef<Word> Old, const NvccFlag &Flag,
                          Editor &Out) {
  if (!Flag.Note.empty())
    Out.report(Flag.Role == FlagRole::Relaxed ? finding::BuildSetting
                                              : finding::BuildFlag,
               Old[0].Text,
               "nvcc's --" + Flag.Name + " is not carried over: " + Flag.Note,
               "--" + Flag.Name);
  if (Flag.Hip.empty())
    return removeWords(Old, Out);
  if (needsNoChange(Old, Flag))
    return;
  if (Flag.Name == "std" && !StringRef(Flag.Hip[0]).ends_with(Flag.Value))
    noteStandard(Old[0].Text, Out);
  if (Old.size() == 2)
    Out.remove(Old[0].Extent);
  rewriteWord(Old.back(), Flag.Value, Flag.Hip, Out);
}

bool lowersOptimization(StringRef Flag) {
  return llvm::is_contained({"-O0", "-O1", "-O", "-Og", "-Os", "-Oz"}, Flag);
}

static bool isOptimization(StringRef Flag) {
  return lowersOptimization(Flag) || Flag == "-O2" || Flag == "-O3";
}

SmallVector<std::string, 3> hostFlagWords(StringRef Flag) {
  auto Fits = [&](StringRef Pattern) {
    return fitsPattern(Flag, Pattern, '%');
  };
  if (llvm::any_of(hostFlagPatterns().GccOnly, Fits))
    return {};
  // Clang has deprecated it.
  if (Flag == "-Ofast")
    return {"-O3", "-Xarch_host", "-ffast-math"};
  if (llvm::any_of(hostFlagPatterns().HostOnly, Fits))
    return {"-Xarch_host", Flag.str()};
  return {Flag.str()};
}

namespace {
/// Translates one list of flags.
class FlagList {
public:
  FlagList(ArrayRef<Word> Words, const FlagStyle &Style, Editor &Out);
  void translate();

private:
  SmallVector<std::string, 3> levelWords(StringRef Level) const;
  void keepOnHost(const Word &Value, NvccFlag &Flag) const;
  void translateUnlisted(const Word &W);

  ArrayRef<Word> Words;
  const FlagStyle &Style;
  Editor &Out;
  bool HasOwnLevel = false; ///< nvcc's -O, which overrides that of -Xcompiler.
  bool HasDebugInfo = false;
  /// -G, or another flag that sets the device's level of optimisation.
  bool HasDeviceLevel = false;
  bool IsTranslated = false;
};
} // namespace

FlagList::FlagList(ArrayRef<Word> Words, const FlagStyle &Style, Editor &Out)
    : Words(Words), Style(Style), Out(Out) {
  while (!Words.empty()) {
    std::optional<NvccFlag> Flag = flagAt(Words);
    StringRef Text = Words[0].Text;
    HasOwnLevel |= isOptimization(Text);
    HasDebugInfo |= Text == "-g" || (Flag && Flag->Name == "device-debug");
    HasDeviceLevel |= Flag && Flag->Name != "compiler-options" &&
                      Flag->Name != "optimize" &&
                      llvm::any_of(Flag->Hip, isOptimization);
    IsTranslated |= Text.starts_with("-Xarch_");
    Words = Words.drop_front(Flag ? Flag->Words : 1);
  }
}

/// The words that set the host's level of optimisation alone. Any -O turns off
/// hipcc's default for the device, so that must be stated.
SmallVector<std::string, 3> FlagList::levelWords(StringRef Level) const {
  if (Style.OptimizesDevice || (HasDeviceLevel && Level == "-O0"))
    return {Level.str()};
  if (HasDeviceLevel)
    return {"-Xarch_host", Level.str()};
  if (lowersOptimization(Level))
    return {Level.str(), "-Xarch_device", "-O3"};
  return {Level.str()};
}

/// Translates the items of `-Xcompiler`, which \p Value spells.
void FlagList::keepOnHost(const Word &Value, NvccFlag &Flag) const {
  for (const std::string &Item : std::exchange(Flag.Hip, {})) {
    if (isOptimization(Item)) {
      if (!HasOwnLevel)
        Flag.Hip.append(levelWords(Item));
    } else if (StringRef(Item).starts_with("$") && Style.HostVariable) {
      Flag.Hip.push_back(Style.HostVariable(Value, Item));
    } else {
      Flag.Hip.append(hostFlagWords(Item));
    }
  }
}

/// Translates a word that nvcc's table lacks. nvcc hands such a flag to the
/// host's compiler, or refuses it.
void FlagList::translateUnlisted(const Word &W) {
  // The build file adds the value later, as in `PREFIX = -Xcompiler`.
  if (W.Text == "-Xcompiler" || W.Text == "--compiler-options")
    return Out.remove(W.Extent);
  if (Style.IsShared || IsTranslated)
    return;
  SmallVector<std::string, 3> Hip =
      isOptimization(W.Text) ? levelWords(W.Text) : hostFlagWords(W.Text);
  if (Hip.empty())
    Out.remove(W.Extent);
  else if (Hip.size() > 1)
    rewriteWord(W, W.Text, Hip, Out);
}

/// The file that nvcc writes for `-cubin` or its like, if no -o names it.
/// hipcc would choose another name.
static std::string defaultOutput(ArrayRef<Word> Words, StringRef Extension) {
  SmallVector<StringRef, 1> Sources;
  for (const Word &W : Words) {
    if (W.Text.starts_with("-o") || W.Text.starts_with("--output"))
      return {};
    if (W.Text.ends_with(".cu") || W.Text == "$<")
      Sources.push_back(W.Text);
  }
  if (Sources.size() != 1 ||
      Sources[0].find_first_of(" \"'") != StringRef::npos)
    return {};
  StringRef Stem = Sources[0] == "$<" ? "$(basename $(<F))"
                                      : llvm::sys::path::stem(Sources[0]);
  return (Stem + "." + Extension).str();
}

void FlagList::translate() {
  bool NamedGpus = false;
  for (ArrayRef<Word> Rest = Words; !Rest.empty();) {
    std::optional<NvccFlag> Flag = flagAt(Rest);
    ArrayRef<Word> Old = Rest.take_front(Flag ? Flag->Words : 1);
    Rest = Rest.drop_front(Old.size());
    if (!Flag) {
      translateUnlisted(Old[0]);
      continue;
    }
    if (Flag->Role == FlagRole::Architecture && Style.Architecture &&
        !std::exchange(NamedGpus, true))
      Flag->Hip.push_back(Style.Architecture(*Flag));
    if (Flag->Name == "compiler-options")
      keepOnHost(Old.back(), *Flag);
    if (llvm::is_contained({"cubin", "fatbin", "ptx"}, Flag->Name))
      if (std::string Output = defaultOutput(Words, Flag->Name);
          !Output.empty())
        Flag->Hip.append({"-o", Output});
    // After -g, it would take away all but the line tables.
    if (Flag->Name == "generate-line-info" && HasDebugInfo)
      Flag->Hip.clear();
    if (Style.AlsoLinks && !llvm::is_contained(Flag->Hip, "--cuda-device-only"))
      llvm::erase(Flag->Hip, "-c");
    translateFlag(Old, *Flag, Out);
  }
}

void translateFlags(ArrayRef<Word> Words, const FlagStyle &Style, Editor &Out) {
  FlagList(Words, Style, Out).translate();
}

} // namespace hipify
