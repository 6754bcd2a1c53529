//===- BuildFiles.cpp - Translates CMake and Make files -------------------===//

#include "hipify/BuildFiles/BuildFiles.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/Path.h"

namespace hipify {

bool isBuildFile(StringRef Path) {
  StringRef Name = llvm::sys::path::filename(Path);
  return Name == "CMakeLists.txt" || Name == "Makefile";
}

struct BuildProject::Facts {};

BuildProject::BuildProject(const Mapping &) {}
BuildProject::~BuildProject() = default;

void BuildProject::addSource(StringRef, bool) {}

void BuildProject::scan(StringRef, StringRef) {}

Expected<Translation> BuildProject::translate(StringRef, StringRef Text,
                                              StringRef) const {
  Changes Out(Text);
  if (size_t At = Text.find("nvcc"); At != StringRef::npos)
    Out.report("build-system", Text.substr(At, 4),
               "this build file uses CUDA and is not translated");
  return std::move(Out).finish();
}

} // namespace hipify
