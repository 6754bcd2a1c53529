//===- Driver.cpp - One run, from paths to results ------------------------===//

#include "hipify/Driver/Driver.h"
#include "Output/Output.h"
#include "Parallel.h"
#include "RunSummary.h"
#include "hipify/Report/Report.h"
#include "hipify/Translate/Translate.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/BuryPointer.h"

namespace hipify {

using Kind = Entry::Kind;

static bool isTranslated(const Entry &File) {
  return File.IsWanted && File.Failure.empty() && File.What >= Kind::Source &&
         File.What <= Kind::Fortran;
}

namespace {

/// The second pass: translates each file and hands it to the output.
class Translator {
public:
  Translator(const RunState &Run, const Mapping &Tables, Output &Sink)
      : Run(Run), Tables(Tables), Sink(Sink), Results(Run.Files.Entries.size()),
        KeepsDiffs(llvm::any_of(Run.Call.Reports, [](StringRef Path) {
          return reportFormat(Path) == ReportFormat::Html;
        })) {}

  /// Runs the semantic pass, which must see all sources before any is written.
  Expected<SemanticOutcome> check() {
    const auto &Entries = Run.Files.Entries;
    Texts.resize(Entries.size());
    Checked.resize(Entries.size());
    forEachIndex("Translating", Entries.size(), Run.Call.Jobs,
                 [&](size_t Index) { prepareCheck(Index); });

    // The semantic pass gets the sources only, so include targets are
    // renumbered from entries to sources.
    std::vector<int> Number(Entries.size(), -1);
    std::vector<SemanticFile> Sources;
    for (auto [Index, File] : llvm::enumerate(Checked))
      if (!File.Path.empty()) {
        Number[Index] = Sources.size();
        Sources.push_back(std::move(File));
      }
    for (SemanticFile &File : Sources) {
      llvm::erase_if(File.Includes, [&](unsigned I) { return Number[I] < 0; });
      for (unsigned &Included : File.Includes)
        Included = Number[Included];
    }

    SemanticOptions Options = *Run.Call.Semantic;
    Options.Jobs = threadCount(Run.Call.Jobs);
    Progress Line(Options.Repair ? "Repairing" : "Verifying");
    Expected<SemanticOutcome> Outcome =
        checkProject(Sources, Tables, Options, [&](size_t Done, size_t Total) {
          Line.show(Done, Total);
        });
    for (auto [File, Own] : llvm::zip_equal(Checked, Number))
      if (Own >= 0)
        File = std::move(Sources[Own]);
    return Outcome;
  }

  std::vector<FileResult> deliverAll() {
    forEachIndex("Translating", Results.size(), Run.Call.Jobs,
                 [&](size_t Index) { deliver(Index); });
    std::vector<FileResult> Listed;
    for (std::unique_ptr<FileResult> &Result : Results)
      if (Result)
        Listed.push_back(std::move(*Result));
    return Listed;
  }

private:
  /// A source that fails here is left out, and fails again in deliver().
  void prepareCheck(unsigned Index) {
    const Entry &File = Run.Files.Entries[Index];
    if (File.What != Kind::Source || !File.Failure.empty() ||
        !Run.Scan.wasRead(Index))
      return;
    std::optional<FileData> Data = expectedToOptional(Run.Scan.read(Index));
    if (!Data)
      return;
    // An excluded file reaches the compiler as it is.
    std::optional<Translation> Result =
        File.Under && !File.IsWanted
            ? Translation()
            : expectedToOptional(Run.Scan.translate(Index, Data->text()));
    if (!Result)
      return;

    const Project &Graph = Run.Scan.project();
    FileContext Context = Graph.contextOf(Index);
    SemanticFile &Out = Checked[Index];
    Out.Path =
        File.Path == "-" ? joinPath(File.Under->Folder, "stdin.cu") : File.Path;
    Out.DisplayPath = File.display();
    Out.Original = Data->text();
    Out.Result = std::move(*Result);
    Out.IsOutput = File.IsWanted;
    Out.IsUnit = Context.IsUnit;
    Out.CompiledAsCuda = Context.CompiledAsCuda;
    Out.IsHip = Context.IsHip;
    if (auto Parsed = expectedToOptional(ParsedFile::parse(Out.Original)))
      Out.Protected = settledRegions(*Parsed);
    Out.UsesHip = Graph.usesHip(Index);
    Out.SupportFolder = Run.Scan.supportFolderOf(Index);
    Out.IncludeFolders = Run.Scan.includeFoldersOf(Index);
    for (const IncludeTarget &Target : Graph.targetsOf(Index))
      if (Target.File >= 0)
        Out.Includes.push_back(Target.File);
    Texts[Index] = std::move(*Data);
  }

  FileResult &resultOf(unsigned Index) {
    const Entry &File = Run.Files.Entries[Index];
    if (!Results[Index])
      Results[Index] = std::make_unique<FileResult>(
          FileResult{File.display(), File.What == Kind::BuildFile});
    return *Results[Index];
  }

