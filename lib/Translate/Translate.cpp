//===- Translate.cpp - Runs the rules -------------------------------------===//

#include "hipify/Translate/Translate.h"
#include "KnownNames.h"
#include "Rules/Includes/Preamble.h"
#include "Rules/Warps/Warps.h"
#include "hipify/Findings/names.h"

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

static RuleContext makeContext(const ParsedFile &File,
                               const FileContext &Context,
                               const Mapping &Tables,
                               const TranslateOptions &Opts) {
  return {File,
          Context,
          Tables,
          Opts,
          DeviceCode(File),
          Context.CompiledAsCuda ? findLaunches(File) : std::vector<Launch>(),
          includeLines(File, Context, Tables),
          knownNames(File, tableSymbols(File, Tables), Context, Tables)};
}

/// Code that is HIP already stays, but what cannot work in it is still worth a
/// word, as when a translated tree is examined.
static Translation blockersOnly(Translation Result) {
  Result.Edits.clear();
  Result.Stats.Counts.clear();
  llvm::erase_if(Result.Findings, [](const Finding &F) {
    return F.Kind->Work != Effort::Blocked || F.Kind->is(finding::NeedsSupport);
  });
  return Result;
}

Translation translateFile(const ParsedFile &File, const FileContext &Context,
                          const Mapping &Tables, const TranslateOptions &Opts) {
  Changes Out(File.text());
  TranslateOptions Fitted = fitWarpWidth(File, Context, Tables, Opts, Out);
  RuleContext In = makeContext(File, Context, Tables, Fitted);
  runRules(In, Out);
  if (Context.IsHip)
    return blockersOnly(std::move(Out).finish());

  std::vector<StringRef> Support;
  if (!Context.IsFragment && beginRule("add-includes", Opts, Out))
    Support = addIncludes(In, Out);
  if (StringRef At = File.firstUnbalanced();
      !At.empty() && !Context.IsFragment &&
      (Out.hasEdits() || !In.Launches.empty()))
    Out.report(finding::UnbalancedBrackets, At,
               "this '" + At.take_until([](char C) { return C <= ' '; }) +
                   "' has no partner");

  Translation Result = std::move(Out).finish();
  Result.SupportHeaders = std::move(Support);
  Result.NativeWarps = Fitted.NativeWarps;
  return Result;
}

bool isPlain(const ParsedFile &File, const Mapping &Tables,
             const TranslateOptions &Opts) {
  if (Opts.disables("skip-plain-files"))
    return false;
  FileContext AsCuda;
  RuleContext In{File,
                 AsCuda,
                 Tables,
                 Opts,
                 DeviceCode(File),
                 findLaunches(File),
                 includeLines(File, AsCuda, Tables),
                 /*Names=*/{}};
  Changes Out(File.text());
  runRules(In, Out);
  return In.Launches.empty() && !Out.hasEdits() && Out.needs().empty() &&
         std::move(Out).finish().Findings.empty();
}

bool affectsPlainFile(const FileContext &Context) {
  const Shorthands &Short = Context.Short;
  return !Short.Pastes.empty() || !Short.Namespaces.empty() ||
         !Short.Opened.empty() || !Short.Joins.empty() ||
         !Short.Vectors.empty() || !Short.Prototypes.empty() ||
         !Short.VectorHolders.empty() || !Short.NativeWidths.empty() ||
         llvm::any_of(Context.Includes, [](const IncludeContext &Include) {
           return !Include.Needs.empty() || !Include.MayProvide.empty() ||
                  Include.MacrosUseRuntime;
         });
}

HeaderSet fragmentNeeds(const ParsedFile &File, const FileContext &Context,
                        const Mapping &Tables, const TranslateOptions &Opts) {
  HeaderSet Needs;
  if (Context.IsHip)
    return Needs;
  Changes Out(File.text());
  TranslateOptions Fitted = fitWarpWidth(File, Context, Tables, Opts, Out);
  RuleContext In = makeContext(File, Context, Tables, Fitted);
  runRules(In, Out);
  for (const HeaderNeed &Need : Out.needs())
    Needs.insert(headerKey(Need));
  for (const IncludeContext &Include : Context.Includes)
    Needs.insert(Include.Needs.begin(), Include.Needs.end());
  return Needs;
}

} // namespace hipify
