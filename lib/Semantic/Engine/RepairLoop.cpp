//===- RepairLoop.cpp - Tries fixes, and keeps those that hold ------------===//
//
// A trial makes a set of fixes and parses every unit that reads a file which
// they change. It holds if no unit has a new error and each fix's own error is
// gone. An error that it uncovers may have a fix too, which then joins it. If
// it does not hold it is undone, and the fix at fault is refused; when none is
// plainly at fault, the suspects are tried in halves. Trials that share no unit
// run together.
//
//===----------------------------------------------------------------------===//

#include "Engine/RepairLoop.h"
#include "Engine/IncludePatch.h"
#include "hipify/Core/Support.h"
#include "hipify/Findings/calls.h"
#include "llvm/ADT/IntEqClasses.h"
#include <set>

namespace hipify {

namespace {

/// An error's file, original line and message, which no repair nearby changes.
using ErrorKey = std::tuple<unsigned, unsigned, std::string>;
/// A fix's file, original offset and wording, which stay from round to round.
using FixKey = std::tuple<unsigned, size_t, std::string>;

struct Trial {
  /// Those that it began with come first.
  std::vector<Fix> Fixes;
  size_t Roots = 0;
  /// Those that are to be made before the next parse.
  std::vector<Fix> Due;
  std::map<unsigned, std::vector<Edit>> RepairsBefore;
  std::map<size_t, ParseResult> ResultsBefore; ///< By unit.
};

class RepairLoop {
public:
  RepairLoop(ArrayRef<Unit> Units, Checker &Clang, Workspace &Project,
             std::vector<ParseResult> &Results)
      : Units(Units), Clang(Clang), Project(Project), Results(Results) {}

  std::vector<Fix> run();

private:
  ErrorKey keyOf(unsigned File, size_t OriginalOffset, StringRef Message);
  ErrorKey keyOf(const CompileError &E) {
    return keyOf(E.File, E.OriginalOffset, E.Message);
  }
  std::vector<size_t> readers(const Fix &F) const;
  std::vector<Fix> untried(std::vector<Fix> Proposed) const;

  std::vector<Trial> plan();
  std::set<size_t> apply(Trial &T);
  std::map<ErrorKey, std::set<size_t>> faults(const Trial &T);
  bool judge(Trial &T, bool MayGoOn);
  void blame(const Trial &T,
             const std::map<ErrorKey, std::set<size_t>> &Faults);

  ArrayRef<Unit> Units;
  Checker &Clang;
  Workspace &Project;
  std::vector<ParseResult> &Results;

