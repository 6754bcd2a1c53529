//===- CommandLine.cpp - The hipify command -------------------------------===//

#include "hipify/Driver/CommandLine.h"
#include "Arguments.h"
#include "Lookup.h"
#include "Output/Ledger.h"
#include "hipify/Core/Version.h"
#include "hipify/Mapping/Limits.h"
#include "hipify/Report/Report.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

namespace hipify {

using namespace llvm::opt;
using llvm::createStringError;

namespace {

enum OptionId {
  OPT_INVALID,
#define OPTION(...) LLVM_MAKE_OPT_ID(__VA_ARGS__),
#include "Options.inc"
#undef OPTION
};

#define OPTTABLE_STR_TABLE_CODE
#define OPTTABLE_PREFIXES_TABLE_CODE
#include "Options.inc"
#undef OPTTABLE_STR_TABLE_CODE
#undef OPTTABLE_PREFIXES_TABLE_CODE

constexpr OptTable::Info Infos[] = {
#define OPTION(...) LLVM_CONSTRUCT_OPT_INFO(__VA_ARGS__),
#include "Options.inc"
#undef OPTION
};

struct OptionTable : GenericOptTable {
  OptionTable() : GenericOptTable(OptionStrTable, OptionPrefixesTable, Infos) {}
};

} // namespace

static void printHelp(raw_ostream &OS) {
  OS << R"(Translates CUDA sources and build files to HIP.

Usage: hipify [OPTION]... PATH...

Examples:
  hipify saxpy.cu                       print the translation; - is stdin
  hipify project -o ported              write a translated copy of a folder
  hipify --inplace src include          translate where they are
  hipify --examine project --report=port.html
                                        see how hard the port is
  hipify project -o ported --repair     also fix what only types can tell
)";
  printOptions(OS, OptionTable());
  OS << "\nLong options take one dash or two.\n"
        "Exit status: 0 done, warnings allowed; 1 a file, --Werror or --verify "
        "failed; 2 wrong call.\n";
}

static Error readTarget(const ArgList &Args, Invocation &Call) {
  Call.Translate.KeepChevrons = Args.hasArg(OPT_chevrons);
  Call.For.Roc = Args.hasArg(OPT_roc);
  Call.For.Support = !Args.hasArg(OPT_no_support);

  Call.Translate.Trace = Args.hasArg(OPT_trace);
  Call.Translate.DisabledRules = Args.getAllArgValues(OPT_disable_rule_EQ);
  if (Error Failure = checkRuleNames(Call.Translate.DisabledRules))
    return Failure;

  for (const Arg *A : Args.filtered(OPT_offload_arch_EQ))
    for (StringRef Gpu : llvm::split(A->getValue(), ',')) {
      if (gpuFamily(Gpu))
        Call.Translate.Gpus.push_back(Gpu.split(':').first.str());
      else if (Gpu != "native")
        return createStringError(
            "--offload-arch takes AMD GPUs such as gfx942, not '" + Gpu + "'");
    }

  StringRef Warp = Args.getLastArgValue(OPT_warp_EQ, "32");
  Call.Translate.NativeWarps = Warp == "native";
  if (Warp != "32" && Warp != "native")
    return createStringError("--warp takes 32 or native, not '" + Warp + "'");

  if (const Arg *Version = Args.getLastArg(OPT_rocm_version_EQ)) {
    StringRef Text = Version->getValue();
    std::optional<RocmVersion> Release = parseRocmVersion(Text);
    if (!Release)
      return createStringError("--rocm-version takes 6.4 or 7.x, not '" + Text +
                               "'");
    Call.For.Rocm = *Release;
  }

  for (const std::string &Path : Args.getAllArgValues(OPT_map_EQ)) {
    Expected<FileData> Data = readText(Path);
    if (!Data)
      return createStringError(Path + ": " + toString(Data.takeError()));
    if (Error Failure = readUserMap(Path, Data->text(), Call.Map))
      return Failure;
  }
  return Error::success();
}

