//===- SupportFiles.cpp - Writes hipify_support/ --------------------------===//

#include "SupportFiles.h"
#include "hipify/Core/Data.h"
#include "hipify/Core/Support.h"
#include "hipify/Findings/files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace hipify {

bool isUneditedSupportFile(StringRef Name, StringRef Text, Ledger &Records) {
  // git may have checked it out with CRLF.
  std::string Plain = Text.str();
  llvm::erase(Plain, '\r');
  if ((isSupportFile(Name) && Plain == supportText(Name)) ||
      Records.wrote(Name, Plain))
    return true;
  std::string Hash = llvm::utohexstr(contentHash(Plain), true, 16);
  return llvm::any_of(
      tableRows(dataFile("rules/released-support-files.tsv")),
      [&](const TableRow &Row) { return Row[0] == Name && Row[1] == Hash; });
}

void addIncludedSupportFiles(StringRef Text, StringRef Folder,
                             StringRef SupportFolder, Translation &Result) {
  const std::string Mark = SupportFolderName.str() + "/";
  std::string_view Whole = Text;
  for (size_t At = 0; (At = Whole.find(Mark, At + 1)) != StringRef::npos;) {
    StringRef Name = Text.substr(At + Mark.size()).take_while([](char C) {
      return llvm::isAlnum(C) || StringRef("_-.").contains(C);
    });
    StringRef Before = Text.take_front(At).take_back(1000);
    Before = Before.substr(Before.find_last_of("\r\n") + 1);
    while (Before.consume_back("../"))
      ;
    StringRef Path = slice(Before.end(), Name.end());
    Before.consume_front(ByteOrderMark);
    if (!Before.ltrim("# \t").starts_with("include") || !isSupportFile(Name))
      continue;
    if (Path.drop_back(Name.size()) == SupportFolder) {
      if (!llvm::is_contained(Result.SupportHeaders, Name))
        Result.SupportHeaders.push_back(supportFileName(Name));
    } else if (Before.ends_with("\"") && !fs::exists(joinPath(Folder, Path))) {
      Result.Findings.push_back(
          makeFinding(finding::MissingSupport, LineIndex(Text), At,
                      ("'" + Path + "' does not exist").str(), Name.str()));
      sortFindings(Result.Findings);
      return;
    }
  }
}

Error SupportWriter::writeOne(StringRef Folder, StringRef Name) {
  std::string Path = joinPath(Folder, Name);
  Ledger &Records = State.of(Folder);
  StringRef Text = supportText(Name);
  if (std::optional<FileData> Old = expectedToOptional(readBytes(Path))) {
    if (isUneditedSupportFile(Name, Old->text(), Records)) {
      Records.replace(Name, Ledger::Record{Ledger::Record::Owned,
                                           contentHash(Old->text())});
    } else if (Old->text().contains_insensitive("hipify") &&
               !Records.wrote(Name, Text)) {
      OutdatedEdits.insert(Path);
      return Error::success();
    }
  }
  return Records.writeOwned(Name, Text, {}, "this release").takeError();
}

Error SupportWriter::write(StringRef Tree, ArrayRef<StringRef> Names) {
  std::string Folder = joinPath(Tree, SupportFolderName);
  auto IsWritten = [&](StringRef Name) {
    return Written.count(joinPath(Folder, Name));
  };
  std::lock_guard Guard(Lock);
  if (llvm::all_of(Names, IsWritten))
    return Error::success();
  FolderLock Others(Tree);
  if (std::error_code Code = fs::create_directory(Folder, true, fs::all_all))
    return fileError("create '" + Folder + "'", Code);
  if (fs::is_symlink_file(Folder))
    return llvm::createStringError("the link '" + Folder + "' is in the way");

  // Headers of two releases may not fit each other, so all change together.
  std::vector<StringRef> Wanted = Names;
  if (isSupportFile(SupportReadme))
    Wanted.push_back(SupportReadme);
  std::error_code Code;
  for (fs::directory_iterator It(Folder, Code), End; It != End && !Code;
       It.increment(Code))
    if (StringRef Name = llvm::sys::path::filename(It->path());
        isSupportFile(Name))
      Wanted.push_back(supportFileName(Name));
  for (StringRef Name : supportClosure(Wanted)) {
    if (IsWritten(Name))
      continue;
    if (Error Failure = writeOne(Folder, Name))
      return Failure;
    Written.insert(joinPath(Folder, Name));
  }
  return State.of(Folder).save();
}

} // namespace hipify
