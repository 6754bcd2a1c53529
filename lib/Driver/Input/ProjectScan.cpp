//===- ProjectScan.cpp - The first pass, which reads every file -----------===//

#include "ProjectScan.h"
#include "Encoding.h"
#include "IncludeSearch.h"
#include "Parallel.h"
#include "hipify/Core/Support.h"
#include "hipify/Findings/files.h"
#include "hipify/Translate/Translate.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

namespace hipify {

namespace path = llvm::sys::path;
using Kind = Entry::Kind;

static bool mentionsCuda(StringRef Text) {
  return Text.contains_insensitive("cuda") || Text.contains_insensitive("nvcc");
}

static bool hasCuda(const FileFacts &Facts, const Mapping &Tables) {
  return Facts.HasCudaNames || Facts.HasDeviceCode ||
         llvm::any_of(Facts.Includes, [&](const IncludeFact &Include) {
           return Tables.header(Include.Path).has_value();
         });
}

/// Whether a file of a folder, which is no text that we can read, is worth an
/// error. Visual Studio writes its own headers in UTF-16, and those are not.
static bool mayNeedTranslation(const Entry &File, StringRef Bytes,
                               const Mapping &Tables) {
  std::optional<std::string> Ascii = asciiOfWideText(Bytes);
  if (!Ascii)
    return sourceKind(File.typedPath()).has_value();
  if (File.What != Kind::Source)
    return mentionsCuda(*Ascii);
  std::optional<ParsedFile> Parsed =
      expectedToOptional(ParsedFile::parse(*Ascii));
  return !Parsed || hasCuda(scanFile(*Parsed, Tables), Tables);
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
  return !isWithin(Home, File.Under->project().Folder) &&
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
    addSourcesToBuild();
}

void ProjectScan::addSourcesToBuild() {
  // A header that is missing may be a copy that the build makes.
  llvm::StringSet<> HipFileNames;
  for (auto [Index, File] : llvm::enumerate(Files.Entries))
    if (File.What == Kind::Source && Graph->usesHip(Index))
      HipFileNames.insert(path::filename(File.Path));
  auto UsesHip = [&](StringRef Name) { return HipFileNames.contains(Name); };
  for (auto [Index, File] : llvm::enumerate(Files.Entries))
    if (File.What == Kind::Source)
      Build.addSource(File.typedPath(),
                      Graph->usesHip(Index) ||
                          llvm::any_of(PerFile[Index].MissingHeaders, UsesHip),
                      Graph->needsHipCompiler(Index));
}

FileContext ProjectScan::contextOf(unsigned Index) const {
  FileContext Context = Graph->contextOf(Index);
  Context.HasPerThreadStream = HasPerThreadStream;
  return Context;
}

Expected<FileData> ProjectScan::read(unsigned Index) const {
  StringRef Path = Files.Entries[Index].Path;
  if (auto Stream = Streams.find(Index); Graph && Stream != Streams.end())
    return FileData{llvm::MemoryBuffer::getMemBuffer(*Stream->second.Buffer),
                    Stream->second.Status};
  return readText(
      (Path + (translatesBackup(historyOf(Index)) ? BackupSuffix : "")).str());
}

std::vector<FoundInclude>
ProjectScan::findIncludes(unsigned Index, const ParsedFile &Parsed,
                          const FileFacts &Facts, const IncludeSearch &Search) {
  std::vector<FoundInclude> Found;
  Found.reserve(Facts.Includes.size());
  for (const IncludeFact &Include : Facts.Includes) {
    Found.push_back(Search.find(Files.Entries[Index], Include));
    if (Found.back().Path.empty() && !Include.IsAngled && !Include.IsDead)
      PerFile[Index].MissingHeaders.emplace_back(path::filename(Include.Path));
  }
  if (llvm::all_of(Found,
                   [](const FoundInclude &F) { return F.Respelled.empty(); }))
    return Found;

  StringRef Text = Parsed.text();
  Changes Fixes(Text);
  for (StringRef Region : settledRegions(Parsed))
    Fixes.protect(Region);
  // CRLF shows that the file comes from Windows, where letter case is ignored.
  bool IsFromWindows = Text.contains("\r\n");
  auto Includes =
      llvm::make_filter_range(Parsed.directives(), [](const Directive &Line) {
        return Line.What == Directive::Kind::Include;
      });
  for (auto [Line, Include] : llvm::zip_equal(Includes, Found)) {
    StringRef Path = Line.includedPath();
    if (Include.Respelled.empty())
      continue;
    if (Include.IsDoubtful &&
        (!IsFromWindows || Include.IsGuess || Include.Path.empty()))
      Fixes.report(finding::IncludeCase, Path,
                   "'" + Path + "' is not found, but '" + Include.Respelled +
                       "' differs only in letter case",
                   Path);
    else if (Fixes.edit(replace(Path, Include.Respelled)) &&
             !Include.Path.empty())
      Fixes.report(finding::RespelledInclude, Path,
                   "'" + Path + "' is spelled '" + Include.Respelled +
                       "' on Linux",
                   Path);
  }
  Translation Result = std::move(Fixes).finish();
  PerFile[Index].Respellings = std::move(Result.Edits);
  llvm::append_range(PerFile[Index].Findings, Result.Findings);
  return Found;
}

Error ProjectScan::scanSource(unsigned Index, StringRef Text,
                              const IncludeSearch &Search, ProjectFile &Out,
                              std::vector<FoundInclude> &Includes) {
  FileState &Own = PerFile[Index];
  Expected<ParsedFile> Parsed = ParsedFile::parse(Text);
  if (!Parsed)
    return Parsed.takeError();
  bool IsHeader =
      Out.Kind == SourceKind::Header || Out.Kind == SourceKind::CudaHeader;
  Out.Facts = scanFile(*Parsed, Tables, IsHeader);
  if (!Parsed->uses("CUDA_API_PER_THREAD_DEFAULT_STREAM").empty() ||
      !Parsed->uses("HIP_API_PER_THREAD_DEFAULT_STREAM").empty())
    HasPerThreadStream = true;
  Own.Findings = findBackslashTrailBytes(Text);
  if (!Own.Findings.empty() && !mentionsCuda(Text) &&
      !hasCuda(Out.Facts, Tables))
    Own.Findings.clear();

  Includes = findIncludes(Index, *Parsed, Out.Facts, Search);
  if (Own.Respellings.empty()) {
    Own.IsPlain =
        !Out.Facts.HasTableNames && isPlain(*Parsed, Tables, Call.Translate);
    return Error::success();
  }
  std::string Respelled = applyEdits(Text, Own.Respellings);
  Expected<ParsedFile> Again = ParsedFile::parse(Respelled);
  if (!Again)
    return Again.takeError();
  Out.Facts = scanFile(*Again, Tables, IsHeader);
  Includes.resize(Out.Facts.Includes.size());
  return Error::success();
}

void ProjectScan::scan(unsigned Index, const IncludeSearch &Search,
                       ProjectFile &Out, std::vector<FoundInclude> &Includes) {
  Entry &File = Files.Entries[Index];
  auto Fail = [&](Error Cause) { File.Failure = toString(std::move(Cause)); };
  if (Call.Action == Mode::InPlace) {
    Expected<History> Past = findHistory(File, State);
    if (!Past)
      return Fail(Past.takeError());
    PerFile[Index].Past = *Past;
    if (*Past != History::Fresh && File.Under)
      PerFile[Index].SupportHome = earlierSupportHome(File);
    Out.IsOurOutput = *Past != History::Fresh && !translatesBackup(*Past);
  }

  Expected<FileData> Data = read(Index);
  if (!Data)
    return Fail(Data.takeError());
  StringRef Text = Data->text();
  bool WasNamed = File.Under && !File.Under->IsTree;
  if (StringRef Fault = encodingFault(Text); !Fault.empty()) {
    bool IsExpected = WasNamed || mayNeedTranslation(File, Text, Tables);
    File.Failure = IsExpected ? Fault : "";
    File.What = IsExpected ? File.What : Kind::Other;
    return;
  }

  if (File.What == Kind::Source) {
    bool IsAlone = WasNamed && !File.Under->Context;
    Out.Kind = sourceKind(File.typedPath())
                   .value_or(IsAlone ? SourceKind::Unit : SourceKind::Header);
    Out.CompiledAsC = File.typedPath().ends_with(".c");
    if (Error Failure = scanSource(Index, Text, Search, Out, Includes))
      return Fail(std::move(Failure));
  } else if (hasOnlyCarriageReturns(Text) && mentionsCuda(Text)) {
    File.Failure = "its lines end in CR alone, which build tools on Linux do "
                   "not read; convert them to LF";
  } else if (File.What == Kind::BuildFile) {
    Build.scan(File.typedPath(), Text);
    if ((Text.contains("default-stream") && Text.contains("per-thread")) ||
        Text.contains("API_PER_THREAD_DEFAULT_STREAM"))
      HasPerThreadStream = true;
  }
  if (File.Path == "-" || !fs::is_regular_file(Data->Status)) {
    std::lock_guard Guard(StreamsLock);
    Streams.emplace(Index, std::move(*Data));
  }
}

void ProjectScan::scanAll(std::vector<ProjectFile> &Sources) {
  IncludeSearch Search(Files, Call, Tables);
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
    if ((File.IsWanted || File.IsContext) && File.What >= Kind::Source &&
        File.What <= Kind::Fortran)
      Queue(Index);

  // Each round reads the files that the one before it included.
  do {
    Sources.resize(Files.Entries.size());
    std::vector<unsigned> Current = std::exchange(Round, {});
    std::vector<std::vector<FoundInclude>> Found(Current.size());
    forEachIndex("Reading", Current.size(), Call.Jobs, [&](size_t I) {
      scan(Current[I], Search, Sources[Current[I]], Found[I]);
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
    if (File.What != Kind::Source || !File.Failure.empty() ||
        !(File.IsWanted || File.IsContext))
      continue;
    FileContext Context = contextOf(Index);
    if (PerFile[Index].IsPlain && !affectsPlainFile(Context))
      continue;
    // If either step fails, the second pass says so.
    std::optional<FileData> Data = expectedToOptional(read(Index));
    std::string Text =
        Data ? applyEdits(Data->text(), PerFile[Index].Respellings) : "";
    if (auto Parsed = expectedToOptional(ParsedFile::parse(Text)))
      Graph->setNeeds(Index,
                      fragmentNeeds(*Parsed, Context, Tables, Call.Translate));
  }
}

StringRef ProjectScan::supportHomeOf(unsigned Index) const {
  const std::string &Earlier = PerFile[Index].SupportHome;
  if (!Earlier.empty())
    return Earlier;
  const Entry &File = Files.Entries[Index];
  StringRef Top = File.Under->project().Folder;
  StringRef InPackage =
      File.What == Kind::Source ? Build.supportHomeOf(File.Path) : "";
  return !InPackage.empty() && isWithin(InPackage, Top) ? InPackage : Top;
}

std::string ProjectScan::supportFolderOf(unsigned Index) const {
  const Entry &File = Files.Entries[Index];
  bool StandsAlone = Call.Action <= Mode::WriteFiles || File.Path == "-";
  if (!File.Under ||
      (File.What == Kind::Source && (StandsAlone || File.IsLinkedTo)))
    return {};
  return relativePath(joinPath(supportHomeOf(Index), SupportFolderName),
                      path::parent_path(File.What == Kind::BuildFile
                                            ? File.typedPath()
                                            : StringRef(File.Path))) +
         "/";
}

Expected<Translation> ProjectScan::translate(unsigned Index,
                                             StringRef Text) const {
  const Entry &File = Files.Entries[Index];
  if (File.What == Kind::Fortran)
    return reportCudaFortran(File.typedPath(), Text);
  if (File.What == Kind::BuildFile)
    return Build.translate(File.typedPath(), Text, supportFolderOf(Index));

  const FileState &Own = PerFile[Index];
  std::string Respelled =
      Own.Respellings.empty() ? "" : applyEdits(Text, Own.Respellings);
  Expected<Translation> Result =
      translateSource(Index, Respelled.empty() ? Text : StringRef(Respelled));
  if (Result && !Respelled.empty())
    Result->Edits = composeEdits(Own.Respellings, Respelled, Result->Edits);
  if (Result && !Own.Findings.empty()) {
    llvm::append_range(Result->Findings, Own.Findings);
    sortFindings(Result->Findings);
  }
  return Result;
}

Expected<Translation> ProjectScan::translateSource(unsigned Index,
                                                   StringRef Text) const {
  FileContext Context = contextOf(Index);
  if (PerFile[Index].IsPlain && !affectsPlainFile(Context))
    return Changes(Text).finish();
  Expected<ParsedFile> Parsed = ParsedFile::parse(Text);
  if (!Parsed)
    return Parsed.takeError();
  Context.SupportFolder = supportFolderOf(Index);
  return translateFile(*Parsed, Context, Tables, Call.Translate);
}

} // namespace hipify
