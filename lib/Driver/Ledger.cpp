//===- Ledger.cpp - What earlier runs wrote -------------------------------===//

#include "Ledger.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

namespace hipify {

static constexpr StringRef FirstLine = "hipify-state 1";

uint64_t contentHash(StringRef Content) { return llvm::xxh3_64bits(Content); }

/// Every line starts with its line end, so one that was cut short by a full
/// disk spoils no other.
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
    : Folder(Folder), Path(joinPath(Folder, LedgerName)) {
  if (fs::exists(Path))
    load();
}

void Ledger::load() {
  Exists = true;
  Expected<FileData> Data = readBytes(Path);
  if (!Data) {
    Fault = "'" + Path + "': " + toString(Data.takeError());
    return;
  }
  auto [First, Rest] = Data->text().split('\n');
  if (First.rtrim('\r') != FirstLine) {
    Fault = "'" + Path + "' is damaged, or from a later release of hipify";
    return;
  }
  for (StringRef Line : llvm::split(Rest, '\n')) {
    Record R;
    if (Line.size() > 34 && !Line.substr(0, 16).getAsInteger(16, R.Backup) &&
        !Line.substr(17, 16).getAsInteger(16, R.Output))
      Records[unescape(Line.drop_front(34).rtrim('\r'))].push_back(R);
  }
}

Expected<SmallVector<Ledger::Record, 1>> Ledger::recordsOf(StringRef Name) {
  std::lock_guard Guard(Lock);
  if (!Fault.empty())
    return llvm::createStringError(Fault);
  auto Entry = Records.find(Name);
  return Entry == Records.end() ? SmallVector<Record, 1>() : Entry->second;
}

Error Ledger::announce(StringRef Name, Record Next) {
  std::lock_guard Guard(Lock);
  IsDirty = true;
  Records[Name.str()].push_back(Next);
  if (!Exists) {
    Error Failure = writeWhole(Path, FirstLine.str() + formatLine(Name, Next));
    Exists = !Failure;
    return Failure;
  }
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

void Ledger::settle(StringRef Name, std::optional<Record> Now) {
  std::lock_guard Guard(Lock);
  if (!Now) {
    IsDirty |= Records.erase(Name.str());
    return;
  }
  SmallVector<Record, 1> &Old = Records[Name.str()];
  IsDirty |= Old.size() != 1 || Old[0].Backup != Now->Backup ||
             Old[0].Output != Now->Output;
  Old = {*Now};
}

Error Ledger::save() {
  if (!IsDirty || !Fault.empty())
    return Error::success();
  if (Records.empty()) {
    std::error_code Code = fs::remove(Path);
    return Code ? fileError("remove '" + Path + "'", Code) : Error::success();
  }
  std::string Text = FirstLine.str();
  for (const auto &[Name, List] : Records)
    for (Record R : List)
      Text += formatLine(Name, R);
  return writeWhole(Path, Text + "\n");
}

Error Ledger::writeOwned(StringRef Name, StringRef Content, Attributes Keep,
                         StringRef Origin) {
  std::string Target = joinPath(Folder, Name);
  Record New{0, contentHash(Content)};
  fs::file_status Status;
  if (!fs::status(Target, Status, /*Follow=*/false)) {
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
      settle(Name, New);
      return Error::success();
    }

    auto Known = recordsOf(Name);
    if (!Known)
      return Known.takeError();
    auto WasWritten = [&](uint64_t Hash) {
      return llvm::any_of(*Known, [&](Record R) { return R.Output == Hash; });
    };
    if (!WasWritten(contentHash(Old->text()))) {
      if (WasWritten(New.Output))
        return Error::success();
      return llvm::createStringError(
          (Known->empty()
               ? "'" + Target + "' exists and was not written by hipify"
               : "'" + Target + "' was edited, and " + Origin.str() +
                     " has changed too") +
          "; it stays as it is. Move it away to get a new one");
    }
    if (Error Failure = announce(Name, New))
      return Failure;
    // What was built from the old content must be built again.
    Keep.KeepTime = false;
  }
  if (Error Failure = writeWhole(Target, Content, Keep))
    return Failure;
  settle(Name, New);
  return Error::success();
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
