//===- StdInDevice.cpp - Device functions that HIP has outside std --------===//

#include "Rules.h"

namespace hipify {

/// HIP declares its device overloads after <cstdio> and <cstdlib> have put the
/// host's into `std`. The global name finds both.
void unqualifyDeviceCalls(const RuleContext &In, Changes &Out) {
  for (StringRef Name : {"printf", "abort"})
    for (const Token *Use : In.File.uses(Name))
      if (Use[-1].is(tok::coloncolon) && Use[-2].is("std") &&
          !Use[-3].is(tok::coloncolon) && In.Device.around(Use))
        Out.edit(replace(Use[-2].text(), ""));
}

} // namespace hipify
