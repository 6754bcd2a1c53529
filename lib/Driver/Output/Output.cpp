//===- Output.cpp - Where a run's translations go -------------------------===//

#include "Output.h"
#include "hipify/Core/Support.h"
#include "hipify/Findings/files.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"
#include <cstring>

namespace hipify {

namespace path = llvm::sys::path;

void addIncludedSupportFiles(const RunState &Run, unsigned Index,
                             StringRef Text, Translation &Result) {
  // Only hipify's own output has such includes, and few inputs are.
  if (!memmem(Text.data(), Text.size(), SupportFolderName.data(),
              SupportFolderName.size()))
    return;
  addIncludedSupportFiles(Text,
                          path::parent_path(Run.Files.Entries[Index].Path),
                          Run.Scan.supportFolderOf(Index), Result);
}

Error writeToCopy(const RunState &Run, unsigned Index, Ledger &Records,
                  StringRef Name, const FileData &Source, Translation &Result) {
  std::string Edited =
      Result.Edits.empty() ? "" : applyEdits(Source.text(), Result.Edits);
  StringRef Text = Result.Edits.empty() ? Source.text() : StringRef(Edited);
  fs::file_status Old;
  if (!Records.isInTemporary() && !fs::status(Records.pathOf(Name), Old) &&
      Run.Reruns.keepsRepairs(Index, Records, Name, Text, Result.Findings)) {
    Expected<FileData> Kept = readBytes(Records.pathOf(Name));
    if (Kept)
      addIncludedSupportFiles(Run, Index, Kept->text(), Result);
    return Kept.takeError();
  }

  Expected<Ledger::Written> Outcome = Records.writeOwned(
      Name, Text, {&Source.Status, false, /*KeepTime=*/Result.Edits.empty()},
      "'" + Run.Files.Entries[Index].display() + "'");
  if (!Outcome)
    return Outcome.takeError();
  Run.Reruns.record(Index, Records, Name, Text);
  if (*Outcome == Ledger::Written::KeptEdit)
    addFileFinding(
        Result.Findings, finding::KeptEdit,
        "you have edited this file's output, which stays; findings and "
        "--verify speak of the text before your edit");
  if (*Outcome == Ledger::Written::Replaced &&
      Source.Status.getLastModificationTime() <= Old.getLastModificationTime())
    Run.Reruns.countChange();
  return Error::success();
}

static Error printAll(ArrayRef<std::string> Parts) {
  for (const std::string &Part : Parts)
    llvm::outs() << Part;
  return flushStandardOutput();
}

/// Fails if a lone output file needs a support file that cannot be pasted in,
/// as a CMakeLists.txt needs hip.cmake.
static Error checkStandsAlone(const Translation &Result) {
  if (Result.SupportHeaders.empty())
    return Error::success();
  return llvm::createStringError("its translation needs " + SupportFolderName +
                                 "/" + Result.SupportHeaders.front() +
                                 "; translate its folder, or use --inplace");
}

namespace {

class NoOutput : public Output {
  Error put(unsigned, const FileData &, Translation &) override {
    return Error::success();
  }
};

class PrintOutput : public Output {
public:
  explicit PrintOutput(const RunState &Run) : Texts(Run.Files.Entries.size()) {}

private:
  Error put(unsigned Index, const FileData &Source,
            Translation &Result) override {
    Texts[Index] = applyEdits(Source.text(), Result.Edits);
    return checkStandsAlone(Result);
  }
  Error end() override { return printAll(Texts); }

  std::vector<std::string> Texts;
};

class FilesOutput : public Output {
public:
  explicit FilesOutput(const RunState &Run) : Run(Run) {}

private:
  Error put(unsigned Index, const FileData &Source,
            Translation &Result) override {
    const Entry &File = Run.Files.Entries[Index];
    std::string Target = Run.Call.OutputFor(File.display());
    if (fs::is_regular_file(Source.Status) && fs::equivalent(Target, File.Path))
      return llvm::createStringError("the output '" + Target +
                                     "' is the input itself; use --inplace");
    if (StringRef Folder = path::parent_path(Target); !Folder.empty())
      if (std::error_code Code =
              fs::create_directories(Folder, true, fs::all_all))
        return fileError("create '" + Folder + "'", Code);
    return joinErrors(write(Target, Index, Source, Result),
                      checkStandsAlone(Result));
  }

