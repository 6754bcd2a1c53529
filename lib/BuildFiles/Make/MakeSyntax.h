//===- MakeSyntax.h - Statements and words of a Makefile --------*- C++ -*-===//
//
// Any bytes are read, in linear time. All results are slices of the text.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_BUILDFILES_MAKESYNTAX_H
#define HIPIFY_LIB_BUILDFILES_MAKESYNTAX_H

#include "Common/Toolchain.h"

namespace hipify {

struct MakeStatement {
  enum class Kind {
    Assignment, ///< Also one for a target, and each line of a `define`.
    Rule,
    Recipe,
    Include,
    Condition, ///< Also after `else`.
    Else,
    EndCondition,
    Other, ///< Such as a call of `$(eval)`.
  };

  Kind What;
  /// What follows the operator, keyword or tab, up to any comment.
  StringRef Value;
  StringRef Variable; ///< Of an assignment.
  /// The logical line that holds it, without the blanks before it.
  StringRef Line;
};

/// The statements of \p Text. A recipe belongs to the last rule before it.
std::vector<MakeStatement> parseMakefile(StringRef Text);

/// Takes the first line, with those that continue it, from \p Text.
StringRef takeLogicalLine(StringRef &Text);

/// Whether \p Text puts all its variables in the environment of its recipes.
bool exportsAll(StringRef Text);

using WordList = std::vector<Word>;

/// Splits at the blanks that are in no quotes and no `$(...)`.
WordList splitWords(StringRef Text);
/// Also splits at the shell's `;`, `|` and `&`.
std::vector<WordList> splitCommands(StringRef Text);

/// Splits at the commas that are in no `$(...)`, into at most \p Limit parts.
SmallVector<StringRef, 3> splitArguments(StringRef Text,
                                         size_t Limit = SIZE_MAX);

/// `$(Name)`, `$(Name:Arguments)`, `$(Name Arguments)` or `$N`.
struct MakeReference {
  StringRef Text;
  StringRef Name;
  StringRef Arguments;
  bool IsCall = false;
};

/// The outermost references in \p Text.
SmallVector<MakeReference, 2> referencesIn(StringRef Text);

/// Calls \p Visit with the words of each argument of each function call in
/// \p Text, outermost first. It does not enter calls that only print, nor look
/// more than 32 calls deep.
void forEachArgument(
    StringRef Text,
    llvm::function_ref<void(StringRef Function, ArrayRef<Word>)> Visit);

/// Calls \p Visit with each reference to a variable in \p Text, as deep as
/// forEachArgument() looks.
void forEachVariable(StringRef Text,
                     llvm::function_ref<void(const MakeReference &)> Visit);

} // namespace hipify

#endif
