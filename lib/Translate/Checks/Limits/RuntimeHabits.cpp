//===- RuntimeHabits.cpp - Uses of the runtime that only CUDA forgives ----===//

#include "Rules.h"
#include "hipify/Findings/limits.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

/// The calls of the runtime and driver APIs that return a status, in the order
/// of the text.
static std::vector<const Token *> runtimeCalls(const RuleContext &In) {
  std::vector<const Token *> Calls;
  for (const KnownName &Name : In.Names) {
    const NameRow &Row = Name.Row;
    if (Row.Kind == NameKind::Function && Row.Cuda.starts_with("cu") &&
        (Row.Library == "runtime" || Row.Library == "driver") &&
        !Row.Cuda.contains("GetError") && !Row.Cuda.contains("ChannelDesc"))
      llvm::copy_if(Name.Uses, std::back_inserter(Calls), [](const Token *Use) {
        return !Use->inDirective() && Use[1].is(tok::l_paren);
      });
  }
  llvm::sort(Calls);
  return Calls;
}

void reportCallbackCalls(const RuleContext &In, Changes &Out) {
  for (StringRef Enqueue : {"cudaLaunchHostFunc", "cudaStreamAddCallback",
                            "cuLaunchHostFunc", "cuStreamAddCallback"})
    for (const Token *Use : In.cudaUses(Enqueue)) {
      std::optional<Call> Site = parseCall(Use);
      if (!Site || Site->Arguments.size() < 2 || Site->Arguments[1].empty())
        continue;
      // A lambda, or a function of this file.
      const Token *Last = &Site->Arguments[1].back();
      const Token *Body = Last->is(tok::r_brace) ? Last->partner() : nullptr;
      if (Last->isIdentifier())
        for (const Declaration &Decl : In.Resolver.lookup(Last))
          Body = Decl.Body ? Decl.Body : Body;
      if (!Body || !Body->partner())
        continue;
      std::vector<const Token *> Calls = runtimeCalls(In);
      auto Inside = llvm::lower_bound(Calls, Body);
      if (Inside != Calls.end() && *Inside < Body->partner())
        Out.report(finding::CallbackCallsRuntime, Use->text(),
                   "this callback calls '" + (*Inside)->text() +
                       "', which can deadlock ROCm's runtime",
                   Enqueue);
    }
}

void reportLostLaunchErrors(const RuleContext &In, Changes &Out) {
  RocmVersion Rocm = In.Tables.target().Rocm;
  if (Rocm.empty() || Rocm.getMajor() >= 7 || In.Launches.empty())
    return;
  auto IsCheck = [](const Token *Name) {
    return Name->isOneOf("cudaGetLastError", "cudaPeekAtLastError");
  };
  std::vector<const Token *> Calls = runtimeCalls(In);
  for (const Launch &L : In.Launches) {
    const Token *At = L.OpenChevrons.begin();
    const Token *Block = At->inDirective() ? nullptr : In.File.enclosing(At);
    if (!Block || !Block->partner())
      continue;
    auto Next = llvm::lower_bound(Calls, At);
    auto Check = std::find_if(Next, Calls.end(), IsCheck);
    if (Check != Next && Check != Calls.end() && *Check < Block->partner())
      Out.report(finding::LostLaunchError, At->text(),
                 "on ROCm 6, '" + (*Next)->text() +
                     "' clears this launch's error before '" +
                     (*Check)->text() + "' reads it");
  }
}

void reportRandomSequences(const RuleContext &In, Changes &Out) {
  for (const Token *Use : In.cudaUses("curand_init").take_front())
    Out.report(finding::RandomSequence, Use->text(),
               "hipRAND gives other numbers than cuRAND for the same seed",
               "curand_init");
}

} // namespace hipify
