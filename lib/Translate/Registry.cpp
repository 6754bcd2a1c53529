//===- Registry.cpp - Lists and runs the rules of Rules.def ---------------===//

#include "hipify/Translate/Registry.h"
#include "Rules.h"

namespace hipify {

#define RULE(NAME, FUNCTION, FILES, SUMMARY)                                   \
  void FUNCTION(const RuleContext &, Changes &);
#define STEP(NAME, SUMMARY)
#include "Rules.def"

ArrayRef<RuleInfo> allRules() {
  static constexpr RuleInfo Rules[] = {
#define RULE(NAME, FUNCTION, FILES, SUMMARY) {NAME, SUMMARY},
#define STEP(NAME, SUMMARY) {NAME, SUMMARY},
#include "Rules.def"
  };
  return Rules;
}

bool beginRule(StringRef Name, const TranslateOptions &Opts, Changes &Out) {
  if (Opts.Trace)
    Out.traceAs(Name);
  return !Opts.disables(Name);
}

void runRules(const RuleContext &In, Changes &Out) {
  enum FileSet { AllFiles, CudaFiles };
  static constexpr struct {
    StringRef Name;
    void (*Run)(const RuleContext &, Changes &);
    FileSet Files;
  } Rules[] = {
#define RULE(NAME, FUNCTION, FILES, SUMMARY) {NAME, FUNCTION, FILES},
#define STEP(NAME, SUMMARY)
#include "Rules.def"
  };
  for (const auto &Rule : Rules)
    if ((Rule.Files == AllFiles || In.Context.CompiledAsCuda) &&
        beginRule(Rule.Name, In.Opts, Out))
      Rule.Run(In, Out);
}

} // namespace hipify
