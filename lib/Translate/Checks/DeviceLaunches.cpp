//===- DeviceLaunches.cpp - Kernels that launch kernels -------------------===//

#include "Rules.h"
#include "hipify/Findings/hazards.h"
#include "llvm/ADT/SetVector.h"

namespace hipify {

void reportDeviceLaunches(const RuleContext &In, Changes &Out) {
  auto Check = [&](const Token *At) {
    if (In.Device.around(At))
      Out.report(finding::DeviceLaunch, At->text(),
                 "HIP cannot launch a kernel from device code");
  };
  llvm::SetVector<StringRef> Macros;
  auto CheckOrFollow = [&](const Token *At) {
    if (!At->inDirective())
      Check(At);
    else if (const Directive *Line = In.File.directiveAt(At->text());
             Line->What == Directive::Kind::Define)
      Macros.insert(Line->macroName());
  };
  for (const Launch &L : In.Launches)
    if (L.Arguments || L.OpenChevrons.front().inDirective())
      CheckOrFollow(L.OpenChevrons.begin());
  // The list grows on the way.
  for (size_t Done = 0; Done < Macros.size();)
    llvm::for_each(In.File.uses(Macros[Done++]), CheckOrFollow);
}

} // namespace hipify
