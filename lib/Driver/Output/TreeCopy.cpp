//===- TreeCopy.cpp - A translated copy of a whole folder -----------------===//

#include "Interrupts.h"
#include "Output.h"
#include "hipify/Core/Support.h"
#include "hipify/Findings/files.h"
#include "llvm/Support/Path.h"
#include <filesystem>
#include <map>

namespace hipify {

namespace {

class TreeCopy : public Output {
public:
  explicit TreeCopy(const RunState &Run)
      : Run(Run), IsNew(!fs::exists(Run.Call.Output)),
        Folder(IsNew ? temporaryFor(absolutePath(Run.Call.Output))
                     : Run.Call.Output) {}

  /// A new copy that end() did not rename is incomplete.
  ~TreeCopy() override {
    if (IsNew)
      removeTemporary(Folder);
    removeOnLackOfMemory("");
  }

private:
  std::string targetOf(const Entry &E) const {
    return joinPath(Folder, E.relative());
  }

  /// Folders stay writable until end(). One that is a link in the output is
  /// refused, since writing through it could reach anything, the input too.
  Error makeFolder(const Entry &E) {
    std::string Target = targetOf(E);
    fs::file_status Source, Now;
    (void)fs::status(E.Path, Source);
    fs::perms Writable = Source.permissions() | fs::owner_all;
    std::error_code Code = fs::create_directories(Target, true, Writable);
    if (!Code)
      Code = fs::status(Target, Now, /*Follow=*/E.relative().empty());
    if (Code)
      return fileError("create '" + Target + "'", Code);
    if (!fs::is_directory(Now))
      return llvm::createStringError("'" + Target +
                                     "' is in the way, and is not a folder");
    bool IsLocked = (Now.permissions() & fs::owner_all) != fs::owner_all;
    if (IsLocked)
      (void)fs::setPermissions(Target, Writable);
    if ((IsNew || !E.relative().empty()) &&
        (IsLocked || Now.permissions() != Source.permissions())) {
      std::lock_guard Guard(Lock);
      Modes[Target] = Source.permissions();
    }
    return Error::success();
  }

  /// An existing copy has its folders checked and made here. In a new copy
  /// nothing can be in the way, so the threads make them on demand.
  Error begin() override {
    if (IsNew) {
      removeTemporary(Folder);
      removeOnLackOfMemory(Folder);
    }
    if (std::error_code Code =
            fs::create_directories(Folder, true, fs::all_all))
      return fileError("create '" + Run.Call.Output + "'", Code);
    for (const Entry &E : Run.Files.Entries)
      if (E.What == Entry::Kind::Folder && E.isOutput() &&
          (!IsNew || E.relative().empty()))
        if (Error Failure = makeFolder(E))
          return Failure;
    Records = &Run.State.of(Folder);
    return Records->create(IsNew);
  }

  Error put(unsigned Index, const FileData &Source,
            Translation &Result) override {
    const Entry &File = Run.Files.Entries[Index];
    if (File.Under->Context)
      (void)fs::create_directories(llvm::sys::path::parent_path(targetOf(File)),
                                   true, fs::all_all);
    Error Failure =
        writeToCopy(Run, Index, *Records, File.relative(), Source, Result);
    if (!Result.SupportHeaders.empty()) {
      std::lock_guard Guard(Lock);
      StringRef Home = Run.Scan.supportHomeOf(Index);
      Home.consume_front(File.Under->project().Folder);
      llvm::append_range(SupportNames[Home.ltrim('/').str()],
                         Result.SupportHeaders);
    }
    return Failure;
  }

