//===- WmmaSpeed.cpp - Notes what translated WMMA costs -------------------===//

#include "Rules.h"
#include "hipify/Findings/device.h"
#include "hipify/Findings/ptx.h"

namespace hipify {

void noteWmmaSpeed(const RuleContext &In, Changes &Out) {
  if (!In.Tables.target().Support)
    return;
  for (const Token *Use : In.File.uses("mma_sync")) {
    bool IsWmma = Use[-1].is(tok::coloncolon) ? Use[-2].is("wmma")
                                              : !In.File.uses("nvcuda").empty();
    if (!IsWmma || Out.isProtected(Use->text()) || Out.isSilent(Use->text()))
      continue;
    Out.report(finding::TensorCoreSpeed, Use->text(),
               "WMMA is translated in NVIDIA's layout; a kernel written for "
               "AMD's matrix cores will be faster",
               "wmma");
    if (In.Opts.NativeWarps)
      Out.report(finding::Assumes32Lanes, Use->text(),
                 "a fragment still spans 32 lanes, and a warp may now have 64",
                 "wmma");
    return;
  }
}

} // namespace hipify
