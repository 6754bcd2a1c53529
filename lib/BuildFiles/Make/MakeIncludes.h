//===- MakeIncludes.h - Which Makefiles are read together -------*- C++ -*-===//

#ifndef HIPIFY_LIB_BUILDFILES_MAKEINCLUDES_H
#define HIPIFY_LIB_BUILDFILES_MAKEINCLUDES_H

#include "Make/MakeSyntax.h"
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace hipify {

struct Makefile {
  std::string Path;
  std::string Text;
  /// Slices of Text, which is parsed once however many files include it. If
  /// several do, only its digest() is kept.
  std::vector<MakeStatement> Statements;
  bool MayMentionCuda = false;
  bool ExportsAll = false;
  std::vector<StringRef> IncludedNames;
  /// With the nearest Makefile above whose exported variables it reads.
  std::vector<const Makefile *> Includes;
  std::vector<const Makefile *> Includers;
};

class MakeIncludes {
public:
  /// Threads may call it at once, until readAlongWith() is first called.
  void add(StringRef Path, StringRef Text);

  /// The files that include the one at \p Path, and all that these or it
  /// include, at any depth. Threads may call it at once.
  std::vector<const Makefile *> readAlongWith(StringRef Path) const;

private:
  void resolveIncludes() const;
  void resolveExports() const;
  void digestSharedFiles() const;

  std::mutex Lock;
  mutable std::once_flag Resolved;
  mutable std::map<std::string, std::unique_ptr<Makefile>, std::less<>> Files;
};

} // namespace hipify

#endif
