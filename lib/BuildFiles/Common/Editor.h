//===- Editor.h - Edits and findings in a build file ------------*- C++ -*-===//

#ifndef HIPIFY_LIB_BUILDFILES_EDITOR_H
#define HIPIFY_LIB_BUILDFILES_EDITOR_H

#include "hipify/Core/Changes.h"

namespace hipify {

/// Changes, with what build files need besides: it removes words tidily, and
/// remembers what it wrote so that their definitions can be added last.
class Editor {
public:
  /// Protects what lies between `# hipify: off` and `# hipify: on`.
  explicit Editor(StringRef Text);

  StringRef text() const { return Text; }

  bool edit(ArrayRef<Patch> Group);
  /// Removes \p Range with the blanks on one side, or with its whole line.
  void remove(StringRef Range);
  /// Removes \p Statement, and its line end if nothing else is on its line.
  void removeStatement(StringRef Statement);
  /// Puts \p Lines, which "\n" separates, on lines of their own before or after
  /// \p Statement, and indents them like it.
  void addLinesBefore(StringRef Statement, const Twine &Lines);
  void addLinesAfter(StringRef Statement, const Twine &Lines);
  /// Inserts \p Lines at \p At, ahead of anything else that is inserted there.
  void addPrelude(const char *At, const Twine &Lines);

  void report(FindingId Id, StringRef At, const Twine &Message,
              const Twine &Subject = "") {
    Out.report(Id, At, Message, Subject);
  }

  /// Whether the text of some edit holds \p Needle.
  bool wrote(StringRef Needle) const {
    return StringRef(Written).contains(Needle);
  }
  /// Refuses later edits in \p Range, and drops later findings there.
  void protect(StringRef Range) { Out.protect(Range); }
  bool isTaken(StringRef Range) const { return Out.isTaken(Range); }
  bool hasEdits() const { return Out.hasEdits(); }

  Translation finish() &&;

private:
  std::string lineBreakFor(StringRef Statement) const;

  StringRef Text;
  StringRef LineEnd;
  Changes Out;
  std::string Written;
};

} // namespace hipify

#endif
