//===- OptionalCode.cpp - Code outside the default build ------------------===//

#include "OptionalCode.h"
#include "hipify/Syntax/Condition.h"
#include "llvm/Support/Path.h"

namespace hipify {

namespace path = llvm::sys::path;

/// The option without which the arm \p Innermost, or one around it, is skipped.
static StringRef optionOfArm(const Arm *Innermost,
                             const BuildOptions &Options) {
  for (const Arm *Own = Innermost; Own; Own = Own->Parent) {
    StringRef Option;
    auto Lookup = [&](StringRef Macro) {
      StringRef Found = Options.optionOfMacro(Macro);
      Option = Found.empty() ? Option : Found;
      return Found.empty() ? MacroState() : MacroState::undefined();
    };
    if (!llvm::is_contained(possibleArms(*Own->First, Lookup), Own) &&
        !Option.empty())
      return Option;
  }
  return {};
}

void OptionalCode::indexFiles() {
  Includers.resize(Files.Entries.size());
  for (auto [Index, File] : llvm::enumerate(Files.Entries)) {
    if (File.What == Entry::Kind::BuildFile && File.Failure.empty()) {
      // Modules in cmake/ serve the folder above.
      StringRef Folder = path::parent_path(File.typedPath());
      BuildFilesByFolder[path::filename(Folder) == "cmake" &&
                                 File.typedPath().ends_with(".cmake")
                             ? path::parent_path(Folder)
                             : Folder]
          .push_back(Index);
    }
    for (const IncludeTarget &Target : Scan.project().targetsOf(Index))
      if (Target.File >= 0)
        Includers[Target.File].push_back(Index);
  }
}

const BuildOptions &OptionalCode::optionsIn(StringRef Folder,
                                            const Root &Tree) {
  if (auto Known = OptionsByFolder.find(Folder); Known != OptionsByFolder.end())
    return Known->second;
  auto Own = BuildFilesByFolder.find(Folder);
  bool IsTop = Folder.size() <= Tree.Folder.size();
  if (Own == BuildFilesByFolder.end() && !IsTop)
    return optionsIn(path::parent_path(Folder), Tree);
  BuildOptions Options =
      IsTop ? BuildOptions() : optionsIn(path::parent_path(Folder), Tree);
  if (Own != BuildFilesByFolder.end())
    for (unsigned Index : Own->second)
      if (std::optional<FileData> Data = expectedToOptional(Scan.read(Index)))
        Options.read(Files.Entries[Index].typedPath(), Data->text());
  return OptionsByFolder[Folder] = std::move(Options);
}

std::string OptionalCode::optionOfInclude(unsigned Includer,
                                          unsigned Included) {
  const Entry &File = Files.Entries[Includer];
  std::string Option = optionOfFile(Includer);
  if (!Option.empty() || !File.Under)
    return Option;
  const BuildOptions &Options =
      optionsIn(path::parent_path(File.Path), File.Under->project());
  std::optional<FileData> Data = expectedToOptional(Scan.read(Includer));
  if (!Data || !Options.mayTestOption(Data->text()))
    return {};
  // In place, the includer may be translated by now and have more includes, so
  // the line is found by its name.
  StringRef Name = path::filename(Files.Entries[Included].Path);
  std::optional<ParsedFile> Parsed =
      expectedToOptional(ParsedFile::parse(Data->text()));
  if (!Parsed)
    return {};
  for (const Directive &Line : Parsed->directives()) {
    if (Line.What != Directive::Kind::Include ||
        !path::filename(Line.includedPath(), path::Style::windows)
             .equals_insensitive(Name))
      continue;
    Option = optionOfArm(Line.Parent, Options);
    if (Option.empty())
      break;
  }
  return Option;
}

std::string OptionalCode::optionOfFile(unsigned Index) {
  const Entry &File = Files.Entries[Index];
  // In a cycle of includes, the file counts as built until more is known.
  auto [Known, IsNew] = OptionByFile.try_emplace(Index);
  if (!IsNew || !File.Under || File.Path == "-")
    return Known->second;
  std::string Option =
      optionsIn(path::parent_path(File.Path), File.Under->project())
          .optionOfFile(File.relative())
          .str();
  if (!Option.empty() && Includers[Index].empty())
    return Known->second = Option;
  for (unsigned Includer : Includers[Index]) {
    Option = optionOfInclude(Includer, Index);
    if (Option.empty())
      break;
  }
  return Known->second = Option;
}

void OptionalCode::mark(unsigned Index, StringRef Text,
                        std::vector<Finding> &Findings) {
  const Entry &File = Files.Entries[Index];
  if (!File.Under->project().IsTree ||
      llvm::all_of(Findings, [](const Finding &F) {
        return F.Kind->Work == Effort::None;
      }))
    return;
  std::unique_lock Guard(Lock);
  if (!std::exchange(IsIndexed, true))
    indexFiles();
  const BuildOptions &Options =
      optionsIn(path::parent_path(File.Path), File.Under->project());
  std::string OfFile = optionOfFile(Index);
  Guard.unlock();

  for (Finding &F : Findings)
    F.Option = OfFile;
  if (!OfFile.empty() || File.What != Entry::Kind::Source ||
      !Options.mayTestOption(Text))
    return;
  std::optional<ParsedFile> Parsed =
      expectedToOptional(ParsedFile::parse(Text));
  if (!Parsed)
    return;
  LineIndex Lines(Text);
  auto OptionAt = [&](unsigned Line) {
    return optionOfArm(Parsed->armAt(Lines.line(Line)), Options);
  };
  for (Finding &F : Findings)
    if (llvm::none_of(F.OtherLines, [&](const SourceLine &Other) {
          return OptionAt(Other.Number).empty();
        }))
      F.Option = OptionAt(F.Where.Line);
}

} // namespace hipify