  Error put(unsigned Index, const FileData &Source, Translation Done) {
    Error Failure = Sink.put(Index, Source, Done);
    // Build and Fortran files are listed only if there is something to say.
    if (Run.Files.Entries[Index].What != Kind::Source && Done.Edits.empty() &&
        Done.Findings.empty())
      return Failure;
    FileResult &Result = resultOf(Index);
    Result.Changed = !Done.Edits.empty();
    Result.Findings = std::move(Done.Findings);
    Result.Stats = std::move(Done.Stats);
    if (Run.Scan.historyOf(Index) == History::Unknown)
      Result.Findings.insert(
          Result.Findings.begin(),
          makeFinding("unknown-backup", LineIndex(Source.text()), 0,
                      "its backup is from another tool or has lost its record, "
                      "so this file is the source and the backup stays"));
    if (KeepsDiffs)
      Result.Diff = makeHunks(Source.text(), Done.Edits);
    return Failure;
  }

  Error translate(unsigned Index) {
    if (!Checked.empty() && !Checked[Index].Path.empty())
      return put(Index, Texts[Index], std::move(Checked[Index].Result));
    Expected<FileData> Source = Run.Scan.read(Index);
    if (!Source)
      return Source.takeError();
    if (!Run.Files.Entries[Index].IsWanted)
      return put(Index, *Source, {});
    Expected<Translation> Done = Run.Scan.translate(Index, Source->text());
    if (!Done)
      return joinErrors(Done.takeError(), Sink.keep(Index));
    return put(Index, *Source, std::move(*Done));
  }

  void deliver(unsigned Index) {
    const Entry &File = Run.Files.Entries[Index];
    if (!File.Under) {
      // A header outside the inputs may still hold the cause of an error.
      if (!Checked.empty())
        for (Finding &F : Checked[Index].Result.Findings)
          if (F.Level == Severity::Error)
            resultOf(Index).Findings.push_back(std::move(F));
      return;
    }
    // `hipify --exclude a.cu a.cu` still prints a.cu, untranslated.
    bool PassesThrough = Run.Call.Action <= Mode::WriteFiles &&
                         !File.IsWanted && !File.Under->IsTree;
    std::string Failure =
        toString(isTranslated(File) || PassesThrough ? translate(Index)
                                                     : Sink.keep(Index));
    if (!File.Failure.empty() &&
        (File.IsWanted ||
         (File.What == Kind::Folder && Run.Call.Action == Mode::CopyTree)))
      Failure = File.Failure;
    if (!Failure.empty())
      resultOf(Index).Failure = Failure;
    else if (File.What == Kind::Link && File.IsWanted)
      noteLink(Index);
  }

  void noteLink(unsigned Index) {
    const Entry &Link = Run.Files.Entries[Index];
    llvm::SmallString<256> Real;
    if ((!sourceKind(Link.Path) && !fs::is_directory(Link.Path)) ||
        fs::real_path(Link.Path, Real))
      return;
    if (int Target = Run.Files.find(Real);
        Target < 0 || !Run.Files.Entries[Target].Under)
      resultOf(Index).Findings.push_back(
          makeFinding("outside-link", LineIndex(""), 0,
                      ("this link leads out of the inputs, to '" + Real +
                       "', which is not translated")
                          .str()));
  }

  const RunState &Run;
  const Mapping &Tables;
  Output &Sink;
  std::vector<std::unique_ptr<FileResult>> Results;
  bool KeepsDiffs;
  /// For each entry; empty unless check() ran.
  std::vector<FileData> Texts;
  std::vector<SemanticFile> Checked;
};

} // namespace

static Error translateAll(const RunState &Run, const Mapping &Tables,
                          RunSummary &Out) {
  std::unique_ptr<Output> Sink = makeOutput(Run);
  Translator Pass(Run, Tables, *Sink);
  if (Run.Call.Semantic) {
    Expected<SemanticOutcome> Checked = Pass.check();
    if (!Checked)
      return Checked.takeError();
    Out.Semantic = std::move(*Checked);
  }
  if (Error Failure = Sink->begin())
    return Failure;
  Out.Files = Pass.deliverAll();
  return Sink->end();
}

RunResult run(const Invocation &Call) {
  Expected<FileList> Files = FileList::create(Call);
  if (!Files) {
    printError(toString(Files.takeError()));
    return {ExitUsage, {}};
  }

  if (Call.Action == Mode::InPlace || Call.Action == Mode::Restore)
    for (const std::string &Path : Files->StaleTemporaries)
      (void)fs::remove(Path);

  RunSummary Out;
  Out.HasTree =
      llvm::any_of(Files->Roots, [](const Root &R) { return R.IsTree; });
  Ledgers State;
  Error Failure = Error::success();
  if (Call.Action == Mode::Restore) {
    Out.Files = restore(*Files, State);
  } else {
    Mapping Tables(Call.For, Call.Map);
    auto Scan = std::make_unique<ProjectScan>(Call, *Files, Tables, State);
    Failure =
        joinErrors(std::move(Failure),
                   translateAll({Call, *Files, *Scan, State}, Tables, Out));
    // The process is about to end, and freeing the graph takes a while.
    llvm::BuryPointer(std::move(Scan));
  }
  return finishRun(Call, std::move(Out),
                   joinErrors(std::move(Failure), State.saveAll()));
}

} // namespace hipify