  /// If \p Target lies in a translated copy, that copy's ledger protects the
  /// user's edits of it.
  Error write(StringRef Target, unsigned Index, const FileData &Source,
              Translation &Result) {
    std::string Path = absolutePath(Target);
    for (StringRef Folder = Path;
         !(Folder = path::parent_path(Folder)).empty();) {
      Ledger &Copy = Run.State.of(Folder);
      std::string Name = relativePath(Path, Folder);
      if (auto Records = expectedToOptional(Copy.recordsOf(Name));
          Records && !Records->empty() &&
          Records->back().Backup == Ledger::Record::Owned)
        return writeToCopy(Run, Index, Copy, Name, Source, Result);
    }
    return writeNamedOutput(Target, applyEdits(Source.text(), Result.Edits));
  }

  RunState Run;
};

class DiffOutput : public Output {
public:
  explicit DiffOutput(const RunState &Run)
      : Run(Run), Patches(Run.Files.Entries.size()), Support(Patches.size()) {
    const std::deque<Root> &Inputs = Run.Files.Roots;
    auto HoldsAll = [&] {
      return llvm::all_of(Inputs, [&](const Root &Input) {
        return isWithin(Input.Folder, Base);
      });
    };
    if (!HoldsAll())
      Base = Inputs.front().Folder;
    while (!HoldsAll())
      Base = path::parent_path(Base).str();
    // Below the top of a repository, `git apply` skips in silence each file
    // that has git's header and a path from the current folder.
    for (StringRef Folder = Base; !Folder.empty();
         Folder = path::parent_path(Folder))
      if (fs::exists(joinPath(Folder, ".git"))) {
        Style.HasGitHeader = Folder == Base;
        break;
      }
  }

private:
  Error put(unsigned Index, const FileData &Source,
            Translation &Result) override {
    const Entry &File = Run.Files.Entries[Index];
    llvm::raw_string_ostream OS(Patches[Index]);
    if (!Result.Edits.empty())
      printPatch(OS, File.Path == "-" ? "stdin" : relativePath(File.Path, Base),
                 makeHunks(Source.text(), Result.Edits), Style);
    Support[Index] = supportClosure(Result.SupportHeaders);
    if (!Support[Index].empty() && isSupportFile(SupportReadme))
      Support[Index].push_back(SupportReadme);
    return Error::success();
  }

  Error end() override {
    std::set<std::string> Added;
    llvm::raw_string_ostream OS(Patches.emplace_back());
    for (auto [Index, Names] : llvm::enumerate(Support))
      for (StringRef Name : Names) {
        std::string Path = joinPath(
            joinPath(Run.Scan.supportHomeOf(Index), SupportFolderName), Name);
        if (Added.insert(Path).second)
          printSupportFile(OS, Path, Name);
      }
    return printAll(Patches);
  }

  /// Adds the file, or updates an earlier release's unless the user edited it.
  void printSupportFile(raw_ostream &OS, StringRef Path, StringRef Name) {
    std::optional<FileData> Old = expectedToOptional(readBytes(Path));
    StringRef Text = Old ? Old->text() : "";
    if (Old && !isUneditedSupportFile(Name, Text,
                                      Run.State.of(path::parent_path(Path))))
      return;
    printPatch(OS, relativePath(Path, Base),
               makeHunks(Text, Edit{0, Text.size(), supportText(Name).str()}),
               {Style.HasGitHeader, /*IsNewFile=*/!Old});
  }

  RunState Run;
  /// Where paths start: here, or else at the folder that holds all inputs.
  std::string Base = absolutePath(".");
  PatchStyle Style;
  std::vector<std::string> Patches;
  std::vector<std::vector<StringRef>> Support;
};

} // namespace

std::unique_ptr<Output> makeOutput(const RunState &Run) {
  switch (Run.Call.Action) {
  case Mode::Print:
    return std::make_unique<PrintOutput>(Run);
  case Mode::WriteFiles:
    return std::make_unique<FilesOutput>(Run);
  case Mode::CopyTree:
    return makeTreeCopy(Run);
  case Mode::InPlace:
    return makeInPlaceOutput(Run);
  case Mode::Diff:
    return std::make_unique<DiffOutput>(Run);
  case Mode::Restore:
  case Mode::Examine:
    break;
  }
  return std::make_unique<NoOutput>();
}

} // namespace hipify
