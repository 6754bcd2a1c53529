//===- CMakeSyntax.h - Commands and words of a CMake file -------*- C++ -*-===//
//
// Any bytes are read, in linear time. All results are slices of the text.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_BUILDFILES_CMAKESYNTAX_H
#define HIPIFY_LIB_BUILDFILES_CMAKESYNTAX_H

#include "Common/Toolchain.h"

namespace hipify {

struct CMakeArgument {
  StringRef Text;  ///< With its quotes or brackets.
  StringRef Value; ///< Without them; escapes stay as they are.

  bool isQuoted() const { return Text.size() != Value.size(); }
};

struct CMakeCommand {
  StringRef Text; ///< From the name to the closing parenthesis.
  StringRef Spelling;
  std::string Name; ///< In lower case.
  std::vector<CMakeArgument> Arguments;

  /// The value of an argument, or nothing if there are not that many.
  StringRef value(size_t Index) const {
    return Index < Arguments.size() ? Arguments[Index].Value : StringRef();
  }
  /// The arguments after the first that is \p Keyword.
  ArrayRef<CMakeArgument> after(StringRef Keyword) const;
  bool has(StringRef Keyword) const;
  bool isCondition() const {
    return Name == "if" || Name == "elseif" || Name == "while";
  }
};

struct CMakeFile {
  std::vector<CMakeCommand> Commands;
  /// The name of a command that is never closed, which takes the rest.
  StringRef Unclosed;
};

/// Skips what is no command, such as a template's `@PACKAGE_INIT@`.
CMakeFile parseCMake(StringRef Text);

/// The words that \p Arguments would put on a command line: they are split at
/// blanks, at `;` and around generator expressions. \p IsString: they make up
/// one string of flags, and not a list.
std::vector<Word> wordsOf(ArrayRef<CMakeArgument> Arguments, bool IsString);

/// Whether the arguments of \p Command make up one string of flags.
bool holdsOneString(const CMakeCommand &Command);

/// The variable that \p Command gives a value to, or nothing.
StringRef assignedVariable(const CMakeCommand &Command);

} // namespace hipify

#endif
