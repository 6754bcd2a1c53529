//===- Locator.h - From Clang's locations to the project's text -*- C++ -*-===//

#ifndef HIPIFY_LIB_SEMANTIC_LOCATOR_H
#define HIPIFY_LIB_SEMANTIC_LOCATOR_H

#include "Frontend/Workspace.h"
#include "clang/Basic/SourceLocation.h"

namespace clang {
class LangOptions;
} // namespace clang

namespace hipify {

struct Place {
  unsigned File;
  size_t Offset;
};

class Locator {
public:
  Locator(const clang::SourceManager &Sources, const clang::LangOptions &Lang,
          const Workspace &Project)
      : Sources(Sources), Lang(Lang), Project(Project) {}

  /// Whether \p Loc lies in a header of ROCm or of the system.
  bool isForeign(clang::SourceLocation Loc) const;
  /// Where the token at \p Loc is spelled, if the project spells it.
  std::optional<Place> spelled(clang::SourceLocation Loc) const;
  /// That or, for a token of a foreign macro, where the project uses the macro.
  std::optional<Place> written(clang::SourceLocation Loc) const;
  /// The project's #include through which the foreign file at \p Loc is read.
  std::optional<Place> includer(clang::SourceLocation Loc) const;

  /// The slice of the project's text that holds just the tokens of \p Range, in
  /// code, in a macro's argument or in a macro's body. Null if there is none.
  StringRef text(clang::SourceRange Range) const;
  /// The place of \p Slice, which lies in a file that was read.
  std::optional<Place> place(StringRef Slice) const;

  /// The project's files that the parse has read, sorted.
  std::vector<unsigned> filesRead() const;

private:
  StringRef between(clang::SourceLocation First,
                    clang::SourceLocation Last) const;
  unsigned tokenLength(clang::SourceLocation Loc) const;

  const clang::SourceManager &Sources;
  const clang::LangOptions &Lang;
  const Workspace &Project;
};

} // namespace hipify

#endif
