//===- DropIn.cpp - Stands in for AMD's tools -----------------------------===//

#include "hipify/Driver/DropIn.h"
#include "Arguments.h"
#include "DropInInputs.h"
#include "Files.h"
#include "RunLock.h"
#include "hipify/Core/Version.h"
#include "hipify/Report/Report.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

namespace hipify {

namespace path = llvm::sys::path;
using namespace llvm::opt;
using llvm::createStringError;

namespace {

enum OptionId {
  OPT_INVALID,
#define OPTION(...) LLVM_MAKE_OPT_ID(__VA_ARGS__),
#include "DropInOptions.inc"
#undef OPTION
};

#define OPTTABLE_STR_TABLE_CODE
#define OPTTABLE_PREFIXES_TABLE_CODE
#include "DropInOptions.inc"
#undef OPTTABLE_STR_TABLE_CODE
#undef OPTTABLE_PREFIXES_TABLE_CODE

constexpr OptTable::Info Infos[] = {
#define OPTION(...) LLVM_CONSTRUCT_OPT_INFO(__VA_ARGS__),
#include "DropInOptions.inc"
#undef OPTION
};

struct OptionTable : GenericOptTable {
  OptionTable() : GenericOptTable(OptionStrTable, OptionPrefixesTable, Infos) {}
};

enum class Family { Perl, Clang };

struct AmdTool {
  StringRef Name;
  Family Kind;
  /// For a script such as hipexamine.sh: the option that it passes to
  /// hipify-perl or hipify-clang. Null for those two.
  const char *ScriptOption;
  StringRef Purpose;

