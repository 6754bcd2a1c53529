//===- Toolchain.cpp - Rules that all build systems share -----------------===//

#include "Common/Toolchain.h"
#include "hipify/Findings/build.h"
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

void removeWords(ArrayRef<Word> Old, Editor &Out) {
  const Word &First = Old.front(), &Last = Old.back();
  if (Old.size() == 2 && First.Extent.end() <= Last.Extent.begin() &&
      slice(First.Extent.end(), Last.Extent.begin()).trim(" \t").empty())
    return Out.remove(span(First.Extent, Last.Extent));
  for (const Word &W : Old)
    Out.remove(W.Extent);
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
    Out.report(finding::BuildLibrary, Range.Text,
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
      Out.report(finding::BuildProbe, Name,
                 Name + " is NVIDIA's tool, and tells nothing of an AMD GPU",
                 Name);
    else if (AfterNvcc && isListed("nvcc-query", W.Text))
      Out.report(finding::BuildProbe, W.Text,
                 "hipcc does not answer " + W.Text + " as nvcc does",
                 "nvcc " + W.Text);
    AfterNvcc =
        W.Text.contains_insensitive("nvcc") || W.Text.contains("CUDA_COMPILER");
  }
}

} // namespace hipify