/// -I and the flags after `--` serve the token pass too.
static void readCompilerFlags(const ArgList &Args, Invocation &Call) {
  std::vector<std::string> Flags;
  for (const Arg *A : Args.filtered(OPT_I, OPT_D))
    Flags.push_back((A->getSpelling() + A->getValue()).str());
  llvm::append_range(Flags, Args.getAllArgValues(OPT_compiler_flags));
  addIncludeFolders(Flags, /*Folder=*/"", Call);

  if (!Args.hasArg(OPT_verify, OPT_repair))
    return;
  SemanticOptions &Options = Call.Semantic.emplace();
  Options.Repair = Args.hasArg(OPT_repair);
  Options.RocmPath = Args.getLastArgValue(OPT_rocm_path_EQ);
  StringRef Gpus = Args.getLastArgValue(OPT_offload_arch_EQ);
  Options.OffloadArch = Gpus.drop_front(Gpus.rfind(',') + 1);
  Options.CompileCommands = Args.getLastArgValue(OPT_p);
  Options.Flags = std::move(Flags);
  Options.Trace = Call.Translate.Trace;
  Options.DisabledRules = Call.Translate.DisabledRules;
}

/// The choice between a file and a folder for `-o`.
static Error readOutput(Invocation &Call) {
  if (Call.Inputs.size() > 1)
    return createStringError("-o takes one input; name the folder that holds "
                             "them, or use --inplace");
  StringRef Input = Call.Inputs.front();
  if (!fs::is_directory(Input)) {
    std::string Target = Call.Output;
    if (fs::is_directory(Target) || Target.back() == '/') {
      if (Input == "-")
        return createStringError("standard input has no name, so -o must name "
                                 "a file, and '" +
                                 Target + "' is a folder");
      Target = joinPath(Target, llvm::sys::path::filename(Input));
    }
    if (fs::is_regular_file(Input) && fs::equivalent(Input, Target))
      return createStringError("-o names the input itself; use --inplace");
    Call.Action = Target == "-" ? Mode::Print : Mode::WriteFiles;
    Call.OutputFor = [Target](StringRef) { return Target; };
    return Error::success();
  }
  Call.Action = Mode::CopyTree;
  if (Call.Output == "-" ||
      (fs::exists(Call.Output) && !fs::is_directory(Call.Output)))
    return createStringError("'" + Input +
                             "' is a folder, so -o must name one, and '" +
                             Call.Output + "' is not");
  if (isWithin(absolutePath(Input), absolutePath(Call.Output)))
    return createStringError("the output '" + Call.Output +
                             "' holds the input '" + Input +
                             "'; name another folder, or use --inplace");
  std::error_code Code;
  if (isWithin(absolutePath(Call.Output), absolutePath(Input)) &&
      fs::directory_iterator(Call.Output, Code) != fs::directory_iterator() &&
      !fs::exists(joinPath(Call.Output, LedgerName)))
    return createStringError("'" + Call.Output +
                             "' is a part of the input; name a new folder");
  return Error::success();
}

static Error readMode(const ArgList &Args, Invocation &Call) {
  const Arg *Chosen = nullptr;
  for (const Arg *A :
       Args.filtered(OPT_o, OPT_inplace, OPT_restore, OPT_diff, OPT_examine)) {
    if (Chosen && Chosen->getOption().getID() != A->getOption().getID())
      return createStringError("'" + Chosen->getSpelling() + "' and '" +
                               A->getSpelling() + "' cannot be combined");
    Chosen = A;
  }
  if (Args.hasArg(OPT_no_backup) && !Args.hasArg(OPT_inplace))
    return createStringError("--no-backup goes with --inplace");
  if (Args.hasArg(OPT_inplace, OPT_restore) &&
      llvm::is_contained(Call.Inputs, "-"))
    return createStringError("standard input has no place to be written to");

  if (Args.hasArg(OPT_o)) {
    Call.Output = Args.getLastArgValue(OPT_o);
    return Call.Output.empty() ? createStringError("'-o' needs a value")
                               : readOutput(Call);
  }
  if (Chosen) {
    Call.Action = Args.hasArg(OPT_inplace)   ? Mode::InPlace
                  : Args.hasArg(OPT_restore) ? Mode::Restore
                  : Args.hasArg(OPT_diff)    ? Mode::Diff
                                             : Mode::Examine;
    return Error::success();
  }
  for (StringRef Input : Call.Inputs) {
    if (!fs::is_directory(Input))
      continue;
    if (Call.Reports.empty() && !Args.hasArg(OPT_verify))
      return createStringError(
          "'" + Input +
          "' is a folder. Choose -o OUT for a translated copy, "
          "--inplace, --diff or --examine");
    Call.Action = Mode::Examine;
  }
  return Error::success();
}

