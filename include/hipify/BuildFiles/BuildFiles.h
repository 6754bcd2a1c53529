//===- BuildFiles.h - Translates the files of a build -----------*- C++ -*-===//
//
// As with sources, a first pass keeps a few facts of each file and a second
// translates each in the light of all. Paths are absolute and have no dots.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_BUILDFILES_BUILDFILES_H
#define HIPIFY_BUILDFILES_BUILDFILES_H

#include "hipify/Core/Changes.h"
#include "hipify/Mapping/Mapping.h"
#include <memory>

namespace hipify {

/// Whether the name of \p Path is that of a build file, of any build system.
bool isBuildFile(StringRef Path);

class BuildProject {
public:
  explicit BuildProject(const Mapping &Tables);
  ~BuildProject();

  /// Tells of a C, C++ or CUDA source. \p UsesHip: once translated, it or a
  /// header that it includes needs ROCm's headers. \p NeedsHipCompiler: a host
  /// compiler builds it today, and cannot read those headers.
  void addSource(StringRef Path, bool UsesHip, bool NeedsHipCompiler);

  /// The first pass. Threads may call it at once; their order has no effect.
  void scan(StringRef Path, StringRef Text);

  /// After the first pass: the folder in which the support headers of the
  /// source at \p Path must lie, as in a Python package. Empty if any will do.
  StringRef supportHomeOf(StringRef Path) const;

  /// The second pass, which threads may call at once. \p SupportFolder leads
  /// from the file's folder to where Translation::SupportHeaders are written.
  Expected<Translation> translate(StringRef Path, StringRef Text,
                                  StringRef SupportFolder) const;

private:
  struct Systems;
  std::unique_ptr<Systems> All;
};

} // namespace hipify

#endif