  bool isScript() const { return ScriptOption; }
};

} // namespace

/// tools/package/CMakeLists.txt makes a link of each name.
constexpr AmdTool AmdTools[] = {
    {"hipify-perl", Family::Perl, nullptr,
     "Prints the HIP translation of each FILE."},
    {"hipconvertinplace-perl.sh", Family::Perl, "-inplace",
     "Translates the sources in DIR where they are, and prints statistics."},
    {"hipexamine-perl.sh", Family::Perl, "-no-output",
     "Prints statistics for the sources in DIR."},
    {"hipify-clang", Family::Clang, nullptr,
     "Writes the HIP translation of each FILE to FILE.hip."},
    {"hipconvertinplace.sh", Family::Clang, "-inplace",
     "Translates the sources in DIR where they are, and prints statistics."},
    {"hipexamine.sh", Family::Clang, "-no-output",
     "Prints statistics for the sources in DIR."},
};

static void printHelp(raw_ostream &OS, const AmdTool &Tool) {
  OS << Tool.Purpose
     << "\nThis is hipify, standing in for AMD's tool of this name.\n\nUsage: "
     << Tool.Name
     << (Tool.isScript() ? " [DIR] [OPTION]..." : " [OPTION]... FILE...")
     << (Tool.Kind == Family::Clang ? " [-- COMPILER-FLAG...]\n" : "\n");
  printOptions(OS, OptionTable());
  OS << "\nOptions take one dash or two. drop-in.md, in hipify's "
        "documentation, "
        "lists those\nthat are accepted without effect, and the differences.\n";
}

static Error checkOption(const Arg &A, const AmdTool &Tool) {
  const Option &Which = A.getOption();
  StringRef Typed = (A.getAlias() ? *A.getAlias() : A).getSpelling().rtrim('=');
  if (Which.matches(OPT_group5_refused))
    return createStringError("'" + Typed + "' is not implemented: this " +
                             Tool.Name + " is hipify's stand-in for AMD's");
  if (Which.matches(Tool.Kind == Family::Perl ? OPT_group3_clang
                                              : OPT_group2_perl) ||
      (Which.matches(OPT_group4_scripts) && !Tool.isScript()))
    return createStringError("'" + Typed + "' is not an option of " +
                             Tool.Name);
  return Error::success();
}

static Error checkOptions(const ArgList &Args, const AmdTool &Tool) {
  for (const Arg *A : Args)
    if (Error Failure = checkOption(*A, Tool))
      return Failure;
  if (Args.hasArg(OPT_default_preprocessor) && !Args.hasArg(OPT_amap))
    return createStringError(
        "'--default-preprocessor', or "
        "'--skip-excluded-preprocessor-conditional-blocks', is not "
        "implemented: "
        "every #if arm is translated. Drop it, or add --amap");

  const Arg *Outputs[] = {Args.getLastArg(OPT_inplace),
                          Args.getLastArg(OPT_no_output, OPT_examine),
                          Args.getLastArg(OPT_o)};
  const Arg *Chosen = nullptr;
  for (const Arg *A : Outputs) {
    if (A && Chosen)
      return createStringError("'" + Chosen->getSpelling() + "' and '" +
                               A->getSpelling() + "' cannot be combined");
    Chosen = A ? A : Chosen;
  }
  if (Args.hasArg(OPT_inplace) && Args.hasArg(OPT_o_dir_EQ))
    return createStringError("'-inplace' and '-o-dir' cannot be combined");
  return Error::success();
}

/// The items of every use of the option \p Id, whose value is a list.
static std::vector<std::string> listItems(const ArgList &Args, OptionId Id) {
  std::vector<std::string> Items;
  for (const Arg *A : Args.filtered(Id))
    for (StringRef Item : llvm::split(A->getValue(), ','))
      if (!Item.empty())
        Items.push_back(Item.str());
  return Items;
}

static Error readInputs(const ArgList &Args, const AmdTool &Tool,
                        Invocation &Call) {
  Call.Inputs = Args.getAllArgValues(OPT_INPUT);
  Call.IncludeFolders = Args.getAllArgValues(OPT_I);
  if (Tool.Kind == Family::Perl)
    llvm::append_range(Call.Inputs, Args.getAllArgValues(OPT_rest));
  else
    for (OptionId Id : {OPT_extra_arg_before_EQ, OPT_rest, OPT_extra_arg_EQ})
      addIncludeFolders(Args.getAllArgValues(Id), ".", Call);

  if (Tool.isScript() && Call.Inputs.empty())
    Call.Inputs = {"."};
  if (Args.hasArg(OPT_p))
    if (Error Failure = readCompileCommands(Args.getLastArgValue(OPT_p), Call))
      return Failure;
  // AMD's hipify-perl takes an empty list of files, as from xargs.
  if (Tool.Kind == Family::Clang && Call.Inputs.empty())
    return createStringError("no input; name a file, or see --help");
  if (Args.hasArg(OPT_inplace) && llvm::is_contained(Call.Inputs, "-"))
    return createStringError("standard input has no place to be written to");
  for (StringRef Input : Call.Inputs)
    if (!Tool.isScript() && fs::is_directory(Input))
      return createStringError("'" + Input + "' is a folder, and " + Tool.Name +
                               " takes files; hipify itself takes both");

  if (Error Failure =
          filterByExtension(Args.getLastArgValue(OPT_filter_EQ, "all"), Call))
    return Failure;
  excludePaths(listItems(Args, OPT_exclude_dirs_EQ), Call);
  excludePaths(listItems(Args, OPT_exclude_files_EQ), Call);
  excludePaths(Args.getAllArgValues(OPT_exclude_path_EQ), Call);
  return Error::success();
}

/// \p Name in the folder that `-o-dir` names, if it names one.
static std::string inOutputFolder(const ArgList &Args, const Twine &Name) {
  StringRef Folder = Args.getLastArgValue(OPT_o_dir_EQ);
  return Folder.empty() ? Name.str() : joinPath(Folder, Name.str());
}

static std::string outputOf(const ArgList &Args, StringRef Input) {
  if (Args.hasArg(OPT_o))
    return inOutputFolder(Args, Args.getLastArgValue(OPT_o));
  return inOutputFolder(
      Args,
      (Args.hasArg(OPT_o_dir_EQ) ? path::filename(Input) : Input) + ".hip");
}

/// Where the statistics go as CSV; empty if they are not asked for.
static std::string statisticsFile(const ArgList &Args, const Invocation &Call) {
  if (Args.hasArg(OPT_o_stats_EQ))
    return inOutputFolder(Args, Args.getLastArgValue(OPT_o_stats_EQ));
  if (!Args.hasArg(OPT_print_stats_csv))
    return {};
  if (Call.Inputs.size() != 1 || fs::is_directory(Call.Inputs.front()))
    return inOutputFolder(Args, "sum_stat.csv");
  return inOutputFolder(Args, path::filename(Call.Inputs.front()) + ".csv");
}

static Mode readMode(const ArgList &Args, const AmdTool &Tool,
                     const Invocation &Call) {
  if (Args.hasArg(OPT_inplace))
    return Mode::InPlace;
  if (Args.hasArg(OPT_no_output, OPT_examine))
    return Mode::Examine;
  if (Args.hasArg(OPT_o))
    return Mode::WriteFiles;
  return Tool.Kind == Family::Perl || llvm::is_contained(Call.Inputs, "-")
             ? Mode::Print
             : Mode::WriteFiles;
}

/// Fails if a file that \p Call writes is also read, or is written twice.
static Error checkOutputs(const Invocation &Call, StringRef Statistics) {
  llvm::StringSet<> Inputs;
  std::vector<std::string> Outputs;
  for (StringRef Input : Call.Inputs)
    if (Inputs.insert(absolutePath(Input)).second &&
        Call.Action == Mode::WriteFiles)
      Outputs.push_back(Call.OutputFor(Input));
  if (!Statistics.empty())
    Outputs.push_back(Statistics.str());

  llvm::StringSet<> Written;
  for (StringRef Output : Outputs) {
    std::string Place = absolutePath(Output);
    if (Inputs.contains(Place))
      return createStringError("the output '" + Output + "' is also an input");
    if (!Written.insert(Place).second)
      return createStringError("two outputs would be written to '" + Output +
                               "'");
  }
  return Error::success();
}

static void readTranslation(const ArgList &Args, Invocation &Call) {
  Call.Translate.KeepChevrons = !Args.hasArg(OPT_launch_macro);
  Call.For.Roc = Args.hasArg(OPT_roc);
  // -whitelist only silences warnings about unsupported names. A name that has
  // a mapping is still translated.
  for (const std::string &Name : listItems(Args, OPT_whitelist_EQ))
    if (std::optional<NameRow> Row = Mapping(Call.For).name(Name);
        !Row || Row->State == Status::Missing)
      Call.Map.Kept.insert(Name);
}

static Error writeStatistics(StringRef Path, ArrayRef<FileResult> Files) {
  if (StringRef Folder = path::parent_path(Path); !Folder.empty())
    if (std::error_code Code =
            fs::create_directories(Folder, true, fs::all_all))
      return fileError("create '" + Folder + "'", Code);
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  writeReport(OS, ReportFormat::Csv, Files);
  return writeLockedOutput(Path, Text);
}

static Expected<ExitCode> translate(const ArgList &Args, const AmdTool &Tool) {
  Invocation Call;
  if (Error Failure = checkOptions(Args, Tool))
    return Failure;
  if (Error Failure = readInputs(Args, Tool, Call))
    return Failure;
  readTranslation(Args, Call);
  Call.Action = readMode(Args, Tool, Call);
  Call.OutputFor = [&](StringRef Input) { return outputOf(Args, Input); };
  Call.Backup = !Args.hasArg(OPT_no_backup);
  // A build file is left alone, unless a translation of it is asked for.
  Call.BuildFiles =
      Call.Action == Mode::Print || Call.Action == Mode::WriteFiles;
  Call.PrintStats =
      Tool.isScript() || Args.hasArg(OPT_print_stats, OPT_examine);
  Call.PrintSummary = false;
  Call.QuietWarnings = Args.hasArg(OPT_quiet_warnings);

  std::string Statistics = statisticsFile(Args, Call);
  if (Error Failure = checkOutputs(Call, Statistics))
    return Failure;
  RunResult Result = run(Call);
  if (Statistics.empty())
    return Result.Code;
  if (Error Failure = writeStatistics(Statistics, Result.Files)) {
    printError(toString(std::move(Failure)));
    return ExitFailed;
  }
  return Result.Code;
}

static Expected<ExitCode> dispatch(const ArgList &Args, const AmdTool &Tool) {
  if (Args.hasArg(OPT_help))
    printHelp(llvm::outs(), Tool);
  else if (Args.hasArg(OPT_version))
    llvm::outs() << "hipify " << version() << ", standing in for " << Tool.Name
                 << '\n';
  else
    return translate(Args, Tool);
  return ExitDone;
}

std::optional<int> runDropIn(StringRef ProgramName,
                             ArrayRef<const char *> Arguments) {
  const AmdTool *Tool = llvm::find_if(AmdTools, [&](const AmdTool &N) {
    return N.Name == path::filename(ProgramName);
  });
  if (Tool == std::end(AmdTools))
    return std::nullopt;

  std::vector<const char *> Words = Arguments;
  if (Tool->isScript())
    Words.insert(Words.begin(), Tool->ScriptOption);
  return runCommand(OptionTable(), Words,
                    [&](const ArgList &Args) { return dispatch(Args, *Tool); });
}

} // namespace hipify