  /// By file, the units that read it, as of the round's start.
  std::map<unsigned, std::vector<size_t>> Readers;
  /// The units that a trial of this round has taken.
  std::set<size_t> Busy;
  std::map<unsigned, LineIndex> OriginalLines;
  std::set<FixKey> Settled;
  /// The halves that each suspect has fallen in, as a string of 0 and 1.
  std::map<FixKey, std::string> Halves;
  std::vector<Fix> Kept;
};

} // namespace

static FixKey identify(const Fix &F) {
  std::string Wording = F.Message;
  for (const FilePatch &P : F.Patches)
    Wording += P.Text;
  return {F.File, F.OriginalOffset, Wording};
}

ErrorKey RepairLoop::keyOf(unsigned File, size_t OriginalOffset,
                           StringRef Message) {
  const LineIndex &Lines =
      OriginalLines.try_emplace(File, Project.files()[File].Original)
          .first->second;
  return {File, Lines.position(OriginalOffset).Line, Message.str()};
}

std::vector<size_t> RepairLoop::readers(const Fix &F) const {
  std::vector<size_t> Result;
  for (const FilePatch &P : F.Patches)
    if (auto It = Readers.find(P.File); It != Readers.end())
      llvm::append_range(Result, It->second);
  return Result;
}

/// For each place, the first of \p Proposed that is not settled.
std::vector<Fix> RepairLoop::untried(std::vector<Fix> Proposed) const {
  std::set<std::pair<unsigned, size_t>> Places;
  std::vector<Fix> Result;
  for (Fix &F : Proposed)
    if (!F.Patches.empty() && !Settled.count(identify(F)) &&
        Places.insert({F.File, F.OriginalOffset}).second)
      Result.push_back(std::move(F));
  return Result;
}

std::vector<Trial> RepairLoop::plan() {
  Readers.clear();
  Busy.clear();
  std::vector<Fix> Proposed;
  for (auto [Index, V] : llvm::enumerate(Results)) {
    for (unsigned File : V.FilesRead)
      Readers[File].push_back(Index);
    llvm::append_range(Proposed, V.Fixes);
  }
  Proposed = untried(std::move(Proposed));

  llvm::IntEqClasses Parts(Units.size());
  for (const Fix &F : Proposed) {
    std::vector<size_t> Affected = readers(F);
    for (size_t U : Affected)
      Parts.join(Affected.front(), U);
  }
  // Each part tries its first half of suspects, after what is not suspect.
  std::map<unsigned, std::map<std::string, Trial>> ByPart;
  for (Fix &F : Proposed)
    ByPart[Parts.findLeader(readers(F).front())][Halves[identify(F)]]
        .Due.push_back(std::move(F));
  std::vector<Trial> Trials;
  Trials.reserve(ByPart.size());
  for (auto &ByHalf : llvm::make_second_range(ByPart))
    Trials.push_back(std::move(ByHalf.begin()->second));
  return Trials;
}

/// Makes those of T.Due that do not collide. Returns the units to parse again.
std::set<size_t> RepairLoop::apply(Trial &T) {
  std::map<unsigned, EditSet> Edits;
  std::map<std::pair<unsigned, std::string>, size_t> FirstNeed;
  std::set<size_t> Stale;
  for (Fix &F : std::exchange(T.Due, {})) {
    std::map<unsigned, Patches> ByFile;
    for (const FilePatch &P : F.Patches)
      ByFile[P.File].push_back(
          {P.What, Project.text(P.File).substr(P.Offset, P.Length), P.Text});
    std::map<unsigned, EditSet> Tentative;
    if (!llvm::all_of(ByFile, [&](const auto &Entry) {
          return Tentative.try_emplace(Entry.first, Edits[Entry.first])
              .first->second.add(Entry.second);
        }))
      continue;
    for (auto &[File, Set] : Tentative)
      Edits[File] = std::move(Set);
    for (const FilePatch &P : F.Patches)
      if (!F.Support.empty()) {
        size_t &First =
            FirstNeed.try_emplace({P.File, F.Support}, P.Offset).first->second;
        First = std::min(First, P.Offset);
      }
    for (size_t U : readers(F))
      Stale.insert(U);
    T.Fixes.push_back(std::move(F));
  }
  if (!T.Roots)
    T.Roots = T.Fixes.size();

  for (const auto &[Need, Offset] : FirstNeed)
    if (auto Include = includeSupport(Project, Need.first, Need.second, Offset))
      Edits[Need.first].add(*Include);
  for (auto &[File, Set] : Edits) {
    T.RepairsBefore.try_emplace(File, Project.repairs(File));
    Project.setRepairs(File,
                       composeEdits(Project.repairs(File), Project.text(File),
                                    Set.editsIn(Project.text(File))));
  }
  return Stale;
}

/// What keeps \p T from holding, and the units in which it shows.
std::map<ErrorKey, std::set<size_t>> RepairLoop::faults(const Trial &T) {
  std::set<ErrorKey> Targets;
  for (const Fix &F : T.Fixes)
    for (const CompileError &E : F.Cures)
      Targets.insert(keyOf(E));

  std::map<ErrorKey, std::set<size_t>> Faults;
  std::map<std::pair<unsigned, size_t>, StringRef> CastFrom;
  for (const auto &[U, Before] : T.ResultsBefore) {
    std::set<ErrorKey> Old;
    for (const CompileError &E : Before.Errors)
      Old.insert(keyOf(E));
    for (const CompileError &E : Results[U].Errors)
      if (ErrorKey Key = keyOf(E); !Old.count(Key) || Targets.count(Key))
        Faults[Key].insert(U);
    for (const CastUse &C : Results[U].Casts)
      if (CastFrom.try_emplace({C.File, C.Offset}, C.From).first->second !=
          C.From)
        Faults[keyOf(C.File, Project.toOriginal(C.File, C.Offset), "")].insert(
            U);
  }
  return Faults;
}

void RepairLoop::blame(const Trial &T,
                       const std::map<ErrorKey, std::set<size_t>> &Faults) {
  std::set<std::pair<unsigned, unsigned>> FaultyLines;
  std::set<size_t> Failing;
  for (const auto &[Key, Where] : Faults) {
    FaultyLines.insert({std::get<0>(Key), std::get<1>(Key)});
    Failing.insert(Where.begin(), Where.end());
  }

  std::vector<FixKey> All, Suspects;
  std::map<std::pair<unsigned, unsigned>, std::vector<FixKey>> OnFaultyLine;
  for (const Fix &F : ArrayRef(T.Fixes).take_front(T.Roots)) {
    All.push_back(identify(F));
    std::pair Line(F.File, std::get<1>(keyOf(F.File, F.OriginalOffset, "")));
    if (FaultyLines.count(Line))
      OnFaultyLine[Line].push_back(All.back());
    if (llvm::any_of(readers(F), [&](size_t U) { return Failing.count(U); }))
      Suspects.push_back(All.back());
  }

  auto Accuse = [&](ArrayRef<FixKey> Group) {
    if (Group.size() == 1)
      Settled.insert(Group.front());
    for (auto [Index, Key] : llvm::enumerate(Group))
      Halves[Key] += 2 * Index < Group.size() ? '0' : '1';
  };
  for (const auto &Group : llvm::make_second_range(OnFaultyLine))
    Accuse(Group);
  if (OnFaultyLine.empty())
    Accuse(Suspects.empty() ? All : Suspects);
}

/// Keeps \p T, undoes it, or gives it more to do. True in the last case.
bool RepairLoop::judge(Trial &T, bool MayGoOn) {
  std::map<ErrorKey, std::set<size_t>> Faults = faults(T);
  if (Faults.empty()) {
    for (const Fix &F : T.Fixes)
      Settled.insert(identify(F));
    llvm::append_range(Kept, T.Fixes);
    return false;
  }

  std::set<FixKey> Made;
  for (const Fix &F : T.Fixes)
    Made.insert(identify(F));
  for (size_t U : llvm::make_first_range(T.ResultsBefore))
    for (const Fix &F : Results[U].Fixes) {
      if (!MayGoOn || F.Cures.empty() ||
          !Faults.count(keyOf(F.Cures.front())) || Made.count(identify(F)))
        continue;
      // It may draw in more units, but none of a trial that runs beside this.
      std::vector<size_t> Affected = readers(F);
      if (!Affected.empty() && llvm::all_of(Affected, [&](size_t Reader) {
            return T.ResultsBefore.count(Reader) || !Busy.count(Reader);
          }))
        T.Due.push_back(F);
    }
  T.Due = untried(std::move(T.Due));
  for (const Fix &F : T.Due)
    for (size_t Reader : readers(F))
      Busy.insert(Reader);
  if (!T.Due.empty())
    return true;

  blame(T, Faults);
  for (auto &[File, Edits] : T.RepairsBefore)
    Project.setRepairs(File, std::move(Edits));
  for (auto &[U, Before] : T.ResultsBefore)
    Results[U] = std::move(Before);
  return false;
}

std::vector<Fix> RepairLoop::run() {
  constexpr unsigned MaxSteps = 8;
  for (std::vector<Trial> Trials = plan(); !Trials.empty(); Trials = plan()) {
    for (unsigned Step = 1; !Trials.empty(); ++Step) {
      std::vector<size_t> Stale;
      std::vector<const Unit *> Sources;
      for (Trial &T : Trials)
        for (size_t U : apply(T)) {
          T.ResultsBefore.try_emplace(U, Results[U]);
          Busy.insert(U);
          Stale.push_back(U);
          Sources.push_back(&Units[U]);
        }
      std::vector<ParseResult> Fresh = Clang.check(Sources);
      for (auto [U, V] : llvm::zip(Stale, Fresh))
        Results[U] = std::move(V);

      std::vector<Trial> Unfinished;
      for (Trial &T : Trials)
        if (judge(T, Step < MaxSteps))
          Unfinished.push_back(std::move(T));
      Trials = std::move(Unfinished);
    }
  }
  for (const ParseResult &V : Results)
    llvm::copy_if(V.Fixes, std::back_inserter(Kept),
                  [](const Fix &F) { return F.Patches.empty(); });
  return std::move(Kept);
}

std::vector<Fix> repairUnits(ArrayRef<Unit> Units, Checker &Clang,
                             Workspace &Project,
                             std::vector<ParseResult> &Results) {
  return RepairLoop(Units, Clang, Project, Results).run();
}

/// Drops the edits that a repair has taken back, and their counts.
static void dropRestored(SemanticFile &File) {
  auto &Counts = File.Result.Stats.Counts;
  llvm::erase_if(File.Result.Edits, [&](const Edit &E) {
    if (File.Original.substr(E.Offset, E.Length) != E.Text)
      return false;
    auto Counted = llvm::find_if(
        Counts, [&](const auto &Entry) { return Entry.first.From == E.Text; });
    if (Counted != Counts.end() && --Counted->second == 0)
      Counts.erase(Counted);
    return true;
  });
}

void commitRepairs(const Workspace &Project, ArrayRef<Fix> Kept,
                   std::vector<SemanticFile> &Files) {
  std::map<FixKey, const Fix *> Distinct;
  for (const Fix &F : Kept) {
    Distinct.try_emplace({F.File, F.OriginalOffset, F.Message}, &F);
    for (const FilePatch &P : F.Patches) {
      std::vector<StringRef> &Headers = Files[P.File].Result.SupportHeaders;
      if (!F.Support.empty() && !Files[P.File].SupportFolder.empty() &&
          !llvm::is_contained(Headers, F.Support))
        Headers.push_back(supportFileName(F.Support));
    }
  }

  auto Next = Distinct.begin();
  for (auto [Index, File] : llvm::enumerate(Files)) {
    Translation &Result = File.Result;
    if (!Project.repairs(Index).empty()) {
      Result.Edits =
          composeEdits(Result.Edits, applyEdits(File.Original, Result.Edits),
                       Project.repairs(Index));
      dropRestored(File);
    }
    LineIndex Lines(File.Original);
    std::set<std::pair<unsigned, StringRef>> Cleared;
    for (; Next != Distinct.end() && Next->second->File == Index; ++Next) {
      const Fix &F = *Next->second;
      unsigned Line = Lines.position(F.OriginalOffset).Line;
      Cleared.emplace(Line, F.Clears);
      if (F.Message.empty())
        continue;
      Result.Findings.push_back(makeFinding(FindingId(F.Finding), Lines,
                                            F.OriginalOffset, F.Message));
      // Several repairs cast a handle to the number that it was.
      Cleared.emplace(Line, finding::HandleAsNumber.Name);
    }
    llvm::erase_if(Result.Findings, [&](const Finding &F) {
      return Cleared.count({F.Where.Line, F.Kind->Name});
    });
    sortFindings(Result.Findings);
  }
}

} // namespace hipify
