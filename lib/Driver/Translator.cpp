//===- Translator.cpp - The second pass over each file --------------------===//

#include "Translator.h"
#include "Input/OptionalCode.h"
#include "Interrupts.h"
#include "Parallel.h"
#include "hipify/Findings/files.h"
#include "hipify/Report/Report.h"
#include "hipify/Translate/Translate.h"
#include "llvm/ADT/SmallString.h"

namespace hipify {

using Kind = Entry::Kind;

static bool isTranslated(const Entry &File) {
  return File.IsWanted && File.Failure.empty() && File.What >= Kind::Source &&
         File.What <= Kind::Fortran;
}

/// The diff for a report. It has the lines around each finding too, and is
/// numbered as the findings are.
static std::vector<Hunk> makeShownHunks(StringRef Source,
                                        std::vector<Edit> Edits,
                                        ArrayRef<Finding> Findings) {
  std::string Text = Source.str();
  if (lineBreakOf(Text) == '\r') {
    llvm::replace(Text, '\r', '\n');
    for (Edit &E : Edits)
      llvm::replace(E.Text, '\r', '\n');
  }
  LineIndex Lines(Text);
  std::vector<size_t> Offsets;
  for (const Finding &F : Findings) {
    Offsets.push_back(Lines.line(F.Where.Line).data() - Text.data());
    for (const SourceLine &Other : F.OtherLines)
      Offsets.push_back(Lines.line(Other.Number).data() - Text.data());
  }
  return makeHunks(Text, Edits, Offsets);
}

namespace {

/// The second pass: translates each file and hands it to the output.
class Translator {
public:
  Translator(const RunState &Run, const Mapping &Tables, Output &Sink)
      : Run(Run), Tables(Tables), Sink(Sink), Optional(Run.Files, Run.Scan),
        Results(Run.Files.Entries.size()),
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
    std::vector<std::vector<Edit>> Before;
    Before.reserve(Sources.size());
    for (const SemanticFile &File : Sources)
      Before.push_back(File.Result.Edits);
    Expected<SemanticOutcome> Outcome =
        checkProject(Sources, Tables, Options, [&](size_t Done, size_t Total) {
          Line.show(Done, Total);
        });
    for (auto [Index, Own] : llvm::enumerate(Number)) {
      if (Own < 0)
        continue;
      const SemanticFile &File = Checked[Index] = std::move(Sources[Own]);
      if (std::string Unrepaired = applyEdits(File.Original, Before[Own]);
          Unrepaired != applyEdits(File.Original, File.Result.Edits))
        Run.Reruns.setRepaired(Index, Unrepaired);
    }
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
    // An excluded file reaches the compiler as it is. So does a file of a
    // context that is already translated, perhaps with repairs.
    bool IsDone = File.IsContext && translatesBackup(Run.Scan.historyOf(Index));
    bool IsExcluded = File.isOutput() && !File.IsWanted;
    std::optional<FileData> Data =
        expectedToOptional(IsDone ? readText(File.Path) : Run.Scan.read(Index));
    if (!Data)
      return;
    std::optional<Translation> Result =
        IsDone || IsExcluded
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
    if (Run.Call.Action > Mode::WriteFiles &&
        Run.Files.Entries[Index].Path != "-")
      addIncludedSupportFiles(Run, Index, Source.text(), Done);
    Optional.mark(Index, Source.text(), Done.Findings);
    Error Failure = Sink.put(Index, Source, Done);
    // Build and Fortran files are listed only if there is something to say.
    if (Run.Files.Entries[Index].What != Kind::Source && Done.Edits.empty() &&
        Done.Findings.empty())
      return Failure;
    FileResult &Result = resultOf(Index);
    Result.Changed = !Done.Edits.empty();
    Result.IsVerified = !Checked.empty() && Checked[Index].IsAccepted;
    Result.Findings = std::move(Done.Findings);
    Result.Stats = std::move(Done.Stats);
    if (KeepsDiffs)
      Result.Diff = makeShownHunks(Source.text(), Done.Edits, Result.Findings);
    return Failure;
  }

  Error keep(unsigned Index) {
    std::vector<Finding> Findings;
    Error Failure = Sink.keep(Index, Findings);
    if (!Findings.empty())
      resultOf(Index).Findings = std::move(Findings);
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
      return joinErrors(Done.takeError(), keep(Index));
    return put(Index, *Source, std::move(*Done));
  }

  void deliver(unsigned Index) {
    const Entry &File = Run.Files.Entries[Index];
    if (!File.isOutput()) {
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
    std::string Failure = toString(
        isTranslated(File) || PassesThrough ? translate(Index) : keep(Index));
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
    if ((!sourceKind(Link.Path) && !fs::is_directory(Link.Path) &&
         !(Run.Call.BuildFiles && isBuildFile(Link.Path))) ||
        fs::real_path(Link.Path, Real))
      return;
    if (int Target = Run.Files.find(Real);
        Target < 0 || !Run.Files.Entries[Target].Under)
      addFileFinding(resultOf(Index).Findings, finding::OutsideLink,
                     "this link leads out of the inputs, to '" + Real +
                         "', which is not translated");
  }

  const RunState &Run;
  const Mapping &Tables;
  Output &Sink;
  OptionalCode Optional;
  std::vector<std::unique_ptr<FileResult>> Results;
  bool KeepsDiffs;
  /// For each entry; empty unless check() ran.
  std::vector<FileData> Texts;
  std::vector<SemanticFile> Checked;
};

} // namespace

Error translateAll(const RunState &Run, const Mapping &Tables, RunSummary &Out,
                   llvm::function_ref<void()> BeforePrinting) {
  // It outlives the output, which removes its temporaries when it ends.
  std::optional<DeferInterrupts> WhileWriting;
  std::unique_ptr<Output> Sink = makeOutput(Run);
  Translator Pass(Run, Tables, *Sink);
  if (Run.Call.Semantic) {
    Expected<SemanticOutcome> Checked = Pass.check();
    if (!Checked)
      return Checked.takeError();
    Out.Semantic = std::move(*Checked);
  }
  if (Run.Call.Action == Mode::CopyTree || Run.Call.Action == Mode::InPlace)
    WhileWriting.emplace();
  if (Error Failure = Sink->begin())
    return Failure;
  Out.Files = Pass.deliverAll();
  if (Run.Call.Action == Mode::Print || Run.Call.Action == Mode::Diff)
    BeforePrinting();
  Error Failure = Sink->end();
  return joinErrors(std::move(Failure), Run.State.saveAll());
}

} // namespace hipify
