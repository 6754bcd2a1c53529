//===- Ledger.cpp - Hashes of the files that hipify wrote -----------------===//

#include "Ledger.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

namespace hipify {

static constexpr StringRef FirstLine = "hipify-state 1";

uint64_t contentHash(StringRef Content) { return llvm::xxh3_64bits(Content); }

/// The newline comes before each record, so that a record appended after one
/// that a full disk cut short still starts a line.
static std::string formatLine(StringRef Name, Ledger::Record R) {
  std::string Line = "\n" + llvm::utohexstr(R.Backup, true, 16) + " " +
                     llvm::utohexstr(R.Output, true, 16) + " ";
  for (char C : Name) {
    if (C == '%' || C == '\n' || C == '\r')
      Line += "%" + llvm::utohexstr(C, true, 2);
    else
      Line += C;
  }
  return Line;
}

static std::string unescape(StringRef Name) {
  std::string Result;
  while (!Name.empty()) {
    uint8_t Byte = Name.front();
    bool IsEscape = Byte == '%' && !Name.substr(1, 2).getAsInteger(16, Byte);
    Result += char(Byte);
    Name = Name.substr(IsEscape ? 3 : 1);
  }
  return Result;
}

Ledger::Ledger(StringRef Folder)
    : Folder(Folder), Path(joinPath(Folder, LedgerName)), Records(load()) {}

Ledger::RecordMap Ledger::load() {
  RecordMap Found;
  if (!fs::exists(Path))
    return Found;
  Expected<FileData> Data = readBytes(Path);
  if (!Data) {
    Fault = "'" + Path + "': " + toString(Data.takeError());
    return Found;
  }
  auto [First, Rest] = Data->text().split('\n');
  if (First.rtrim('\r') != FirstLine)
    Fault = "'" + Path +
            "' is damaged, or from a later release of hipify; "
            "without it, every file there counts as edited";
  for (StringRef Line : llvm::split(Rest, '\n')) {
    Record R;
    if (Line.size() > 34 && !Line.substr(0, 16).getAsInteger(16, R.Backup) &&
        !Line.substr(17, 16).getAsInteger(16, R.Output))
      Found[unescape(Line.drop_front(34).rtrim('\r'))].push_back(R);
  }
  return Found;
}

Error Ledger::create(bool IsTemporary) {
  IsInTemporary = IsTemporary;
  FolderLock Others(Folder);
  return fs::exists(Path) ? Error::success() : writeWhole(Path, FirstLine);
}

bool Ledger::wrote(StringRef Name, StringRef Content) {
  auto Known = expectedToOptional(recordsOf(Name));
  return Known && llvm::any_of(*Known, [Hash = contentHash(Content)](Record R) {
           return R.Backup == Record::Owned && R.Output == Hash;
         });
}

Expected<SmallVector<Ledger::Record, 1>> Ledger::recordsOf(StringRef Name) {
  std::lock_guard Guard(Lock);
  if (!Fault.empty())
    return llvm::createStringError(Fault);
  auto Entry = Records.find(Name);
  return Entry == Records.end() ? SmallVector<Record, 1>() : Entry->second;
}

Error Ledger::append(StringRef Name, Record Next) {
  std::lock_guard Guard(Lock);
  FolderLock Others(Folder);
  Changed.emplace(Name);
  Records[Name.str()].push_back(Next);
  if (!fs::exists(Path))
    return writeWhole(Path, FirstLine.str() + formatLine(Name, Next));
  std::error_code Code;
  llvm::raw_fd_ostream OS(Path, Code, fs::OF_Append);
  if (!Code) {
    OS << formatLine(Name, Next);
    OS.close();
    Code = OS.error();
    OS.clear_error();
  }
  return Code ? fileError("write '" + Path + "'", Code) : Error::success();
}

void Ledger::replace(StringRef Name, std::optional<Record> Now) {
  std::lock_guard Guard(Lock);
  SmallVector<Record, 1> &Old = Records[Name.str()];
  if (Now ? Old.size() != 1 || Old[0].Backup != Now->Backup ||
                Old[0].Output != Now->Output
          : !Old.empty())
    Changed.emplace(Name);
  Old.clear();
  if (Now)
    Old.push_back(*Now);
}

Error Ledger::save() {
  if (Changed.empty())
    return Error::success();
  // Another process may have saved the records of its own files meanwhile.
  FolderLock Others(Folder);
  RecordMap Merged = load();
  if (!Fault.empty())
    return Error::success();
  for (const std::string &Name : std::exchange(Changed, {}))
    Merged[Name] = Records[Name];

  std::string Lines;
  for (const auto &[Name, List] : Merged)
    for (Record R : List)
      Lines += formatLine(Name, R);
  if (!Lines.empty())
    return writeWhole(Path, FirstLine.str() + Lines + "\n");
  std::error_code Code = fs::remove(Path);
  return Code ? fileError("remove '" + Path + "'", Code) : Error::success();
}

Expected<Ledger::Written> Ledger::writeOwned(StringRef Name, StringRef Content,
                                             Attributes Keep,
                                             StringRef Origin) {
  std::string Target = joinPath(Folder, Name);
  Record New{Record::Owned, contentHash(Content)};
  fs::file_status Status;
  if (!IsInTemporary && !fs::status(Target, Status, /*Follow=*/false)) {
    if (!fs::is_regular_file(Status))
      return llvm::createStringError(
          "'" + Target + "' is in the way, and is not a plain file");
    Expected<FileData> Old = readBytes(Target);
    if (!Old)
      return llvm::createStringError("'" + Target +
                                     "': " + toString(Old.takeError()));
    if (Old->text() == Content) {
      if (Keep.Like && Keep.Like->permissions() != Status.permissions())
        (void)fs::setPermissions(Target, Keep.Like->permissions());
      replace(Name, New);
      return Written::Yes;
    }

    auto Known = recordsOf(Name);
    if (!Known)
      return Known.takeError();
    if (!wrote(Name, Old->text())) {
      if (wrote(Name, Content))
        return Written::KeptEdit;
      return llvm::createStringError(
          (Known->empty()
               ? "'" + Target + "' exists and was not written by hipify"
               : "'" + Target + "' was edited, and what " + Origin.str() +
                     " gives has changed too") +
          "; it stays as it is. Move it away to get a new one");
    }
    if (Error Failure = append(Name, New))
      return Failure;
    // What was built from the old content must be built again.
    Keep.KeepTime = false;
  }
  if (Error Failure =
          (IsInTemporary ? writeNew : writeWhole)(Target, Content, Keep))
    return Failure;
  replace(Name, New);
  return Written::Yes;
}

Ledger &Ledgers::of(StringRef Folder) {
  std::lock_guard Guard(Lock);
  return ByFolder.try_emplace(Folder.str(), Folder).first->second;
}

Error Ledgers::saveAll() {
  Error Failures = Error::success();
  for (auto &[Folder, One] : ByFolder)
    Failures = joinErrors(std::move(Failures), One.save());
  return Failures;
}

} // namespace hipify
