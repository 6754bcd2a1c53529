//===- ProjectScan.cpp - The first pass, which reads every file -----------===//

#include "ProjectScan.h"
#include "IncludeSearch.h"
#include "Parallel.h"
#include "hipify/Core/Support.h"
#include "hipify/Translate/Translate.h"
#include "llvm/Support/Path.h"

namespace hipify {

namespace path = llvm::sys::path;
using Kind = Entry::Kind;

/// Why \p Bytes cannot be translated as text; empty if they can.
static StringRef encodingFault(StringRef Bytes) {
  StringRef Start = Bytes.take_front(8000);
  if (!Start.contains('\0'))
    return {};
  if (Start.starts_with(StringRef("\xFF\xFE\0\0", 4)) ||
      Start.starts_with(StringRef("\0\0\xFE\xFF", 4)))
    return "it is encoded as UTF-32; convert it to UTF-8";
  bool IsWideAscii = Start.size() >= 4 && !Start[0] != !Start[1] &&
                     !Start[0] == !Start[2] && !Start[1] == !Start[3];
  if (Start.starts_with("\xFF\xFE") || Start.starts_with("\xFE\xFF") ||
      IsWideAscii)
    return "it is encoded as UTF-16; convert it to UTF-8";
  return "it is a binary file, not source text";
}

/// Visual Studio writes its own headers in UTF-16, and they need no message.
static bool isWideTextWithoutCuda(StringRef Bytes, const Mapping &Tables) {
  if (!encodingFault(Bytes).contains("UTF-"))
    return false;
  std::string Narrow = Bytes.str();
  llvm::erase(Narrow, '\0');
  std::optional<ParsedFile> File =
      expectedToOptional(ParsedFile::parse(Narrow));
  if (!File)
    return false;
  FileFacts Facts = scanFile(*File, Tables);
  return !Facts.HasCudaNames && !Facts.HasDeviceCode &&
         llvm::none_of(Facts.Includes, [&](const IncludeFact &Include) {
           return Tables.header(Include.Path).has_value();
         });
}

/// If an earlier run over a larger tree made \p File include
/// `../hipify_support/...`, the top folder of that tree; otherwise empty.
static std::string earlierSupportHome(const Entry &File) {
  std::optional<FileData> Now = expectedToOptional(readBytes(File.Path));
  std::string Mark = ("../" + SupportFolderName + "/").str();
  size_t At = Now ? Now->text().find(Mark) : StringRef::npos;
  if (At == StringRef::npos)
    return {};
  StringRef Before = Now->text().take_front(At + 3);
  StringRef Home = path::parent_path(File.Path);
  while (Before.consume_back("../"))
    Home = path::parent_path(Home);
  return !isWithin(Home, File.Under->Folder) &&
                 fs::exists(
                     joinPath(joinPath(Home, SupportFolderName), LedgerName))
             ? Home.str()
             : "";
}

ProjectScan::ProjectScan(const Invocation &Call, FileList &Files,
                         const Mapping &Tables, Ledgers &State)
    : Call(Call), Files(Files), Tables(Tables), State(State), Build(Tables) {
  std::vector<ProjectFile> Sources;
  scanAll(Sources);
  Graph.emplace(std::move(Sources), Tables);
  collectFragmentNeeds();
  if (llvm::any_of(Files.Entries,
                   [](const Entry &E) { return E.What == Kind::BuildFile; }))
    for (auto [Index, File] : llvm::enumerate(Files.Entries))
      if (File.What == Kind::Source)
        Build.addSource(File.Path, Graph->usesHip(Index));
}

Expected<FileData> ProjectScan::read(unsigned Index) const {
  StringRef Path = Files.Entries[Index].Path;
  if (auto Stream = Streams.find(Index); Graph && Stream != Streams.end())
    return FileData{llvm::MemoryBuffer::getMemBuffer(*Stream->second.Buffer),
                    Stream->second.Status};
  return readText(
      (Path + (historyOf(Index) == History::Untouched ? BackupSuffix : ""))
          .str());
}

void ProjectScan::scan(unsigned Index, ProjectFile &Out) {
  Entry &File = Files.Entries[Index];
  auto Fail = [&](Error Cause) { File.Failure = toString(std::move(Cause)); };
  if (Call.Action == Mode::InPlace) {
    Expected<History> Past = findHistory(File, State);
    if (!Past)
      return Fail(Past.takeError());
    PerFile[Index].Past = *Past;
    if (*Past != History::Fresh && File.Under)
      PerFile[Index].SupportHome = earlierSupportHome(File);
    Out.IsOurOutput = *Past != History::Fresh && *Past != History::Untouched;
  }

  Expected<FileData> Data = read(Index);
  if (!Data)
    return Fail(Data.takeError());
  StringRef Text = Data->text();
  bool WasNamed = File.Under && !File.Under->IsTree;
  if (StringRef Fault = encodingFault(Text); !Fault.empty()) {
    bool IsExpected = WasNamed || (sourceKind(File.Path) &&
                                   !isWideTextWithoutCuda(Text, Tables));
    File.Failure = IsExpected ? Fault : "";
    File.What = IsExpected ? File.What : Kind::Other;
    return;
  }

  if (File.What == Kind::BuildFile) {
    Build.scan(File.Path, Text);
  } else if (File.What == Kind::Source) {
    Expected<ParsedFile> Parsed = ParsedFile::parse(Text);
    if (!Parsed)
      return Fail(Parsed.takeError());
    Out.Kind = sourceKind(File.Path).value_or(WasNamed ? SourceKind::Unit
                                                       : SourceKind::Header);
    Out.Facts = scanFile(*Parsed, Tables);
    PerFile[Index].IsPlain =
        !Out.Facts.HasTableNames && isPlain(*Parsed, Tables, Call.Translate);
  }
  if (File.Path == "-" || !fs::is_regular_file(Data->Status)) {
    std::lock_guard Guard(StreamsLock);
    Streams.emplace(Index, std::move(*Data));
  }
}

void ProjectScan::scanAll(std::vector<ProjectFile> &Sources) {
  IncludeSearch Search(Files, Call.IncludeFolders, Tables);
  std::vector<unsigned> Round;
  PerFile.resize(Files.Entries.size());
  auto Queue = [&](unsigned Index) {
    PerFile.resize(Files.Entries.size());
    if (std::exchange(PerFile[Index].IsQueued, true))
      return;
    Round.push_back(Index);
    if (Files.Entries[Index].What == Kind::Other)
      Files.Entries[Index].What = Kind::Source;
  };
  for (auto [Index, File] : llvm::enumerate(Files.Entries))
    if (File.IsWanted && File.What >= Kind::Source &&
        File.What <= Kind::Fortran)
      Queue(Index);

  // Each round reads the files that the one before it included.
  do {
    Sources.resize(Files.Entries.size());
    std::vector<unsigned> Current = std::exchange(Round, {});
    std::vector<std::vector<FoundInclude>> Found(Current.size());
    forEachIndex("Reading", Current.size(), Call.Jobs, [&](size_t I) {
      scan(Current[I], Sources[Current[I]]);
      for (const IncludeFact &Include : Sources[Current[I]].Facts.Includes)
        Found[I].push_back(Search.find(Files.Entries[Current[I]], Include));
    });

    for (auto [Includer, Includes] : llvm::zip_equal(Current, Found))
      for (FoundInclude &Include : Includes) {
        IncludeTarget &Target = Sources[Includer].Targets.emplace_back();
        if (Include.Path.empty())
          continue;
        Target = {int(Files.add({std::move(Include.Path)})), Include.IsGuess};
        Queue(Target.File);
        std::vector<std::string> &Folders = PerFile[Includer].IncludeFolders;
        if (!Include.Folder.empty() &&
            !llvm::is_contained(Folders, Include.Folder))
          Folders.push_back(std::move(Include.Folder));
      }
  } while (!Round.empty());
}

void ProjectScan::collectFragmentNeeds() {
  for (unsigned Index : Graph->fragments()) {
    const Entry &File = Files.Entries[Index];
    if (File.What != Kind::Source || !File.Failure.empty() || !File.IsWanted)
      continue;
    // If either step fails, the second pass says so.
    if (auto Data = expectedToOptional(read(Index)))
      if (auto Parsed = expectedToOptional(ParsedFile::parse(Data->text())))
        Graph->setNeeds(Index, fragmentNeeds(*Parsed, Graph->contextOf(Index),
                                             Tables, Call.Translate));
  }
}

StringRef ProjectScan::supportHomeOf(unsigned Index) const {
  const std::string &Earlier = PerFile[Index].SupportHome;
  return Earlier.empty() ? Files.Entries[Index].Under->Folder : Earlier;
}

std::string ProjectScan::supportFolderOf(unsigned Index) const {
  const Entry &File = Files.Entries[Index];
  bool StandsAlone = Call.Action <= Mode::WriteFiles || File.Path == "-";
  if (!File.Under ||
      (File.What == Kind::Source && (StandsAlone || File.IsLinkedTo)))
    return {};
  return relativePath(joinPath(supportHomeOf(Index), SupportFolderName),
                      path::parent_path(File.Path)) +
         "/";
}

Expected<Translation> ProjectScan::translate(unsigned Index,
                                             StringRef Text) const {
  const Entry &File = Files.Entries[Index];
  if (File.What == Kind::Fortran)
    return reportCudaFortran(File.Path, Text);
  if (File.What == Kind::BuildFile)
    return Build.translate(File.Path, Text, supportFolderOf(Index));

  FileContext Context = Graph->contextOf(Index);
  if (PerFile[Index].IsPlain && !affectsPlainFile(Context))
    return Changes(Text).finish();
  Expected<ParsedFile> Parsed = ParsedFile::parse(Text);
  if (!Parsed)
    return Parsed.takeError();
  Context.SupportFolder = supportFolderOf(Index);
  return translateFile(*Parsed, Context, Tables, Call.Translate);
}

} // namespace hipify
