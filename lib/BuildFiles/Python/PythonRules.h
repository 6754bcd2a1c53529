//===- PythonRules.h - The rules for a Python file --------------*- C++ -*-===//

#ifndef HIPIFY_LIB_BUILDFILES_PYTHON_PYTHONRULES_H
#define HIPIFY_LIB_BUILDFILES_PYTHON_PYTHONRULES_H

#include "Common/Tidy.h"
#include "Python/PythonRoles.h"

namespace hipify {

struct PythonScript {
  const PythonFile &File;
  const Mapping &Tables;
  PythonRoles Roles;
  /// It builds through torch.utils.cpp_extension, which names the GPUs and the
  /// C++ standard by itself.
  bool UsesPyTorch;
  /// It has its own arm for each vendor's folder, version and flags.
  bool KnowsRocm;
};

/// Whether the string \p Token is a statement by itself, and so documentation.
inline bool isDocstring(const PythonToken &Token) {
  return (&Token)[-1].isEnd() && (&Token)[1].isEnd();
}

/// The parts of \p Text between its blanks.
std::vector<Word> splitAtBlanks(StringRef Text);

/// Translates nvcc's flags, and removes pins of an older C++ than PyTorch's.
void translatePythonFlags(const PythonScript &Script, Editor &Out);

/// Translates the toolkit's folder, libraries and macros, and the questions
/// that a script asks about it.
void translatePythonToolkit(const PythonScript &Script, Editor &Out);

/// Clears away what those rules leave behind, which may not be valid Python
/// yet; a pass for tidy().
void tidyPython(const EditedText &In, Editor &Out);

} // namespace hipify

#endif
