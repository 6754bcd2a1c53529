//===- LaunchBounds.cpp - The second argument of __launch_bounds__ --------===//

#include "Rules.h"
#include "hipify/Findings/hazards.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

/// The second bound counts blocks on a multiprocessor in CUDA, and wavefronts
/// on a SIMD in HIP.
void convertLaunchBounds(const RuleContext &In, Changes &Out) {
  for (const Token *Use : In.cudaUses("__launch_bounds__")) {
    std::optional<Call> Bounds = parseCall(Use);
    if (!Bounds || Bounds->Arguments.empty() || startsDirective(Use))
      continue;
    const Token &Last = Bounds->Arguments.back().empty()
                            ? *Use
                            : Bounds->Arguments.back().front();
    bool MayBeList = Last.is("__VA_ARGS__") || In.Resolver.isListMacro(Last);
    // One block at least is what any launch needs.
    if (!MayBeList &&
        (Bounds->Arguments.size() == 1 ||
         (Bounds->Arguments.size() == 2 && spell(Bounds->Arguments[1]) == "1")))
      continue;
    if (MayBeList || Bounds->Arguments.size() > 2 ||
        !In.Tables.target().Support) {
      Out.report(
          finding::LaunchBounds, Use->text(),
          "HIP reads the second bound as wavefronts on each SIMD, not as "
          "blocks, and has no third");
    } else if (Out.edit(replace(Use->text(), "HIPIFY_LAUNCH_BOUNDS"))) {
      Out.needSupport("launch_bounds.h", Use->text());
      Out.count(
          {"__launch_bounds__", "HIPIFY_LAUNCH_BOUNDS", "define", "device"});
    }
  }
}

} // namespace hipify
