//===- Output.cpp - Where a run's translations go -------------------------===//

#include "Output.h"
#include "hipify/Core/Support.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"
#include <atomic>

namespace hipify {

Error writeTranslation(Ledger &FolderLedger, StringRef Name, const Entry &File,
                       const FileData &Source, Translation &Result) {
  Expected<Ledger::Written> Outcome = FolderLedger.writeOwned(
      Name, applyEdits(Source.text(), Result.Edits),
      {&Source.Status, false, /*KeepTime=*/Result.Edits.empty()},
      "'" + File.display() + "'");
  if (Outcome && *Outcome == Ledger::Written::KeptEdit)
    Result.Findings.insert(
        Result.Findings.begin(),
        makeFinding(
            "kept-edit", LineIndex(Source.text()), 0,
            "you have edited this file's output, which stays; findings and "
            "--verify speak of the text before your edit"));
  return Outcome.takeError();
}

Error SupportWriter::write(StringRef Tree, ArrayRef<StringRef> Names) {
  if (Names.empty())
    return Error::success();
  std::string Folder = joinPath(Tree, SupportFolderName);
  std::lock_guard Guard(Lock);
  std::vector<StringRef> All = supportClosure(Names);
  if (llvm::all_of(All, [&](StringRef Name) {
        return Written.count(joinPath(Folder, Name));
      }))
    return Error::success();
  FolderLock Others(Tree);
  if (std::error_code Code = fs::create_directory(Folder, true, fs::all_all))
    return fileError("create '" + Folder + "'", Code);
  if (fs::is_symlink_file(Folder))
    return llvm::createStringError("the link '" + Folder + "' is in the way");
  for (StringRef Name : All) {
    if (Written.count(joinPath(Folder, Name)))
      continue;
    if (Error Failure =
            State.of(Folder)
                .writeOwned(Name, supportText(Name), {}, "this release")
                .takeError())
      return Failure;
    Written.insert(joinPath(Folder, Name));
  }
  return State.of(Folder).save();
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
    if (StringRef Folder = llvm::sys::path::parent_path(Target);
        !Folder.empty())
      if (std::error_code Code =
              fs::create_directories(Folder, true, fs::all_all))
        return fileError("create '" + Folder + "'", Code);
    return joinErrors(write(Target, File, Source, Result),
                      checkStandsAlone(Result));
  }

  /// If \p Target lies in a translated copy, that copy's ledger protects the
  /// user's edits of it.
  Error write(StringRef Target, const Entry &File, const FileData &Source,
              Translation &Result) {
    std::string Path = absolutePath(Target);
    for (StringRef Folder = Path;
         !(Folder = llvm::sys::path::parent_path(Folder)).empty();) {
      Ledger &FolderLedger = Run.State.of(Folder);
      std::string Name = relativePath(Path, Folder);
      if (auto Records = expectedToOptional(FolderLedger.recordsOf(Name));
          Records && !Records->empty() &&
          Records->back().Backup == Ledger::Record::Owned)
        return writeTranslation(FolderLedger, Name, File, Source, Result);
    }
    return writeNamedOutput(Target, applyEdits(Source.text(), Result.Edits));
  }

  RunState Run;
};

class InPlaceOutput : public Output {
public:
  explicit InPlaceOutput(const RunState &Run) : Run(Run), Support(Run.State) {}

private:
  Error put(unsigned Index, const FileData &Source,
            Translation &Result) override {
    const Entry &File = Run.Files.Entries[Index];
    Error Failure =
        Support.write(Run.Scan.supportHomeOf(Index), Result.SupportHeaders);
    if (!Failure)
      Failure = writeInPlace(File, Run.Scan.historyOf(Index), Source,
                             applyEdits(Source.text(), Result.Edits),
                             Run.Call.Backup, Run.State);
    if (Failure)
      IsFinished = false;
    return Failure;
  }

  Error end() override {
    for (auto [Index, File] : llvm::enumerate(Run.Files.Entries))
      if (IsFinished && File.IsWanted && File.What < Entry::Kind::Backup &&
          (!Run.Call.Backup ||
           Run.Scan.historyOf(Index) == History::Unfinished))
        finishInPlace(File, Run.State);
    return Error::success();
  }

  RunState Run;
  SupportWriter Support;
  std::atomic<bool> IsFinished = true;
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
      Base = llvm::sys::path::parent_path(Base).str();
  }

private:
  Error put(unsigned Index, const FileData &Source,
            Translation &Result) override {
    const Entry &File = Run.Files.Entries[Index];
    llvm::raw_string_ostream OS(Patches[Index]);
    if (!Result.Edits.empty())
      printPatch(OS, File.Path == "-" ? "stdin" : relativePath(File.Path, Base),
                 makeHunks(Source.text(), Result.Edits));
    Support[Index] = supportClosure(Result.SupportHeaders);
    return Error::success();
  }

  Error end() override {
    std::set<std::string> Added;
    llvm::raw_string_ostream OS(Patches.emplace_back());
    for (auto [File, Names] : llvm::zip_equal(Run.Files.Entries, Support))
      for (StringRef Name : Names) {
        std::string Path =
            joinPath(joinPath(File.Under->Folder, SupportFolderName), Name);
        if (Added.insert(Path).second && !fs::exists(Path))
          printPatch(OS, relativePath(Path, Base),
                     makeHunks("", Edit{0, 0, supportText(Name).str()}),
                     /*IsNewFile=*/true);
      }
    return printAll(Patches);
  }

  RunState Run;
  /// Where paths start: here, or else at the folder that holds all inputs.
  std::string Base = absolutePath(".");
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
    return std::make_unique<InPlaceOutput>(Run);
  case Mode::Diff:
    return std::make_unique<DiffOutput>(Run);
  case Mode::Restore:
  case Mode::Examine:
    break;
  }
  return std::make_unique<NoOutput>();
}

} // namespace hipify