  /// An absolute link into the input would lead back to untranslated files.
  Error copyLink(const Entry &Link) {
    std::error_code Code;
    std::string To = std::filesystem::read_symlink(Link.Path, Code);
    if (Code)
      return fileError("read the link", Code);
    if (StringRef(To).starts_with("/") &&
        isWithin(absolutePath(To), Link.Under->Folder))
      To = relativePath(absolutePath(To),
                        llvm::sys::path::parent_path(Link.Path));

    std::string Target = targetOf(Link);
    Ledger::Record New{Ledger::Record::Owned, contentHash(To)};
    std::string Old = std::filesystem::read_symlink(Target, Code);
    if (!Code && Old != To) {
      auto Known = Records->recordsOf(Link.relative());
      if (!Known)
        return Known.takeError();
      if (!Known->empty() && Known->back().Output == contentHash(Old))
        (void)fs::remove(Target);
    }
    (void)fs::create_directories(llvm::sys::path::parent_path(Target), true,
                                 fs::owner_all);
    if (Old != To)
      Code = fs::create_link(To, Target);
    if (Code)
      return fileError("create the link '" + Target + "'", Code);
    Records->replace(Link.relative(), New);
    return Error::success();
  }

  bool isEditedSupport(const Entry &File) const {
    auto [Origin, Name] = StringRef(File.Path).rsplit('/');
    std::optional<FileData> Data = expectedToOptional(readBytes(File.Path));
    return !Data ||
           !isUneditedSupportFile(Name, Data->text(), Run.State.of(Origin));
  }

  Error keep(unsigned Index, std::vector<Finding> &Findings) override {
    const Entry &File = Run.Files.Entries[Index];
    if (File.What == Entry::Kind::Link)
      return copyLink(File);
    if (File.What == Entry::Kind::Folder && IsNew)
      return makeFolder(File);
    if (File.What >= Entry::Kind::Backup)
      return Error::success();
    // The input may hold support files of an earlier release, which give way to
    // ours unless the user has edited them.
    StringRef Name = llvm::sys::path::filename(File.relative());
    if (StringRef Parent = llvm::sys::path::parent_path(File.relative());
        llvm::sys::path::filename(Parent) == SupportFolderName &&
        isSupportFile(Name)) {
      StringRef Home = llvm::sys::path::parent_path(Parent);
      bool IsEdited = isEditedSupport(File);
      std::lock_guard Guard(Lock);
      if (!IsEdited) {
        SupportNames[Home.str()].push_back(supportFileName(Name));
        return Error::success();
      }
      Run.Support.leave(targetOf(File));
    }
    return copy(File, Findings);
  }

  Error copy(const Entry &File, std::vector<Finding> &Findings) {
    Expected<FileData> Data = readBytes(File.Path);
    if (!Data)
      return Data.takeError();
    Expected<Ledger::Written> Outcome = Records->writeOwned(
        File.relative(), Data->text(),
        {&Data->Status, false, /*KeepTime=*/true}, "'" + File.display() + "'");
    if (Outcome && *Outcome == Ledger::Written::KeptEdit)
      addFileFinding(Findings, finding::KeptEdit,
                     "you have edited this file's copy, which stays");
    return Outcome.takeError();
  }

  Error end() override {
    if (IsNew && isInterrupted())
      return Error::success();
    Error Failures = Error::success();
    for (const auto &[Home, Names] : SupportNames)
      Failures = joinErrors(
          std::move(Failures),
          Run.Support.write(Home.empty() ? Folder : joinPath(Folder, Home),
                            Names));
    Failures = joinErrors(std::move(Failures), Records->save());
    for (const auto &[Target, Permissions] : llvm::reverse(Modes))
      (void)fs::setPermissions(Target, Permissions);
    if (std::error_code Code =
            IsNew ? fs::rename(Folder, absolutePath(Run.Call.Output))
                  : std::error_code())
      return joinErrors(std::move(Failures),
                        fileError("create '" + Run.Call.Output + "'", Code));
    return Failures;
  }

  RunState Run;
  /// A new copy is made under a temporary name, and renamed once: that is
  /// faster than renaming each file.
  bool IsNew;
  std::string Folder;
  Ledger *Records = nullptr;
  /// The folders that end() is to give their modes.
  std::map<std::string, fs::perms> Modes;
  std::mutex Lock;
  /// By the folder, from the top of the copy, that holds hipify_support.
  std::map<std::string, std::vector<StringRef>> SupportNames;
};

} // namespace

std::unique_ptr<Output> makeTreeCopy(const RunState &Run) {
  return std::make_unique<TreeCopy>(Run);
}

} // namespace hipify
