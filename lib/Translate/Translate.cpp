//===- Translate.cpp - Runs the rules -------------------------------------===//

#include "hipify/Translate/Translate.h"
#include "CudaEnvironment.h"
#include "KnownNames.h"
#include "Rules/Includes/Preamble.h"
#include "Rules/Warps/WarpWidth.h"
#include "hipify/Findings/device.h"
#include "hipify/Findings/names.h"
#include "hipify/Mapping/Limits.h"

namespace hipify {

static std::vector<IncludeLine> includeLines(const ParsedFile &File,
                                             const FileContext &Context,
                                             const Mapping &Tables) {
  static const IncludeContext Foreign;
  std::vector<IncludeLine> Lines;
  for (const Directive &Line : File.directives()) {
    if (Line.What != Directive::Kind::Include)
      continue;
    const IncludeContext &Known = Lines.size() < Context.Includes.size()
                                      ? Context.Includes[Lines.size()]
                                      : Foreign;
    Lines.push_back({&Line, &Known,
                     Known.IsProjectFile ? std::nullopt
                                         : Tables.header(Line.includedPath())});
  }
  return Lines;
}

namespace {

/// A RuleContext, with the objects that it refers to.
struct FileAnalysis {
  FileAnalysis(const ParsedFile &File, const FileContext &Context,
               const Mapping &Tables, TranslateOptions Given,
               ArrayRef<TableSymbol> Symbols)
      : Opts(std::move(Given)), Outside(Tables, Context.Visible),
        Names(File, Outside),
        In{File,
           Context,
           Tables,
           Opts,
           Names,
           DeviceCode(File),
           Context.CompiledAsCuda ? findLaunches(File) : std::vector<Launch>(),
           includeLines(File, Context, Tables),
           knownNames(Names, Symbols, Context, Tables)} {}

  void run(Changes &Out) {
    if (!Opts.NativeWarps && beginRule("warp-width", Opts, Out))
      Opts.NativeWarps = In.IsWrittenForWavefronts = needsNativeWarps(In, Out);
    runRules(In, Out);
  }

  TranslateOptions Opts;
  CudaEnvironment Outside;
  Resolver Names;
  RuleContext In;
};

} // namespace

/// A file that is HIP already is not edited. Its blockers are still reported,
/// so that a translated tree can be examined again.
static Translation blockersOnly(Translation Result) {
  Result.Edits.clear();
  Result.Stats.Counts.clear();
  llvm::erase_if(Result.Findings, [](const Finding &F) {
    return F.Kind->Work != Effort::Blocked || F.Kind->is(finding::NeedsSupport);
  });
  return Result;
}

/// Drops the findings about 64 lanes if all of the user's GPUs have 32.
static void dropForNarrowGpus(const TranslateOptions &Opts,
                              std::vector<Finding> &Findings) {
  if (!Opts.Gpus.empty() && gpusWhere(Opts.Gpus, [](const GpuFamily &Gpu) {
                              return Gpu.Lanes > 32;
                            }).empty())
    llvm::erase_if(Findings, [](const Finding &F) {
      return F.Kind->is(finding::WarpSizeQuery) ||
             F.Kind->is(finding::Assumes32Lanes);
    });
}

Translation translateFile(const ParsedFile &File, const FileContext &Context,
                          const Mapping &Tables, const TranslateOptions &Opts) {
  Changes Out(File.text());
  FileAnalysis Analysis(File, Context, Tables, Opts,
                        tableSymbols(File, Tables));
  Analysis.run(Out);
  if (Context.IsHip)
    return blockersOnly(std::move(Out).finish());

  std::vector<StringRef> Support;
  if (!Context.IsFragment && beginRule("add-includes", Opts, Out))
    Support = addIncludes(Analysis.In, Out);
  if (StringRef At = File.firstUnbalanced();
      !At.empty() && !Context.IsFragment &&
      (Out.hasEdits() || !Analysis.In.Launches.empty()))
    Out.report(finding::UnbalancedBrackets, At,
               "this '" + At.take_until([](char C) { return C <= ' '; }) +
                   "' has no partner");

  Translation Result = std::move(Out).finish();
  dropForNarrowGpus(Opts, Result.Findings);
  Result.SupportHeaders = std::move(Support);
  Result.NativeWarps = Analysis.Opts.NativeWarps;
  return Result;
}

bool isPlain(const ParsedFile &File, const Mapping &Tables,
             const TranslateOptions &Opts) {
  if (Opts.disables("skip-plain-files"))
    return false;
  FileContext AsCuda;
  FileAnalysis Analysis(File, AsCuda, Tables, Opts, /*Symbols=*/{});
  Changes Out(File.text());
  Analysis.run(Out);
  return Analysis.In.Launches.empty() && !Out.hasEdits() &&
         Out.needs().empty() && std::move(Out).finish().Findings.empty();
}

bool affectsPlainFile(const FileContext &Context) {
  return Context.Visible.involvesCuda() ||
         llvm::any_of(Context.Includes,
                      std::mem_fn(&IncludeContext::involvesToolkit));
}

HeaderSet fragmentNeeds(const ParsedFile &File, const FileContext &Context,
                        const Mapping &Tables, const TranslateOptions &Opts) {
  HeaderSet Needs;
  if (Context.IsHip)
    return Needs;
  Changes Out(File.text());
  FileAnalysis Analysis(File, Context, Tables, Opts,
                        tableSymbols(File, Tables));
  Analysis.run(Out);
  for (const HeaderNeed &Need : Out.needs())
    Needs.insert(headerKey(Need));
  for (const IncludeContext &Include : Context.Includes)
    Needs.insert(Include.Needs.begin(), Include.Needs.end());
  return Needs;
}

} // namespace hipify
