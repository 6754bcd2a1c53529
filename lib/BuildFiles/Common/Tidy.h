//===- Tidy.h - Clears away what the edits left behind ----------*- C++ -*-===//
//
// Removing and merging flags leaves empty statements, empty conditionals and
// repeated words. These are easiest to see in the translated text, so that is
// read again. What the user wrote that way stays.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_BUILDFILES_COMMON_TIDY_H
#define HIPIFY_LIB_BUILDFILES_COMMON_TIDY_H

#include "Common/Toolchain.h"

namespace hipify {

/// A translated text, and the places in it that were edited.
class EditedText {
public:
  EditedText(StringRef Original, ArrayRef<Edit> Edits);

  StringRef text() const { return Text; }
  /// Whether an edit wrote a part of \p Range, or removed text inside it or at
  /// its end.
  bool wasEdited(StringRef Range) const;

private:
  std::string Text;
  std::vector<std::pair<size_t, size_t>> Written;
};

/// Runs \p Pass over what \p Result makes of \p Original until it finds nothing
/// more, and adds its edits.
void tidy(StringRef Original, Translation &Result,
          llvm::function_ref<void(const EditedText &, Editor &)> Pass);

/// Follows the conditionals of a file, and removes those whose arms became
/// empty or alike.
class ConditionalTidier {
public:
  /// \p Negate turns the statement that opens a conditional into its opposite.
  ConditionalTidier(const EditedText &In, std::string (*Negate)(StringRef),
                    Editor &Out)
      : In(In), Negate(Negate), Out(Out) {}

  /// Each takes the text of one statement, in the order of the file.
  void open(StringRef If);
  void addArm(StringRef Head, bool IsElse);
  void close(StringRef End);
  void addStatement();

private:
  struct Arm {
    StringRef Head;
    bool IsElse = false;
    bool HasStatements = false;
    StringRef Body;
  };
  void keepOnly(StringRef Whole, StringRef Body);

  const EditedText &In;
  std::string (*Negate)(StringRef);
  Editor &Out;
  std::vector<SmallVector<Arm, 2>> Open;
};

/// Removes each of \p Words that an edit made the same as an earlier one, if
/// the repeat has no effect: ROCm's libraries, `-g`, and search paths.
void removeRepeats(ArrayRef<Word> Words, const EditedText &In, Editor &Out);

} // namespace hipify

#endif
