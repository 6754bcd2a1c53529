//===- PythonRoles.h - What the values in a build script are for *- C++ -*-===//
//
// Nothing is evaluated. `extra_cuda_cflags=flags` makes `flags` nvcc's, and
// with it whatever any statement assigns or appends to that name, or returns
// from a function of that name.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_BUILDFILES_PYTHON_PYTHONROLES_H
#define HIPIFY_LIB_BUILDFILES_PYTHON_PYTHONROLES_H

#include "Python/PythonSyntax.h"

namespace hipify {

enum PythonRole : unsigned {
  ForNvcc = 1 << 0,
  ForHostCompiler = 1 << 1,
  NamesLibraries = 1 << 2,
  NamesMacros = 1 << 3,
  NamesPackageData = 1 << 4,
};

class PythonRoles {
public:
  explicit PythonRoles(const PythonFile &File);

  /// The PythonRole bits of the value that \p Token is a part of.
  unsigned of(const PythonToken &Token) const { return Roles[&Token - First]; }

private:
  const PythonToken *First;
  std::vector<unsigned> Roles;
};

/// Whether \p File asks if PyTorch is ROCm's, and so builds for both vendors.
bool knowsRocm(const PythonFile &File);

/// The blocks of \p File that only run if PyTorch is not ROCm's.
std::vector<StringRef> nvidiaBlocks(const PythonFile &File);

} // namespace hipify

#endif
