//===- Toolchain.cpp - Rules that CMake and Make files share --------------===//

#include "Toolchain.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

bool mayMentionCuda(StringRef Text) {
  std::string Lower = Text.lower();
  return llvm::any_of(listedWords("hint"), [&](const auto &Hint) {
    return StringRef(Lower).contains(Hint.getKey());
  });
}

StringRef programName(StringRef Text) {
  Text = Text.rtrim("\"'`");
  Text.consume_back(".exe");
  return Text.substr(Text.find_last_of("/\\\"'`=@)}") + 1);
}

/// Whether \p Value could name NVIDIA's GPUs. Apple's `-arch x86_64` does not.
static bool namesGpus(StringRef Value) {
  Value = Value.ltrim("\\\"'");
  return Value.empty() || Value.contains("sm_") || Value.contains("compute_") ||
         Value.contains("lto_") || Value.contains('$') ||
         Value.starts_with("@") || Value.starts_with("native") ||
         Value.starts_with("all");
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

static void removeWords(ArrayRef<Word> Old, Editor &Out) {
  const Word &First = Old.front(), &Last = Old.back();
  if (Old.size() == 2 && First.Extent.end() <= Last.Extent.begin() &&
      slice(First.Extent.end(), Last.Extent.begin()).trim(" \t").empty())
    return Out.remove(span(First.Extent, Last.Extent));
  for (const Word &W : Old)
    Out.remove(W.Extent);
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
  Out.report("build-standard", At,
             "HIP code is now compiled as C++17, which ROCm's libraries need");
}

static void translateFlag(ArrayRef<Word> Old, const NvccFlag &Flag,
                          Editor &Out) {
  if (!Flag.Note.empty())
    Out.report("build-flag", Old[0].Text,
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

void translateFlags(ArrayRef<Word> Words, const FlagStyle &Style, Editor &Out) {
  bool NamedGpus = false;
  while (!Words.empty()) {
    std::optional<NvccFlag> Flag = flagAt(Words);
    ArrayRef<Word> Old = Words.take_front(Flag ? Flag->Words : 1);
    Words = Words.drop_front(Old.size());
    if (!Flag) {
      // The build file adds the value later: `$(addprefix -Xcompiler ,...)`.
      if (Old[0].Text == "-Xcompiler" || Old[0].Text == "--compiler-options")
        Out.remove(Old[0].Extent);
      continue;
    }
    if (Flag->Role == FlagRole::Architecture) {
      std::string Hip = Style.Architecture(*Flag);
      if (!Hip.empty() && !std::exchange(NamedGpus, true))
        Flag->Hip.push_back(Hip);
    }
    if (Style.AlsoLinks && !llvm::is_contained(Flag->Hip, "--cuda-device-only"))
      llvm::erase(Flag->Hip, "-c");
    translateFlag(Old, *Flag, Out);
  }
}

StringRef linkedLibrary(ArrayRef<Word> Words) {
  StringRef Text = Words[0].Text;
  if (Text == "-l" || Text == "--library")
    return Words.size() > 1 ? Words[1].Text : StringRef();
  if (Text.consume_front("--library=") || Text.consume_front("-l"))
    return Text;
  auto [Stem, Extension] = Text.rsplit("/lib").second.split('.');
  return Extension == "a" || Extension.split('.').first == "so" ? Stem
                                                                : StringRef();
}

void replaceLibrary(const Word &Range, StringRef Name, const LibraryRow &Row,
                    const Twine &Hip, Editor &Out) {
  if (!Row.Note.empty())
    Out.report("build-library", Range.Text,
               "ROCm has no library that stands in for " + Name + ": " +
                   Row.Note,
               Name);
  else if (Row.Link.empty())
    Out.remove(Range.Extent);
  else
    Out.edit(replace(Range.Text, Hip));
}

void translateLinkFlags(ArrayRef<Word> Words, const Target &For, Editor &Out) {
  for (; !Words.empty(); Words = Words.drop_front()) {
    StringRef Names = linkedLibrary(Words);
    if (Names.empty())
      continue;
    // nvcc takes a list, as in `-lcublas,curand`.
    std::string Hip;
    bool Changed = false;
    for (StringRef Name : llvm::split(Names, ',')) {
      std::optional<LibraryRow> Row = findLibrary(Name, For);
      if (Row && !Row->Note.empty()) {
        replaceLibrary(Words[0], Name, *Row, "", Out);
      } else if (Row) {
        Name = Row->Link;
        Changed = true;
      }
      if (!Name.empty())
        Hip += ((Hip.empty() ? "" : Words[0].Separator) + "-l" + Name).str();
    }
    if (!Changed)
      continue;
    bool Apart = !startsWithin(Names, Words[0].Text);
    if (Hip.empty()) {
      removeWords(Words.take_front(1 + Apart), Out);
      continue;
    }
    if (Apart)
      Out.remove(Words[0].Extent);
    Out.edit(replace(Words[Apart].Text, Hip));
  }
}

void translateCompiler(StringRef Text, Editor &Out) {
  StringRef Name = programName(Text);
  if (Name == "nvcc" && !Text.starts_with("-D"))
    Out.edit(replace(Name, "hipcc"));
}

void reportProbes(ArrayRef<Word> Words, Editor &Out) {
  bool AfterNvcc = false;
  for (const Word &W : Words) {
    StringRef Name = programName(W.Text);
    if (isListed("probe", Name))
      Out.report("build-probe", Name,
                 Name + " is NVIDIA's tool, and tells nothing of an AMD GPU",
                 Name);
    else if (AfterNvcc && isListed("nvcc-query", W.Text))
      Out.report("build-probe", W.Text,
                 "hipcc does not answer " + W.Text + " as nvcc does",
                 "nvcc " + W.Text);
    AfterNvcc =
        W.Text.contains_insensitive("nvcc") || W.Text.contains("CUDA_COMPILER");
  }
}

} // namespace hipify
