//===- DeviceRuntimeCalls.cpp - The runtime API in device code ------------===//

#include "Rules.h"
#include "hipify/Findings/calls.h"

namespace hipify {

/// CUDA offers part of its runtime to kernels, for dynamic parallelism.
void reportDeviceRuntimeCalls(const RuleContext &In, Changes &Out) {
  for (const KnownName &Name : In.Names) {
    if (Name.Row.Kind != NameKind::Function || Name.Row.Library != "runtime" ||
        Name.Row.State == Status::Missing || Name.HasStandIn)
      continue;
    for (const Token *Use : Name.Uses)
      if (const DeviceFunction *Caller = In.Device.around(Use);
          Caller && !Caller->IsHostToo)
        Out.report(finding::UnsupportedCall, Use->text(),
                   "'" + Name.Row.Cuda +
                       "' is called in device code, where HIP has no runtime "
                       "API; move the call to the host",
                   Name.Row.Cuda);
  }
}

} // namespace hipify
