//===- UserMap.h - The user's own renames and keep-list ---------*- C++ -*-===//

#ifndef HIPIFY_MAPPING_USERMAP_H
#define HIPIFY_MAPPING_USERMAP_H

#include "hipify/Core/LLVM.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <string>
#include <vector>

namespace hipify {

struct UserMap {
  llvm::StringMap<std::string> Names;
  llvm::StringMap<std::string> Headers;
  llvm::StringSet<> Kept;
  std::vector<std::string> KeptPrefixes;

  /// Whether the name or header \p Spelling must stay, with no finding.
  bool keeps(StringRef Spelling) const;
};

/// Adds the rows of the map file \p Text to \p Map; docs/usage.md gives the
/// format. The error names \p Path and the line of each bad row.
Error readUserMap(StringRef Path, StringRef Text, UserMap &Map);

} // namespace hipify

#endif
