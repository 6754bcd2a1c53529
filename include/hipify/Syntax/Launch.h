//===- Launch.h - Kernel launches -------------------------------*- C++ -*-===//

#ifndef HIPIFY_SYNTAX_LAUNCH_H
#define HIPIFY_SYNTAX_LAUNCH_H

#include "hipify/Syntax/ParsedFile.h"

namespace hipify {

/// `Kernel <<< Configuration >>> ( ... )`. A macro may hold only a part.
struct Launch {
  TokenRange Kernel; ///< Empty if it does not stand before the chevrons.
  /// Several tokens each where spaces split them, as in `<< <`.
  TokenRange OpenChevrons;
  TokenRange CloseChevrons; ///< Empty if the run ends first.
  SmallVector<TokenRange, 4> Configuration;
  const Token *Arguments = nullptr; ///< The `(`, if one follows and is closed.
};

/// How many `>` among the closing chevrons, which \p L has, end template
/// arguments of its last parameter.
unsigned surplusAngles(const Launch &L);

/// The launches in code, then those in macro bodies.
std::vector<Launch> findLaunches(const ParsedFile &File);

} // namespace hipify

#endif