static Error readInvocation(const ArgList &Args, Invocation &Call) {
  Call.Inputs = Args.getAllArgValues(OPT_INPUT);
  if (const Arg *Rest = Args.getLastArg(OPT_compiler_flags);
      Rest && Rest->getNumValues())
    if (StringRef First = Rest->getValue();
        !First.starts_with("-") || fs::exists(First))
      return createStringError(
          "'" + First +
          "' follows --, which is for compiler flags; name inputs before it" +
          (First.starts_with("-") ? ", this one as './" + First.str() + "'"
                                  : ""));
  if (Call.Inputs.empty())
    return createStringError(
        "no input; name a file, a folder or -, or see --help");
  Call.Backup = !Args.hasArg(OPT_no_backup);
  Call.Excludes = Args.getAllArgValues(OPT_exclude_EQ);
  Call.BuildFiles = !Args.hasArg(OPT_no_build_files);
  Call.PrintStats = Args.hasArg(OPT_print_stats, OPT_examine);
  Call.QuietWarnings = Args.hasArg(OPT_quiet_warnings);
  Call.WarningsAreErrors = Args.hasArg(OPT_Werror);
  readCompilerFlags(Args, Call);
  if (Args.hasArg(OPT_p) && !Call.Semantic && !Call.QuietWarnings)
    printNote("-p has no effect without --verify or --repair");

  if (const Arg *Jobs = Args.getLastArg(OPT_j))
    if (StringRef Text = Jobs->getValue();
        Text.getAsInteger(10, Call.Jobs) || !Call.Jobs || Call.Jobs > 1024)
      return createStringError("-j takes a number from 1 to 1024, not '" +
                               Text + "'");
  Call.Reports = Args.getAllArgValues(OPT_report_EQ);
  for (StringRef Path : Call.Reports)
    if (!reportFormat(Path))
      return createStringError(
          "--report '" + Path +
          "': the name must end in .html, .json, .sarif or .csv");
  for (StringRef Path : Call.Reports)
    if (llvm::any_of(Args.filtered(OPT_INPUT, OPT_o), [&](const Arg *A) {
          return absolutePath(A->getValue()) == absolutePath(Path);
        }))
      return createStringError("--report '" + Path +
                               "' would overwrite an input or the output");
  return readMode(Args, Call);
}

static Expected<ExitCode> dispatch(const ArgList &Args) {
  if (Args.hasArg(OPT_help)) {
    printHelp(llvm::outs());
    return ExitDone;
  }
  if (Args.hasArg(OPT_version)) {
    llvm::outs() << "hipify " << version()
                 << " (LLVM " LLVM_VERSION_STRING ")\n";
    return ExitDone;
  }
  if (Args.hasArg(OPT_list_rules))
    return listRules(llvm::outs());
  if (Args.hasArg(OPT_explain_EQ))
    return explain(llvm::outs(), Args.getLastArgValue(OPT_explain_EQ));

  Invocation Call;
  if (Error Failure = readTarget(Args, Call))
    return Failure;
  if (Args.hasArg(OPT_query_EQ))
    return query(llvm::outs(), Mapping(Call.For, Call.Map),
                 Args.getLastArgValue(OPT_query_EQ));
  if (Error Failure = readInvocation(Args, Call))
    return Failure;
  auto Result = std::make_unique<RunResult>(run(Call));
  ExitCode Code = Result->Code;
  llvm::BuryPointer(std::move(Result));
  return Code;
}

ExitCode runCommandLine(ArrayRef<const char *> Arguments) {
  return runCommand(OptionTable(), Arguments, dispatch);
}

} // namespace hipify
