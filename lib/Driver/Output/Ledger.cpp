//===- Ledger.cpp - Hashes of the files that hipify wrote -----------------===//

#include "Ledger.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

namespace hipify {

static constexpr StringRef FirstLine = "hipify-state 1";

uint64_t contentHash(StringRef Content) { return llvm::xxh3_64bits(Content); }

using Tag = Ledger::Tag;

/// How a line of each Tag starts.
static constexpr StringRef Keywords[] = {"", "repaired ", "former ", "folder ",
                                         "peer "};

static bool hasHashes(Tag Kind) { return Kind < Tag::Folder; }

/// The newline comes before each record, so that a record appended after one
/// that a full disk cut short still starts a line.
static std::string formatLine(Tag Kind, StringRef Name, Ledger::Record R) {
  std::string Line = "\n" + Keywords[unsigned(Kind)].str();
  if (hasHashes(Kind))
    Line += llvm::utohexstr(R.Backup, true, 16) + " " +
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
    Tag Kind = Tag::None;
    for (Tag Other : {Tag::Repaired, Tag::Former, Tag::Folder, Tag::Peer})
      if (Kind == Tag::None && Line.consume_front(Keywords[unsigned(Other)]))
        Kind = Other;
    Record R;
    if (hasHashes(Kind) && (Line.substr(0, 16).getAsInteger(16, R.Backup) ||
                            Line.substr(17, 16).getAsInteger(16, R.Output)))
      continue;
    StringRef Name = Line.substr(hasHashes(Kind) ? 34 : 0).rtrim('\r');
    if (!Name.empty())
      Found[{Kind, unescape(Name)}].push_back(R);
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

Expected<Ledger::RecordList> Ledger::recordsOf(StringRef Name) {
  if (!Fault.empty())
    return llvm::createStringError(Fault);
  return tagsOf(Tag::None, Name);
}

Ledger::RecordList Ledger::tagsOf(Tag Kind, StringRef Name) {
  std::lock_guard Guard(Lock);
  auto Entry = Records.find({Kind, Name.str()});
  return Entry == Records.end() ? RecordList() : Entry->second;
}

void Ledger::setTags(Tag Kind, StringRef Name, const RecordList &List) {
  Key Which{Kind, Name.str()};
  std::lock_guard Guard(Lock);
  if (List.empty() ? !Records.erase(Which)
                   : std::exchange(Records[Which], List) == List)
    return;
  Changed.insert(std::move(Which));
}

std::vector<std::string> Ledger::names(Tag Kind) {
  std::lock_guard Guard(Lock);
  std::vector<std::string> Names;
  for (auto It = Records.lower_bound({Kind, ""});
       It != Records.end() && It->first.first == Kind; ++It)
    Names.push_back(It->first.second);
  return Names;
}

void Ledger::setNames(Tag Kind, const std::set<std::string> &Names) {
  for (const std::string &Old : names(Kind))
    if (!Names.count(Old))
      setTags(Kind, Old, {});
  for (const std::string &Name : Names)
    setTags(Kind, Name, {Record()});
}

bool Ledger::hasBackups() {
  std::lock_guard Guard(Lock);
  return llvm::any_of(Records, [](const auto &Entry) {
    uint64_t Backup = Entry.second.back().Backup;
    return Entry.first.first == Tag::None && Backup != Record::Owned &&
           Backup != Record::Discarded;
  });
}

Error Ledger::append(StringRef Name, Record Next) {
  std::lock_guard Guard(Lock);
  FolderLock Others(Folder);
  Changed.emplace(Tag::None, Name);
  Records[{Tag::None, Name.str()}].push_back(Next);
  if (!fs::exists(Path))
    return writeWhole(Path,
                      FirstLine.str() + formatLine(Tag::None, Name, Next));
  std::error_code Code;
  llvm::raw_fd_ostream OS(Path, Code, fs::OF_Append);
  if (!Code) {
    OS << formatLine(Tag::None, Name, Next);
    OS.close();
    Code = OS.error();
    OS.clear_error();
  }
  return Code ? fileError("write '" + Path + "'", Code) : Error::success();
}

void Ledger::replace(StringRef Name, std::optional<Record> Now) {
  if (Now)
    return setTags(Tag::None, Name, {*Now});
  for (Tag Kind : {Tag::None, Tag::Repaired, Tag::Former})
    setTags(Kind, Name, {});
}

Error Ledger::save() {
  if (Changed.empty())
    return Error::success();
  // Another process may have saved the records of its own files meanwhile.
  FolderLock Others(Folder);
  RecordMap Merged = load();
  if (!Fault.empty())
    return Error::success();
  for (const Key &Which : std::exchange(Changed, {})) {
    auto Own = Records.find(Which);
    Merged[Which] = Own == Records.end() ? RecordList() : Own->second;
  }

  std::string Lines;
  for (const auto &[Which, List] : Merged)
    for (Record R : List)
      Lines += formatLine(Which.first, Which.second, R);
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
  bool Exists = !IsInTemporary && !fs::status(Target, Status, /*Follow=*/false);
  if (Exists) {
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
  return Exists ? Written::Replaced : Written::Yes;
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
